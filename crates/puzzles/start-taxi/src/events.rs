//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::game::{Day, Leg};
use crate::input::{City, FUEL, PASSENGERS, Passenger, SIDE};

pub(crate) fn choice(trace: &mut Trace, day: &Day, who: Passenger, approach: &Leg) {
    let shares_row = |other: &Passenger| *other != who && other.start.row == who.start.row;
    event!(trace, "tie", day.nearest(&day.roads()).len() > 1);
    event!(trace, "tie-in-a-row", day.nearest(&day.roads()).iter().any(shares_row));
    event!(trace, "underfoot", approach.length == 0);
    event!(trace, "long-approach", approach.length >= 100);
    event!(trace, "empty-at-pickup", day.fuel == approach.length);
    event!(trace, "dry-before-pickup", day.fuel < approach.length);
}

pub(crate) fn ride(trace: &mut Trace, day: &Day, who: Passenger, ride: &Leg) {
    let is_on_the_way = |other: &Passenger| ride.path.contains(&other.start);
    event!(trace, "empty-on-arrival", day.fuel == ride.length);
    event!(trace, "dry-during-ride", day.fuel < ride.length);
    event!(trace, "detour", ride.length > who.start.distance(who.destination) as i64);
    event!(trace, "long-ride", ride.length > 127);
    event!(trace, "passes-passenger", day.waiting.iter().any(is_on_the_way));
}

pub(crate) fn day(trace: &mut Trace, city: &City, fuel_left: Option<i64>) {
    let passengers = &city.passengers;
    let arrivals = |cell: Pos| passengers.iter().filter(|who| who.destination == cell).count();
    event!(trace, "success", fuel_left.is_some());
    event!(trace, "failure", fuel_left.is_none());
    event!(trace, "several-passengers", passengers.len() > 1);
    event!(trace, "over-127-passengers", passengers.len() > 127);
    event!(trace, "over-255-passengers", passengers.len() > 255);
    event!(trace, "most-passengers", passengers.len() == PASSENGERS.most);
    event!(trace, "largest-map", city.side() == SIDE.most);
    event!(trace, "much-fuel", city.fuel > 32_767 || fuel_left > Some(32_767));
    event!(trace, "large-answer", fuel_left > Some(FUEL.most as i64));
    event!(trace, "shared-destination", passengers.iter().any(|who| arrivals(who.destination) > 1));
    event!(trace, "destination-on-start", passengers.iter().any(|who| arrivals(who.start) > 0));
}
