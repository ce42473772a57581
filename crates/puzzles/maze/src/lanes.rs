//! A breadth-first search through many stacks at once, one in each lane of a vector.
//!
//! Every move changes a cell's checkerboard colour, so after a given number of moves only one
//! colour of each level can be reached. Those 13 or 12 cells fit a `u16`, and twice as many stacks
//! fit a vector. Cell number n of a plate, in reading order, is bit n / 2 of its colour:
//!
//! ```text
//!  0  .  1  .  2        .  0  .  1  .
//!  .  3  .  4  .        2  .  3  .  4
//!  5  .  6  .  7        .  5  .  6  .
//!  .  8  .  9  .        7  .  8  .  9
//! 10  . 11  . 12        . 10  . 11  .
//! ```
//!
//! A walk can step back and forth, so two moves later it reaches all that it did before. Nothing
//! needs to remember the cells of the other colour.

use fearless_simd::prelude::*;

use crate::input::{LAST, SIDE};

/// With the outer plates fixed, the stackings of the other three (3! · 4³), in fours.
const FOURS: usize = 96;
const ENTRANCE: u16 = 1;
const EXIT: u16 = 1 << 12;
/// For each colour, the cells of the first column and those of the last.
const LEFT_EDGE: [u16; 2] = [1 | 1 << 5 | 1 << 10, 1 << 2 | 1 << 7];
const RIGHT_EDGE: [u16; 2] = [1 << 2 | 1 << 7 | 1 << 12, 1 << 4 | 1 << 9];

/// A plate's open cells of the corners' colour, and those of the other.
#[derive(Clone, Copy)]
pub(crate) struct Halves([u16; 2]);

impl Halves {
    pub(crate) fn new(is_open: impl Fn(usize, usize) -> bool) -> Self {
        let mut halves = [0; 2];
        for cell in 0..SIDE * SIDE {
            halves[cell % 2] |= u16::from(is_open(cell / SIDE, cell % SIDE)) << (cell / 2);
        }
        Self(halves)
    }

    /// Open wherever any of the plates is.
    pub(crate) fn union(plates: &[Self]) -> Self {
        Self([0, 1].map(|colour| plates.iter().fold(0, |all, plate| all | plate.0[colour])))
    }
}

/// The inner three levels of many stacks, with an array for each level and colour.
pub(crate) struct Batch {
    open: [[[[u16; 4]; FOURS]; 2]; 3],
    fours: usize,
}

impl Batch {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self { open: [[[[0; 4]; FOURS]; 2]; 3], fours: 0 }
    }

    /// The last vector may reach past the stacks that are added. A closed level shuts those lanes.
    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.open[0].iter_mut().for_each(|colour| colour[..self.fours].fill([0; 4]));
        self.fours = 0;
    }

    /// Adds four stacks.
    #[inline(always)]
    pub(crate) fn push(&mut self, levels: [[Halves; 4]; 3]) {
        let index = self.fours;
        for (open, [a, b, c, d]) in self.open.iter_mut().zip(levels) {
            for (colour, open) in open.iter_mut().enumerate() {
                open[index] = [a.0[colour], b.0[colour], c.0[colour], d.0[colour]];
            }
        }
        self.fours += 1;
    }

    /// The fewest moves through any stack, up to `bound`, and a bit for each of the first 64 stacks
    /// that takes fewer than `bound`.
    #[inline(always)]
    pub(crate) fn search<S: Simd>(
        &self,
        simd: S,
        top: Halves,
        bottom: Halves,
        bound: usize,
    ) -> (usize, u64) {
        let lanes = S::u16s::LEN;
        let nothing = S::u16s::splat(simd, 0);
        let (mut fewest, mut passable) = (bound, 0);

        for start in (0..4 * self.fours).step_by(lanes) {
            let mut open = [[nothing; 2]; SIDE];
            for colour in 0..2 {
                (open[0][colour], open[LAST][colour]) =
                    (nothing | top.0[colour], nothing | bottom.0[colour]);
                for (open, inner) in open[1..].iter_mut().zip(&self.open) {
                    open[colour] =
                        S::u16s::from_slice(simd, &inner[colour].as_flattened()[start..][..lanes]);
                }
            }
            let mut reached = [nothing | ENTRANCE, nothing, nothing, nothing, nothing];
            for moves in (2..bound).step_by(2) {
                let next = moved(simd, moved(simd, reached, &open, 0), &open, 1);
                let mut changed = nothing;
                for level in 0..SIDE {
                    changed |= next[level] ^ reached[level];
                }
                reached = next;
                let out = (reached[LAST] & EXIT).simd_ne(nothing).to_bitmask();
                if out != 0 {
                    fewest = fewest.min(moves);
                    passable |= out.unbounded_shl(start as u32);
                }
                if changed.simd_ne(nothing).to_bitmask() & !out == 0 {
                    break;
                }
            }
        }
        (fewest, passable)
    }
}

/// Where one more move can lead, from cells of the given colour on the top level.
#[inline(always)]
fn moved<S: Simd>(
    simd: S,
    reached: [S::u16s; SIDE],
    open: &[[S::u16s; 2]; SIDE],
    top_colour: usize,
) -> [S::u16s; SIDE] {
    let nothing = S::u16s::splat(simd, 0);
    let mut next = reached;
    for (level, &cells) in reached.iter().enumerate() {
        let colour = (top_colour + level) % 2;
        let (leftwards, rightwards) = (cells & !LEFT_EDGE[colour], cells & !RIGHT_EDGE[colour]);
        let within_level = match colour {
            0 => leftwards >> 1 | rightwards | cells >> 3 | cells << 2,
            _ => leftwards | rightwards << 1 | cells >> 2 | cells << 3,
        };
        let above = if level == 0 { nothing } else { reached[level - 1] };
        let below = if level == LAST { nothing } else { reached[level + 1] };
        next[level] = (within_level | above | below) & open[level][1 - colour];
    }
    next
}
