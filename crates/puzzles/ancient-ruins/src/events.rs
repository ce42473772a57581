//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::board::{Rotation, relics};
use crate::game::{Choice, Dig, TURNS, WALL};

pub(crate) fn choice(trace: &mut Trace, dig: &Dig, best: Choice, others: &[Choice]) {
    let Rotation { centre, quarters } = best.rotation;
    let other_angles = || best.rivals(others).filter(|rival| rival.quarters != quarters);
    let other_places = || best.rivals(others).filter(|rival| rival.quarters == quarters);
    let is_further_left = |rival: Rotation| rival.centre.col < centre.col;
    event!(trace, "quarter-turn", quarters == 1);
    event!(trace, "half-turn", quarters == 2);
    event!(trace, "three-quarter-turn", quarters == 3);
    event!(trace, "tie", best.rivals(others).next().is_some());
    event!(trace, "tie-of-angles", other_angles().next().is_some());
    event!(trace, "angle-beats-column", other_angles().any(is_further_left));
    event!(trace, "tie-of-columns", other_places().any(|rival| rival.centre.col != centre.col));
    event!(trace, "column-beats-row", other_places().any(|rival| rival.centre.row < centre.row));
    event!(trace, "tie-of-rows", other_places().any(|rival| rival.centre.col == centre.col));
    event!(trace, "several-relics", relics(&dig.board).len() > 1);
}

pub(crate) fn collection(trace: &mut Trace, dig: &Dig, holes: &[Pos], round: usize) {
    event!(trace, "chain", round > 1);
    event!(trace, "long-chain", round > 3);
    event!(trace, "several-in-chain", round > 1 && relics(&dig.board).len() > 1);
    event!(trace, "large-relic", relics(&dig.board).iter().any(|relic| relic.len() > 9));
    event!(trace, "holes-out-of-row-order", holes.windows(2).any(|two| two[0].row < two[1].row));
}

pub(crate) fn game(trace: &mut Trace, dig: &Dig) {
    let worths = &dig.worths.0;
    event!(trace, "several-turns", worths.len() > 1);
    event!(trace, "ends-early", worths.len() < dig.site.turns);
    event!(trace, "most-turns", worths.len() == TURNS.most);
    event!(trace, "rich-turn", worths.iter().any(|&worth| worth > 127));
    event!(trace, "wall-used-up", dig.wall.is_empty());
    event!(trace, "longest-wall", dig.site.wall.len() == WALL.most);
}
