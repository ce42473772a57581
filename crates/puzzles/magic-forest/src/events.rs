//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::forest::Move::{Drop, RollEast, RollWest};
use crate::forest::{
    Descent, Forest, Golem, Move, Part, START_ROW, can_move, deepest_row, may_step, row_number,
};
use crate::input::{COLS, Expedition, GOLEMS, ROWS};

pub(crate) fn descent(trace: &mut Trace, descent: &Descent, trail: &[(Golem, Move)]) {
    let (forest, end) = (descent.forest, descent.golem.centre);
    let is_overhung =
        |centre, roll: Move| !can_move(forest, centre, roll) && forest.fits(roll.landing(centre));
    let (mut has_rolled, mut has_dropped_since) = (false, false);
    for &(Golem { centre, exit, .. }, motion) in trail {
        if motion == Drop {
            event!(trace, "drop-after-roll", has_rolled);
            has_dropped_since = has_rolled;
            continue;
        }
        let (is_west, landing) = (motion == RollWest, motion.landing(centre));
        event!(trace, "roll-west", is_west);
        event!(trace, "roll-east", !is_west);
        event!(trace, "either-roll", is_west && can_move(forest, centre, RollEast));
        event!(trace, "roll-from-north", is_west && exit == Direction::Up);
        event!(trace, "roll-to-west-wall", is_west && landing.col == 1);
        event!(trace, "roll-to-east-wall", !is_west && landing.col + 2 == forest.cells.cols());
        event!(trace, "first-move-rolls", centre.row == START_ROW && row_number(end) >= 2);
        event!(trace, "roll-drop-roll", has_dropped_since);
        event!(trace, "overhang", !is_west && is_overhung(centre, RollWest));
        has_rolled = true;
    }
    event!(trace, "overhang", is_overhung(end, RollWest) || is_overhung(end, RollEast));
}

pub(crate) fn emptying(trace: &mut Trace, golem: Golem) {
    event!(trace, "emptied");
    event!(trace, "only-north-arm-out", row_number(golem.centre) == 1);
}

pub(crate) fn walk(
    trace: &mut Trace,
    forest: &Forest,
    golem: Golem,
    reached: &[Pos],
    was_emptied: bool,
) {
    if !trace.is_listening() {
        return;
    }
    let row = deepest_row(reached);
    let row_by = |may_step: &dyn Fn(Part, Direction, Part) -> bool| {
        deepest_row(&forest.reach(golem.centre, may_step))
    };
    let not_north = |from, way, to| way != Direction::Up && may_step(from, to);
    let not_onto_exits =
        |from: Part, _, to: Part| from.golem == to.golem || from.is_exit && !to.is_exit;
    let one_crossing =
        |from: Part, _, to: Part| from.golem == to.golem || from.golem == golem.number;
    event!(trace, "settles-after-emptying", was_emptied);
    event!(trace, "settles-at-the-top", row_number(golem.centre) == 2);
    event!(trace, "crosses", reached.len() > 5);
    event!(trace, "crosses-twice", row > row_by(&one_crossing));
    event!(trace, "exit-to-exit", row > row_by(&not_onto_exits));
    event!(trace, "needs-north", row > row_by(&not_north));
    event!(trace, "exit-leads-nowhere", row < row_by(&|_, _, _| true));
}

pub(crate) fn end(trace: &mut Trace, expedition: &Expedition, total: usize) {
    let Expedition { rows, cols, ref starts } = *expedition;
    event!(trace, "wide", cols > rows);
    event!(trace, "tall", rows > cols);
    event!(trace, "most-rows", rows == ROWS.most);
    event!(trace, "most-columns", cols == COLS.most);
    event!(trace, "over-127-golems", starts.len() > 127);
    event!(trace, "most-golems", starts.len() == GOLEMS.most);
    event!(trace, "large-answer", total > 32_767);
}
