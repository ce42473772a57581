use std::fmt::{self, Display};

use super::{Compass, Direction};

/// A cell's place, counted from 0 at the top left and ordered as text is read. It displays as
/// puzzles count, from 1: `Pos::new(0, 1)` is "(1,2)".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Rows above this one.
    pub row: usize,
    /// Columns left of this one.
    pub col: usize,
}

impl Pos {
    /// The place at a row and a column.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Every place of a board, in reading order.
    #[inline]
    pub fn all(rows: usize, cols: usize) -> impl Iterator<Item = Self> {
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Self { row, col }))
    }

    /// Every place of a board with an odd side, in a spiral from its centre: one step in each of
    /// the first two directions, two in each of the next two, then three, and so on.
    ///
    /// ```
    /// use turnwise_core::{Direction, Grid, Pos};
    ///
    /// let numbered = Pos::spiral(3, Direction::CLOCKWISE).into_iter().zip(0..);
    /// assert_eq!(Grid::new(3, 3, 0).with(numbered).to_string(), "8 1 2\n7 0 3\n6 5 4\n");
    /// ```
    pub fn spiral(side: usize, directions: [Direction; 4]) -> Vec<Self> {
        let mut cells = Vec::with_capacity(side * side);
        let mut pos = Self::new(side / 2, side / 2);
        cells.push(pos);
        for (leg, direction) in directions.into_iter().cycle().take(2 * side - 1).enumerate() {
            for _ in 0..(leg / 2 + 1).min(side - 1) {
                pos = pos.step(direction).expect("an odd side, and directions that go round");
                cells.push(pos);
            }
        }
        cells
    }

    /// The next place in a direction, unless that is above or left of the board.
    #[inline]
    pub fn step(self, direction: Direction) -> Option<Self> {
        let Self { row, col } = self;
        Some(match direction {
            Direction::Up => Self::new(row.checked_sub(1)?, col),
            Direction::Down => Self::new(row + 1, col),
            Direction::Left => Self::new(row, col.checked_sub(1)?),
            Direction::Right => Self::new(row, col + 1),
        })
    }

    /// The place so many steps away, unless that is above or left of the board.
    #[inline]
    pub fn jump(self, way: impl Into<Compass>, steps: usize) -> Option<Self> {
        let ((down, right), steps) = (way.into().offset(), steps.cast_signed());
        let row = self.row.checked_add_signed(down * steps)?;
        Some(Self::new(row, self.col.checked_add_signed(right * steps)?))
    }

    /// The way to a place that shares a side with this one.
    #[inline]
    pub fn direction_to(self, next: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == Some(next))
    }

    /// Displays it for a puzzle that counts from 0.
    ///
    /// ```
    /// assert_eq!(turnwise_core::Pos::new(0, 1).zero_based().to_string(), "(0,1)");
    /// ```
    pub fn zero_based(self) -> impl Display {
        fmt::from_fn(move |f| write!(f, "({},{})", self.row, self.col))
    }

    /// The steps to another place when nothing is in the way.
    #[inline]
    pub fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl Compass {
    /// The step that brings both row and column nearer to another place's, where they differ.
    #[inline]
    pub fn towards(from: Pos, to: Pos) -> Option<Self> {
        let signs = (to.row.cmp(&from.row) as isize, to.col.cmp(&from.col) as isize);
        Self::CLOCKWISE.into_iter().find(|way| way.offset() == signs)
    }
}

impl Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row + 1, self.col + 1)
    }
}
