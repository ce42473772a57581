//! Tells, without walking it, that a stack has no route short enough to matter. Naming a mistake
//! and finding clues try millions of stacks, and nearly all are such.
//!
//! The cube is one word with a bit for each cell, so a step of a search is six shifts.

use crate::input::{LAST, SIDE};
use crate::stack::Placed;

const AREA: usize = SIDE * SIDE;
const EXIT: u128 = 1 << (SIDE * AREA - 1);
const FIRST_COLUMN: u128 = repeated(1, SIDE);
const FIRST_ROW: u128 = repeated((1 << SIDE) - 1, AREA);

/// Whether the exit is fewer than `moves` from the entrance, which counts as open.
pub(crate) fn is_shorter_than(stack: [&Placed; SIDE], moves: usize) -> bool {
    let mut unseen = open_cells(stack.into_iter());
    let mut front = 1;
    for _ in 1..moves {
        unseen &= !front;
        front = neighbours(front) & unseen;
        if front == 0 || front & EXIT != 0 {
            return front != 0;
        }
    }
    false
}

/// The cells of the lowest of some levels that can be reached within those levels. A route first
/// enters the next level below one of them.
pub(crate) fn ways_down(levels: &[Placed]) -> u32 {
    let open = open_cells(levels.iter());
    let (mut reached, mut front) = (0, 1);
    while front != 0 {
        reached |= front;
        front = neighbours(front) & open & !reached;
    }
    (reached >> (AREA * (levels.len() - 1))) as u32
}

fn open_cells<'a>(levels: impl DoubleEndedIterator<Item = &'a Placed>) -> u128 {
    levels.rfold(0, |cube, placed| cube << AREA | u128::from(placed.open))
}

fn neighbours(cells: u128) -> u128 {
    let (last_column, last_row) = (FIRST_COLUMN << LAST, FIRST_ROW << (LAST * SIDE));
    let along_rows = (cells & !last_column) << 1 | (cells & !FIRST_COLUMN) >> 1;
    let along_columns = (cells & !last_row) << SIDE | (cells & !FIRST_ROW) >> SIDE;
    along_rows | along_columns | cells << AREA | cells >> AREA
}

/// The pattern, every so many bits through the cube.
const fn repeated(pattern: u128, period: usize) -> u128 {
    pattern * (((1 << (SIDE * AREA)) - 1) / ((1 << period) - 1))
}
