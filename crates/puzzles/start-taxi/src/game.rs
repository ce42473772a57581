//! The game as it stands, and what can be read from it.

use turnwise_core::prelude::*;

use crate::input::{City, Passenger};

/// The day as it stands.
pub(crate) struct Day<'a> {
    pub(crate) city: &'a City,
    pub(crate) order: [Direction; 4],
    pub(crate) taxi: Pos,
    pub(crate) fuel: i64,
    /// In the input's order.
    pub(crate) waiting: Vec<Passenger>,
}

pub(crate) type Choice = Option<(Passenger, Leg)>;

/// A drive from one cell to another.
pub(crate) struct Leg {
    pub(crate) length: i64,
    /// Its cells, both ends included.
    pub(crate) path: Vec<Pos>,
}

impl Day<'_> {
    /// Everywhere that the taxi can drive to.
    pub(crate) fn roads(&self) -> Search {
        self.city.walls.search(self.taxi, self.order, |pos| !self.city.walls[pos])
    }

    /// Those who wait at the least distance, in the input's order.
    pub(crate) fn nearest(&self, roads: &Search) -> Vec<Passenger> {
        let distance = |who: &Passenger| roads.distance(who.start);
        let Some(least) = self.waiting.iter().filter_map(distance).min() else { return Vec::new() };
        self.waiting.iter().copied().filter(|who| distance(who) == Some(least)).collect()
    }

    /// The nearest passenger whose start ranks first, and the way there.
    pub(crate) fn nearest_by<Rank: Ord>(&self, rank: impl Fn(Pos, &Search) -> Rank) -> Choice {
        let roads = self.roads();
        let who = self.nearest(&roads).into_iter().min_by_key(|who| rank(who.start, &roads))?;
        Some((who, leg(&roads, who.start)?))
    }
}

pub(crate) fn leg(search: &Search, end: Pos) -> Option<Leg> {
    search.path_to(end).map(|path| Leg { length: path.len() as i64 - 1, path })
}
