//! The game as it stands, and what can be read from it.

use std::iter::successors;

use turnwise_core::prelude::*;

use crate::space::Surface::Floor;
use crate::space::{Maps, Place, Space};

pub(crate) type Step = fn(&Space, Place, Direction) -> Option<Place>;

/// The game as it stands.
pub(crate) struct Game<'a> {
    pub(crate) space: &'a Space,
    /// The rules' way from one place to the next, by which routes are found again.
    step: Step,
    pub(crate) turn: usize,
    /// The last cell of each anomaly, until it stops.
    pub(crate) tips: Vec<Option<Pos>>,
    /// The turn in which each cell of the floor was first covered.
    pub(crate) covered: Grid<Option<usize>>,
    /// The first turn in which the machine can be on each place.
    pub(crate) arrivals: Maps<Option<u16>>,
    /// The places that were first reached in the last turn.
    pub(crate) front: Vec<Place>,
}

impl<'a> Game<'a> {
    pub(crate) fn new(space: &'a Space, step: Step) -> Self {
        let tips = space.anomalies.iter().map(|anomaly| Some(anomaly.source)).collect();
        let covered = Grid::new(space.side(), space.side(), None);
        let arrivals = Maps::new(space.side(), space.edge(), None);
        Self { space, step, turn: 0, tips, covered, arrivals, front: Vec::new() }
    }

    pub(crate) fn reach(&mut self, place: Place) {
        self.arrivals[place] = Some(self.turn as u16);
        self.front.push(place);
    }

    /// The turn in which the exit was reached.
    pub(crate) fn escape(&self) -> Option<u16> {
        self.arrivals[Floor][self.space.exit]
    }

    /// Whether the machine has reached the cell above the gap.
    pub(crate) fn has_way_down(&self) -> bool {
        self.arrivals[self.space.way_down().0].is_some()
    }

    /// A quickest route to a place, from the start. It is empty if there is none.
    pub(crate) fn route(&self, end: Place) -> Vec<Place> {
        let space = self.space;
        let before = |&to: &Place| {
            let turn = self.arrivals[to]?.checked_sub(1)?;
            let leads_on = |from| Direction::ALL.map(|way| (self.step)(space, from, way));
            // Steps onto the floor go one way, and so may those of a wrong rule.
            let mut candidates = space.neighbours(to).chain(space.on_cube());
            candidates
                .find(|&it| self.arrivals[it] == Some(turn) && leads_on(it).contains(&Some(to)))
        };
        let mut route: Vec<Place> = successors(self.arrivals[end].map(|_| end), before).collect();
        route.reverse();
        route
    }
}
