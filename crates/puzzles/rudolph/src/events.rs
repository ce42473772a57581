//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::game::{Collision, Game, SANTAS, SIDE, Santa, Setup, TURNS};

/// The square of the largest side, which programs mistake for the largest distance.
pub(crate) const REMOTE: usize = SIDE.most * SIDE.most;

pub(crate) fn targeted(trace: &mut Trace, game: &Game, index: usize) {
    if !trace.is_listening() {
        return;
    }
    let goal = game.santas[index].pos;
    let distance = game.distance(goal);
    let is_rival = |&pos: &Pos| pos != goal && game.distance(pos) == distance;
    let rivals = || game.playing().map(|(_, santa)| santa.pos).filter(is_rival);
    event!(trace, "row-tie", rivals().any(|pos| pos.row != goal.row));
    event!(trace, "column-tie", rivals().any(|pos| pos.row == goal.row));
    event!(trace, "stunned-target", game.is_stunned(&game.santas[index]));
    event!(trace, "far-target", distance >= game.setup.side.pow(2));
    event!(trace, "remote-target", distance >= REMOTE);
    event!(trace, "plays-on", game.santas.iter().any(|santa| santa.is_out));
}

#[inline]
pub(crate) fn chose(trace: &mut Trace, game: &Game, santa: &Santa, step: Option<(Direction, Pos)>) {
    if !trace.is_listening() {
        return;
    }
    event!(trace, "remote-santa", game.distance(santa.pos) >= REMOTE);
    event!(trace, "blocked", step.is_none());
    if let Some((_, to)) = step {
        event!(trace, "detour", game.is_detour(santa.pos, to));
        event!(trace, "step-tie", game.is_tie(santa.pos, to));
    }
}

pub(crate) fn collided(trace: &mut Trace, game: &Game, collision: Collision) {
    let (Collision { is_bounce, power, way, .. }, santa) =
        (collision, game.santas[collision.index]);
    event!(trace, "charge", !is_bounce);
    event!(trace, "diagonal-charge", Compass::DIAGONALS.contains(&way));
    event!(trace, "bounce", is_bounce);
    event!(trace, "bounce-in-place", is_bounce && power == 1);
    event!(trace, "hit-while-stunned", game.is_stunned(&santa));
    event!(trace, "bounce-on-waking", is_bounce && santa.wakes == game.turn);
}

/// `to` is the cell that Santa `index` is about to take, unless he leaves the board.
pub(crate) fn arrived(
    trace: &mut Trace,
    game: &Game,
    by: Collision,
    index: usize,
    to: Option<Pos>,
) {
    let (is_shoved, santa) = (index != by.index, &game.santas[index]);
    let is_to_act = !game.is_stunned(santa) && (!by.is_bounce || index > by.index);
    event!(trace, "flies-off", !is_shoved && to.is_none());
    event!(trace, "shove", is_shoved);
    event!(trace, "shoved-off", is_shoved && to.is_none());
    event!(trace, "row-of-shoves", is_shoved && to.is_some_and(|to| game.board[to].is_some()));
    event!(trace, "diagonal-shove", is_shoved && Compass::DIAGONALS.contains(&by.way));
    event!(trace, "shoved-while-stunned", is_shoved && game.is_stunned(santa));
    event!(trace, "shoved-before-acting", is_shoved && is_to_act && to.is_some());
}

pub(crate) fn ended(trace: &mut Trace, game: &Game) {
    let Setup { side, turns, santas, .. } = game.setup;
    event!(trace, "all-out", game.playing().next().is_none());
    event!(trace, "shuffled", !santas.is_sorted());
    event!(trace, "as-many-santas-as-rows", santas.len() >= *side);
    event!(trace, "nine-santas", santas.len() >= 9);
    event!(trace, "most-santas", santas.len() == SANTAS.most);
    event!(trace, "largest-board", *side == SIDE.most);
    event!(trace, "most-turns", *turns == TURNS.most);
}
