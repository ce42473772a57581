//! What an input says, and the game as it stands.

use turnwise_core::prelude::*;

pub(crate) const SIDE: Quantity = Quantity::new(text!("side-n"), 3..=50);
pub(crate) const TURNS: Quantity = Quantity::new(text!("turns-m"), 1..=1000).counts(text!("turns"));
pub(crate) const SANTAS: Quantity =
    Quantity::new(text!("santas-p"), 1..=30).counts(text!("santas"));
pub(crate) const RUDOLPH_POWER: Quantity =
    Quantity::new(text!("power-c"), 1..=SIDE.most).sets(text!("rudolph-power"));
pub(crate) const SANTA_POWER: Quantity =
    Quantity::new(text!("power-d"), 1..=SIDE.most).sets(text!("santa-power"));

#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub(crate) side: usize,
    pub(crate) turns: usize,
    pub(crate) rudolph_power: usize,
    pub(crate) santa_power: usize,
    pub(crate) rudolph: Pos,
    /// Each Santa's number and cell, in the order of the input's lines.
    pub(crate) santas: Vec<(usize, Pos)>,
}

/// The game as it stands.
pub(crate) struct Game<'a> {
    pub(crate) setup: &'a Setup,
    pub(crate) turn: usize,
    pub(crate) rudolph: Pos,
    /// By number, those who are out included.
    pub(crate) santas: Vec<Santa>,
    /// The indices of those who are not out. Most of a long game has only a few.
    pub(crate) remaining: Vec<usize>,
    /// The index of the Santa on each cell.
    pub(crate) board: Grid<Option<u8>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Santa {
    /// Once he is out, the last cell that he was on.
    pub(crate) pos: Pos,
    pub(crate) score: usize,
    /// He is stunned before this turn.
    pub(crate) wakes: usize,
    pub(crate) is_out: bool,
}

/// A Santa on Rudolph's cell, about to fly.
#[derive(Clone, Copy)]
pub(crate) struct Collision {
    pub(crate) index: usize,
    pub(crate) power: usize,
    pub(crate) way: Compass,
    /// Whether the Santa made the move, and not Rudolph.
    pub(crate) is_bounce: bool,
}

/// How a Santa comes to a cell that he did not choose.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Arrival {
    Flown,
    Shoved,
}

impl<'a> Game<'a> {
    pub(crate) fn new(setup: &'a Setup) -> Self {
        let Setup { side, rudolph, .. } = *setup;
        let fresh = Santa { pos: rudolph, score: 0, wakes: 0, is_out: false };
        let (santas, board) = (vec![fresh; setup.santas.len()], Grid::new(side, side, None));
        let remaining = (0..santas.len()).collect();
        let mut game = Self { setup, turn: 0, rudolph, santas, remaining, board };
        setup.santas.iter().for_each(|&(number, pos)| game.put(number - 1, pos));
        game
    }

    /// How far a cell is from Rudolph, as the rules measure it.
    pub(crate) fn distance(&self, pos: Pos) -> usize {
        let (rows, cols) = (pos.row.abs_diff(self.rudolph.row), pos.col.abs_diff(self.rudolph.col));
        rows * rows + cols * cols
    }

    /// The Santas who are not out, with their indices.
    pub(crate) fn playing(&self) -> impl Iterator<Item = (usize, &Santa)> {
        self.remaining.iter().map(|&index| (index, &self.santas[index]))
    }

    /// The Santa nearest to Rudolph. Of several, the one whose index and cell have the least `rank`.
    pub(crate) fn nearest<Rank: Ord>(&self, rank: impl Fn(usize, Pos) -> Rank) -> Option<usize> {
        let key =
            |&(index, santa): &(_, &Santa)| (self.distance(santa.pos), rank(index, santa.pos));
        self.playing().min_by_key(key).map(|(index, _)| index)
    }

    pub(crate) fn is_stunned(&self, santa: &Santa) -> bool {
        self.turn < santa.wakes
    }

    /// Whether another Santa holds a cell that is nearer than this step's.
    pub(crate) fn is_detour(&self, from: Pos, to: Pos) -> bool {
        let is_nearer = |pos| self.distance(pos) < self.distance(to);
        self.board.neighbours(from).any(|pos| is_nearer(pos) && self.board[pos].is_some())
    }

    /// Whether another free cell is just as near as this step's.
    pub(crate) fn is_tie(&self, from: Pos, to: Pos) -> bool {
        let is_as_near = |pos| pos != to && self.distance(pos) == self.distance(to);
        self.board.neighbours(from).any(|pos| is_as_near(pos) && self.board[pos].is_none())
    }

    pub(crate) fn scores(&self) -> OneLine<usize> {
        OneLine(self.santas.iter().map(|santa| santa.score).collect())
    }

    pub(crate) fn put(&mut self, index: usize, pos: Pos) {
        self.santas[index].pos = pos;
        self.board[pos] = Some(index as u8);
    }
}
