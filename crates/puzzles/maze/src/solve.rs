//! A breadth-first search on bitboards, over as few stackings as can be, many at a time.
//!
//! - **Bitboards.** A plate is a `u32` with six bits to a row. The sixth is always closed, so one
//!   step of the search is four shifts, with no bounds to check.
//! - **One entrance.** Turning the whole cube brings any entrance to the top plate's first cell.
//! - **No reversed stacks.** A stack in reverse order, with each plate turned by half, has the
//!   same routes backwards. So the top plate can be the earlier of the two outer ones.
//! - **Routes that never climb, first.** Such a route visits each level once, so it does not
//!   matter how the plates above were stacked, only which they were. One search over the 32 sets
//!   of plates covers every stacking.
//! - **Parity.** Routes have an even length. One of 12 moves never climbs, so after that first
//!   search nothing can beat 14.
//! - **Pruning.** Opening more cells never lengthens a route. With the undecided levels open
//!   wherever any plate that is left could be, a stack that cannot beat the best so far rules out
//!   all its completions. A turn that leaves a plate as it was is not tried again.
//! - **Lanes.** Each lane of a vector searches another stack. The widest vectors that the
//!   processor has are chosen at run time.

use std::array::from_fn;

use fearless_simd::{Level, dispatch, prelude::*};

use crate::input::{LAST, Plate, Plates, SHORTEST, SIDE};

const ROW: u32 = SIDE as u32 + 1;
const ENTRANCE: u32 = 1;
const EXIT: u32 = 1 << (LAST as u32 * ROW + LAST as u32);
const NO_ROUTE: usize = SIDE * SIDE * SIDE;
/// With the outer plates fixed, the stackings of the other three: 3! · 4³.
const BATCH: usize = 384;

/// Each plate in its four turns. A turn that repeats an earlier one is 0: all closed.
type Turns = [[u32; 4]; SIDE];

pub(crate) fn fewest_moves(plates: &Plates) -> Option<usize> {
    fewest_moves_with(plates, Level::new)
}

/// Asking for the vector level takes microseconds, which most inputs can do without.
pub(crate) fn fewest_moves_with(plates: &Plates, level: impl FnOnce() -> Level) -> Option<usize> {
    let turns = plates.0.map(bitboards);
    let mut best = without_climbing(&turns);
    if best > SHORTEST + 2 {
        best = dispatch!(level(), simd => over_all_stackings(simd, &turns, best));
    }
    (best < NO_ROUTE).then_some(best)
}

fn bitboards(mut plate: Plate) -> [u32; 4] {
    let mut turns = [0; 4];
    for quarter in 0..4 {
        let row_bits =
            |row: &[bool; SIDE]| row.iter().rfold(0, |bits, &open| bits << 1 | u32::from(open));
        let bits = plate.0.iter().rfold(0, |bits, row| bits << ROW | row_bits(row));
        turns[quarter] = if turns.contains(&bits) { 0 } else { bits };
        plate = plate.turned(1);
    }
    turns
}

fn without_climbing(turns: &Turns) -> usize {
    const ALL_PLATES: usize = (1 << SIDE) - 1;
    // For each set of plates on the upper levels, the cells reached on the lowest of those levels:
    // by which plate is there and how it is turned, and over all of those.
    let mut reached = [[[0; 4]; SIDE]; ALL_PLATES + 1];
    let mut anywhere = [0; ALL_PLATES + 1];
    anywhere[0] = ENTRANCE;
    for moves in 0..NO_ROUTE {
        let mut new_cells = 0;
        // Larger sets first, so that each reads the smaller ones as they were before this move.
        for set in (1..=ALL_PLATES).rev() {
            for plate in (0..SIDE).filter(|plate| set >> plate & 1 == 1) {
                let from_above = anywhere[set ^ 1 << plate];
                for (cells, open) in reached[set][plate].iter_mut().zip(turns[plate]) {
                    let next = (*cells
                        | *cells << 1
                        | *cells >> 1
                        | *cells << ROW
                        | *cells >> ROW
                        | from_above)
                        & open;
                    new_cells |= next ^ *cells;
                    anywhere[set] |= next;
                    *cells = next;
                }
            }
        }
        if anywhere[ALL_PLATES] & EXIT != 0 {
            return moves;
        }
        if new_cells == 0 {
            break;
        }
    }
    NO_ROUTE
}

