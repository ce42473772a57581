//! One board, pictured as 6 rows of 4 with the floor at the bottom, and the blocks on it.

use turnwise_core::prelude::*;

use crate::input::{Block, Shape, WIDTH};

pub(crate) const ROWS: usize = 6;
pub(crate) const PALE_ROWS: usize = 2;

#[derive(Clone, PartialEq)]
pub(crate) struct Well(pub(crate) Grid<Option<Tile>>);

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Tile {
    /// The number of the block that it came with.
    pub(crate) block: usize,
}

impl Block {
    /// Its cells, with its top in the given row.
    pub(crate) fn cells(self, row: usize) -> Vec<Pos> {
        let (rows, cols) = match self.shape {
            Shape::Single => (1, 1),
            Shape::Flat => (1, 2),
            Shape::Upright => (2, 1),
        };
        Rect::new(Pos::new(row, self.col.into()), rows, cols).cells().collect()
    }
}

impl Well {
    pub(crate) fn new() -> Self {
        Self(Grid::new(ROWS, WIDTH, None))
    }

    pub(crate) fn tiles(&self) -> usize {
        self.0.cells().iter().flatten().count()
    }

    pub(crate) fn has_tile_in(&self, row: usize) -> bool {
        self.0.row(row).iter().any(Option::is_some)
    }

    pub(crate) fn is_full(&self, row: usize) -> bool {
        self.0.row(row).iter().all(Option::is_some)
    }

    pub(crate) fn full_rows(&self) -> Vec<usize> {
        (0..ROWS).filter(|&row| self.is_full(row)).collect()
    }

    pub(crate) fn empty_row(&mut self, row: usize) {
        self.0.cells_mut()[row * WIDTH..][..WIDTH].fill(None);
    }

    /// Drops a row, and moves all above it down by one as a sheet.
    pub(crate) fn discard_row(&mut self, row: usize) {
        self.0.cells_mut().copy_within(..row * WIDTH, WIDTH);
        self.empty_row(0);
    }

    /// The cells of the block that has a tile here: none, one or two.
    pub(crate) fn block_at(&self, pos: Pos) -> Vec<Pos> {
        let cells = [pos].into_iter().chain(self.0.neighbours(pos));
        cells.filter(|&cell| self.0[cell].is_some() && self.0[cell] == self.0[pos]).collect()
    }

    /// Where some cells come to rest if they sink in one piece.
    pub(crate) fn resting_place(&self, cells: &[Pos]) -> Vec<Pos> {
        let lowered =
            |rows: usize| cells.iter().map(move |cell| Pos::new(cell.row + rows, cell.col));
        let is_free =
            |cell: Pos| cell.row < ROWS && (self.0[cell].is_none() || cells.contains(&cell));
        lowered((1..).take_while(|&rows| lowered(rows).all(is_free)).count()).collect()
    }

    /// Lets the tiles on some cells sink in one piece, as far as they can.
    pub(crate) fn sink(&mut self, cells: &[Pos]) {
        if !cells.is_empty() {
            let resting = self.resting_place(cells);
            let tiles: Vec<_> = cells.iter().map(|&cell| self.0[cell].take()).collect();
            resting.into_iter().zip(tiles).for_each(|(cell, tile)| self.0[cell] = tile);
        }
    }
}

/// The cells of the rows above `end`, from the bottom row up.
pub(crate) fn upwards(end: usize) -> impl Iterator<Item = Pos> {
    (0..end).rev().flat_map(|row| (0..WIDTH).map(move |col| Pos::new(row, col)))
}
