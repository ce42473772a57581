//! Errors and labels in each language.

use std::{fmt, io};

use turnwise_core::caption::Worded;
use turnwise_core::{InputError, Lang, Text, phrase, text};

/// A sentence in every language. As an error, or as an error's context, it displays in English.
#[derive(Clone, Debug)]
pub struct Wording {
    en: String,
    ko: String,
}

/// What a report's plain strings are made of, where they are ours. A value may stand for `{}`.
const LABELS: [Text; 18] = [
    text!("shrunk-input"),
    text!("suite-case"),
    text!("exit-code"),
    text!("exception"),
    text!("thread-exception"),
    text!("sigsegv"),
    text!("sigbus"),
    text!("sigfpe"),
    text!("sigabrt"),
    text!("sigill"),
    text!("access-violation"),
    text!("division-by-zero"),
    text!("stack-overflow"),
    text!("heap-corruption"),
    text!("aborted"),
    text!("out-of-bounds"),
    text!("no-main"),
    text!("tool-stopped"),
];

/// One of the [`LABELS`] as a report holds it: in English, which programs that read it rely on.
pub(crate) fn label(template: Text, value: impl fmt::Display) -> String {
    template.en.replace("{}", &value.to_string())
}

impl Wording {
    /// From a row of a catalogue.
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

    /// A string of a [`Report`](crate::Report): an input's name, how a program crashed, or a
    /// compiler's output. One that is not the judge's own is the same in every language.
    pub fn of_label(english: &str) -> Self {
        let korean = LABELS.iter().find_map(|label| match label.en.split_once("{}") {
            Some((before, after)) => {
                let value = english.strip_prefix(before)?.strip_suffix(after)?;
                (!value.contains('\n')).then(|| label.ko.replace("{}", value))
            }
            None => (label.en == english).then(|| label.ko.to_owned()),
        });
        Self { en: english.to_owned(), ko: korean.unwrap_or_else(|| english.to_owned()) }
    }

    /// The words in one language.
    pub fn get(&self, lang: Lang) -> &str {
        if lang == Lang::Korean { &self.ko } else { &self.en }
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
        let error = missing.context(Wording::of(text!("cannot-read", shown = "a.py"))).unwrap_err();
        let wording = Wording::of_error(&error);
        assert_eq!(wording.get(Lang::English), format!("{error:#}"));
        assert_eq!(
            wording.get(Lang::Korean),
            "a.py 파일을 읽을 수 없습니다: 그런 파일이나 폴더가 없습니다"
        );
    }

    #[test]
    fn only_our_own_labels_are_translated() {
        let korean = |label| Wording::of_label(label).ko;
        assert_eq!(korean("exit code 3"), "종료 코드 3");
        assert_eq!(korean("aborted (SIGABRT)"), "강제 종료 (SIGABRT)");
        assert_eq!(korean("a.cpp:1: error"), "a.cpp:1: error");
    }
}
