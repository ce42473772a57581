//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::input::{BLOCKS, Block, Shape};
use crate::well::{PALE_ROWS, ROWS, Well, upwards};

pub(crate) fn landing(trace: &mut Trace, well: &Well, cells: &[Pos]) {
    let mut below = cells.iter().filter_map(|&cell| well.0.step(cell, Direction::Down));
    let is_pale = || cells.iter().any(|cell| cell.row < PALE_ROWS);
    let fills_a_row = || cells.iter().any(|cell| well.is_full(cell.row));
    event!(trace, "lands-over-hole", below.any(|cell| well.0[cell].is_none()));
    event!(trace, "fills-and-overflows", is_pale() && fills_a_row());
}

/// `before` and `after` are the board with the rows emptied, and after the fall.
pub(crate) fn clearing(trace: &mut Trace, before: &Well, after: &Well, rows: &[usize]) {
    let lowest = rows[rows.len() - 1];
    let is_flat = |pos| matches!(before.block_at(pos)[..], [a, b] if a.row == b.row);
    let has_changed = |row| before.0.row(row) != after.0.row(row);
    event!(trace, "full-row");
    event!(trace, "two-full-rows", rows.len() > 1);
    event!(trace, "fall", before != after);
    event!(trace, "flat-above-cleared-row", upwards(lowest).any(is_flat));
    event!(trace, "fall-into-hole", (lowest + 1..ROWS).any(has_changed));
    event!(trace, "fall-fills-row", !after.full_rows().is_empty());
}

pub(crate) fn overflow(trace: &mut Trace, discarded: usize) {
    event!(trace, "overflow", discarded > 0);
    event!(trace, "one-pale-row", discarded == 1);
    event!(trace, "both-pale-rows", discarded == 2);
}

pub(crate) fn game(trace: &mut Trace, blocks: &[Block], score: usize) {
    let has = |shape| blocks.iter().any(|block| block.shape == shape);
    event!(trace, "type-2", has(Shape::Flat));
    event!(trace, "type-3", has(Shape::Upright));
    event!(trace, "over-127-blocks", blocks.len() > 127);
    event!(trace, "over-255-blocks", blocks.len() > 255);
    event!(trace, "most-blocks", blocks.len() == BLOCKS.most);
    event!(trace, "score-over-127", score > 127);
}
