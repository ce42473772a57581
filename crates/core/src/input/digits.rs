//! The scanner's fast paths, for numbers of up to four digits with one separator after each.
//! None branches on a number's length, which no processor could predict.

use fearless_simd::{Level, dispatch, prelude::*, u8x32};

use super::scanner::is_separator;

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

/// Several numbers, and how many bytes they take. All their ends are found at once, so that no
/// number waits for the one before it.
#[inline(always)]
pub(super) fn short_numbers<const N: usize>(window: &[u8; 36]) -> Option<([u32; N], usize)> {
    // The baseline is fixed when compiling, so this asks the processor nothing.
    let (digits, plain) = dispatch!(Level::baseline(), simd => classify(simd, window));
    let (mut values, mut ends, mut start) = ([0; N], !digits, 0);
    for number in &mut values {
        let end = ends.trailing_zeros() as usize;
        if (end - start).wrapping_sub(1) >= 4 {
            return None;
        }
        *number = value(*window[start % 32..].first_chunk()?, end - start);
        (ends, start) = (ends & (ends - 1), end + 1);
    }
    (plain.trailing_ones() as usize >= start).then_some((values, start))
}

/// For each of the first 32 bytes, a bit that says whether it is a digit, and one that says whether
/// it is a digit, a space or a line end.
#[inline(always)]
fn classify<S: Simd>(simd: S, window: &[u8; 36]) -> (u64, u64) {
    let bytes = u8x32::from_slice(simd, &window[..32]);
    let blanks = bytes.simd_eq(b' ') | bytes.simd_eq(b'\n') | bytes.simd_eq(b'\r');
    let digits = (bytes - b'0').simd_lt(10);
    (digits.to_bitmask(), (digits | blanks).to_bitmask())
}

/// The value of the first one to four bytes, which are digits. With zeros shifted in before them,
/// digits join into pairs, and the pairs into one number.
#[inline(always)]
fn value(bytes: [u8; 4], count: usize) -> u32 {
    let digits = (u32::from_le_bytes(bytes) & (EACH_BYTE * 15)) << (32 - 8 * count);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff;
    pairs.wrapping_mul(100 << 16 | 1) >> 16
}
