//! The game as it stands, and what can be read from it.

use std::ops::Range;

use turnwise_core::prelude::*;

use crate::input::{Setup, Walker, centre};

/// Hiders run when the seeker is at most this far away.
pub(crate) const ALARM: usize = 3;
/// The seeker sees this many cells, its own included.
pub(crate) const SIGHT: usize = 3;

/// The game as it stands.
pub(crate) struct Game {
    pub(crate) trees: Grid<bool>,
    pub(crate) seeker: Walker,
    /// Those not yet caught, in the input's order.
    pub(crate) hiders: Vec<Hider>,
    pub(crate) turn: usize,
    pub(crate) score: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Hider {
    /// From 1, in the input's order.
    pub(crate) number: usize,
    pub(crate) at: Walker,
}

impl Game {
    pub(crate) fn new(setup: &Setup) -> Self {
        let trees = setup.trees.iter().map(|&pos| (pos, true));
        Self {
            trees: Grid::new(setup.side, setup.side, false).with(trees),
            seeker: Walker { pos: centre(setup.side), facing: Direction::Up },
            hiders: setup
                .hiders
                .iter()
                .zip(1..)
                .map(|(&at, number)| Hider { number, at })
                .collect(),
            turn: 0,
            score: 0,
        }
    }

    pub(crate) fn side(&self) -> usize {
        self.trees.rows()
    }

    pub(crate) fn ahead(&self, walker: Walker) -> Option<Pos> {
        self.trees.step(walker.pos, walker.facing)
    }

    pub(crate) fn turned_from_edge(&self, hider: Walker) -> Walker {
        match self.ahead(hider) {
            Some(_) => hider,
            None => Walker { facing: hider.facing.opposite(), ..hider },
        }
    }

    /// The cells at these distances in front of the seeker, as far as the board goes.
    pub(crate) fn cells_ahead(&self, distances: Range<usize>) -> Vec<Pos> {
        let Walker { pos, facing } = self.seeker;
        distances.filter_map(|steps| self.trees.jump(pos, facing, steps)).collect()
    }

    pub(crate) fn hiders_on(&self, cell: Pos) -> impl Iterator<Item = Hider> {
        self.hiders.iter().filter(move |hider| hider.at.pos == cell).copied()
    }
}
