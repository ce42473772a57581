//! The game's steps, with their states and captions. A turn is one second.

use turnwise_core::prelude::*;

use crate::game::{Game, Runner};

const WALL: Kind = Kind::new("#", Shape::Block, Colour::Grey, text!("wall"));
const RUNNER: Kind = Kind::new("R", Shape::Disc, Colour::Blue, text!("runner"));
const CROWD: Kind = Kind::new("×", Shape::Disc, Colour::Purple, text!("crowd"));
const EXIT: Kind = Kind::new("E", Shape::Ring, Colour::Green, text!("exit"));

/// Just below what the largest crowd counts as.
const EXIT_ON_BOARD: i32 = -11;

pub(crate) fn start(trace: &mut Trace, game: &Game) {
    say!(trace, "starts", exit = game.exit);
    trace.start(|| state(game));
}

pub(crate) fn walk(trace: &mut Trace, game: &Game, Runner { number, pos: from }: Runner, to: Pos) {
    if !trace.is_watched() {
        return;
    }
    let [vertical, sideways] = game.cells_nearer_the_exit(from);
    let walls = || [vertical, sideways].into_iter().flatten().filter(|&pos| game.walls[pos] > 0);
    if to == from {
        say!(trace, "stays", number, from, walls = list(walls()));
    } else if let Some(wall) = walls().next().filter(|&wall| Some(wall) == vertical) {
        say!(trace, "sidesteps", number, from, to, wall);
    } else if Some(to) == vertical && game.if_open(sideways).is_some() {
        say!(trace, "prefers-vertical", number, from, to);
    } else {
        say!(trace, "walks", number, from, to);
    }
    if to == game.exit {
        say!(trace, "escapes", number);
    }
}

pub(crate) fn moved(trace: &mut Trace, game: &Game) {
    trace.step(text!("move"), || state(game));
}

pub(crate) fn ends(trace: &mut Trace, game: &Game) {
    say!(trace, "ends");
    trace.step(text!("end"), || state(game));
}

pub(crate) fn choice(
    trace: &mut Trace,
    game: &Game,
    square: Rect,
    rule: fn(&Game) -> Option<Rect>,
) {
    if !trace.is_watched() {
        return;
    }
    let Rect { corner, rows: side, .. } = square;
    let runners =
        list(game.runners_in(square).map(|who| format!("{}{}", RUNNER.symbol, who.number)));
    say!(trace, "square", side, corner, runners);
    // The reason would be false of a square that a mistake chose.
    if rule(game) == Some(square) {
        let rivals = game.walls.positions().filter(|&other| {
            let rival = Rect { corner: other, ..square };
            other != corner && game.is_candidate(rival)
        });
        match &rivals.collect::<Vec<_>>()[..] {
            [] => say!(trace, "smallest"),
            others => say!(trace, "tie", others = list(others)),
        }
    }
    trace.step(text!("choose"), || state(game).highlight(square.cells()));
}

/// Before the square turns.
pub(crate) fn turning(trace: &mut Trace, game: &Game, square: Rect) {
    if !trace.is_watched() {
        return;
    }
    say!(trace, "turns", from = game.exit, to = square.turned(game.exit));
    if square.cells().any(|pos| game.walls[pos] > 0) {
        say!(trace, "walls-weaken");
    }
    let falling = square.cells().filter(|&pos| game.walls[pos] == 1);
    let fallen: Vec<Pos> = falling.map(|pos| square.turned(pos)).collect();
    if !fallen.is_empty() {
        say!(trace, "walls-fall", cells = list(&fallen));
    }
}

pub(crate) fn turned(trace: &mut Trace, game: &Game, square: Rect) {
    if !trace.is_watched() {
        return;
    }
    for who in game.runners_in(square) {
        say!(trace, "now-on", number = who.number, pos = who.pos);
    }
    trace.step(text!("turn"), || state(game).highlight(square.cells()));
}

fn state(game: &Game) -> State {
    let wall = |_, strength| (strength > 0).then(|| WALL.token().label(strength));
    State::new(game.walls.rows(), game.walls.cols())
        .grid("walls", &game.walls, wall)
        .pieces("exit", [EXIT.token().at(game.exit)])
        .pieces(
            "runners",
            game.runners.iter().map(|who| RUNNER.token().label(who.number).at(who.pos)),
        )
        .crowds(&CROWD)
        .number(text!("steps"), game.steps)
        .number(text!("remaining"), game.runners.len())
        .board(board(game))
}

fn board(game: &Game) -> Grid<i32> {
    let crowds = game.runners.iter().map(|who| (who.pos, -(game.crowd_on(who.pos) as i32)));
    game.walls.map(|&strength| strength as i32).with(crowds).with([(game.exit, EXIT_ON_BOARD)])
}
