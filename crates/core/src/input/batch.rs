//! The scanner's fast path for a long list. It first finds where some hundreds of numbers end, and
//! then works out all their values, so that no number waits for the one before it.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

const WINDOW: usize = 64;
const WINDOWS: usize = 16;

/// Each window repeats so many bytes of the one before it. A number that ends in its new bytes is
/// then whole in it, with the byte before.
const OVERLAP: usize = 5;
const STRIDE: usize = WINDOW - OVERLAP;

/// Numbers are copied in whole groups, because no processor could predict their exact count.
const GROUP: usize = 10;
const MOST_IN_A_WINDOW: usize = STRIDE.div_ceil(2).next_multiple_of(GROUP);

/// Below this many numbers, asking for the processor's widest vectors takes longer than it saves.
const MANY_NUMBERS: usize = 2500;

/// Numbers of up to four digits, with only spaces and line ends between them.
pub(super) struct Batch {
    level: Level,
    /// Where the first window starts in the text.
    start: usize,
    /// For each window, a bit for every new byte that follows a number.
    ends: [u64; WINDOWS],
    values: [u32; WINDOWS * MOST_IN_A_WINDOW],
}

impl Batch {
    pub(super) fn for_list_of(numbers: usize) -> Self {
        Self::new(if numbers < MANY_NUMBERS { Level::baseline() } else { Level::new() })
    }

    pub(super) fn new(level: Level) -> Self {
        Self { level, start: 0, ends: [0; _], values: [0; _] }
    }

    /// The next numbers, from an offset that is not inside one. It stays clear of anything unusual
    /// and of both ends of the text, so there may be none.
    pub(super) fn read(&mut self, text: &[u8], offset: usize) -> &[u32] {
        let Some(start) = (offset + 1).checked_sub(OVERLAP) else { return &[] };
        self.start = start;
        let count = dispatch!(self.level, simd => self.fill(simd, &text[start..]));
        &self.values[..count]
    }

    /// The offset just after one of the numbers that were read.
    pub(super) fn end_of(&self, mut index: usize) -> usize {
        let mut window = 0;
        while let Some(later) = index.checked_sub(self.ends[window].count_ones() as usize) {
            (window, index) = (window + 1, later);
        }
        let ends = (0..index).fold(self.ends[window], |ends, _| ends & (ends - 1));
        self.start + window * STRIDE + ends.trailing_zeros() as usize
    }

    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, text: &[u8]) -> usize {
        let windows = || text.array_windows::<WINDOW>().step_by(STRIDE);
        let mut usable = 0;
        for (window, ends) in windows().zip(&mut self.ends) {
            let Some(found) = number_ends(simd, window) else { break };
            (*ends, usable) = (found, usable + 1);
        }
        let mut count = 0;
        for (window, &ends) in windows().zip(&self.ends[..usable]) {
            copy_last_bytes(window, ends, &mut self.values[count..]);
            count += ends.count_ones() as usize;
        }
        self.values[..count].iter_mut().for_each(|bytes| *bytes = last_number(*bytes));
        count
    }
}

/// `None` if the window holds anything unusual.
#[inline(always)]
fn number_ends<S: Simd>(simd: S, window: &[u8; WINDOW]) -> Option<u64> {
    let bytes = u8x64::from_slice(simd, window);
    let blanks = bytes.simd_eq(b' ') | bytes.simd_eq(b'\n') | bytes.simd_eq(b'\r');
    let digits = (bytes - b'0').simd_lt(10);
    let is_plain = (digits | blanks).all_true();
    let digits = digits.to_bitmask();
    let fifth_digits = (1..5).fold(digits, |runs, back| runs & (digits << back));
    (is_plain && fifth_digits == 0).then_some(!digits & (digits << 1) & (u64::MAX << OVERLAP))
}

/// Copies the four bytes before each end, and fills up the last group with rubbish.
#[inline(always)]
fn copy_last_bytes(window: &[u8; WINDOW], ends: u64, into: &mut [u32]) {
    let mut starts = ends >> 4;
    for group in into.as_chunks_mut::<GROUP>().0 {
        for bytes in group {
            // Once the starts run out, the extra bit keeps the read inside the window.
            let start = (starts | (1 << (WINDOW - 4))).trailing_zeros() as usize;
            *bytes = u32::from_le_bytes(*window[start..].first_chunk().expect("four more bytes"));
            starts &= starts.wrapping_sub(1);
        }
        if starts == 0 {
            break;
        }
    }
}

/// The number that four bytes end with. Of digits and blanks, only digits have bit 4 set.
#[inline(always)]
fn last_number(bytes: u32) -> u32 {
    let blanks = !bytes & 0x1010_1010;
    let before = blanks | blanks >> 8 | blanks >> 16 | blanks >> 24;
    // 0x10 less 0x01 is 0x0f, which clears the last blank and every byte before it.
    let digits = bytes & 0x0f0f_0f0f & !(before - (before >> 4));
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff;
    (pairs & 0xff) * 100 + (pairs >> 16)
}
