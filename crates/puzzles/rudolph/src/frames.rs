//! The steps of a turn, with their states and captions.

use turnwise_core::prelude::*;

use crate::game::{Arrival, Collision, Game};

const RUDOLPH: Kind = Kind::new("R", Shape::Disc, Colour::Red, text!("rudolph"));
const SANTA: Kind = Kind::new("", Shape::Disc, Colour::Blue, text!("santa"));
const STUNNED: Kind = Kind::new("z", Shape::Ring, Colour::Grey, text!("stunned"));

pub(crate) fn targeted(trace: &mut Trace, game: &Game, index: usize) {
    if !trace.is_watched() {
        return;
    }
    let (number, pos) = (index + 1, game.santas[index].pos);
    let distance = game.distance(pos);
    let tied = || game.playing().filter(|(_, santa)| game.distance(santa.pos) == distance);
    if tied().count() > 1 {
        let numbers = list(tied().map(|(index, _)| index + 1));
        say!(trace, "targets-of-several", numbers, distance, number, pos);
    } else {
        say!(trace, "targets", number, pos, distance);
    }
}

pub(crate) fn charged(trace: &mut Trace, game: &Game, way: Compass, goal: Pos) {
    say!(trace, "charges", way, to = game.rudolph);
    trace.step(text!("rudolph-moves"), || state(game).highlight([goal]));
}

#[inline]
pub(crate) fn chose(trace: &mut Trace, game: &Game, index: usize, step: Option<(Direction, Pos)>) {
    if !trace.is_watched() {
        return;
    }
    let (number, from) = (index + 1, game.santas[index].pos);
    let Some((way, to)) = step else { return say!(trace, "stays", number) };
    let (before, after) = (game.distance(from), game.distance(to));
    if game.is_tie(from, to) {
        say!(trace, "steps-by-priority", number, way, to, before, after);
    } else if game.is_detour(from, to) {
        say!(trace, "steps-round", number, way, to, before, after);
    } else {
        say!(trace, "steps", number, way, to, before, after);
    }
}

pub(crate) fn collided(trace: &mut Trace, game: &Game, collision: Collision, flight: usize) {
    let Collision { index, power, way, is_bounce } = collision;
    let (number, cells) = (index + 1, count(flight, "cell"));
    if is_bounce {
        say!(trace, "bounces", number, power, cells, way);
    } else {
        say!(trace, "is-hit", number, power, cells, way);
    }
    if game.is_stunned(&game.santas[index]) && game.board.jump(game.rudolph, way, flight).is_some()
    {
        say!(trace, "is-stunned", last = game.santas[index].wakes - 1);
    }
}

pub(crate) fn arrived(trace: &mut Trace, index: usize, to: Pos, arrival: Arrival) {
    match arrival {
        Arrival::Flown => say!(trace, "lands", number = index + 1, to),
        Arrival::Shoved => say!(trace, "is-shoved", number = index + 1, to),
    }
}

pub(crate) fn scored(trace: &mut Trace, game: &Game) {
    if !trace.is_watched() {
        return;
    }
    match game.playing().next() {
        Some(_) => say!(trace, "survivors-gain"),
        None => say!(trace, "game-over"),
    }
    say!(trace, "scores", scores = game.scores());
    trace.step(text!("score"), || state(game));
}

pub(crate) fn state(game: &Game) -> State {
    let pieces = game.playing().map(|(index, santa)| {
        let kind = if game.is_stunned(santa) { &STUNNED } else { &SANTA };
        kind.token().label(index + 1).at(santa.pos).with("wakes", santa.wakes)
    });
    let numbers = game.board.map(|santa| santa.map_or(0, |index| i32::from(index) + 1));
    let board = numbers.with([(game.rudolph, -1)]);
    State::new(game.setup.side, game.setup.side)
        .grid("board", &board, |_, _| None)
        .pieces("santas", pieces)
        .pieces("rudolph", [RUDOLPH.token().at(game.rudolph)])
        .list("scores", game.scores().0)
        .list("out", game.santas.iter().map(|santa| santa.is_out))
        .number(text!("left"), game.playing().count())
        .board(board)
}
