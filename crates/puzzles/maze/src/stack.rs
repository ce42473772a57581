//! Plates as they lie in a stack, and a route through it.

use std::array::from_fn;

use crate::input::{LAST, Plate, Plates, Point, SIDE};

/// The cells from the entrance to the exit, both included.
pub(crate) type Route = Vec<Point>;

/// A plate as it lies in a stack.
#[derive(Clone, Copy)]
pub(crate) struct Placed {
    /// Its place in the input, from 0.
    pub(crate) index: usize,
    pub(crate) quarter_turns: usize,
    pub(crate) cells: Plate,
    /// The same as a bit for each open cell, from the lowest in reading order.
    pub(crate) open: u32,
}

pub(crate) struct Solution {
    pub(crate) stack: [Placed; SIDE],
    pub(crate) route: Route,
}

impl Placed {
    pub(crate) fn new(plates: &Plates, index: usize, quarter_turns: usize) -> Self {
        Self::with_cells(index, quarter_turns, plates.0[index].turned(quarter_turns))
    }

    pub(crate) fn flipped(self) -> Self {
        Self::with_cells(self.index, self.quarter_turns, self.cells.flipped())
    }

    fn with_cells(index: usize, quarter_turns: usize, cells: Plate) -> Self {
        let flat = cells.0.as_flattened().iter();
        let open = flat.rfold(0, |bits, &is_open| bits << 1 | u32::from(is_open));
        Self { index, quarter_turns, cells, open }
    }
}

impl Solution {
    pub(crate) fn moves(&self) -> usize {
        self.route.len() - 1
    }
}

pub(crate) fn cube(stack: [&Placed; SIDE]) -> Plates {
    Plates(from_fn(|level| stack[level].cells))
}

/// Whether the first cell of the top plate and the last of the bottom one are open.
pub(crate) fn has_open_ends(stack: [&Placed; SIDE]) -> bool {
    stack[0].cells.0[0][0] && stack[LAST].cells.0[LAST][LAST]
}

/// What a program prints.
pub(crate) fn answer(fewest_moves: Option<usize>) -> i32 {
    fewest_moves.map_or(-1, |moves| moves as i32)
}
