//! Rectangular boards, and the ways across them.

use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};

use crate::{Text, spaced};

/// A rectangle of cells. It displays as rows of values with spaces between them.
///
/// ```
/// use turnwise_core::{Direction, Grid, Pos};
///
/// let mut grid = Grid::new(2, 3, 0);
/// let corner = Pos::new(0, 0);
/// assert_eq!(grid.step(corner, Direction::Up), None);
/// let below = grid.step(corner, Direction::Down).unwrap();
/// grid[below] = 7;
/// assert_eq!(grid.to_string(), "0 0 0\n7 0 0\n");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with the same value in every cell.
    pub fn new(rows: usize, cols: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { rows, cols, cells: vec![value; rows * cols] }
    }

    /// A grid filled in reading order.
    pub fn from_fn(rows: usize, cols: usize, value: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(rows * cols);
        cells.extend(Pos::all(rows, cols).map(value));
        Self { rows, cols, cells }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The cells in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The cells in reading order, to change.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The cells of one row.
    pub fn row(&self, row: usize) -> &[T] {
        &self.cells[row * self.cols..][..self.cols]
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        Pos::all(self.rows, self.cols)
    }

    /// Every cell with its position, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.positions().zip(&self.cells)
    }

    /// The next position in a direction, unless that is off the grid.
    pub fn step(&self, from: Pos, direction: Direction) -> Option<Pos> {
        from.step(direction).filter(|to| to.row < self.rows && to.col < self.cols)
    }

    /// The positions that share a side with this one.
    pub fn neighbours(&self, of: Pos) -> impl Iterator<Item = Pos> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(of, direction))
    }

    /// A grid of the same shape with each cell converted.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { rows: self.rows, cols: self.cols, cells: self.cells.iter().map(convert).collect() }
    }

    fn offset(&self, pos: Pos) -> usize {
        assert!(pos.col < self.cols, "{pos} is off the grid");
        pos.row * self.cols + pos.col
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.offset(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let offset = self.offset(pos);
        &mut self.cells[offset]
    }
}

impl<T: Display> Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.rows).try_for_each(|row| f.write_str(&spaced(self.row(row))))
    }
}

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
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Every place of a board, in reading order.
    pub fn all(rows: usize, cols: usize) -> impl Iterator<Item = Self> {
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Self { row, col }))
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

    /// The way to a place that shares a side with this one.
    pub fn direction_to(self, next: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == Some(next))
    }

    /// The steps to another place when nothing is in the way.
    pub fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row + 1, self.col + 1)
    }
}

/// A way to a cell that shares a side. `direction as usize` is its index in [`Direction::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// Up, down, left, right.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The way back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// Whether it is up or down.
    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// Its name in a caption. Every Korean name ends in 쪽, so the same particles follow each.
    pub const fn name(self) -> Text {
        match self {
            Self::Up => Text::new("up", "위쪽"),
            Self::Down => Text::new("down", "아래쪽"),
            Self::Left => Text::new("left", "왼쪽"),
            Self::Right => Text::new("right", "오른쪽"),
        }
    }
}
