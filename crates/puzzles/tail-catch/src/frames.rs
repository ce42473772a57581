//! The game's steps, with their states and captions. A turn is one round.

use turnwise_core::prelude::*;

use crate::game::{Game, Target, Throw};
use crate::team::{self, Team};

const TRACK: Kind = Kind::new("", Shape::Tint, Colour::Grey, text!("track"));
const HEAD: Kind = Kind::new("H", Shape::Disc, Colour::Red, text!("head"));
const MIDDLE: Kind = Kind::new("", Shape::Disc, Colour::Blue, text!("middle"));
const TAIL: Kind = Kind::new("T", Shape::Ring, Colour::Green, text!("tail"));

pub(crate) fn start(trace: &mut Trace, game: &Game) {
    for team in &game.teams {
        say!(trace, "starts", size = team.size, head = team.head(), tail = team.tail());
    }
    trace.start(|| state(game));
}

pub(crate) fn head_moved(trace: &mut Trace, team: &Team, from: Pos) {
    let to = team.head();
    match (from == to, team.fills_loop()) {
        (true, _) => say!(trace, "stays", from),
        (false, true) => say!(trace, "follows-tail", from, to),
        (false, false) => say!(trace, "moves", from, to),
    }
}

pub(crate) fn missed(trace: &mut Trace, game: &Game, throw: Throw) {
    flies(trace, throw);
    say!(trace, "misses");
    trace.step(text!("throw"), || state(game).highlight(throw.cells(game.side)));
}

pub(crate) fn hit(trace: &mut Trace, game: &Game, throw: Throw, hit: Target, place: usize) {
    flies(trace, throw);
    say!(trace, "hits", pos = hit.pos, place, head = game.teams[hit.team].head());
    say!(trace, "scores", place, points = place * place);
    trace.step(text!("throw"), || {
        let flight = throw.cells(game.side).take_while(|&pos| pos != hit.pos);
        state(game).highlight(flight.chain([hit.pos]))
    });
}

pub(crate) fn turned(trace: &mut Trace, game: &Game, team: &Team) {
    say!(trace, "turns", head = team.head(), tail = team.tail());
    trace.step(text!("turn-round"), || state(game).highlight([team.head(), team.tail()]));
}

pub(crate) fn state(game: &Game) -> State {
    State::new(game.side, game.side)
        .scenery(game.teams.iter().flat_map(track))
        .pieces("people", game.teams.iter().flat_map(people))
        .list("sizes", game.teams.iter().map(|team| team.size))
        .number(text!("score"), game.score)
        .board(team::board(game.side, &game.teams))
}

fn flies(trace: &mut Trace, Throw { way, line }: Throw) {
    match way.is_vertical() {
        true => say!(trace, "flies-along-column", way, column = line + 1),
        false => say!(trace, "flies-along-row", way, row = line + 1),
    }
}

fn track(team: &Team) -> impl Iterator<Item = (Pos, Token)> {
    let length = team.track.len();
    team.track.iter().enumerate().map(move |(index, &pos)| {
        let links = [index + 1, index + length - 1].map(|link| team.track[link % length]);
        let ways = links.into_iter().filter_map(|link| pos.direction_to(link));
        (pos, ways.fold(TRACK.token(), Token::joined))
    })
}

fn people(team: &Team) -> impl Iterator<Item = Piece> {
    let way = team.head().direction_to(team.ahead());
    team.people().iter().zip(1..).map(move |(&pos, place)| match place {
        1 => way.into_iter().fold(HEAD.token(), Token::facing).at(pos),
        _ if place == team.size => TAIL.token().label(place).at(pos),
        _ => MIDDLE.token().label(place).at(pos),
    })
}
