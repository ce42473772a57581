//! The game as it stands, and what can be read from it.

use turnwise_core::prelude::*;

use crate::input::Tile;

/// The duel as it stands.
pub(crate) struct Game<'a> {
    pub(crate) board: &'a Grid<Tile>,
    /// In the input's order, the dead included.
    pub(crate) knights: Vec<Fighter>,
    /// The moving group of the latest order. The ordered knight comes first.
    pub(crate) group: Vec<Member>,
    /// The rules' own, so that a picture of a mistake shows the knights that it keeps and counts.
    pub(crate) is_on_board: fn(&Fighter) -> bool,
    pub(crate) share: fn(&Fighter) -> Option<i64>,
}

/// A knight in play.
#[derive(Clone, Copy)]
pub(crate) struct Fighter {
    pub(crate) place: Rect,
    pub(crate) health: i64,
    pub(crate) damage: i64,
}

/// A knight of the moving group, and the first one to push him. Both are indices of `knights`.
#[derive(Clone, Copy)]
pub(crate) struct Member {
    pub(crate) knight: usize,
    pub(crate) pusher: Option<usize>,
}

/// What stops a knight.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Obstacle {
    Edge,
    Wall(Pos),
}

impl Fighter {
    /// Step 6.
    pub(crate) fn is_alive(&self) -> bool {
        self.health > 0
    }
}

impl<'a> Game<'a> {
    /// The answer so far.
    pub(crate) fn total(&self) -> i64 {
        self.knights.iter().filter_map(self.share).sum()
    }

    /// Step 3. The first member of the group who cannot take the step, and why.
    pub(crate) fn obstacle(&self, way: Direction) -> Option<(usize, Obstacle)> {
        self.group.iter().find_map(|&Member { knight, .. }| {
            let obstacle = match self.ahead(self.knights[knight].place, way) {
                None => Obstacle::Edge,
                Some(to) => Obstacle::Wall(to.cells().find(|&pos| self.board[pos] == Tile::Wall)?),
            };
            Some((knight, obstacle))
        })
    }

    /// A place one step on, unless any of it is off the board.
    pub(crate) fn ahead(&self, place: Rect, way: Direction) -> Option<Rect> {
        place.shifted(way).filter(|&ahead| self.board.bounds().encloses(ahead))
    }

    pub(crate) fn traps_under(&self, place: Rect) -> impl Iterator<Item = Pos> {
        place.cells().filter(|&pos| self.board[pos] == Tile::Trap)
    }
}
