//! Looks a puzzle's words up in its Markdown tables, when compiling.
//!
//! A row is an id in backticks, the English and the Korean. A missing row or an unknown
//! placeholder is a compile error, and nothing is parsed when the program runs.

use crate::Text;

/// The [`Text`] with this id in the calling crate's `words.md`.
///
/// ```text
/// | `wall` | wall | 벽 |
///
/// const WALL: Kind = Kind::new("#", Shape::Block, Colour::Grey, text!("wall"));
/// ```
#[macro_export]
macro_rules! text {
    ($id:literal) => {
        $crate::__row!("words.md", $id)
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __row {
    ($file:literal, $id:literal $(, $placeholder:ident)*) => {{
        const ROW: $crate::Text = match $crate::__private::row(
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $file)),
            $id,
        ) {
            Some(row) if $crate::__private::is_filled(row, &[$(stringify!($placeholder)),*]) => row,
            Some(_) => panic!(concat!("`", $id, "` in ", $file, " has a placeholder with no value")),
            None => panic!(concat!($file, " has no row for `", $id, "`")),
        };
        ROW
    }};
}

/// The words of the row with this id.
pub const fn row(mut table: &'static str, id: &str) -> Option<Text> {
    while !table.is_empty() {
        let mut cells = up_to(b'\n', &mut table);
        if up_to(b'|', &mut cells).is_empty()
            && let [b'`', name @ .., b'`'] = up_to(b'|', &mut cells).trim_ascii().as_bytes()
            && is_same(name, id.as_bytes())
        {
            let en = up_to(b'|', &mut cells).trim_ascii();
            return Some(Text::new(en, up_to(b'|', &mut cells).trim_ascii()));
        }
    }
    None
}

/// Whether every `{name}` of both languages is among the names. A bare `{}` needs none.
pub const fn is_filled(text: Text, names: &[&str]) -> bool {
    is_one_filled(text.en, names) && is_one_filled(text.ko, names)
}

const fn is_one_filled(mut template: &'static str, names: &[&str]) -> bool {
    while !template.is_empty() {
        up_to(b'{', &mut template);
        let (placeholder, mut rest) = (up_to(b'}', &mut template).as_bytes(), names);
        while let [name, others @ ..] = rest
            && !is_same(name.as_bytes(), placeholder)
        {
            rest = others;
        }
        if rest.is_empty() && !placeholder.is_empty() {
            return false;
        }
    }
    true
}

/// The template with each `{name}` replaced by its value.
pub fn filled(template: &str, values: &[(&str, String)]) -> String {
    let fill =
        |line: String, (name, value): &(_, String)| line.replace(&format!("{{{name}}}"), value);
    values.iter().fold(template.to_owned(), fill)
}

/// Takes the text before a separator, and the separator, off the front of `rest`.
const fn up_to(separator: u8, rest: &mut &'static str) -> &'static str {
    let (bytes, length) = (rest.as_bytes(), rest.len());
    let mut end = 0;
    while end < length && bytes[end] != separator {
        end += 1;
    }
    let (before, after) = rest.split_at(end);
    *rest = if end == length { after } else { after.split_at(1).1 };
    before
}

/// `==` on slices is not available when compiling.
const fn is_same(mut a: &[u8], mut b: &[u8]) -> bool {
    while let ([first, a_rest @ ..], [other, b_rest @ ..]) = (a, b)
        && *first == *other
    {
        (a, b) = (a_rest, b_rest);
    }
    a.is_empty() && b.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_row_with_exactly_that_id() {
        let table = "About `a` | b | c\r\n| Id | English | Korean |\r\n|---|---|---|\r\n\
                     | `ab` | two | 둘 |\r\n|`a`|one|하나|";
        assert_eq!(row(table, "a"), Some(Text::new("one", "하나")));
        assert_eq!(row(table, "ab"), Some(Text::new("two", "둘")));
        assert_eq!([row(table, "abc"), row(table, "Id")], [None; 2]);
    }

    #[test]
    fn placeholders_are_filled_by_name() {
        let values = [("a", "1".to_owned()), ("ab", "2".to_owned())];
        assert_eq!(filled("{ab} {a}{a}", &values), "2 11");
    }

    #[test]
    fn every_placeholder_of_either_language_needs_a_value() {
        let text = Text::new("{who} waits {}", "{where}의 {who}번");
        assert!(is_filled(text, &["where", "who"]));
        assert!(!is_filled(text, &["who"]) && !is_filled(text, &["where", "whom"]));
    }
}
