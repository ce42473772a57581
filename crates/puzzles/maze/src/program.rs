//! A typical learner's program, whose choices the mistakes change.
//!
//! It enters at the top plate's first cell only, which is right as long as every plate may turn.
//! Naming a mistake plays it many times, and some have millions of stackings, so it leaves out
//! those that cannot have a route.

use std::array::from_fn;

use turnwise_core::prelude::*;

use crate::bound::{is_shorter_than, ways_down};
use crate::input::{ENTRANCE, LAST, Plates, SHORTEST, SIDE};
use crate::model::{Explore, MOVES, Rules, keep_if_shorter, walk};
use crate::stack::{Placed, Route, Solution, answer};

#[derive(Clone, Copy)]
pub(crate) struct Program {
    /// What it takes the input to say.
    pub(crate) read: fn(&Plates) -> Plates,
    /// The fewest moves that it finds in what it has read.
    pub(crate) search: fn(&Program, &Plates, &mut Trace) -> Option<usize>,
    /// Whether a plate may go below the levels that are stacked so far.
    pub(crate) allows: fn(&[Placed], &Placed) -> bool,
    /// The ways in which it lays a plate, given the four turns.
    pub(crate) lays: fn([Placed; 4]) -> Vec<Placed>,
    pub(crate) checks_entrance: bool,
    pub(crate) moves: &'static [[isize; 3]],
    /// What its minimum starts from. A route of so many moves counts as none.
    pub(crate) infinity: usize,
}

pub(crate) const RIGHT: Program = Program {
    read: |plates| *plates,
    search: Program::fewest_moves,
    allows: is_unused,
    lays: Vec::from,
    checks_entrance: true,
    moves: &MOVES,
    infinity: usize::MAX,
};

pub(crate) fn is_unused(above: &[Placed], next: &Placed) -> bool {
    above.iter().all(|placed| placed.index != next.index)
}

impl Program {
    pub(crate) fn play(&self, plates: &Plates, trace: &mut Trace) -> i32 {
        answer((self.search)(self, &(self.read)(plates), trace))
    }

    fn fewest_moves(&self, plates: &Plates, trace: &mut Trace) -> Option<usize> {
        let rules = Rules {
            stack: &|plates, explore| self.stack(plates, explore),
            explore: &|cube| self.explore(cube),
        };
        rules.play(plates, trace)
    }

    fn explore(&self, cube: &Plates) -> Option<Route> {
        if self.checks_entrance && !cube[ENTRANCE] {
            return None;
        }
        walk(cube, ENTRANCE, self.moves).filter(|route| route.len() <= self.infinity)
    }

    fn stack(&self, plates: &Plates, explore: Explore) -> Option<Solution> {
        let laid = (0..SIDE).flat_map(|index| {
            (self.lays)(from_fn(|quarters| Placed::new(plates, index, quarters)))
        });
        let choices: Vec<Placed> = laid.collect();
        let mut best = None;
        self.extend(&mut Vec::new(), 1, &choices, explore, &mut best);
        best
    }

    /// Stacks the remaining levels. The next must be open on one of the cells `ways_in`.
    fn extend(
        &self,
        above: &mut Vec<Placed>,
        ways_in: u32,
        choices: &[Placed],
        explore: Explore,
        best: &mut Option<Solution>,
    ) {
        let is_unchecked = above.is_empty() && !self.checks_entrance;
        for next in choices.iter().filter(|next| is_unchecked || next.open & ways_in != 0) {
            let to_beat = best.as_ref().map_or(self.infinity, Solution::moves);
            if to_beat <= SHORTEST || !(self.allows)(above, next) {
                continue;
            }
            if above.len() < LAST {
                above.push(*next);
                let ways_on = ways_down(above);
                self.extend(above, ways_on, choices, explore, best);
                above.pop();
            } else if next.cells.0[LAST][LAST] {
                let stack = from_fn(|level| above.get(level).unwrap_or(next));
                if is_shorter_than(stack, to_beat) {
                    keep_if_shorter(best, stack, explore);
                }
            }
        }
    }
}
