//! The scanner's fast paths for one number of up to four digits, with a separator after it.
//! Neither branches on the number's length, which no processor could predict.

use super::tokens::is_separator;

const EACH_BYTE: u32 = u32::MAX / 255;

/// One digit: its value, and the two bytes that it takes with its separator.
#[inline(always)]
pub(super) fn one_digit(window: &[u8; 5]) -> Option<(u32, usize)> {
    (window[0].is_ascii_digit() && is_separator(window[1]))
        .then(|| (u32::from(window[0] - b'0'), 2))
}

/// One number: its value, and how many bytes it takes with its separator.
#[inline(always)]
pub(super) fn short_number(window: &[u8; 5]) -> Option<(u32, usize)> {
    let [first @ .., _] = *window;
    let values = u32::from_le_bytes(first) ^ (EACH_BYTE * u32::from(b'0'));
    // The top bit of each byte above 9. A carry can only spoil the bytes after the first such.
    let non_digits = (values | values.wrapping_add(EACH_BYTE * (128 - 10))) & (EACH_BYTE * 128);
    let count = non_digits.trailing_zeros() as usize / 8;
    (count > 0 && is_separator(window[count])).then(|| (value(first, count), count + 1))
}

/// The value of the first one to four bytes, which are digits. With zeros shifted in before them,
/// digits join into pairs, and the pairs into one number.
#[inline(always)]
fn value(bytes: [u8; 4], count: usize) -> u32 {
    let digits = (u32::from_le_bytes(bytes) & (EACH_BYTE * 15)) << (32 - 8 * count);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff;
    pairs.wrapping_mul(100 << 16 | 1) >> 16
}
