//! The rules, step by step.

use std::cmp::Reverse;

use turnwise_core::prelude::*;

use crate::game::Forest;
use crate::input::{Cell, Plan};
use crate::{events, frames};

/// The steps of a year. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// Among how many neighbours a cell's trees are divided.
    pub(crate) shares: fn(&Forest, Pos) -> usize,
    /// How many trees a spray on a cell with trees would kill.
    pub(crate) kills: fn(&Forest, Pos) -> usize,
    /// The cells that such a spray covers.
    pub(crate) covered: fn(&Forest, Pos) -> Vec<Pos>,
    /// What it does to each of them.
    pub(crate) poison: fn(&mut Forest, Pos),
    /// What the years that are left after the last tree add to the total.
    pub(crate) idle: fn(usize, &mut Trace) -> i64,
}

pub(crate) const RIGHT: Rules = Rules {
    shares: |forest, pos| forest.open_neighbours(pos).count(),
    kills: |forest, centre| forest.kills(centre, Forest::has_trees),
    covered: |forest, centre| forest.covered(centre, Forest::has_trees),
    poison,
    idle: |_, _| 0,
};

impl Rules {
    /// The trees that are killed in all the years.
    pub(crate) fn play(&self, plan: &Plan, trace: &mut Trace) -> i64 {
        let (cells, poisoned_until) = (plan.cells.clone(), plan.cells.map(|_| 0));
        let mut forest = Forest { plan, cells, poisoned_until, year: 0, killed: 0 };
        events::start(trace, plan);
        frames::start(trace, &forest);
        for year in 1..=plan.years {
            trace.next_turn();
            forest.year = year;
            let wooded = forest.wooded();
            if wooded.is_empty() {
                event!(trace, "no-trees-left");
                forest.killed += (self.idle)(plan.years - year + 1, trace);
                frames::idle(trace, &forest);
                break;
            }
            grow(&mut forest, &wooded, trace);
            self.spread(&mut forest, &wooded, trace);
            let (centre, kills) = self.choose(&forest, trace);
            forest.killed += kills as i64;
            self.spray(&mut forest, centre, trace);
        }
        forest.killed
    }

    /// Step 2. Seedlings are planted together at the end, so that none closes a cell to others.
    fn spread(&self, forest: &mut Forest, wooded: &[Pos], trace: &mut Trace) {
        events::spreading(trace, forest, wooded);
        let mut seedlings = Vec::new();
        for &from in wooded {
            let (trees, shares) = (forest.trees(from), (self.shares)(forest, from));
            let Some(each) = trees.checked_div(shares) else { continue };
            seedlings.extend(forest.open_neighbours(from).map(|to| (to, each)));
            say!(trace, "spreads", from, trees, shares, each);
        }
        for &(pos, trees) in &seedlings {
            event!(trace, "empty-share", trees == 0);
            event!(trace, "shares-add-up", trees > 0 && forest.has_trees(pos));
            forest.plant(pos, trees);
        }
        frames::spread(trace, forest, &seedlings);
    }

    /// Step 3. The most kills, then the smallest row, then the smallest column.
    fn choose(&self, forest: &Forest, trace: &mut Trace) -> (Pos, usize) {
        let score = |centre| (centre, (self.kills)(forest, centre));
        let options: Vec<_> = forest.wooded().into_iter().map(score).collect();
        let best = options.iter().min_by_key(|&&(centre, kills)| (Reverse(kills), centre));
        let best = *best.expect("the year began with trees, and only a spray kills them");
        events::choice(trace, forest, &options, best);
        frames::choice(trace, forest, &options, best);
        best
    }

    /// Step 4.
    fn spray(&self, forest: &mut Forest, centre: Pos, trace: &mut Trace) {
        let covered = (self.covered)(forest, centre);
        events::spray(trace, forest, centre, &covered);
        frames::aim(trace, forest, &covered);
        covered.iter().for_each(|&pos| (self.poison)(forest, pos));
        frames::sprayed(trace, forest, centre, &covered);
    }
}

/// Step 1. Growth does not change which cells have trees, so the order does not matter.
fn grow(forest: &mut Forest, wooded: &[Pos], trace: &mut Trace) {
    let mut gained = 0;
    for &pos in wooded {
        let gain = forest.cells.neighbours(pos).filter(|&next| forest.has_trees(next)).count();
        forest.plant(pos, gain);
        gained += gain;
    }
    frames::grown(trace, forest, gained);
}

/// Walls never change. Older poison is replaced, and not added to.
pub(crate) fn poison(forest: &mut Forest, pos: Pos) {
    if !forest.is_wall(pos) {
        forest.cells[pos] = Cell::EMPTY;
        forest.poisoned_until[pos] = forest.year + forest.plan.duration;
    }
}