#[inline(always)]
fn over_all_stackings<S: Simd>(simd: S, turns: &Turns, mut best: usize) -> usize {
    let placements =
        |plate: usize, needs: u32| turns[plate].into_iter().filter(move |open| open & needs != 0);
    let in_any_turn = turns.map(|turns| turns.into_iter().fold(0, |all, open| all | open));
    let mut batch = Batch { levels: [[0; BATCH]; SIDE], count: 0 };

    for (first, last) in (0..SIDE).flat_map(|last| (0..last).map(move |first| (first, last))) {
        let mut others = (0..SIDE).filter(|&plate| plate != first && plate != last);
        let inner: [usize; 3] = from_fn(|_| others.next().unwrap_or_default());
        // The 12 ways to fill one inner level: a slot of `inner`, and that plate in some turn.
        let choices: [(usize, u32); 12] =
            from_fn(|choice| (choice / 4, turns[inner[choice / 4]][choice % 4]));

        for (top, bottom) in placements(first, ENTRANCE)
            .flat_map(|top| placements(last, EXIT).map(move |bottom| (top, bottom)))
        {
            let rest = |slot: usize| {
                in_any_turn[inner[(slot + 1) % 3]] | in_any_turn[inner[(slot + 2) % 3]]
            };
            choices
                .iter()
                .for_each(|&(slot, open)| batch.push([top, open, rest(slot), rest(slot), bottom]));
            choices
                .iter()
                .for_each(|&(slot, open)| batch.push([top, rest(slot), rest(slot), open, bottom]));
            let (_, hopeful) = batch.search(simd, best);

            let hopeful = |skip: usize| {
                (0..12)
                    .filter(move |choice| hopeful >> (skip + choice) & 1 == 1)
                    .map(|choice| choices[choice])
            };
            for (upper, second) in hopeful(0) {
                for (lower, fourth) in hopeful(12).filter(|&(lower, _)| lower != upper) {
                    for middle in placements(inner[3 - upper - lower], u32::MAX) {
                        batch.push([top, second, middle, fourth, bottom]);
                    }
                }
            }
            (best, _) = batch.search(simd, best);
            if best == SHORTEST + 2 {
                return best;
            }
        }
    }
    best
}

/// Stacks that wait to be searched, with an array for each level.
struct Batch {
    levels: [[u32; BATCH]; SIDE],
    count: usize,
}

impl Batch {
    #[inline(always)]
    fn push(&mut self, stack: [u32; SIDE]) {
        for (level, open) in self.levels.iter_mut().zip(stack) {
            level[self.count] = open;
        }
        self.count += 1;
    }

    /// Empties the batch. Returns the fewest moves through any stack, up to `bound`, and a bit for
    /// each of the first 64 stacks that takes fewer than `bound`.
    #[inline(always)]
    fn search<S: Simd>(&mut self, simd: S, bound: usize) -> (usize, u64) {
        let lanes = S::u32s::LEN;
        let count = std::mem::take(&mut self.count);
        self.levels[0][count..count.next_multiple_of(lanes)].fill(0);
        let nothing = S::u32s::splat(simd, 0);
        let (mut fewest, mut arrived) = (bound, 0);

        for start in (0..count).step_by(lanes) {
            let (mut open, mut reached) = ([nothing; SIDE], [nothing; SIDE]);
            for (open, level) in open.iter_mut().zip(&self.levels) {
                *open = S::u32s::from_slice(simd, &level[start..][..lanes]);
            }
            reached[0] = open[0] & ENTRANCE;
            for moves in (2..bound).step_by(2) {
                let halfway = spread(reached, open, nothing);
                reached = spread(halfway, open, nothing);
                let mut new_cells = nothing;
                for level in 0..SIDE {
                    new_cells |= reached[level] ^ halfway[level];
                }
                let out = (reached[LAST] & EXIT).simd_eq(EXIT).to_bitmask();
                if out != 0 {
                    fewest = fewest.min(moves);
                    arrived |= out.unbounded_shl(start as u32);
                }
                if (new_cells.simd_eq(nothing).to_bitmask() | out).count_ones() as usize == lanes {
                    break;
                }
            }
        }
        (fewest, arrived)
    }
}

/// One move in all six directions.
#[inline(always)]
fn spread<S: Simd, V: SimdInt<S>>(reached: [V; SIDE], open: [V; SIDE], nothing: V) -> [V; SIDE] {
    let mut next = reached;
    for (level, &cells) in reached.iter().enumerate() {
        let above = if level == 0 { nothing } else { reached[level - 1] };
        let below = if level == LAST { nothing } else { reached[level + 1] };
        next[level] =
            (cells | cells << 1 | cells >> 1 | cells << ROW | cells >> ROW | above | below)
                & open[level];
    }
    next
}
