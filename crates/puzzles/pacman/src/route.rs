//! The three steps that Pacman can take in a turn.

use turnwise_core::prelude::*;

use crate::monsters::{SIDE, Swarm};

/// The order that breaks a tie between routes.
const PRIORITY: [Direction; 4] = [Up, Left, Down, Right];

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Route {
    pub(crate) start: Pos,
    /// The cell that each step enters.
    pub(crate) cells: [Pos; 3],
}

impl Route {
    /// Every route that stays on the board, by the [`PRIORITY`] of its steps.
    pub(crate) fn all_from(start: Pos) -> impl Iterator<Item = Self> {
        steps_from(start).flat_map(move |first| {
            steps_from(first).flat_map(move |second| {
                steps_from(second).map(move |third| Self { start, cells: [first, second, third] })
            })
        })
    }

    /// The monsters that Pacman would eat.
    pub(crate) fn worth(&self, monsters: &Swarm) -> u32 {
        self.distinct_cells().iter().map(|&pos| monsters.on(pos)).sum()
    }

    pub(crate) fn distinct_cells(&self) -> &[Pos] {
        if self.enters_a_cell_twice() { &self.cells[..2] } else { &self.cells }
    }

    /// Only the first and third steps can enter the same cell.
    pub(crate) fn enters_a_cell_twice(&self) -> bool {
        self.cells[0] == self.cells[2]
    }

    pub(crate) fn returns_to_start(&self) -> bool {
        self.cells.contains(&self.start)
    }

    /// The start, then the three cells.
    pub(crate) fn path(&self) -> [Pos; 4] {
        let [first, second, third] = self.cells;
        [self.start, first, second, third]
    }
}

fn steps_from(pos: Pos) -> impl Iterator<Item = Pos> {
    let steps = PRIORITY.into_iter().filter_map(move |way| pos.step(way));
    steps.filter(|next| next.row < SIDE && next.col < SIDE)
}
