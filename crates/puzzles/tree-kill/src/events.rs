//! The situations that clues may speak of.

use turnwise_core::prelude::*;

use crate::game::Forest;
use crate::input::{Cell, DURATION, Plan, SIDE};

pub(crate) fn start(trace: &mut Trace, plan: &Plan) {
    event!(trace, "wall", plan.cells.cells().contains(&Cell::Wall));
    event!(trace, "largest-board", plan.side() == SIDE.most);
    event!(trace, "longest-poison", plan.duration == DURATION.most);
}

pub(crate) fn spreading(trace: &mut Trace, forest: &Forest, wooded: &[Pos]) {
    let beside = || wooded.iter().flat_map(|&pos| forest.cells.neighbours(pos));
    let has_just_cleared = |pos| forest.year > 1 && forest.poisoned_until[pos] == forest.year - 1;
    event!(trace, "second-year", forest.year == 2);
    event!(trace, "hundredth-year", forest.year == 100);
    event!(trace, "poison-blocks", beside().any(|pos| forest.is_poisoned(pos)));
    event!(trace, "poison-ends", beside().any(has_just_cleared));
}

pub(crate) fn choice(
    trace: &mut Trace,
    forest: &Forest,
    options: &[(Pos, usize)],
    (centre, most): (Pos, usize),
) {
    let rivals = || options.iter().filter(|&&(pos, kills)| kills == most && pos != centre);
    event!(trace, "tie", rivals().next().is_some());
    event!(trace, "tie-in-a-row", rivals().any(|(pos, _)| pos.row == centre.row));
    event!(trace, "thousand-trees", options.iter().any(|&(pos, _)| forest.trees(pos) >= 1000));
}

/// Before the trees are removed.
pub(crate) fn spray(trace: &mut Trace, forest: &Forest, centre: Pos, covered: &[Pos]) {
    let spares_trees = |way| {
        let mut rest = forest.diagonal(centre, way).skip_while(|&pos| forest.has_trees(pos));
        rest.any(|pos| forest.has_trees(pos))
    };
    event!(trace, "stops-at-wall", covered.iter().any(|&pos| forest.is_wall(pos)));
    event!(trace, "stops-at-empty", covered.iter().any(|&pos| forest.is_open(pos)));
    event!(trace, "stops-at-poison", covered.iter().any(|&pos| forest.is_poisoned(pos)));
    event!(trace, "trees-behind", Compass::DIAGONALS.into_iter().any(spares_trees));
    event!(trace, "long-run", covered.iter().any(|pos| pos.row.abs_diff(centre.row) >= 2));
}
