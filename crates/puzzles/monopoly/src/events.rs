//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::input::{Game, SIDE};
use crate::table::{Sight, Table, Walker};

pub(crate) fn choice(trace: &mut Trace, table: &Table, walker: &Walker, way: Direction) {
    let retreats = || table.look(walker, way) == Sight::Own;
    let is_gone = |owner| table.walkers.binary_search_by_key(&owner, |it| it.number).is_err();
    let has_removed_owner =
        |other| matches!(table.look(walker, other), Sight::MarkOf(owner) if is_gone(owner));
    event!(trace, "onto-own-mark", retreats());
    event!(trace, "several-own-marks", retreats() && table.ways(walker, Sight::Own).count() > 1);
    event!(trace, "blocked-by-removed", walker.preferred_to(way).any(has_removed_owner));
}

pub(crate) fn meeting(trace: &mut Trace, crowd: &[Walker]) {
    event!(trace, "meeting", crowd.len() >= 2);
    event!(trace, "three-meet", crowd.len() >= 3);
    event!(trace, "four-meet", crowd.len() >= 4);
    event!(trace, "meeting-without-first", crowd.len() >= 2 && crowd[0].number != 1);
}

pub(crate) fn game(trace: &mut Trace, game: &Game, winning_turn: Option<usize>) {
    event!(trace, "never-ends", winning_turn.is_none());
    event!(trace, "ends", winning_turn.is_some());
    event!(trace, "ends-at-once", winning_turn == Some(1));
    event!(trace, "ends-after-100", winning_turn > Some(100));
    event!(trace, "ends-near-limit", winning_turn >= Some(998));
    event!(trace, "one-turn-marks", game.mark_turns == 1);
    event!(trace, "marks-over-127", game.mark_turns > 127);
    event!(trace, "marks-over-255", game.mark_turns > 255);
    event!(trace, "largest-board", game.side == SIDE.most);
    event!(trace, "over-20-players", game.players.len() > SIDE.most);
    event!(trace, "over-127-players", game.players.len() > 127);
}
