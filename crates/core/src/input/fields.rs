//! Reads what inputs are made of: quantities, places, directions and grids.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::words::Worded;
use crate::{Direction, Grid, InputError, Pos, Quantity, Scanner, Text, text};

/// Refuses the input unless a guarantee holds, with an error that points at a [`Spot`](crate::Spot).
/// Its words are a row of the calling crate's `words.md`, filled in as by [`text!`](crate::text!).
///
/// ```text
/// | `even-side` | expected an odd side, found `{side}` | 한 변은 홀수여야 하는데 {side}입니다 |
///
/// require!(scanner, spot, side % 2 == 1, "even-side", side);
/// ```
#[macro_export]
macro_rules! require {
    ($scanner:expr, $spot:expr, $holds:expr, $($message:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err($scanner.fault($spot, $crate::text!($($message)+)));
        }
    };
}

/// How a puzzle numbers its directions, for reading and for writing.
#[derive(Clone, Copy, Debug)]
pub struct Codes<Way: 'static = Direction> {
    first: usize,
    ways: &'static [Way],
}

impl<Way: Copy + PartialEq> Codes<Way> {
    /// The directions in the order of their numbers, which begin at `first`.
    pub const fn new(first: usize, ways: &'static [Way]) -> Self {
        Self { first, ways }
    }

    /// The numbers that stand for a direction.
    #[inline]
    pub const fn range(self) -> RangeInclusive<usize> {
        self.first..=self.first + self.ways.len() - 1
    }

    /// The direction that a number of the [`range`](Self::range) stands for.
    #[inline]
    pub fn way(self, code: usize) -> Way {
        self.ways[code - self.first]
    }

    /// The number of a direction.
    pub fn code(self, way: Way) -> usize {
        self.first + self.ways.iter().position(|&known| known == way).expect("a listed direction")
    }
}

/// ```
/// use turnwise_core::{Codes, Direction, Pos, Quantity, Scanner, Text};
///
/// const WAYS: Codes = Codes::new(0, &Direction::CLOCKWISE);
/// let mut scanner = Scanner::new(b"2\n5 -1\n0 7\n2 1 3\n1 3");
/// let side = scanner.quantity(Quantity::new(Text::new("the side N", "한 변 N"), 2..=9))?;
/// let heights = scanner.grid(side, side, -1..=9, Text::new("the height", "높이"))?;
/// assert_eq!(heights[Pos::new(0, 1)], -1);
/// assert_eq!(scanner.pos(side, side, "the robot")?, Pos::new(1, 0));
/// assert_eq!(scanner.direction(WAYS, "its facing")?, Direction::Left);
///
/// let error = scanner.pos(side, side, "the dock").unwrap_err();
/// assert_eq!(error.to_string(), "line 5: expected the column of the dock (1 to 2), found `3`");
/// # Ok::<(), turnwise_core::InputError>(())
/// ```
impl Scanner<'_> {
    /// Reads a quantity.
    #[inline]
    pub fn quantity(&mut self, quantity: Quantity) -> Result<usize, InputError> {
        self.number(quantity.range(), quantity.name)
    }

    /// Reads a row and a column of a board, counted from 1. An error says "the row of" `what`.
    #[inline]
    pub fn pos(
        &mut self,
        rows: usize,
        cols: usize,
        what: impl Worded + Copy,
    ) -> Result<Pos, InputError> {
        self.pos_from(1, rows, cols, what)
    }

    /// As [`pos`](Self::pos), where rows and columns are counted from `first`.
    #[inline]
    pub fn pos_from(
        &mut self,
        first: usize,
        rows: usize,
        cols: usize,
        what: impl Worded + Copy,
    ) -> Result<Pos, InputError> {
        let row = self.number(first..=first + rows - 1, text!("row-of", what))?;
        let col = self.number(first..=first + cols - 1, text!("column-of", what))?;
        Ok(Pos::new(row - first, col - first))
    }

    /// Reads a direction's number.
    #[inline(always)]
    pub fn direction<Way: Copy + PartialEq>(
        &mut self,
        codes: Codes<Way>,
        what: impl Worded,
    ) -> Result<Way, InputError> {
        Ok(codes.way(self.number(codes.range(), what)?))
    }

    /// Reads a grid of numbers. An error says `what` "on cell (1,2)". For single digits,
    /// [`digits`](Self::digits) also takes rows that have no spaces.
    #[inline]
    pub fn grid<T>(
        &mut self,
        rows: usize,
        cols: usize,
        range: RangeInclusive<T>,
        what: Text,
    ) -> Result<Grid<T>, InputError>
    where
        T: TryFrom<i64> + PartialOrd + Display + Copy,
    {
        let mut grid = Grid::new(rows, cols, *range.start());
        for (pos, cell) in grid.positions().zip(grid.cells_mut()) {
            *cell = self.number(range.clone(), text!("on-cell", what, pos))?;
        }
        Ok(grid)
    }
}
