//! From bytes, however they were saved or pasted, to a puzzle's typed input, and back.

mod batch;
mod digits;
mod distinct;
mod error;
mod fields;
mod scanner;
mod tidy;
mod writer;

use std::borrow::Cow;

pub use distinct::Distinct;
pub use error::InputError;
pub use fields::Codes;
pub use scanner::{Scanner, Spot};
pub use tidy::decode;
pub use writer::{Field, Writer};

/// The most bytes that an input may have.
pub const MAX_INPUT_BYTES: usize = 16 << 20;

pub(crate) struct Parsed<'a, T> {
    pub(crate) value: T,
    /// What the parser read: numbers and separators only.
    pub(crate) source: Cow<'a, [u8]>,
    pub(crate) titles: Vec<String>,
}

/// Parses the bytes as they are, which is all that clean input costs. Only when that fails are
/// they tidied and parsed again, and any error comes from this second attempt.
pub(crate) fn read<T>(
    bytes: &[u8],
    parse: fn(&mut Scanner) -> Result<T, InputError>,
) -> Result<Parsed<'_, T>, InputError> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(InputError::too_large());
    }
    if let Ok(value) = Scanner::new(bytes).whole(parse) {
        return Ok(Parsed { value, source: bytes.into(), titles: Vec::new() });
    }
    let (text, titles) = tidy::tidy(bytes);
    match Scanner::new(text.as_bytes()).whole(parse) {
        Ok(value) => Ok(Parsed { value, source: text.into_bytes().into(), titles }),
        Err(error) => Err(error.below(titles)),
    }
}

/// The numbers of each line with single spaces between them.
pub(crate) fn plain(source: &[u8]) -> String {
    let lines = source.split(|byte| b"\r\n".contains(byte));
    lines
        .map(|line| crate::spaced(scanner::tokens(line).map(String::from_utf8_lossy)))
        .filter(|line| line != "\n")
        .collect()
}

#[cfg(test)]
mod tests;
