//! The rules, step by step. A turn ends whenever the whale visits a new cell.

use turnwise_core::prelude::*;

use crate::game::{ROUTE_ORDER, Voyage, last_step};
use crate::input::Sea;
use crate::{events, frames};

/// The steps of the voyage. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub(crate) first_facing: fn(&Sea) -> Direction,
    /// The ways that a whale with this facing tries in step 1.
    pub(crate) preferences: fn(Direction) -> [Direction; 4],
    /// The route of step 2, with both its ends.
    pub(crate) trip: fn(&Voyage) -> Vec<Pos>,
    pub(crate) facing_after: fn(&Voyage, &[Pos]) -> Direction,
    pub(crate) travel: fn(&mut Voyage, &[Pos]),
    /// What happens when step 1 takes the last cell, so that step 2 has nowhere to go.
    pub(crate) nothing_left: fn(&mut Trace),
}

pub(crate) const RIGHT: Rules = Rules {
    first_facing: |sea| sea.facing,
    preferences: |ahead| [ahead, ahead.anticlockwise(), ahead.clockwise(), ahead.opposite()],
    trip: |voyage| voyage.trip(ROUTE_ORDER),
    facing_after: |_, route| last_step(route),
    // The target is the nearest new cell, so every cell before it has been visited.
    travel: |voyage, route| voyage.visit(route[route.len() - 1]),
    nothing_left: |_| {},
};

impl Rules {
    pub(crate) fn play(&self, sea: &Sea, trace: &mut Trace) -> Lines<Pos> {
        let new_cells = sea.open_cells();
        let mut voyage = Voyage {
            sea,
            whale: sea.start,
            facing: (self.first_facing)(sea),
            is_new: sea.reefs.map(|&is_reef| !is_reef),
            new_cells,
            log: Vec::with_capacity(new_cells),
        };
        voyage.visit(sea.start);
        events::start(trace, sea);
        frames::start(trace, &voyage);
        while voyage.new_cells > 0 {
            trace.next_turn();
            let ways = (self.preferences)(voyage.facing);
            match ways.into_iter().find_map(|way| Some((way, voyage.new_neighbour(way)?))) {
                Some((way, next)) => self.explore(&mut voyage, way, next, trace),
                None => self.go_to_nearest(&mut voyage, trace),
            }
        }
        Lines(voyage.log)
    }

    /// Step 1.
    fn explore(&self, voyage: &mut Voyage, way: Direction, next: Pos, trace: &mut Trace) {
        events::explore(trace, voyage, way);
        let before = std::mem::replace(&mut voyage.facing, way);
        voyage.visit(next);
        frames::explore(trace, voyage, before);
        if voyage.new_cells == 0 {
            (self.nothing_left)(trace);
        }
    }

    /// Step 2.
    fn go_to_nearest(&self, voyage: &mut Voyage, trace: &mut Trace) {
        let route = (self.trip)(voyage);
        events::trip(trace, voyage, &route);
        frames::choose(trace, voyage, &route);
        voyage.facing = (self.facing_after)(voyage, &route);
        (self.travel)(voyage, &route);
        frames::arrive(trace, voyage, &route);
    }
}
