//! The seeker's round trip, as straight legs. On a 5×5 board it reaches the cells in this order,
//! and then retraces them:
//!
//! ```text
//! 24  9 10 11 12
//! 23  8  1  2 13
//! 22  7  0  3 14
//! 21  6  5  4 15
//! 20 19 18 17 16
//! ```

use std::iter::repeat_n;

use turnwise_core::prelude::*;

#[derive(Clone, Copy)]
pub(crate) struct Leg {
    pub(crate) way: Direction,
    pub(crate) length: usize,
}

/// One step of the route.
#[derive(Clone, Copy)]
pub(crate) struct Stride {
    pub(crate) way: Direction,
    pub(crate) is_back: bool,
}

/// 1 up, 1 right, 2 down, 2 left, and so on. The edge cuts the last leg short, so three are equal.
pub(crate) fn way_out(side: usize) -> Vec<Leg> {
    let leg = |index: usize| Leg {
        way: Direction::CLOCKWISE[index % 4],
        length: (index / 2 + 1).min(side - 1),
    };
    (0..2 * side - 1).map(leg).collect()
}

pub(crate) fn way_back(side: usize) -> Vec<Leg> {
    way_out(side).into_iter().rev().map(|leg| Leg { way: leg.way.opposite(), ..leg }).collect()
}

/// The first `count` steps of going out and back, again and again.
pub(crate) fn strides(out: &[Leg], back: &[Leg], count: usize) -> Vec<Stride> {
    let steps = |leg: &Leg, is_back| repeat_n(Stride { way: leg.way, is_back }, leg.length);
    let out = out.iter().flat_map(|leg| steps(leg, false));
    out.chain(back.iter().flat_map(|leg| steps(leg, true))).cycle().take(count).collect()
}
