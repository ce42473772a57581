//! The game's steps, with their states and captions. Row 0 is the shore, where the angler walks.

use turnwise_core::prelude::*;

use crate::game::{Swim, Trip, crowds};
use crate::input::Shark;

const SHORE: Kind = Kind::new("~", Shape::Tint, Colour::Yellow, text!("shore"));
const ANGLER: Kind = Kind::new("@", Shape::Disc, Colour::Green, text!("angler"));
const SHARK: Kind = Kind::new("", Shape::Disc, Colour::Blue, text!("shark"));
const CROWD: Kind = Kind::new("×", Shape::Ring, Colour::Red, text!("crowd"));

pub(crate) fn start(trace: &mut Trace, trip: &Trip) {
    say!(trace, "waits");
    trace.start(|| state(trip, []).board(board(trip)));
}

pub(crate) fn fished(trace: &mut Trace, trip: &Trip, caught: &[Shark]) {
    for shark in caught {
        say!(trace, "takes", size = shark.size, pos = shark.pos());
    }
    trace.say_otherwise(text!("takes-none"));
    trace.step(text!("catch"), || state(trip, caught.iter().map(Shark::pos)).board(board(trip)));
}

pub(crate) fn swim(trace: &mut Trace, before: Shark, after: Shark) {
    if !trace.is_watched() {
        return;
    }
    let (size, speed, way) = (before.size, before.speed, after.direction);
    let (from, to) = (before.pos(), after.pos());
    if speed == 0 {
        say!(trace, "stays", size, from);
    } else if way == before.direction && from.distance(to) == usize::from(speed) {
        say!(trace, "swims", size, speed, way, from, to);
    } else {
        say!(trace, "turns", size, speed, way, from, to);
    }
}

pub(crate) fn swum(trace: &mut Trace, trip: &Trip) {
    trace.say_otherwise(text!("none-swims"));
    trace.step(text!("swim"), || state(trip, []));
}

pub(crate) fn meeting(trace: &mut Trace, crowd: &[Swim], winners: &[Shark]) {
    if !trace.is_watched() {
        return;
    }
    let is_eaten = |size: &u16| winners.iter().all(|winner| winner.size != *size);
    let eaten: Vec<u16> = crowd.iter().map(|swim| swim.shark.size).filter(is_eaten).collect();
    let (winner, pos) = (winners[0].size, winners[0].pos());
    match eaten[..] {
        [] => {}
        [eaten] => say!(trace, "eats-one", winner, pos, eaten),
        _ => say!(trace, "eats-several", winner, pos, eaten = list(&eaten)),
    }
}

pub(crate) fn eaten(trace: &mut Trace, trip: &Trip, swims: &[Swim]) {
    let meetings = crowds(swims).filter(|crowd| crowd.len() > 1).map(|crowd| crowd[0].shark.pos());
    trace.say_otherwise(text!("eats-none"));
    trace.step(text!("eat"), || state(trip, meetings).board(board(trip)));
}

fn state(trip: &Trip, highlighted: impl IntoIterator<Item = Pos>) -> State {
    let below_shore = |pos: Pos| Pos::new(pos.row + 1, pos.col);
    let piece = |shark: &Shark| {
        let token = SHARK.token().label(shark.size.into()).note(shark.speed.into());
        token.facing(shark.direction).at(below_shore(shark.pos()))
    };
    State::new(trip.pool.rows + 1, trip.pool.cols)
        .numbered_from(0, 1)
        .scenery(Pos::all(1, trip.pool.cols).map(|pos| (pos, SHORE.token())))
        .pieces("angler", trip.angler.map(|col| ANGLER.token().at(Pos::new(0, col))))
        .pieces("sharks", trip.pool.sharks.iter().map(piece))
        .crowds(&CROWD)
        .highlight(highlighted.into_iter().map(below_shore))
        .number(text!("total"), trip.total)
        .number(text!("sharks-left"), trip.pool.sharks.len())
}

fn board(trip: &Trip) -> Grid<i32> {
    trip.pool.grid(0).with(trip.pool.sharks.iter().map(|shark| (shark.pos(), shark.size.into())))
}
