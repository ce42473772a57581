//! Plates as they lie in a stack, and a route through it.

use std::array::from_fn;

use crate::input::{Plate, Plates, Point, SIDE};

/// The cells from the entrance to the exit, both included.
pub(crate) type Route = Vec<Point>;

/// A plate as it lies in a stack.
#[derive(Clone, Copy)]
pub(crate) struct Placed {
    /// Its place in the input, from 0.
    pub(crate) index: usize,
    pub(crate) quarter_turns: usize,
    pub(crate) cells: Plate,
}

pub(crate) struct Solution {
    pub(crate) stack: [Placed; SIDE],
    pub(crate) route: Route,
}

impl Placed {
    pub(crate) fn new(plates: &Plates, index: usize, quarter_turns: usize) -> Self {
        Self { index, quarter_turns, cells: plates.0[index].turned(quarter_turns) }
    }
}

impl Solution {
    pub(crate) fn moves(&self) -> usize {
        self.route.len() - 1
    }
}

pub(crate) fn cube(stack: &[Placed; SIDE]) -> Plates {
    Plates(from_fn(|level| stack[level].cells))
}

/// What a program prints.
pub(crate) fn answer(fewest_moves: Option<usize>) -> i32 {
    fewest_moves.map_or(-1, |moves| moves as i32)
}
