//! The steps of a turn, with their states and captions.

use turnwise_core::prelude::*;

use crate::game::{Game, Hider};
use crate::input::Walker;
use crate::route::Stride;

const TREE: Kind = Kind::new("#", Shape::Tint, Colour::Green, text!("tree"));
const SEEKER: Kind = Kind::new("S", Shape::Disc, Colour::Red, text!("seeker"));
const HIDER: Kind = Kind::new("", Shape::Disc, Colour::Blue, text!("hider"));
// As text, a piece hides the tree that it stands on.
const SHELTERED: Kind = Kind::new("#", Shape::Ring, Colour::Blue, text!("sheltered-hider"));
const CROWD: Kind = Kind::new("×", Shape::Disc, Colour::Purple, text!("crowd"));

pub(crate) fn start(trace: &mut Trace, game: &Game) {
    say!(trace, "starts", pos = game.seeker.pos);
    trace.start(|| state(game).board(board(game)));
}

pub(crate) fn run(trace: &mut Trace, game: &Game, hider: Hider, after: Walker) {
    let (Hider { number, at }, Walker { pos, facing: way }) = (hider, after);
    let distance = at.pos.distance(game.seeker.pos);
    match (way != at.facing, pos != at.pos) {
        (false, true) => say!(trace, "runs", number, distance, way, pos),
        (true, true) => say!(trace, "bounces", number, distance, way, pos),
        (false, false) => say!(trace, "is-blocked", number, distance, pos),
        (true, false) if game.ahead(after) == Some(game.seeker.pos) => {
            say!(trace, "bounces-into-seeker", number, distance, way, pos);
        }
        (true, false) => say!(trace, "only-turns", number, distance, way, pos),
    }
}

pub(crate) fn hiders_moved(trace: &mut Trace, game: &Game) {
    trace.say_otherwise(if game.hiders.is_empty() { text!("none-left") } else { text!("calm") });
    trace.step(text!("hiders-move"), || state(game));
}

pub(crate) fn seeker_moved(trace: &mut Trace, game: &Game, stride: Stride, next: Stride) {
    let Walker { pos, facing } = game.seeker;
    say!(trace, "walks", way = stride.way, pos);
    match (stride.is_back, next.is_back) {
        (false, true) => say!(trace, "way-out-ends"),
        (true, false) => say!(trace, "way-back-ends"),
        _ => {}
    }
    if facing != stride.way {
        say!(trace, "turns-at-once", facing);
    } else if facing != next.way {
        say!(trace, "keeps-facing", facing);
    }
    trace.step(text!("seeker-moves"), || state(game));
}

pub(crate) fn look(trace: &mut Trace, game: &Game, sight: &[Pos], caught: &[Hider]) {
    if !trace.is_watched() {
        return;
    }
    match sight {
        [] => say!(trace, "sees-nothing"),
        _ => say!(trace, "looks", cells = list(sight)),
    }
    for &pos in sight {
        let (found, missed): (Vec<_>, Vec<_>) =
            game.hiders_on(pos).partition(|hider| caught.contains(hider));
        if !found.is_empty() {
            say!(trace, "catches", pos, all = list(found.iter().map(|hider| hider.number)));
        }
        if !missed.is_empty() && game.trees[pos] {
            say!(trace, "tree-hides", pos, all = list(missed.iter().map(|hider| hider.number)));
        }
    }
}

pub(crate) fn scored(trace: &mut Trace, game: &Game, sight: &[Pos], catches: usize) {
    match catches {
        0 => say!(trace, "no-catch"),
        _ => say!(trace, "scores", turn = game.turn, catches, points = game.turn * catches),
    }
    trace.step(text!("catch"), || state(game).highlight(sight.iter().copied()).board(board(game)));
}

fn state(game: &Game) -> State {
    let piece = |&Hider { number, at }: &Hider| {
        let kind = if game.trees[at.pos] { &SHELTERED } else { &HIDER };
        kind.token().label(number).facing(at.facing).at(at.pos)
    };
    let seeker = SEEKER.token().facing(game.seeker.facing);
    let seeker = match game.hiders_on(game.seeker.pos).count() {
        0 => seeker,
        underfoot => seeker.note(underfoot),
    };
    State::new(game.side(), game.side())
        .grid("trees", &game.trees, |_, is_tree| is_tree.then(|| TREE.token()))
        .pieces("hiders", game.hiders.iter().map(piece))
        .crowds(&CROWD)
        .pieces("seeker", [seeker.at(game.seeker.pos)])
        .number(text!("score"), game.score)
        .number(text!("hiders-left"), game.hiders.len())
}

fn board(game: &Game) -> Grid<i32> {
    let counts = Grid::counting(game.side(), game.side(), game.hiders.iter().map(|it| it.at.pos));
    counts.map(|&count| count as i32).with([(game.seeker.pos, -1)])
}
