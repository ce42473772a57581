//! Undoes what editors, shells and blogs do to a list of numbers.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Skipped;
use super::scanner::tokens;

/// Text from bytes in UTF-8, UTF-16 or CP949, without a byte order mark. Anything else is read
/// as Windows-1252, which has a character for every byte.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        return encoding.decode_without_bom_handling(&bytes[mark..]).0;
    }
    if let Some(encoding) = unmarked_utf16(bytes) {
        return encoding.decode_without_bom_handling(bytes).0;
    }
    (str::from_utf8(bytes).ok().map(Cow::from))
        .or_else(|| EUC_KR.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// In UTF-16 that is mostly ASCII, most of every second byte is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let mostly_zero = |first: usize| {
        bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count() * 4 > bytes.len()
    };
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find_map(|(first, encoding)| mostly_zero(first).then_some(encoding))
}

/// The text with plain line ends, spaces and digits. Every line keeps its number.
pub(super) fn plain_text(bytes: &[u8]) -> String {
    let text = decode(bytes);
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        // `\r\r\n` is what Windows makes of a `\r\n` that is written in text mode.
        let body = line.strip_suffix("\r\r\n").or_else(|| line.strip_suffix("\r\n"));
        plain.extend(body.unwrap_or(line).chars().filter_map(plain_character));
        plain.extend(body.map(|_| '\n'));
    }
    plain
}

/// The text with empty lines in place of its titles.
pub(super) fn without_titles(text: &str) -> (String, Skipped) {
    let mut skipped = Skipped::default();
    let (mut skipped_lines, mut skipped_bytes) = (0, 0);
    for line in text.split_inclusive('\n') {
        let is_blank = tokens(line.as_bytes()).next().is_none();
        if !(is_blank || (is_title(line) && skipped.add_title(line))) {
            break;
        }
        skipped_lines += 1;
        skipped_bytes += line.len();
    }
    ("\n".repeat(skipped_lines) + &text[skipped_bytes..], skipped)
}

fn plain_character(character: char) -> Option<char> {
    match character {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // Invisible, so the numbers are read as the user sees them.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        // The end-of-file mark of DOS, and the Hangul filler that passes for a space.
        '\u{1a}' | '\u{3164}' => Some(' '),
        // The minus sign of typeset text.
        '\u{2212}' => Some('-'),
        // The full-width forms of ASCII, which Korean keyboards can type.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

/// "Example 1" and "```" are titles. "3 x 2" is mostly numbers, so it is a line with a typo, and
/// skipping it would hide the typo.
pub(super) fn is_title(line: &str) -> bool {
    let is_number = |token: &[u8]| {
        token.iter().any(u8::is_ascii_digit)
            && token.iter().all(|byte| byte.is_ascii_digit() || b"+-.".contains(byte))
            && str::from_utf8(token).is_ok_and(|token| token.parse::<f64>().is_ok())
    };
    let numbers = tokens(line.as_bytes()).filter(|token| is_number(token)).count();
    let is_wordy = line.starts_with('#')
        || line.contains(char::is_alphabetic)
        || !line.contains(|character: char| character.is_ascii_digit());
    is_wordy && numbers * 2 <= tokens(line.as_bytes()).count()
}
