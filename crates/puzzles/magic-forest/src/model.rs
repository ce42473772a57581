//! The rules, step by step.

use turnwise_core::prelude::*;

use crate::forest::Move::{Drop, RollEast, RollWest};
use crate::forest::{Forest, Golem, Move, Part, START_ROW, deepest_row, row_number};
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

/// A golem on its way down.
pub(crate) struct Descent<'a> {
    pub(crate) forest: &'a Forest,
    pub(crate) golem: Golem,
    can_move: fn(&Forest, Pos, Move) -> bool,
    /// Each move with the golem before it, if anyone is to hear of them.
    trail: Option<Vec<(Golem, Move)>>,
}

impl Rules {
    /// The sum of the rows in which the spirits end.
    pub(crate) fn play(&self, expedition: &Expedition, trace: &mut Trace) -> usize {
        let mut forest = Forest::new(expedition.rows, expedition.cols);
        let mut total = 0;
        frames::start(trace, &forest);
        for (number, start) in (1..).zip(&expedition.starts) {
            trace.next_turn();
            let golem = Golem { number, centre: Pos::new(START_ROW, start.col), exit: start.exit };
            let golem = self.bring_down(&forest, golem, total, trace);
            if (self.sticks_out)(golem.centre) {
                events::emptying(trace, golem);
                forest.empty();
                frames::emptied(trace, &forest, golem, total);
            } else {
                forest.settle(golem);
                let reached = (self.walk)(&forest, golem.centre);
                total += deepest_row(&reached);
                events::walk(trace, &forest, golem, &reached);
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

impl Descent<'_> {
    /// Makes a move if it is possible, and says whether it was.
    #[inline]
    pub(crate) fn tries(&mut self, motion: Move) -> bool {
        let is_possible = (self.can_move)(self.forest, self.golem.centre, motion);
        if is_possible {
            if let Some(trail) = &mut self.trail {
                trail.push((self.golem, motion));
            }
            self.golem = self.golem.after(motion);
        }
        is_possible
    }
}

/// Step 2. After every move, the golem tries from the top of the list again.
fn descend(descent: &mut Descent, _: &mut Trace) {
    while descent.tries(Drop) || descent.tries(RollWest) || descent.tries(RollEast) {}
}

/// A roll needs room beside the golem, and then below that.
pub(crate) fn can_move(forest: &Forest, centre: Pos, motion: Move) -> bool {
    let via = motion.via(centre);
    (motion == Drop || forest.fits(via)) && forest.fits_below(via)
}

/// Step 3. The north arm is a row above the centre.
fn sticks_out(centre: Pos) -> bool {
    row_number(centre) < 2
}

/// Step 4. All the cells that the spirit can reach.
fn walk(forest: &Forest, centre: Pos) -> Vec<Pos> {
    forest.reach(centre, |from, _, to| may_step(from, to))
}

/// A spirit leaves a golem only by the exit, and enters another anywhere.
pub(crate) fn may_step(from: Part, to: Part) -> bool {
    from.golem == to.golem || from.is_exit
}
