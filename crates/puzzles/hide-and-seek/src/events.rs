//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::game::{ALARM, Game, Hider, SIGHT};
use crate::input::{SIDE, Setup, TURNS, Walker, centre};
use crate::route::Stride;

pub(crate) fn setup(trace: &mut Trace, setup: &Setup) {
    event!(trace, "several-hiders", setup.hiders.len() > 1);
    event!(trace, "over-255-hiders", setup.hiders.len() > 255);
    event!(trace, "tree-on-centre", setup.trees.contains(&centre(setup.side)));
    event!(trace, "larger-board", setup.side > SIDE.least);
    event!(trace, "largest-board", setup.side == SIDE.most);
    event!(trace, "most-turns", setup.turns == TURNS.most);
}

pub(crate) fn run(trace: &mut Trace, game: &Game, before: Walker, after: Walker) {
    let (turns, stays) = (after.facing != before.facing, after.pos == before.pos);
    event!(trace, "bounce", turns);
    event!(trace, "blocked", stays);
    event!(trace, "bounce-into-seeker", turns && stays);
    event!(trace, "runs-from-under-seeker", before.pos == game.seeker.pos);
    event!(trace, "runs-at-three", before.pos.distance(game.seeker.pos) == ALARM);
    event!(trace, "runs-onto-tree", !stays && game.trees[after.pos]);
}

pub(crate) fn walk(trace: &mut Trace, game: &Game, stride: Stride, next: Stride) {
    let turns = stride.way != next.way;
    event!(trace, "reaches-corner", !stride.is_back && next.is_back);
    event!(trace, "turns-on-way-back", stride.is_back && next.is_back && turns);
    event!(trace, "returns-to-centre", stride.is_back && !next.is_back);
    event!(trace, "second-trip", !stride.is_back && game.turn > game.side().pow(2));
}

pub(crate) fn look(trace: &mut Trace, game: &Game, sight: &[Pos], caught: &[Hider]) {
    let seeker = game.seeker.pos;
    let is_sheltered = |&cell: &Pos| game.trees[cell] && game.hiders_on(cell).next().is_some();
    event!(trace, "sight-off-board", sight.len() < SIGHT);
    event!(trace, "sheltered", sight.iter().any(is_sheltered));
    event!(trace, "hiders-meet", sight.iter().any(|&cell| game.hiders_on(cell).count() > 1));
    let Some(farthest) = caught.last() else { return };

    let mut between = sight.iter().take_while(|&&cell| cell != farthest.at.pos);
    event!(trace, "catch");
    event!(trace, "several-catches", caught.len() > 1);
    event!(trace, "crowd-caught", caught.windows(2).any(|two| two[0].at.pos == two[1].at.pos));
    event!(trace, "catch-underfoot", caught[0].at.pos == seeker);
    event!(trace, "catch-behind-tree", between.any(|&cell| game.trees[cell]));
    event!(trace, "catch-from-corner", seeker == Pos::new(0, 0));
    event!(trace, "late-catch", game.turn >= game.side().pow(2));
    event!(trace, "second-trip-catch", game.turn > 2 * (game.side().pow(2) - 1));
    event!(trace, "all-caught", caught.len() == game.hiders.len());
}
