//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::game::{Exit, Fight, Game, Gun, Pile, Player};
use crate::input::{PLAYERS, ROUNDS, SIDE, Setup};

pub(crate) fn advance(trace: &mut Trace, game: &Game, mover: usize, before: &Player) {
    let player = &game.players[mover];
    let bounced = player.facing != before.facing;
    event!(trace, "bounce", bounced);
    event!(trace, "bounce-into-fight", bounced && game.standing[player.pos].is_some());
}

pub(crate) fn pick_up(trace: &mut Trace, held: Option<Gun>, pile: &Pile) {
    let best = pile.peek().copied();
    event!(trace, "pick-up", best > held);
    event!(trace, "swap", held.is_some() && best > held);
    event!(trace, "gun-passed-over", best <= held);
    event!(trace, "pick-from-pile", best > held && pile.len() > 1);
    event!(trace, "equal-guns", pile.iter().filter(|&&gun| Some(gun) == best).count() > 1);
}

pub(crate) fn fight(trace: &mut Trace, game: &Game, fight: &Fight) {
    let (winner, loser) = (&game.players[fight.winner], &game.players[fight.loser]);
    event!(trace, "fight");
    event!(trace, "mover-wins", fight.winner == fight.mover);
    event!(trace, "mover-loses", fight.loser == fight.mover);
    event!(trace, "tie", fight.margin == 0);
    event!(trace, "scores-again", winner.points > 0);
    event!(trace, "fight-over-guns", !game.piles[fight.cell].is_empty());
    event!(trace, "armed-loser", loser.gun.is_some());
    event!(trace, "both-armed", winner.gun.is_some() && loser.gun.is_some());
    event!(trace, "loser-has-better-gun", loser.gun > winner.gun);
}

pub(crate) fn retreat(trace: &mut Trace, game: &Game, fight: &Fight, exit: Option<Exit>) {
    let Some((pos, way)) = exit.filter(|_| trace.is_listening()) else { return };
    let loser = &game.players[fight.loser];
    let ahead = game.standing.step(fight.cell, loser.facing);
    event!(trace, "loser-faces-edge", ahead.is_none());
    event!(trace, "loser-faces-player", ahead.is_some_and(|ahead| game.standing[ahead].is_some()));
    event!(trace, "loser-turns", way != loser.facing);
    event!(
        trace,
        "loser-turns-twice",
        way == loser.facing.turned(2) || way == loser.facing.turned(3)
    );
    event!(trace, "loser-turns-thrice", way == loser.facing.turned(3));
    event!(trace, "retreat-to-vacated", pos == fight.vacated);
    event!(trace, "retreat-onto-gun", !game.piles[pos].is_empty());
    event!(trace, "loser-yet-to-act", fight.loser > fight.mover);
}

pub(crate) fn game(trace: &mut Trace, setup: &Setup, end: &Game) {
    let players = &end.players;
    event!(trace, "several-rounds", setup.rounds > 1);
    event!(trace, "more-players-than-rows", players.len() > setup.side());
    event!(trace, "over-20-players", players.len() > SIDE.most);
    event!(trace, "most-players", players.len() == PLAYERS.most);
    event!(trace, "largest-board", setup.side() == SIDE.most);
    event!(trace, "most-rounds", setup.rounds == ROUNDS.most);
    event!(trace, "many-points", players.iter().any(|player| player.points > 32_767));
}
