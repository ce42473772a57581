use std::fmt;
use std::ops::Range;

use super::Skipped;
use crate::words::Worded;
use crate::{Lang, text};

/// The most bytes that an input may have.
pub const MAX_INPUT_BYTES: usize = 16 << 20;

/// How much of a long line is kept on each side of the token, and of the token itself.
const CONTEXT_BYTES: usize = 48;

/// Why an input was refused, and where.
#[derive(Clone, Debug)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, Default)]
struct Details {
    english: String,
    korean: String,
    line: Option<usize>,
    excerpt: String,
    token: Range<usize>,
    skipped: Skipped,
}

impl InputError {
    pub(super) fn new(text: &[u8], token: Range<usize>, message: &dyn Worded) -> Self {
        let line_start = text[..token.start].iter().rposition(|&byte| byte == b'\n');
        let before = &text[line_start.map_or(0, |end| end + 1)..token.start];
        let after = text[token.end..].split(|&byte| byte == b'\n').next().unwrap_or_default();

        let mut excerpt = last_part(before);
        let start = excerpt.len();
        excerpt += &first_part(&text[token.clone()]);
        let end = excerpt.len();
        excerpt += &first_part(after);

        let line = Some(line_number(text, token.start));
        let whole = *Self::of_whole_input(message).0;
        Self(Box::new(Details { line, excerpt, token: start..end, ..whole }))
    }

    pub(super) fn of_whole_input(message: &dyn Worded) -> Self {
        let (english, korean) = (message.worded(Lang::English), message.worded(Lang::Korean));
        Self(Box::new(Details { english, korean, ..Details::default() }))
    }

    pub(super) fn too_large() -> Self {
        Self::of_whole_input(&text!("too-large", size = MAX_INPUT_BYTES >> 20))
    }

    pub(super) fn after_skipping(mut self, skipped: Skipped) -> Self {
        self.0.skipped = skipped;
        self
    }

    /// A better error about the same text.
    pub(super) fn replaced_by(self, better: Self) -> Self {
        better.after_skipping(self.0.skipped)
    }

    /// What was expected, and what was found.
    pub fn message_in(&self, lang: Lang) -> &str {
        match lang {
            Lang::English => &self.0.english,
            Lang::Korean => &self.0.korean,
        }
    }

    /// The line, counted from 1, unless the fault is with the input as a whole.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// That line, cut short if it is long, and the bytes of it that are at fault. It may hold
    /// control characters.
    pub fn excerpt(&self) -> (&str, Range<usize>) {
        (&self.0.excerpt, self.0.token.clone())
    }

    /// The lines above the numbers that were taken for titles and skipped.
    pub fn titles(&self) -> &[String] {
        &self.0.skipped.titles
    }

    /// See [`Reading::remarks`](crate::Reading::remarks).
    pub fn remarks(&self) -> &[String] {
        &self.0.skipped.remarks
    }

    /// See [`Reading::more_remarks`](crate::Reading::more_remarks).
    pub fn more_remarks(&self) -> usize {
        self.0.skipped.more_remarks
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line() {
            Some(line) => write!(f, "line {line}: {}", self.0.english),
            None => f.write_str(&self.0.english),
        }
    }
}

impl std::error::Error for InputError {}

pub(super) fn line_number(text: &[u8], offset: usize) -> usize {
    1 + text[..offset].iter().filter(|&&byte| byte == b'\n').count()
}

pub(super) fn first_part(bytes: &[u8]) -> String {
    match bytes.get(..CONTEXT_BYTES).filter(|part| part.len() < bytes.len()) {
        Some(part) => format!("{}…", String::from_utf8_lossy(part).trim_end_matches('\u{fffd}')),
        None => String::from_utf8_lossy(bytes).into_owned(),
    }
}

fn last_part(bytes: &[u8]) -> String {
    match bytes.len().checked_sub(CONTEXT_BYTES + 1) {
        Some(cut) => {
            format!("…{}", String::from_utf8_lossy(&bytes[cut..]).trim_start_matches('\u{fffd}'))
        }
        None => String::from_utf8_lossy(bytes).into_owned(),
    }
}
