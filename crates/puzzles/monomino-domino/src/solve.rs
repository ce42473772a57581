//! Each board is two words: its tiles, and the left halves of its flat dominoes.
//!
//! - **Four bits to a row,** from the floor up. A block lands on the row above the highest tile in
//!   its columns, which is a count of leading zeros. Full rows and overflow are shifts and masks.
//! - **Upright dominoes need no record.** If their halves fall separately, the upper one lands on
//!   the lower, just where the whole would have stopped.
//! - **Falling.** A tile is held if it lies on the floor or on a held tile, or if the other half
//!   of its flat domino is held. Everything else sinks by one row, together, until all is held.

use turnwise_core::Lines;

use crate::input::{Block, Shape};

const ROW: u32 = 4;
/// The first column of every row.
const COLUMN: u32 = 0x11_1111;
const FLOOR: u32 = 0xf;

pub(crate) fn play(blocks: &[Block]) -> Lines<usize> {
    let mut boards = Boards::default();
    let score = blocks.iter().map(|&block| boards.take(block)).sum();
    let tiles = boards.green.tiles.count_ones() + boards.blue.tiles.count_ones();
    Lines(vec![score, tiles as usize])
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Boards {
    green: Board,
    blue: Board,
}

impl Boards {
    /// Plays one block, and returns the points of each board together.
    #[inline]
    pub(crate) fn take(&mut self, block: Block) -> usize {
        self.green.take(block) + self.blue.take(block.transposed())
    }
}

#[derive(Clone, Copy, Default)]
struct Board {
    tiles: u32,
    left_halves: u32,
}

impl Board {
    #[inline]
    fn take(&mut self, block: Block) -> usize {
        let cells: u32 = [0b1, 0b11, 0b1_0001][block.shape as usize] << block.col;
        let shift = height(self.tiles & ((cells & FLOOR) * COLUMN)) * ROW;
        self.tiles |= cells << shift;
        self.left_halves |= u32::from(block.shape == Shape::Flat) << block.col << shift;

        let mut points = 0;
        while let full @ 1.. =
            self.tiles & self.tiles >> 1 & self.tiles >> 2 & self.tiles >> 3 & COLUMN
        {
            points += full.count_ones() as usize;
            self.tiles &= !(full * FLOOR);
            self.left_halves &= self.tiles;
            self.fall();
        }
        let overflow = height(self.tiles).saturating_sub(4) * ROW;
        self.tiles >>= overflow;
        self.left_halves >>= overflow;
        points
    }

    fn fall(&mut self) {
        loop {
            let mut held = 0;
            for _ in 0..height(self.tiles) {
                held = self.tiles & (held << ROW | FLOOR);
                held |= (held & self.left_halves) << 1 | held >> 1 & self.left_halves;
            }
            if held == self.tiles {
                return;
            }
            self.tiles = held | (self.tiles & !held) >> ROW;
            self.left_halves = self.left_halves & held | (self.left_halves & !held) >> ROW;
        }
    }
}

/// How many rows there are, up to the highest tile.
fn height(tiles: u32) -> u32 {
    (u32::BITS - tiles.leading_zeros()).div_ceil(ROW)
}

#[cfg(test)]
mod tests {
    use std::collections::{HashSet, VecDeque};

    use turnwise_core::Trace;

    use super::*;
    use crate::model::RIGHT;

    /// The count of states was found independently, by a literal implementation.
    #[test]
    fn every_move_from_every_state_agrees_with_the_model() {
        let moves: Vec<Block> = Shape::ALL
            .into_iter()
            .flat_map(|shape| {
                (0..=shape.last_place().1).map(move |col| Block { shape, row: 0, col })
            })
            .collect();
        let mut seen = HashSet::from([(0, 0)]);
        let mut games = VecDeque::from([(Vec::new(), Board::default())]);
        while let Some((game, board)) = games.pop_front() {
            for &block in &moves {
                let (game, mut board) = ([&game[..], &[block]].concat(), board);
                board.take(block);
                assert_eq!(
                    play(&game).to_string(),
                    RIGHT.play(&game, &mut Trace::silent()).to_string(),
                    "{game:?}"
                );
                if seen.insert((board.tiles, board.left_halves)) {
                    games.push_back((game, board));
                }
            }
        }
        assert_eq!(seen.len(), 16_525);
    }
}
