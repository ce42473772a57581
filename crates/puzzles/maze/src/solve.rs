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
//! - **Lanes.** The stacks that are left are searched many at a time: see [`crate::lanes`].

use std::array::from_fn;

use fearless_simd::{Level, Simd, dispatch};

use crate::input::{LAST, Plate, Plates, SHORTEST, SIDE};
use crate::lanes::{Batch, Halves};

const ROW: u32 = SIDE as u32 + 1;
const ENTRANCE: u32 = 1;
const EXIT: u32 = 1 << (LAST as u32 * ROW + LAST as u32);
const NO_ROUTE: usize = SIDE * SIDE * SIDE;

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
    let halves = turns.map(|turns| {
        turns.map(|open| Halves::new(|row, col| open >> (row * ROW as usize + col) & 1 == 1))
    });
    let open_at = |plate: usize, cell: u32| {
        (0..4)
            .filter(move |&turn| turns[plate][turn] & cell != 0)
            .map(move |turn| halves[plate][turn])
    };
    let (mut partial, mut complete) = (Batch::new(), Batch::new());

    for (first, last) in (0..SIDE).flat_map(|last| (0..last).map(move |first| (first, last))) {
        let mut others = (0..SIDE).filter(|&plate| plate != first && plate != last);
        let inner: [[Halves; 4]; 3] = from_fn(|_| halves[others.next().unwrap_or_default()]);
        let undecided: [_; 3] = from_fn(|slot| {
            [Halves::union([inner[(slot + 1) % 3], inner[(slot + 2) % 3]].as_flattened()); 4]
        });
        // Twelve stacks with only the second level decided, then twelve with only the fourth.
        partial.clear();
        (0..3).for_each(|slot| partial.push([inner[slot], undecided[slot], undecided[slot]]));
        (0..3).for_each(|slot| partial.push([undecided[slot], undecided[slot], inner[slot]]));

        for top in open_at(first, ENTRANCE) {
            for bottom in open_at(last, EXIT) {
                let (_, hopeful) = partial.search(simd, top, bottom, best);
                complete.clear();
                for second in set_bits(hopeful & 0xfff) {
                    let same_plate = 0xf << (second / 4 * 4);
                    for fourth in set_bits(hopeful >> 12 & 0xfff & !same_plate) {
                        let placed = |choice: usize| [inner.as_flattened()[choice]; 4];
                        complete.push([
                            placed(second),
                            inner[3 - second / 4 - fourth / 4],
                            placed(fourth),
                        ]);
                    }
                }
                (best, _) = complete.search(simd, top, bottom, best);
                if best == SHORTEST + 2 {
                    return best;
                }
            }
        }
    }
    best
}

#[inline(always)]
fn set_bits(bits: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
