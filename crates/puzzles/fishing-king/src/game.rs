//! The game as it stands, and what can be read from it.

use turnwise_core::prelude::*;

use crate::input::{Pool, Shark};

/// The game as it stands.
pub(crate) struct Trip {
    pub(crate) pool: Pool,
    pub(crate) angler: Option<usize>,
    pub(crate) total: u32,
}

/// One shark's move.
#[derive(Clone, Copy)]
pub(crate) struct Swim {
    /// Its place in the list of sharks.
    pub(crate) index: usize,
    pub(crate) from: Pos,
    /// The shark after the move.
    pub(crate) shark: Shark,
}

impl Trip {
    /// The sharks of the angler's column.
    pub(crate) fn column(&self) -> Vec<Shark> {
        let is_below_angler = |shark: &Shark| Some(shark.pos().col) == self.angler;
        self.pool.sharks.iter().copied().filter(is_below_angler).collect()
    }
}

/// Those that end on each cell, of swims that are in order of those cells.
pub(crate) fn crowds(swims: &[Swim]) -> impl Iterator<Item = &[Swim]> {
    swims.chunk_by(|a, b| a.shark.pos() == b.shark.pos())
}

/// The cells between a shark and the wall that it faces.
pub(crate) fn room_ahead(pool: &Pool, shark: Shark) -> u16 {
    match shark.direction {
        Direction::Up => shark.row.into(),
        Direction::Down => pool.rows as u16 - 1 - u16::from(shark.row),
        Direction::Left => shark.col.into(),
        Direction::Right => pool.cols as u16 - 1 - u16::from(shark.col),
    }
}

/// The cells to the wall that a shark faces, and from there back to the other wall.
pub(crate) fn reach_with_one_turn(pool: &Pool, shark: Shark) -> u16 {
    room_ahead(pool, shark) + pool.period(shark.direction) / 2
}
