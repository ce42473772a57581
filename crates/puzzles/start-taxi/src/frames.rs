//! The day's steps, with their states and captions. A turn is one passenger.

use turnwise_core::prelude::*;

use crate::game::{Day, Leg};
use crate::input::Passenger;

const WALL: Kind = Kind::new("#", Shape::Block, Colour::Grey, text!("wall"));
const TAXI: Kind = Kind::new("T", Shape::Disc, Colour::Yellow, text!("taxi"));
const PASSENGER: Kind = Kind::new("P", Shape::Disc, Colour::Blue, text!("passenger"));
const DESTINATION: Kind = Kind::new("D", Shape::Ring, Colour::Blue, text!("destination"));
const ROUTE: Kind = Kind::new("", Shape::Tint, Colour::Yellow, text!("route"));

/// With more passengers than this waiting, their destinations would crowd the map.
const MOST_DESTINATIONS: usize = 8;

pub(crate) fn start(trace: &mut Trace, day: &Day) {
    say!(trace, "starts", taxi = day.taxi, fuel = day.fuel);
    trace.start(|| state(day, None, &[]).board(board(day)));
}

pub(crate) fn choice(trace: &mut Trace, day: &Day, who: Passenger, length: i64) {
    let nearest = if trace.is_watched() { day.nearest(&day.roads()) } else { return };
    let (number, start) = (day.city.number_of(who), who.start);
    if nearest.len() < 2 || !nearest.contains(&who) {
        return say!(trace, "nearest", number, start, length);
    }
    say!(trace, "tie", length, all = list(nearest.iter().map(|&other| day.city.number_of(other))));
    match nearest.iter().all(|other| start <= other.start) {
        true => say!(trace, "takes-first", number, start),
        false => say!(trace, "takes", number, start),
    }
}

pub(crate) fn drive(trace: &mut Trace, day: &Day, leg: &Leg, is_the_end: bool) {
    say!(trace, "burns", before = day.fuel + leg.length, length = leg.length, after = day.fuel);
    if is_the_end {
        say!(trace, "day-ends");
    }
}

pub(crate) fn delivered(trace: &mut Trace, day: &Day, ride: &Leg) {
    let refill = 2 * ride.length;
    say!(trace, "refills", before = day.fuel - refill, refill, after = day.fuel);
    trace.step(text!("ride"), || state(day, None, &ride.path).board(board(day)));
}

pub(crate) fn state(day: &Day, aboard: Option<Passenger>, path: &[Pos]) -> State {
    let token = |kind: &'static Kind, who: &Passenger| kind.numbered(day.city.number_of(*who));
    let destination = |who: &Passenger| (who.destination, token(&DESTINATION, who));
    let shown = if day.waiting.len() <= MOST_DESTINATIONS { &day.waiting[..] } else { &[] };
    State::new(day.city.side(), day.city.side())
        .route("route", &ROUTE, path)
        .grid("walls", &day.city.walls, |_, is_wall| is_wall.then(|| WALL.token()))
        .scenery(shown.iter().map(destination))
        .pieces("passengers", day.waiting.iter().map(|who| token(&PASSENGER, who).at(who.start)))
        .scenery(aboard.iter().map(destination))
        .pieces("taxi", [TAXI.token().at(day.taxi)])
        .number(text!("fuel"), day.fuel)
        .number(text!("waiting"), day.waiting.len())
}

fn board(day: &Day) -> Grid<i32> {
    let waiting = day.waiting.iter().map(|who| (who.start, -1));
    day.city.walls.map(|_| 0).with(waiting).with([(day.taxi, day.fuel as i32)])
}
