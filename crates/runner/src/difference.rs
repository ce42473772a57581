//! The first word at which an output parts from an answer. A judge compares word by word in order,
//! so this is no search for the shortest edit.

use itertools::{Diff, diff_with};

/// A run of characters between white space. Lines and the words of a line count from 1.
#[derive(Clone, Copy)]
pub(crate) struct Word<'a> {
    pub(crate) text: &'a str,
    pub(crate) line: usize,
    pub(crate) number: usize,
}

pub(crate) struct Mismatch<'a> {
    /// How many words agree before it.
    pub(crate) agreeing: usize,
    /// `None` if the answer has ended.
    pub(crate) expected: Option<Word<'a>>,
    /// `None` if the output has ended.
    pub(crate) actual: Option<Word<'a>>,
}

/// `None` if the two differ only in white space.
pub(crate) fn first<'a>(answer: &'a str, output: &'a str) -> Option<Mismatch<'a>> {
    let (agreeing, expected, actual) =
        match diff_with(words(answer), words(output), |a, b| a.text == b.text)? {
            Diff::FirstMismatch(agreeing, mut answer, mut output) => {
                (agreeing, answer.next(), output.next())
            }
            Diff::Shorter(agreeing, mut answer) => (agreeing, answer.next(), None),
            Diff::Longer(agreeing, mut output) => (agreeing, None, output.next()),
        };
    Some(Mismatch { agreeing, expected, actual })
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    text.lines().zip(1..).flat_map(|(text, line)| {
        text.split_ascii_whitespace().zip(1..).map(move |(text, number)| Word {
            text,
            line,
            number,
        })
    })
}
