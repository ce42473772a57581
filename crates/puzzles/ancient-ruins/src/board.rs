//! The board of pieces, its rotations and its relics.

use std::fmt::{self, Display};

use turnwise_core::prelude::*;

pub(crate) const SIDE: usize = 5;
pub(crate) const BLOCK_SIDE: usize = 3;

/// The number on each cell's piece.
pub(crate) type Board = Grid<u8>;

/// One of a turn's 27 choices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rotation {
    pub(crate) centre: Pos,
    /// Clockwise, from 1 to 3.
    pub(crate) quarters: usize,
}

impl Rotation {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let centres = Rect::new(Pos::new(1, 1), SIDE - 2, SIDE - 2).cells();
        centres.flat_map(|centre| (1..=3).map(move |quarters| Self { centre, quarters }))
    }

    pub(crate) fn block(self) -> Rect {
        Rect::new(Pos::new(self.centre.row - 1, self.centre.col - 1), BLOCK_SIDE, BLOCK_SIDE)
    }

    pub(crate) fn degrees(self) -> usize {
        90 * self.quarters
    }

    /// Of equal choices, the least angle wins, then the least column, then the least row.
    pub(crate) fn rank(self) -> [usize; 3] {
        [self.quarters, self.centre.col, self.centre.row]
    }
}

impl Display for Rotation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}°", self.centre, self.degrees())
    }
}

pub(crate) fn rotated(board: &Board, rotation: Rotation) -> Board {
    let block = rotation.block();
    let target = |pos| (0..rotation.quarters).fold(pos, |pos, _| block.turned(pos));
    board.clone().with(block.cells().map(|pos| (target(pos), board[pos])))
}

/// The groups of three or more equal pieces.
pub(crate) fn relics(board: &Board) -> Vec<Vec<Pos>> {
    let mut groups = board.regions(|piece, other| piece == other);
    groups.retain(|group| group.len() >= 3);
    groups
}

/// The cells of all [`relics`], in reading order. Every choice needs them, so they are found
/// without a search: a group has three pieces just when one of them touches two others, and then
/// each of its pieces is such a hub or touches one.
pub(crate) fn relic_cells(board: &Board) -> impl Iterator<Item = Pos> + use<> {
    let mut is_in_relic = [[false; SIDE]; SIDE];
    for (pos, &piece) in board.iter() {
        let equals = || board.neighbours(pos).filter(|&next| board[next] == piece);
        if equals().count() >= 2 {
            equals().chain([pos]).for_each(|cell| is_in_relic[cell.row][cell.col] = true);
        }
    }
    board.positions().filter(move |pos| is_in_relic[pos.row][pos.col])
}
