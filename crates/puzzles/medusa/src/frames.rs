//! The walk's steps, with their states and captions. Roads matter only to Medusa's route, so they
//! have one board, and her sight and the warriors another. Both count from 0, as the input does.

use std::collections::BTreeMap;

use turnwise_core::prelude::*;

use crate::game::{Tally, Walk};
use crate::sight::Sight;

const OFF_ROAD: Kind = Kind::new("#", Shape::Block, Colour::Grey, text!("off-road"));
const ROUTE: Kind = Kind::new("", Shape::Tint, Colour::Green, text!("route"));
const PARK: Kind = Kind::new("P", Shape::Ring, Colour::Green, text!("park"));
const MEDUSA: Kind = Kind::new("M", Shape::Disc, Colour::Purple, text!("medusa"));
const SEEN: Kind = Kind::new("~", Shape::Tint, Colour::Yellow, text!("seen"));
const HIDDEN: Kind = Kind::new("-", Shape::Tint, Colour::Grey, text!("hidden"));
const WARRIOR: Kind = Kind::new("W", Shape::Disc, Colour::Blue, text!("warrior"));
const STONE: Kind = Kind::new("S", Shape::Ring, Colour::Red, text!("stone"));

pub(crate) fn start(trace: &mut Trace, walk: &Walk) {
    let (house, park) = (walk.town.house.zero_based(), walk.town.park.zero_based());
    match walk.route.len().checked_sub(1) {
        Some(length) => say!(trace, "starts", house, park, length = count(length, "step")),
        None => say!(trace, "no-route", house, park),
    }
    trace.start(|| state(walk, None).board(walk.crowds()));
}

pub(crate) fn step(trace: &mut Trace, walk: &Walk, from: Pos, trampled: usize) {
    let to = walk.medusa.zero_based();
    say!(trace, "steps", to, way = from.direction_to(walk.medusa).expect("a route of side steps"));
    if trampled > 0 {
        say!(trace, "tramples", warriors = count(trampled, "warrior"));
    }
    trace.step(text!("step"), || state(walk, None));
}

pub(crate) fn gaze(trace: &mut Trace, walk: &Walk, sight: &Sight, counts: [usize; 4]) {
    if !trace.is_watched() {
        return;
    }
    let ([up, down, left, right], stones, way) = (counts, walk.tally.stones, sight.facing);
    say!(trace, "counts", up, down, left, right);
    match counts.iter().filter(|&&seen| seen == stones).count() {
        1 => say!(trace, "faces", way),
        _ => say!(trace, "faces-first", way),
    }
    let crowds = walk.crowds();
    let occupied = crowds.find_all(|&crowd| crowd > 0);
    let places = |is_wanted: fn(&Sight, Pos) -> bool| -> Vec<_> {
        occupied.iter().copied().filter(|&pos| is_wanted(sight, pos)).map(Pos::zero_based).collect()
    };
    let (seen, hidden) = (places(Sight::sees), places(Sight::hides));
    if !seen.is_empty() {
        say!(trace, "petrifies", cells = list(&seen));
    }
    if !hidden.is_empty() {
        say!(trace, "misses", cells = list(&hidden));
    }
    trace.step(text!("gaze"), || state(walk, Some(sight)));
}

/// `before` is where each warrior stood.
pub(crate) fn chase(trace: &mut Trace, walk: &Walk, sight: &Sight, before: &[Pos]) {
    let mut groups = BTreeMap::new();
    for (&from, &to) in before.iter().zip(&walk.warriors).filter(|(from, _)| !sight.sees(**from)) {
        *groups.entry((from, to)).or_insert(0) += 1;
    }
    for ((start, end), size) in groups {
        let (who, from, to) = (count(size, "warrior"), start.zero_based(), end.zero_based());
        match (start.distance(end), end == walk.medusa) {
            (steps, true) => say!(trace, "reaches", who, from, steps = count(steps, "step")),
            (0, _) => say!(trace, "stays", who, from),
            (1, _) => say!(trace, "stops", who, from, to),
            (steps, _) => say!(trace, "moves", who, from, to, steps),
        }
    }
    trace.say_otherwise(text!("nobody-moves"));
    trace.step(text!("chase"), || state(walk, Some(sight)));
}

pub(crate) fn attack(trace: &mut Trace, walk: &Walk, sight: &Sight) {
    let Tally { steps, stones, attackers } = walk.tally;
    match attackers {
        0 => say!(trace, "nobody-attacks"),
        _ => say!(trace, "attacks", warriors = count(attackers, "warrior")),
    }
    say!(trace, "prints", steps, stones, attackers);
    trace.step(text!("attack"), || state(walk, Some(sight)).board(walk.crowds()));
}

pub(crate) fn arrival(trace: &mut Trace, walk: &Walk) {
    say!(trace, "arrives", park = walk.medusa.zero_based());
    trace.step(text!("arrival"), || state(walk, None));
}

fn state(walk: &Walk, sight: Option<&Sight>) -> State {
    let (town, side) = (walk.town, walk.town.side());
    let sees = |pos| sight.is_some_and(|sight| sight.sees(pos));
    let shade = |pos| sight.is_some_and(|sight| sight.hides(pos)).then(|| HIDDEN.token());
    let medusa = sight.map_or(MEDUSA.token(), |sight| MEDUSA.token().facing(sight.facing));
    State::new(side, side)
        .titled(text!("road-board"))
        .numbered_from(0, 0)
        .route("route", &ROUTE, walk.route)
        .grid("off-road", &town.off_road, |_, is_off| is_off.then(|| OFF_ROAD.token()))
        .scenery([(town.park, PARK.token()), (walk.medusa, MEDUSA.token())])
        .next_board(side, side)
        .titled(text!("warrior-board"))
        .numbered_from(0, 0)
        .grid("sight", &Grid::from_fn(side, side, sees), |pos, is_seen| {
            if is_seen { Some(SEEN.token()) } else { shade(pos) }
        })
        .grid("warriors", &walk.crowds(), |pos, crowd| {
            let kind = if sees(pos) { &STONE } else { &WARRIOR };
            (crowd > 0).then(|| kind.token().label(crowd))
        })
        .pieces("medusa", [medusa.at(walk.medusa)])
        .number(text!("steps-taken"), walk.tally.steps)
        .number(text!("stones"), walk.tally.stones)
        .number(text!("attackers"), walk.tally.attackers)
}
