//! The rules, step by step.

use turnwise_core::prelude::*;

use crate::forest::Move::{Drop, RollEast, RollWest};
use crate::forest::{
    Descent, Forest, Golem, Move, START_ROW, can_move, deepest_row, may_step, row_number,
};
use crate::input::Expedition;
use crate::{events, frames};

/// The steps of a golem's turn. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub(crate) descend: fn(&mut Descent, &mut Trace),
    pub(crate) can_move: fn(&Forest, Pos, Move) -> bool,
    pub(crate) sticks_out: fn(Pos) -> bool,
    pub(crate) walk: fn(&Forest, Pos) -> Vec<Pos>,
}

pub(crate) const RIGHT: Rules = Rules { descend, can_move, sticks_out, walk };

impl Rules {
    /// The sum of the rows in which the spirits end.
    pub(crate) fn play(&self, expedition: &Expedition, trace: &mut Trace) -> usize {
        let mut forest = Forest::new(expedition.rows, expedition.cols);
        let (mut total, mut was_emptied) = (0, false);
        frames::start(trace, &forest);
        for (number, start) in (1..).zip(&expedition.starts) {
            trace.next_turn();
            let golem = Golem { number, centre: Pos::new(START_ROW, start.col), exit: start.exit };
            let golem = self.bring_down(&forest, golem, total, trace);
            if (self.sticks_out)(golem.centre) {
                events::emptying(trace, golem);
                forest.empty();
                was_emptied = true;
                frames::emptied(trace, &forest, golem, total);
            } else {
                forest.settle(golem);
                let reached = (self.walk)(&forest, golem.centre);
                total += deepest_row(&reached);
                events::walk(trace, &forest, golem, &reached, was_emptied);
                frames::walked(trace, &forest, golem, &reached, total);
            }
        }
        events::end(trace, expedition, total);
        total
    }

    /// The golem where it stops.
    pub(crate) fn bring_down(
        &self,
        forest: &Forest,
        golem: Golem,
        total: usize,
        trace: &mut Trace,
    ) -> Golem {
        let trail = (trace.is_listening() || trace.is_watched()).then(Vec::new);
        let mut descent = Descent { forest, golem, can_move: self.can_move, trail };
        (self.descend)(&mut descent, trace);
        if let Some(trail) = &descent.trail {
            events::descent(trace, &descent, trail);
            frames::descent(trace, &descent, trail, total);
        }
        descent.golem
    }
}

/// Step 2. After every move, the golem tries from the top of the list again.
fn descend(descent: &mut Descent, _: &mut Trace) {
    while descent.tries(Drop) || descent.tries(RollWest) || descent.tries(RollEast) {}
}

/// Step 3. The north arm is a row above the centre.
fn sticks_out(centre: Pos) -> bool {
    row_number(centre) < 2
}

/// Step 4. All the cells that the spirit can reach.
fn walk(forest: &Forest, centre: Pos) -> Vec<Pos> {
    forest.reach(centre, |from, _, to| may_step(from, to))
}
