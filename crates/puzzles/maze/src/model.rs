//! The rules, step by step.

use std::array::from_fn;
use std::cell::Cell;

use itertools::Itertools;
use turnwise_core::prelude::*;

use crate::input::{ENTRANCE, EXIT, LAST, Plates, Point, SHORTEST, SIDE};
use crate::stack::{Placed, Route, Solution, cube};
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

/// The plates in any order, each turned by any multiple of 90°.
pub(crate) fn every_stacking(plates: &Plates, explore: Explore) -> Option<Solution> {
    let placed: [[Placed; 4]; SIDE] =
        from_fn(|index| from_fn(|quarters| Placed::new(plates, index, quarters)));
    let mut best = None;
    for order in (0..SIDE).permutations(SIDE) {
        // Each level's turn is one digit of a number in base 4.
        for turns in 0..4_usize.pow(SIDE as u32) {
            let stack =
                from_fn(|level| placed[order[level]][turns / 4_usize.pow(level as u32) % 4]);
            keep_if_shorter(&mut best, stack, explore);
        }
    }
    best
}

pub(crate) fn keep_if_shorter(
    best: &mut Option<Solution>,
    stack: [Placed; SIDE],
    explore: Explore,
) {
    if let Some(route) = explore(&cube(&stack))
        && best.as_ref().is_none_or(|best| route.len() < best.route.len())
    {
        *best = Some(Solution { stack, route });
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
    let mut queue = Vec::with_capacity(SIDE * SIDE * SIDE);
    queue.push((entrance, None));
    let mut head = 0;
    while let Some(&(cell, _)) = queue.get(head) {
        if cell == opposite(entrance) {
            let trail = std::iter::successors(Some(head), |&index| queue[index].1);
            let mut route: Route = trail.map(|index| queue[index].0).collect();
            route.reverse();
            return Some(route);
        }
        for next in moves.iter().filter_map(|&change| moved(cell, change)) {
            if std::mem::take(&mut unvisited[next]) {
                queue.push((next, Some(head)));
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

/// For events alone. The model takes a second on a dense maze. This tries one entrance, as
/// every plate may turn, and walks no further once a route is as short as any can be.
pub(crate) fn play_quickly(plates: &Plates, trace: &mut Trace) {
    let is_unbeatable = Cell::new(false);
    let explore = |cube: &Plates| {
        let route = (!is_unbeatable.get() && cube[ENTRANCE] && cube[EXIT])
            .then(|| walk(cube, ENTRANCE, &MOVES))??;
        is_unbeatable.set(route.len() == SHORTEST + 1);
        Some(route)
    };
    Rules { explore: &explore, ..RIGHT }.play(plates, trace);
}
