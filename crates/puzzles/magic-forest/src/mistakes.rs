//! The known wrong rules. Each is the model with a step replaced.

use turnwise_core::prelude::*;

use crate::forest::Move::{Drop, RollEast, RollWest};
use crate::forest::{Descent, Forest, Move, SKY, START_ROW, can_move, may_step, plus, row_number};
use crate::input::Expedition;
use crate::model::{RIGHT, Rules};

pub(crate) fn all() -> Vec<Mistake<Expedition, usize>> {
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("top-arm-may-stick-out", Rules { sticks_out: centre_above::<1>, ..RIGHT })
        .or(Rules { sticks_out: centre_above::<0>, ..RIGHT })
        .add("no-roll-at-the-start", Rules { can_move: must_drop_first, ..RIGHT })
        .add("moves-tried-in-phases", Rules { descend: in_five_phases, ..RIGHT })
        .or(Rules { descend: in_three_phases, ..RIGHT })
        .or(Rules { descend: in_repeated_phases, ..RIGHT })
        .add("spirit-leaves-anywhere", Rules { walk: ignore_exits, ..RIGHT })
        .add("east-before-west", Rules { descend: east_first, ..RIGHT })
        .add("roll-checks-only-landing", Rules { can_move: landing_is_free, ..RIGHT })
        .add("rows-above-wrap-to-bottom", Rules { can_move: sky_wraps, ..RIGHT })
        .add("spirit-never-goes-north", Rules { walk: never_north, ..RIGHT })
        .add("west-roll-stops-short", Rules { can_move: avoid_first_column, ..RIGHT })
        .add("exit-turns-below-zero", Rules { descend: with_signed_remainder, ..RIGHT })
        .finish()
}

fn centre_above<const ROW: isize>(centre: Pos) -> bool {
    row_number(centre) < ROW
}

fn in_five_phases(descent: &mut Descent, _: &mut Trace) {
    in_phases(descent, &[Drop, RollWest, Drop, RollEast, Drop]);
}

fn in_three_phases(descent: &mut Descent, _: &mut Trace) {
    in_phases(descent, &[Drop, RollWest, RollEast]);
}

fn in_repeated_phases(descent: &mut Descent, _: &mut Trace) {
    while in_phases(descent, &[Drop, RollWest, RollEast]) {}
}

/// Makes each move for as long as it can, and says whether the golem moved at all.
fn in_phases(descent: &mut Descent, phases: &[Move]) -> bool {
    let before = descent.golem.centre;
    for &motion in phases {
        while descent.tries(motion) {}
    }
    descent.golem.centre != before
}

fn east_first(descent: &mut Descent, _: &mut Trace) {
    while descent.tries(Drop) || descent.tries(RollEast) || descent.tries(RollWest) {}
}

/// The exit's number turns as `%` works in C++ and Java, and is an index once the golem settles.
fn with_signed_remainder(descent: &mut Descent, trace: &mut Trace) {
    let before_exit = Direction::CLOCKWISE.into_iter().take_while(|&way| way != descent.golem.exit);
    let mut exit = before_exit.count().cast_signed();
    let turns = [(Drop, 0), (RollWest, -1), (RollEast, 1)];
    while let Some((_, turn)) = turns.into_iter().find(|&(motion, _)| descent.tries(motion)) {
        exit = (exit + turn) % 4;
    }
    trace.crash_if(exit < 0 && !(RIGHT.sticks_out)(descent.golem.centre));
}

fn must_drop_first(forest: &Forest, centre: Pos, motion: Move) -> bool {
    (motion == Drop || centre.row != START_ROW) && can_move(forest, centre, motion)
}

fn avoid_first_column(forest: &Forest, centre: Pos, motion: Move) -> bool {
    (motion != RollWest || motion.via(centre).col > 1) && can_move(forest, centre, motion)
}

fn landing_is_free(forest: &Forest, centre: Pos, motion: Move) -> bool {
    forest.fits(motion.landing(centre))
}

/// As Python reads a negative index, row 0 is row R.
fn sky_wraps(forest: &Forest, centre: Pos, motion: Move) -> bool {
    let rows = forest.cells.rows() - SKY;
    let wrapped = |pos: Pos| if pos.row < SKY { Pos { row: pos.row + rows, ..pos } } else { pos };
    let is_free = |pos| forest.cells[wrapped(pos)].is_none();
    let fits = |place| forest.has_room_for(place) && plus(place).into_iter().all(is_free);
    (motion == Drop || fits(motion.via(centre))) && fits(motion.landing(centre))
}

fn ignore_exits(forest: &Forest, centre: Pos) -> Vec<Pos> {
    forest.reach(centre, |_, _, _| true)
}

fn never_north(forest: &Forest, centre: Pos) -> Vec<Pos> {
    forest.reach(centre, |from, way, to| way != Direction::Up && may_step(from, to))
}
