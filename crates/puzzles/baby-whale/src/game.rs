//! The game as it stands, and what can be read from it.

use turnwise_core::prelude::*;

use crate::input::Sea;

/// Between equally short routes.
pub(crate) const ROUTE_ORDER: [Direction; 4] = [Left, Down, Right, Up];

/// The voyage as it stands.
pub(crate) struct Voyage<'a> {
    pub(crate) sea: &'a Sea,
    pub(crate) whale: Pos,
    pub(crate) facing: Direction,
    /// The sea cells that have not been visited.
    pub(crate) is_new: Grid<bool>,
    pub(crate) new_cells: usize,
    pub(crate) log: Vec<Pos>,
}

impl Voyage<'_> {
    pub(crate) fn visit(&mut self, pos: Pos) {
        self.whale = pos;
        self.new_cells -= usize::from(std::mem::take(&mut self.is_new[pos]));
        self.log.push(pos);
    }

    pub(crate) fn new_neighbour(&self, way: Direction) -> Option<Pos> {
        self.is_new.step(self.whale, way).filter(|&pos| self.is_new[pos])
    }

    /// The route to the nearest new cell, with ties going to the least row and then column.
    pub(crate) fn trip(&self, order: [Direction; 4]) -> Vec<Pos> {
        let (routes, nearest) = self.nearest(order);
        route(&routes, nearest.into_iter().min())
    }

    /// The new cells at the least distance, as a search in that order finds them.
    pub(crate) fn nearest(&self, order: [Direction; 4]) -> (Search, Vec<Pos>) {
        let (reefs, is_new) = (&self.sea.reefs, |pos| self.is_new[pos]);
        let routes = reefs.search_until(self.whale, order, |pos| !reefs[pos], is_new);
        let nearest = routes.nearest(is_new).collect();
        (routes, nearest)
    }
}

pub(crate) fn route(routes: &Search, target: Option<Pos>) -> Vec<Pos> {
    target.and_then(|target| routes.path_to(target)).expect("every sea cell can be reached")
}

pub(crate) fn last_step(route: &[Pos]) -> Direction {
    route[route.len() - 2].direction_to(route[route.len() - 1]).expect("a route of side steps")
}
