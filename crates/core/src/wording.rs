//! Sentences and errors that keep every language until someone reads them.

use std::{fmt, io};

use crate::caption::Worded;
use crate::{InputError, Lang, Text, phrase, text};

/// A sentence in every language. As an error, or as an error's context, it displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording {
    en: String,
    ko: String,
}

impl Wording {
    /// From a row of a catalogue, or from what another program said.
    pub fn of(words: impl Worded) -> Self {
        Self::new(|lang| words.worded(lang))
    }

    /// From its words in each language.
    pub fn new(words: impl Fn(Lang) -> String) -> Self {
        Self { en: words(Lang::English), ko: words(Lang::Korean) }
    }

    /// An error with its causes. What another library said stays as it is.
    pub fn of_error(error: &anyhow::Error) -> Self {
        let context = error.downcast_ref::<Self>();
        let worded = |cause: &(dyn std::error::Error + 'static), lang| {
            let english = cause.to_string();
            let own = cause.downcast_ref().or(context.filter(|context| context.en == english));
            match (own, cause.downcast_ref::<InputError>(), cause.downcast_ref::<io::Error>()) {
                _ if lang == Lang::English => english,
                (Some(own), ..) => own.get(lang).to_owned(),
                (_, Some(refusal), _) => Self::of_refusal(refusal).ko,
                (.., Some(error)) => system_error(error).map_or(english, |it| it.ko.to_owned()),
                _ => english,
            }
        };
        Self::new(|lang| error.chain().map(|it| worded(it, lang)).collect::<Vec<_>>().join(": "))
    }

    /// Why an input was refused, after its line.
    pub fn of_refusal(error: &InputError) -> Self {
        Self::new(|lang| match (error.line(), error.message_in(lang)) {
            (Some(line), message) => phrase!(lang, "at-line", line, message),
            (None, message) => message.to_owned(),
        })
    }

    /// The words in one language.
    pub fn get(&self, lang: Lang) -> &str {
        if lang == Lang::Korean { &self.ko } else { &self.en }
    }

    /// The words in English, which is how code reads them.
    pub fn english(&self) -> &str {
        &self.en
    }
}

impl fmt::Display for Wording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.en)
    }
}

impl std::error::Error for Wording {}

/// Unix gives its reasons in English whatever the locale.
fn system_error(error: &io::Error) -> Option<Text> {
    Some(match error.kind() {
        io::ErrorKind::NotFound => text!("not-found"),
        io::ErrorKind::PermissionDenied => text!("permission-denied"),
        io::ErrorKind::IsADirectory => text!("is-a-folder"),
        io::ErrorKind::NotADirectory => text!("not-a-folder"),
        io::ErrorKind::AlreadyExists => text!("already-exists"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => text!("disk-full"),
        io::ErrorKind::ReadOnlyFilesystem => text!("read-only"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use anyhow::Context;

    use super::*;

    #[test]
    fn an_error_and_its_cause_follow_the_language() {
        let missing: io::Result<()> = Err(io::ErrorKind::NotFound.into());
        let error = missing
            .context(Wording::of(Text::new("cannot read a.py", "a.py 파일을 읽을 수 없습니다")))
            .unwrap_err();
        let wording = Wording::of_error(&error);
        assert_eq!(wording.get(Lang::English), format!("{error:#}"));
        assert_eq!(
            wording.get(Lang::Korean),
            "a.py 파일을 읽을 수 없습니다: 그런 파일이나 폴더가 없습니다"
        );
    }
}
