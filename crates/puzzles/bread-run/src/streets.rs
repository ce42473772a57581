//! The board as it stands, a person on it, and the ways over its open cells.

use turnwise_core::prelude::*;

/// Of several equally good steps, the earlier is preferred.
pub(crate) const ORDER: [Direction; 4] = [Up, Left, Right, Down];

pub(crate) struct Streets {
    pub(crate) cells: Grid<Cell>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cell {
    Empty,
    Camp,
    Closed,
}

impl Streets {
    pub(crate) fn is_open(&self, pos: Pos) -> bool {
        self.cells[pos] != Cell::Closed
    }

    pub(crate) fn search(&self, start: Pos, order: [Direction; 4]) -> Search {
        self.cells.search(start, order, |pos| self.is_open(pos))
    }

    /// The first cell of a person's route that has closed.
    pub(crate) fn obstacle(&self, person: &Person) -> Option<Pos> {
        person.route.iter().copied().rfind(|&pos| !self.is_open(pos))
    }

    /// The open camps, in reading order.
    pub(crate) fn camps(&self) -> Vec<Pos> {
        self.cells.find_all(|&cell| cell == Cell::Camp)
    }

    /// The open camps at the least distance, in the order in which the search met them.
    pub(crate) fn nearest_camps(&self, search: &Search) -> impl Iterator<Item = Pos> {
        search.nearest(|pos| self.cells[pos] == Cell::Camp)
    }

    /// The open cells beside a person, the preferred first, each with its distance to their store.
    pub(crate) fn options(&self, person: &Person) -> Vec<(Pos, Option<usize>)> {
        let search = self.search(person.store, ORDER);
        let beside = ORDER.into_iter().filter_map(|way| self.cells.step(person.pos, way));
        beside.filter(|&pos| self.is_open(pos)).map(|pos| (pos, search.distance(pos))).collect()
    }

    /// The steps that start a shortest route, the preferred first.
    pub(crate) fn best_ways(&self, person: &Person) -> Vec<Direction> {
        let options = self.options(person);
        let least = options.iter().filter_map(|&(_, distance)| distance).min();
        let best = options.into_iter().filter(|&(_, steps)| steps.is_some() && steps == least);
        best.filter_map(|(pos, _)| person.pos.direction_to(pos)).collect()
    }

    /// Whether an open cell beside a person has no way to their store. Only a closed cell can lie
    /// between two such parts of the board.
    pub(crate) fn is_beside_pocket(&self, person: &Person) -> bool {
        !self.is_open(person.pos) && self.options(person).iter().any(|(_, steps)| steps.is_none())
    }
}

pub(crate) struct Person {
    pub(crate) number: usize,
    pub(crate) pos: Pos,
    pub(crate) store: Pos,
    /// The cells still to be walked, the next one last.
    pub(crate) route: Vec<Pos>,
}

impl Person {
    pub(crate) fn has_arrived(&self) -> bool {
        self.pos == self.store
    }
}
