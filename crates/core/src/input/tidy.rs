//! Undoes what editors, shells and blogs do to a list of numbers.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::Skipped;
use super::tokens::tokens;

/// Text from bytes in whatever encoding they were saved or printed in, without a byte order mark.
/// In doubt it is Korean, and the bytes may be cut off within their last character.
///
/// ```
/// use turnwise_core::decode;
///
/// assert_eq!(decode("정답 7".as_bytes()), "정답 7");
/// assert_eq!(decode(b"\xc1\xa4\xb4\xe4 7"), "정답 7");
/// assert_eq!(decode(b"\xff\xfe\x15\xc8\x37\x00"), "정7");
/// assert_eq!(decode(&"정답".as_bytes()[..5]), "정\u{fffd}");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes).decode(bytes).0
}

/// The encoding that [`decode`] takes bytes to be in, unless they begin with a byte order mark.
pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

/// The text with plain line ends, spaces and digits. Every line keeps its number.
pub(super) fn plain_text(bytes: &[u8]) -> String {
    // UTF-16 without a byte order mark is not detected, but its ASCII only has zeros in between.
    let text = decode(bytes).replace('\0', "");
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        if line.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
            plain.push_str(line);
            continue;
        }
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
