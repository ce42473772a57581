//! Looks a crate's words up in its Markdown tables, when compiling.
//!
//! A row is an id in backticks, the English and the Korean. A missing row or an unknown
//! placeholder is a compile error, and nothing is parsed when the program runs.

use std::fmt::Display;

use crate::{Lang, Text};

/// The [`Text`] with this id in the calling crate's `words.md`. With values for its placeholders,
/// it is a [`Worded`] that puts them in only when it is read.
///
/// ```text
/// | `wall` | wall | 벽 |
/// | `robot` | robot {number} | {number}번 로봇 |
///
/// const WALL: Kind = Kind::new("#", Shape::Block, Colour::Grey, text!("wall"));
/// let start = scanner.pos(side, side, text!("robot", number = index + 1))?;
/// ```
#[macro_export]
macro_rules! text {
    ($id:literal) => {
        $crate::__row!("words.md", $id)
    };
    ($id:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {{
        $($(let $name = $value;)?)+
        $crate::__private::Phrase(move |lang| $crate::phrase!(lang, $id $(, $name)+))
    }};
}

/// A row of the calling crate's `words.md` in one language, filled in as by [`say!`](crate::say).
#[macro_export]
macro_rules! phrase {
    ($lang:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        #[allow(unused_imports)]
        use $crate::__private::AsWorded as _;
        $crate::__private::filled(
            &$crate::__row!("words.md", $id $(, $name)*),
            $lang,
            &[$((stringify!($name), $crate::__value!($name $(= $value)?).as_worded())),*],
        )
    }};
}

#[doc(hidden)]
#[macro_export]
macro_rules! __value {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __row {
    ($file:literal, $id:literal $(, $placeholder:ident)*) => {{
        // So that cargo compiles the crate again when the table changes.
        const _: &[u8] = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $file));
        const ROW: $crate::Text = {
            let (en, ko) = $crate::__private::row!($file, $id $(, $placeholder)*);
            $crate::Text::new(en, ko)
        };
        ROW
    }};
}

/// Whatever displays, and whatever has a name in each language.
pub trait Worded {
    /// Its words in one language.
    fn worded(&self, lang: Lang) -> String;
}

impl<T: Display> Worded for T {
    fn worded(&self, _: Lang) -> String {
        self.to_string()
    }
}

impl Worded for Text {
    fn worded(&self, lang: Lang) -> String {
        self.get(lang).to_owned()
    }
}

/// Erases a value's type, so that a phrase costs its crate one call. As a method, it also finds the
/// value behind references.
pub trait AsWorded {
    /// The value, without its type.
    fn as_worded(&self) -> &dyn Worded;
}

impl<T: Worded> AsWorded for T {
    fn as_worded(&self) -> &dyn Worded {
        self
    }
}

impl AsWorded for dyn Worded + '_ {
    fn as_worded(&self) -> &dyn Worded {
        self
    }
}

/// Words that a function gives for each language.
#[derive(Clone, Copy)]
pub struct Phrase<F>(pub F);

impl<F: Fn(Lang) -> String> Worded for Phrase<F> {
    fn worded(&self, lang: Lang) -> String {
        self.0(lang)
    }
}

/// The template with each `{name}` replaced by its value.
pub fn filled(template: &Text, lang: Lang, values: &[(&str, &dyn Worded)]) -> String {
    // One pass, since a value may be a learner's text with braces of its own.
    let mut parts = template.get(lang).split('{');
    let mut line = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (placeholder, rest) = part.split_once('}').unwrap_or_default();
        match values.iter().find(|(name, _)| *name == placeholder) {
            Some((_, value)) => line.extend([&value.worded(lang), rest]),
            None => line.extend(["{", part]),
        }
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn placeholders_are_filled_by_name() {
        let template = Text::new("{ab} {a}{a}", "{a} {b} {}");
        assert_eq!(filled(&template, Lang::English, &[("a", &1), ("ab", &2)]), "2 11");
        assert_eq!(filled(&template, Lang::Korean, &[("a", &"{b}"), ("b", &2)]), "{b} 2 {}");
    }
}
