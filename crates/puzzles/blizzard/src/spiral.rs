//! The order of the cells.

use turnwise_core::Direction::{self, Down, Left, Right, Up};
use turnwise_core::Pos;

/// Every cell of the board by its number: the centre, then left 1, down 1, right 2, up 2, left 3
/// and so on, to the top left corner.
pub(crate) fn walk(side: usize) -> Vec<Pos> {
    let mut cells = Vec::with_capacity(side * side);
    cells.push(Pos::new(side / 2, side / 2));
    for (leg, direction) in [Left, Down, Right, Up].into_iter().cycle().enumerate() {
        for _ in 0..=leg / 2 {
            let Some(next) = cells[cells.len() - 1].step(direction) else { return cells };
            cells.push(next);
        }
    }
    cells
}

/// The number of the cell so many steps from the centre. Ring k ends at (2k + 1)² − 1, and its
/// four middles lie 7k, 5k, 3k and k cells before that.
pub(crate) fn number_at(direction: Direction, steps: usize) -> usize {
    let before_end = match direction {
        Left => 7,
        Down => 5,
        Right => 3,
        Up => 1,
    };
    4 * steps * (steps + 1) - before_end * steps
}
