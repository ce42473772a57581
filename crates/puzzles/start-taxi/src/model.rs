//! The rules, step by step.

use turnwise_core::{Direction, Grid, Pos, Trace};

use crate::input::City;
use crate::{FAILED, events, frames};

/// The steps of the day. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules<'a> {
    pub(crate) choose: &'a dyn Fn(&Day) -> Option<(Fare, Leg)>,
    /// The answer when nobody can be chosen.
    pub(crate) stranded: fn(&Day) -> i64,
    pub(crate) route: &'a dyn Fn(&Day, Fare) -> Option<Leg>,
    /// Looks at the fuel that is left on reaching the passenger, and may end the day with an answer.
    pub(crate) at_pickup: fn(i64) -> Result<(), i64>,
    pub(crate) at_destination: fn(i64) -> Result<(), i64>,
    pub(crate) pick_up: fn(&mut Day, Fare, &Leg),
}

pub(crate) const RIGHT: Rules = Rules {
    choose: &choose,
    stranded: |_| FAILED,
    route: &route,
    at_pickup: fuel_has_lasted,
    at_destination: fuel_has_lasted,
    pick_up,
};

/// The day as it stands.
pub(crate) struct Day<'a> {
    pub(crate) city: &'a City,
    pub(crate) taxi: Pos,
    pub(crate) fuel: i64,
    /// In the input's order.
    pub(crate) waiting: Vec<Fare>,
}

/// A passenger, with its number in the input.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Fare {
    pub(crate) number: usize,
    pub(crate) start: Pos,
    pub(crate) destination: Pos,
}

/// A drive from one cell to another.
pub(crate) struct Leg {
    pub(crate) length: i64,
    /// Its cells, both ends included.
    pub(crate) path: Vec<Pos>,
}

impl Rules<'_> {
    /// The fuel after the last ride, or the answer with which the day failed.
    pub(crate) fn play(&self, city: &City, trace: &mut Trace) -> i64 {
        let fares = (1..).zip(&city.passengers).map(|(number, who)| Fare {
            number,
            start: who.start,
            destination: who.destination,
        });
        let mut day = Day { city, taxi: city.taxi, fuel: city.fuel, waiting: fares.collect() };
        frames::start(trace, &day);
        let outcome = city.passengers.iter().try_for_each(|_| self.serve_one(&mut day, trace));
        events::day(trace, city, outcome.is_ok().then_some(day.fuel));
        outcome.err().unwrap_or(day.fuel)
    }

    fn serve_one(&self, day: &mut Day, trace: &mut Trace) -> Result<(), i64> {
        trace.next_turn();
        let Some((fare, approach)) = (self.choose)(day) else {
            events::stranded(trace);
            frames::stranded(trace, day);
            return Err((self.stranded)(day));
        };
        events::choice(trace, day, fare, &approach);
        frames::choice(trace, day, fare, &approach);
        (day.taxi, day.fuel) = (fare.start, day.fuel - approach.length);
        (self.pick_up)(day, fare, &approach);
        let verdict = (self.at_pickup)(day.fuel);
        frames::picked_up(trace, day, fare, &approach, verdict.is_ok());
        verdict?;

        let ride = (self.route)(day, fare);
        events::ride(trace, day, fare, ride.as_ref());
        let Some(ride) = ride else {
            frames::no_route(trace, day, fare);
            return Err(FAILED);
        };
        (day.taxi, day.fuel) = (fare.destination, day.fuel - ride.length);
        let verdict = (self.at_destination)(day.fuel);
        if verdict.is_ok() {
            day.fuel += 2 * ride.length;
        }
        frames::arrived(trace, day, fare, &ride, verdict.is_ok());
        verdict
    }
}

/// Among those who can be reached, the smallest distance, then row, then column.
pub(crate) fn choose(day: &Day) -> Option<(Fare, Leg)> {
    let survey = Survey::new(&day.city.walls, day.taxi, Direction::ALL);
    let reachable = day.waiting.iter().filter(|fare| survey.distances[fare.start].is_some());
    survey.approach(*reachable.min_by_key(|fare| (survey.distances[fare.start], fare.start))?)
}

/// Passengers never block the way.
pub(crate) fn route(day: &Day, fare: Fare) -> Option<Leg> {
    Survey::new(&day.city.walls, fare.start, Direction::ALL).leg_to(fare.destination)
}

/// An empty tank is fine on arrival. At a pickup it fails on the ride's first step.
pub(crate) fn fuel_has_lasted(fuel: i64) -> Result<(), i64> {
    if fuel < 0 { Err(FAILED) } else { Ok(()) }
}

pub(crate) fn pick_up(day: &mut Day, fare: Fare, _: &Leg) {
    day.waiting.retain(|&other| other != fare);
}

/// A breadth-first search of all the roads that can be reached from a cell.
pub(crate) struct Survey {
    pub(crate) distances: Grid<Option<i64>>,
    /// The cells, in the order in which they were reached.
    pub(crate) order: Vec<Pos>,
}

impl Survey {
    pub(crate) fn new(walls: &Grid<bool>, from: Pos, directions: [Direction; 4]) -> Self {
        let mut survey = Self { distances: walls.map(|_| None), order: vec![from] };
        survey.distances[from] = Some(0);
        let mut head = 0;
        while let Some(&cell) = survey.order.get(head) {
            for next in directions.into_iter().filter_map(|direction| walls.step(cell, direction)) {
                if !walls[next] && survey.distances[next].is_none() {
                    survey.distances[next] = survey.distances[cell].map(|distance| distance + 1);
                    survey.order.push(next);
                }
            }
            head += 1;
        }
        survey
    }

    pub(crate) fn leg_to(&self, end: Pos) -> Option<Leg> {
        let length = self.distances[end]?;
        let nearer = |&cell: &Pos| {
            self.distances
                .neighbours(cell)
                .find(|&next| self.distances[next].map(|steps| steps + 1) == self.distances[cell])
        };
        let mut path: Vec<Pos> = std::iter::successors(Some(end), nearer).collect();
        path.reverse();
        Some(Leg { length, path })
    }

    pub(crate) fn approach(&self, fare: Fare) -> Option<(Fare, Leg)> {
        Some((fare, self.leg_to(fare.start)?))
    }
}

impl Day<'_> {
    /// Those who wait at the same distance from the taxi as `fare` does, `fare` included.
    pub(crate) fn as_near_as(&self, fare: Fare) -> Vec<Fare> {
        let distances = Survey::new(&self.city.walls, self.taxi, Direction::ALL).distances;
        self.waiting
            .iter()
            .copied()
            .filter(|other| distances[other.start] == distances[fare.start])
            .collect()
    }
}
