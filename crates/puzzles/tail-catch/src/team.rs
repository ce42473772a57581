//! A team on its loop, and the numbers that stand for both on the board.

use turnwise_core::prelude::*;

pub(crate) const EMPTY: u8 = 0;
pub(crate) const HEAD: u8 = 1;
pub(crate) const MIDDLE: u8 = 2;
pub(crate) const TAIL: u8 = 3;
pub(crate) const TRACK: u8 = 4;

pub(crate) const FEWEST_PEOPLE: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Team {
    /// The whole loop, from the head to the tail and onwards. The head is about to enter the last.
    pub(crate) track: Vec<Pos>,
    /// The number of people.
    pub(crate) size: usize,
}

impl Team {
    /// From the head to the tail.
    pub(crate) fn people(&self) -> &[Pos] {
        &self.track[..self.size]
    }

    pub(crate) fn head(&self) -> Pos {
        self.track[0]
    }

    pub(crate) fn tail(&self) -> Pos {
        self.track[self.size - 1]
    }

    /// The cell that the head enters next.
    pub(crate) fn ahead(&self) -> Pos {
        self.track[self.track.len() - 1]
    }

    /// The number of its loop's cells on which nobody stands.
    pub(crate) fn gap(&self) -> usize {
        self.track.len() - self.size
    }

    pub(crate) fn fills_loop(&self) -> bool {
        self.gap() == 0
    }

    pub(crate) fn advance(&mut self) {
        self.track.rotate_right(1);
    }

    /// Nobody moves, but the tail becomes the head.
    pub(crate) fn turn_round(&mut self) {
        let (people, gap) = self.track.split_at_mut(self.size);
        people.reverse();
        gap.reverse();
    }

    /// Each cell of the loop, with its number on the board.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (Pos, u8)> {
        self.track.iter().zip(1..).map(|(&pos, place)| match place {
            1 => (pos, HEAD),
            _ if place < self.size => (pos, MIDDLE),
            _ if place == self.size => (pos, TAIL),
            _ => (pos, TRACK),
        })
    }
}

/// The board as the input writes it.
pub(crate) fn board(side: usize, teams: &[Team]) -> Grid<u8> {
    Grid::new(side, side, EMPTY).with(teams.iter().flat_map(Team::marks))
}
