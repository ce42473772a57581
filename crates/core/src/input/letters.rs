//! Grids whose cells are letters.

use crate::words::Worded;
use crate::{Grid, InputError, Scanner};

/// How a puzzle spells its cells, for reading, writing and shrinking.
///
/// ```
/// use turnwise_core::{Letters, Scanner, Writer};
///
/// const LAMPS: Letters<bool> = Letters::new(&[(b'Y', true), (b'N', false)]);
/// let lamps = Scanner::new(b"YN\nN N\n").letters(2, 2, LAMPS, |row| row)?;
/// assert_eq!(lamps.cells(), [true, false, false, false]);
/// assert_eq!(Writer::new().letters(&lamps, LAMPS).finish(), "YN\nNN\n");
/// assert_eq!(LAMPS.before(true).collect::<Vec<_>>(), [false]);
///
/// let error = Scanner::new(b"YN\nNx\n").letters(2, 2, LAMPS, |row| format!("row {row} is bad"));
/// assert_eq!(error.unwrap_err().to_string(), "line 2: row 2 is bad");
/// # Ok::<(), turnwise_core::InputError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Letters<Cell: 'static>(&'static [(u8, Cell)]);

impl<Cell: Copy + PartialEq> Letters<Cell> {
    /// Each letter, with the cell that it stands for.
    pub const fn new(letters: &'static [(u8, Cell)]) -> Self {
        Self(letters)
    }

    /// The cells whose letters come earlier in the alphabet, which make an input smaller.
    pub fn before(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let own = self.letter(cell);
        self.0.iter().filter(move |&&(letter, _)| letter < own).map(|&(_, cell)| cell)
    }

    pub(super) fn letter(self, cell: Cell) -> u8 {
        self.0.iter().find(|&&(_, known)| known == cell).expect("a cell that has a letter").0
    }

    fn cell(self, letter: u8) -> Option<Cell> {
        self.0.iter().find(|&&(known, _)| known == letter).map(|&(_, cell)| cell)
    }
}

impl Scanner<'_> {
    /// Reads a grid of letters, which may have spaces between them. `fault` words the error for a
    /// row, which it is given counted from 1.
    pub fn letters<Cell: Copy + PartialEq, Fault: Worded>(
        &mut self,
        rows: usize,
        cols: usize,
        letters: Letters<Cell>,
        fault: impl Fn(usize) -> Fault,
    ) -> Result<Grid<Cell>, InputError> {
        let mut grid = Grid::new(rows, cols, letters.0[0].1);
        for (number, row) in (1..).zip(grid.cells_mut().chunks_mut(cols)) {
            let spot = self.spot();
            self.row_of_letters(letters, row).ok_or_else(|| self.fault(spot, fault(number)))?;
        }
        Ok(grid)
    }

    fn row_of_letters<Cell: Copy + PartialEq>(
        &mut self,
        letters: Letters<Cell>,
        mut row: &mut [Cell],
    ) -> Option<()> {
        let cols = row.len();
        while !row.is_empty() {
            let word = Some(self.word()).filter(|word| [1, cols].contains(&word.len()))?;
            for (cell, &letter) in row.split_off_mut(..word.len())?.iter_mut().zip(word) {
                *cell = letters.cell(letter)?;
            }
        }
        Some(())
    }
}
