//! The walk as it stands, and the lines that it prints.

use turnwise_core::Field;
use turnwise_core::prelude::*;

use crate::input::Town;

/// The ways that a warrior prefers, for its first step and for its second.
pub(crate) type Orders = [[Direction; 4]; 2];

/// The walk as it stands.
pub(crate) struct Walk<'a> {
    pub(crate) town: &'a Town,
    /// From the house to the park, or empty if there is no way.
    pub(crate) route: &'a [Pos],
    pub(crate) medusa: Pos,
    pub(crate) warriors: Vec<Pos>,
    /// Of this turn, so far.
    pub(crate) tally: Tally,
}

impl Walk<'_> {
    /// The number of warriors on each cell.
    pub(crate) fn crowds(&self) -> Grid<usize> {
        Grid::counting(self.town.side(), self.town.side(), self.warriors.iter().copied())
    }

    /// Plays a step, and counts the warriors that vanish in it.
    pub(crate) fn losses(&mut self, step: fn(&mut Walk)) -> usize {
        let before = self.warriors.len();
        step(self);
        before - self.warriors.len()
    }
}

/// The three numbers of a turn.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Tally {
    pub(crate) steps: usize,
    pub(crate) stones: usize,
    pub(crate) attackers: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Line {
    Turn(Tally),
    Arrival,
    NoRoute,
}

impl Field for Line {
    fn write_to(&self, line: &mut String) {
        match self {
            Self::Turn(turn) => [turn.steps, turn.stones, turn.attackers].write_to(line),
            Self::Arrival => 0.write_to(line),
            Self::NoRoute => (-1).write_to(line),
        }
    }
}
