//! The rules, step by step.

use turnwise_core::prelude::*;

use crate::events;
use crate::frames::{self, state};
use crate::game::{Choice, Day, Leg, leg};
use crate::input::{City, Passenger};

/// The answer after any failure.
pub(crate) const FAILED: i64 = -1;

/// The steps of the day. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// In which searches try the directions. Under the right rules, it changes no answer.
    pub(crate) order: [Direction; 4],
    pub(crate) choose: fn(&Day) -> Choice,
    /// The answer when nobody can be chosen.
    pub(crate) stranded: fn(&Day) -> i64,
    pub(crate) pick_up: fn(&mut Day, Passenger, &Leg),
    pub(crate) route: fn(&Day, Passenger) -> Option<Leg>,
    /// Looks at the fuel that is left there, and may end the day with an answer.
    pub(crate) at_pickup: fn(i64) -> Result<(), i64>,
    pub(crate) at_destination: fn(i64) -> Result<(), i64>,
}

pub(crate) const RIGHT: Rules = Rules {
    order: Direction::ALL,
    choose,
    stranded: |_| FAILED,
    pick_up: |day, who, _| day.waiting.retain(|&other| other != who),
    route,
    at_pickup: fuel_has_lasted,
    at_destination: fuel_has_lasted,
};

impl Rules {
    /// The fuel after the last ride, or the answer with which the day failed.
    pub(crate) fn play(&self, city: &City, trace: &mut Trace) -> i64 {
        let (fuel, waiting) = (city.fuel as i64, city.passengers.clone());
        let mut day = Day { city, order: self.order, taxi: city.taxi, fuel, waiting };
        frames::start(trace, &day);
        let outcome = city.passengers.iter().try_for_each(|_| self.serve_one(&mut day, trace));
        events::day(trace, city, outcome.is_ok().then_some(day.fuel));
        outcome.err().unwrap_or(day.fuel)
    }

    fn serve_one(&self, day: &mut Day, trace: &mut Trace) -> Result<(), i64> {
        trace.next_turn();
        let Some((who, approach)) = (self.choose)(day) else {
            event!(trace, "stranded");
            say!(trace, "finds-nobody");
            trace.step(text!("stranded"), || state(day, None, &[]));
            return Err((self.stranded)(day));
        };
        events::choice(trace, day, who, &approach);
        frames::choice(trace, day, who, approach.length);
        (day.taxi, day.fuel) = (who.start, day.fuel - approach.length);
        (self.pick_up)(day, who, &approach);
        let verdict = (self.at_pickup)(day.fuel);
        frames::drive(trace, day, &approach, verdict.is_err());
        trace.step(text!("pick-up"), || state(day, Some(who), &approach.path));
        verdict?;

        let end = who.destination;
        let Some(ride) = (self.route)(day, who) else {
            event!(trace, "no-route");
            say!(trace, "no-route", end);
            trace.step(text!("ride"), || state(day, Some(who), &[]));
            return Err(FAILED);
        };
        events::ride(trace, day, who, &ride);
        say!(trace, "rides", number = day.city.number_of(who), length = ride.length, end);
        (day.taxi, day.fuel) = (end, day.fuel - ride.length);
        let verdict = (self.at_destination)(day.fuel);
        frames::drive(trace, day, &ride, verdict.is_err());
        verdict.inspect_err(|_| trace.step(text!("ride"), || state(day, None, &ride.path)))?;

        day.fuel += 2 * ride.length;
        frames::delivered(trace, day, &ride);
        Ok(())
    }
}

/// Step 1. Among the nearest, the smallest row, then the smallest column.
pub(crate) fn choose(day: &Day) -> Choice {
    day.nearest_by(|start, _| (start.row, start.col))
}

/// Step 2. Passengers never block the way.
pub(crate) fn route(day: &Day, who: Passenger) -> Option<Leg> {
    leg(&day.roads(), who.destination)
}

/// An empty tank is fine on arrival. At a pickup it fails on the ride's first step.
pub(crate) fn fuel_has_lasted(fuel: i64) -> Result<(), i64> {
    if fuel < 0 { Err(FAILED) } else { Ok(()) }
}
