//! The rules, step by step.

use std::array::from_fn;
use std::iter::successors;

use itertools::Itertools;
use turnwise_core::prelude::*;

use crate::bound::is_shorter_than;
use crate::input::{ENTRANCE, LAST, Plates, Point, SHORTEST, SIDE};
use crate::stack::{Placed, Route, Solution, cube, has_open_ends};
use crate::{events, frames};

/// The steps of the puzzle. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules<'a> {
    /// Tries stackings, and returns the first of those with the shortest route.
    pub(crate) stack: &'a dyn Fn(&Plates, Explore) -> Option<Solution>,
    pub(crate) explore: Explore<'a>,
}

/// Finds a shortest route through one cube.
pub(crate) type Explore<'a> = &'a dyn Fn(&Plates) -> Option<Route>;

pub(crate) const RIGHT: Rules = Rules { stack: &every_stacking, explore: &from_any_corner };

/// A change of level, row and column. The last one climbs.
pub(crate) const MOVES: [[isize; 3]; 6] =
    [[0, 0, 1], [0, 1, 0], [1, 0, 0], [0, 0, -1], [0, -1, 0], [-1, 0, 0]];

impl Rules<'_> {
    /// The fewest moves over all stackings, if any has a route.
    pub(crate) fn play(&self, plates: &Plates, trace: &mut Trace) -> Option<usize> {
        frames::start(trace, plates);
        let best = (self.stack)(plates, self.explore);
        events::outcome(trace, plates, best.as_ref());
        frames::outcome(trace, plates, best.as_ref());
        best.as_ref().map(Solution::moves)
    }
}

/// Until one has a route that is as short as any can be.
fn every_stacking(plates: &Plates, explore: Explore) -> Option<Solution> {
    best_stacking(plates, explore, |_, best| best.is_none_or(|best| best.moves() > SHORTEST))
}

/// The plates in any order, each turned by any multiple of 90°. `is_tried` is also given the best
/// so far.
pub(crate) fn best_stacking(
    plates: &Plates,
    explore: Explore,
    is_tried: impl Fn([&Placed; SIDE], Option<&Solution>) -> bool,
) -> Option<Solution> {
    let placed: [[Placed; 4]; SIDE] =
        from_fn(|index| from_fn(|quarters| Placed::new(plates, index, quarters)));
    let mut best = None;
    for order in (0..SIDE).permutations(SIDE) {
        // Each level's turn is one digit of a number in base 4.
        for turns in 0..4_usize.pow(SIDE as u32) {
            let stack = from_fn(|level| &placed[order[level]][(turns >> (2 * level)) % 4]);
            if is_tried(stack, best.as_ref()) {
                keep_if_shorter(&mut best, stack, explore);
            }
        }
    }
    best
}

pub(crate) fn keep_if_shorter(
    best: &mut Option<Solution>,
    stack: [&Placed; SIDE],
    explore: Explore,
) {
    if let Some(route) = explore(&cube(stack))
        && best.as_ref().is_none_or(|best| route.len() < best.route.len())
    {
        *best = Some(Solution { stack: stack.map(|placed| *placed), route });
    }
}

/// Enter at a corner and leave at the opposite one; both must be open. A route can be walked
/// either way, so the top corners are all the entrances there are.
fn from_any_corner(cube: &Plates) -> Option<Route> {
    let corners = [[0, 0, 0], [0, 0, LAST], [0, LAST, 0], [0, LAST, LAST]];
    let open = corners.into_iter().filter(|&corner| cube[corner] && cube[opposite(corner)]);
    open.filter_map(|corner| walk(cube, corner, &MOVES)).min_by_key(Vec::len)
}

/// A breadth-first search from a corner to the opposite one.
pub(crate) fn walk(cube: &Plates, entrance: Point, moves: &[[isize; 3]]) -> Option<Route> {
    let mut unvisited = *cube;
    unvisited[entrance] = false;
    // Each cell that was reached, with the place in this list of the cell that it was reached from.
    // It is an array of bytes because most walks end at once, and would spend their time allocating.
    let mut queue = [(entrance.map(|at| at as u8), 0_u8); SIDE * SIDE * SIDE];
    let (mut head, mut length) = (0, 1);
    while head < length {
        let cell = queue[head].0.map(usize::from);
        if cell == opposite(entrance) {
            let trail = successors(Some(head), |&at| (at > 0).then(|| queue[at].1.into()));
            let mut route: Route = trail.map(|at| queue[at].0.map(usize::from)).collect();
            route.reverse();
            return Some(route);
        }
        for next in moves.iter().filter_map(|&change| moved(cell, change)) {
            if std::mem::take(&mut unvisited[next]) {
                queue[length] = (next.map(|at| at as u8), head as u8);
                length += 1;
            }
        }
        head += 1;
    }
    None
}

/// The cells that share a face with this one.
pub(crate) fn neighbours(cell: Point) -> impl Iterator<Item = Point> {
    MOVES.into_iter().filter_map(move |change| moved(cell, change))
}

fn moved(cell: Point, change: [isize; 3]) -> Option<Point> {
    let next: Point = from_fn(|axis| cell[axis].wrapping_add_signed(change[axis]));
    next.iter().all(|&at| at < SIDE).then_some(next)
}

fn opposite(corner: Point) -> Point {
    corner.map(|at| LAST - at)
}

/// For events alone, as the model takes a second on a dense maze. This tries one entrance, since
/// every plate may turn, and walks only the stacks that beat the best so far.
pub(crate) fn play_quickly(plates: &Plates, trace: &mut Trace) {
    let is_tried = |stack: [&Placed; SIDE], best: Option<&Solution>| {
        let to_beat = best.map_or(usize::MAX, Solution::moves);
        to_beat > SHORTEST && has_open_ends(stack) && is_shorter_than(stack, to_beat)
    };
    let rules = Rules {
        stack: &|plates, explore| best_stacking(plates, explore, is_tried),
        explore: &|cube| walk(cube, ENTRANCE, &MOVES),
    };
    rules.play(plates, trace);
}
