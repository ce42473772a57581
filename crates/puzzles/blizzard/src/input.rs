//! The marbles and the spells, read and written.

use turnwise_core::{Direction, Grid, InputError, Pos, Scanner, spaced};

use crate::spiral;

pub(crate) const MAX_SIDE: usize = 49;
pub(crate) const MAX_SPELLS: usize = 100;
/// A run of this many explodes.
pub(crate) const BLAST: usize = 4;

/// 1, 2 or 3.
pub(crate) type Colour = u8;

#[derive(Clone, Debug)]
pub(crate) struct Storm {
    pub(crate) side: usize,
    /// From cell 1 outwards.
    pub(crate) marbles: Vec<Colour>,
    pub(crate) spells: Vec<Spell>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Spell {
    pub(crate) direction: Direction,
    pub(crate) reach: usize,
}

/// How many marbles fit on a board.
pub(crate) fn capacity(side: usize) -> usize {
    side * side - 1
}

impl Storm {
    pub(crate) fn parse(scanner: &mut Scanner) -> Result<Self, InputError> {
        let first = scanner.spot();
        let side = scanner.number(3..=MAX_SIDE, "the board's side N")?;
        if side.is_multiple_of(2) {
            return Err(scanner.refuse(first, format!("expected an odd side N, found `{side}`")));
        }
        let count = scanner.number(1..=MAX_SPELLS, "the number of spells M")?;
        let marbles = parse_marbles(scanner, side)?;
        let fields = [(1..=4, "the direction"), (1..=side / 2, "the reach")];
        let spell =
            |[code, reach]: [usize; 2]| Spell { direction: Direction::ALL[code - 1], reach };
        Ok(Self { side, marbles, spells: scanner.items(count, "spell", fields, spell)? })
    }

    pub(crate) fn write(&self) -> String {
        let mut board = Grid::new(self.side, self.side, 0);
        spiral::walk(self.side)[1..]
            .iter()
            .zip(&self.marbles)
            .for_each(|(&pos, &colour)| board[pos] = colour);
        let mut text = spaced([self.side, self.spells.len()]) + &board.to_string();
        text.extend(
            self.spells.iter().map(|spell| spaced([spell.direction as usize + 1, spell.reach])),
        );
        text
    }
}

fn parse_marbles(scanner: &mut Scanner, side: usize) -> Result<Vec<Colour>, InputError> {
    let first_cell = scanner.spot();
    let board = scanner.digit_grid(side, side, 3, |pos| format!("the colour on cell {pos}"))?;
    let refuse = |pos: Pos, message| {
        Err(scanner.refuse(first_cell.digit(pos.row * side + pos.col), message))
    };

    let cells = spiral::walk(side);
    let (centre, cells) = (cells[0], &cells[1..]);
    if board[centre] != 0 {
        return refuse(
            centre,
            format!("expected 0 on the centre, {centre}, which never holds a marble"),
        );
    }
    let marbles: Vec<Colour> =
        cells.iter().map(|&pos| board[pos]).take_while(|&colour| colour != 0).collect();
    if let Some(&stray) = cells[marbles.len()..].iter().find(|&&pos| board[pos] != 0) {
        let gap = cells[marbles.len()];
        return refuse(
            stray,
            format!(
                "the marble on {stray} follows a gap at {gap}: marbles must fill the spiral from the centre"
            ),
        );
    }
    if let Some(first) = marbles.windows(BLAST).position(|run| run == [run[0]; BLAST]) {
        let (from, to, colour) = (cells[first], cells[first + BLAST - 1], marbles[first]);
        return refuse(
            to,
            format!(
                "the spiral starts with a run of four of colour {colour}, from {from} to {to}: expected at most three"
            ),
        );
    }
    Ok(marbles)
}
