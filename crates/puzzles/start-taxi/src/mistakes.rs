//! The known wrong rules. Each is the model with a step replaced.

use turnwise_core::prelude::*;

use crate::game::{Choice, Day, Leg, leg};
use crate::input::{City, Passenger};
use crate::model::{self, FAILED, RIGHT, Rules};

/// The orders in which programs try the directions, the most usual first.
const ORDERS: [[Direction; 4]; 4] =
    [[Up, Left, Right, Down], [Up, Left, Down, Right], Direction::ALL, Direction::CLOCKWISE];
const NO_ROUTE: Leg = Leg { length: -1, path: Vec::new() };

pub(crate) fn all() -> Vec<Mistake<City, i64>> {
    let unchecked = Rules { route: |day, who| model::route(day, who).or(Some(NO_ROUTE)), ..RIGHT };
    let one_grid = Rules { choose: choose_unless_erased, route: route_unless_erased, ..RIGHT };
    let either_erases =
        |day: &Day, who| route_if_last_bound(day, who).and(route_unless_erased(day, who));
    let quits = ORDERS.map(|order| Rules { order, route: quit_at_first_dry_cell, ..RIGHT });
    let met = ORDERS.map(|order| Rules { order, choose: |day| day.nearest_by(as_met), ..RIGHT });
    // A clockwise search meets the left one last, and so is nearly always right.
    let last_met = ORDERS[..3].iter().map(|&order| Rules { order, choose: last_of_row, ..RIGHT });
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("unreachable-destination-unchecked", unchecked)
        .or(Rules { at_pickup: |_| Ok(()), ..unchecked })
        .or(Rules { at_pickup: needs_fuel_left, ..unchecked })
        .add("unreachable-passenger-unchecked", Rules { choose: unreachable_is_nearest, ..RIGHT })
        .add("stranded-passengers-ignored", Rules { stranded: |day| day.fuel, ..RIGHT })
        .add("empty-tank-on-arrival-fails", Rules { at_destination: needs_fuel_left, ..RIGHT })
        .add("empty-tank-at-pickup-prints-zero", Rules { at_pickup: zero_if_empty, ..RIGHT })
        .add_each("search-quits-at-first-dry-cell", quits)
        .add_each("tie-by-search-order", met)
        .add("tie-by-input-order", Rules { choose: |day| day.nearest_by(|_, _| ()), ..RIGHT })
        .add_each("tie-ignores-column", last_met)
        .add("passenger-underfoot-missed", Rules { choose: choose_elsewhere, ..RIGHT })
        .add("passenger-underfoot-not-removed", Rules { pick_up: remove_if_elsewhere, ..RIGHT })
        .add("start-and-destination-overwrite", one_grid)
        .or(Rules { route: either_erases, ..one_grid })
        .add("shared-destination-overwritten", Rules { route: route_if_last_bound, ..RIGHT })
        .add("passengers-block-the-ride", Rules { route: avoid_passengers::<true>, ..RIGHT })
        .or(Rules { route: avoid_passengers::<false>, ..RIGHT })
        .add("ride-ignores-walls", Rules { route: straight_through_walls, ..RIGHT })
        .finish()
}

fn needs_fuel_left(fuel: i64) -> Result<(), i64> {
    if fuel <= 0 { Err(FAILED) } else { Ok(()) }
}

fn zero_if_empty(fuel: i64) -> Result<(), i64> {
    if fuel == 0 { Err(0) } else { model::fuel_has_lasted(fuel) }
}

fn remove_if_elsewhere(day: &mut Day, who: Passenger, approach: &Leg) {
    if approach.length > 0 {
        (RIGHT.pick_up)(day, who, approach);
    }
}

fn unreachable_is_nearest(day: &Day) -> Choice {
    let roads = day.roads();
    let walled_off = day.waiting.iter().filter(|who| roads.distance(who.start).is_none());
    let first = walled_off.min_by_key(|who| who.start);
    first.map(|&who| (who, NO_ROUTE)).or_else(|| model::choose(day))
}

fn last_of_row(day: &Day) -> Choice {
    day.nearest_by(|start, roads| (start.row, std::cmp::Reverse(as_met(start, roads))))
}

fn as_met(start: Pos, roads: &Search) -> Option<usize> {
    roads.reached().iter().position(|&cell| cell == start)
}

fn choose_elsewhere(day: &Day) -> Choice {
    choose_among(day, |who| who.start != day.taxi)
}

fn choose_unless_erased(day: &Day) -> Choice {
    choose_among(day, |&who| later(day, who).all(|later| later.destination != who.start))
}

fn choose_among(day: &Day, is_seen: impl Fn(&Passenger) -> bool) -> Choice {
    model::choose(&Day { waiting: day.waiting.iter().copied().filter(is_seen).collect(), ..*day })
}

fn route_unless_erased(day: &Day, who: Passenger) -> Option<Leg> {
    model::route(day, who).filter(|_| later(day, who).all(|it| it.start != who.destination))
}

fn route_if_last_bound(day: &Day, who: Passenger) -> Option<Leg> {
    model::route(day, who).filter(|_| later(day, who).all(|it| it.destination != who.destination))
}

/// Those who are read later, and so write over a passenger's cells.
fn later<'a>(day: &Day<'a>, who: Passenger) -> impl Iterator<Item = &'a Passenger> {
    day.city.passengers[day.city.number_of(who)..].iter()
}

fn quit_at_first_dry_cell(day: &Day, who: Passenger) -> Option<Leg> {
    let roads = day.roads();
    let is_dry = |cell| roads.distance(cell) == Some(day.fuel as usize);
    let last = roads.reached().iter().find(|&&cell| cell == who.destination || is_dry(cell));
    leg(&roads, who.destination).filter(|_| last == Some(&who.destination))
}

fn avoid_passengers<const MAY_END_ON_ONE: bool>(day: &Day, who: Passenger) -> Option<Leg> {
    let in_the_way = |other: &Passenger| !(MAY_END_ON_ONE && other.start == who.destination);
    let blocked = day.waiting.iter().map(|other| (other.start, in_the_way(other)));
    let walls = day.city.walls.clone().with(blocked);
    leg(&walls.search(day.taxi, day.order, |pos| !walls[pos]), who.destination)
}

fn straight_through_walls(day: &Day, who: Passenger) -> Option<Leg> {
    leg(&day.city.walls.search(day.taxi, day.order, |_| true), who.destination)
}
