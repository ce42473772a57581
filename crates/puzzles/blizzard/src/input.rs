//! The marbles and the spells: read, written and made smaller.

use turnwise_core::prelude::*;

pub(crate) const SIDE: Quantity = Quantity::new(text!("side-n"), 3..=49);
pub(crate) const SPELLS: Quantity =
    Quantity::new(text!("spells-m"), 1..=100).counts(text!("spell-count"));
pub(crate) const MARBLES: Quantity =
    Quantity::new(text!("all-marbles"), 0..=capacity(SIDE.most)).counts(text!("marble-count"));
const WAYS: Codes = Codes::new(1, &Direction::ALL);
/// The directions in which the spiral leaves the centre.
pub(crate) const WINDING: [Direction; 4] = [Left, Down, Right, Up];
/// A run of this many explodes.
pub(crate) const BLAST: usize = 4;

/// Its colour: 1, 2 or 3.
pub(crate) type Marble = u8;

#[derive(Clone, Debug)]
pub(crate) struct Storm {
    pub(crate) side: usize,
    /// From cell 1 outwards.
    pub(crate) marbles: Vec<Marble>,
    pub(crate) spells: Vec<Spell>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Spell {
    pub(crate) direction: Direction,
    pub(crate) reach: usize,
}

/// How many marbles fit on a board.
pub(crate) const fn capacity(side: usize) -> usize {
    side * side - 1
}

/// A board with a line of marbles wound round its centre, and 0 elsewhere.
pub(crate) fn wound(side: usize, line: impl Iterator<Item = Marble>) -> Grid<Marble> {
    Grid::new(side, side, 0).with(Pos::spiral(side, WINDING).into_iter().skip(1).zip(line))
}

impl Storm {
    pub(crate) fn parse(scanner: &mut Scanner) -> Result<Self, InputError> {
        let (spot, side) = (scanner.spot(), scanner.quantity(SIDE)?);
        require!(scanner, spot, side % 2 == 1, "even-side", side);
        let count = scanner.quantity(SPELLS)?;
        let marbles = parse_marbles(scanner, side)?;
        let fields = [(WAYS.range(), text!("the-direction")), (1..=side / 2, text!("the-reach"))];
        let spell = |[code, reach]: [usize; 2]| Spell { direction: WAYS.way(code), reach };
        Ok(Self { side, marbles, spells: scanner.items(count, text!("a-spell"), fields, spell)? })
    }

    pub(crate) fn write(&self) -> String {
        let board = wound(self.side, self.marbles.iter().copied());
        let spells = self.spells.iter().map(|spell| (WAYS.code(spell.direction), spell.reach));
        Writer::new().line((self.side, self.spells.len())).grid(&board).lines(spells).finish()
    }

    /// Works on the line, so that no gap opens. The parser turns down what makes a run of four.
    pub(crate) fn smaller(&self) -> Shrinker<'_, Self> {
        let shorter =
            |&spell: &Spell| lower(spell.reach, 1).map(move |reach| Spell { reach, ..spell });
        Shrinker::of(self)
            .drop_items(|storm| &mut storm.spells)
            .or(lower(self.side / 2, 1).map(|rings| self.inner_rings(rings)))
            .drop_items(|storm| &mut storm.marbles)
            .change_items(|storm| &mut storm.spells, shorter)
            .change_items(|storm| &mut storm.marbles, |&colour| 1..colour)
    }

    fn inner_rings(&self, rings: usize) -> Self {
        let mut inner = Self { side: 2 * rings + 1, ..self.clone() };
        inner.marbles.truncate(capacity(inner.side));
        inner.spells.iter_mut().for_each(|spell| spell.reach = spell.reach.min(rings));
        inner
    }
}

fn parse_marbles(scanner: &mut Scanner, side: usize) -> Result<Vec<Marble>, InputError> {
    let first_cell = scanner.spot();
    let spot = |pos: Pos| first_cell.digit(pos.row * side + pos.col);
    let board = scanner.digits(side, side, 3, |pos| text!("colour-on", pos))?;
    let spiral = Pos::spiral(side, WINDING);
    let (centre, cells) = (spiral[0], &spiral[1..]);
    require!(scanner, spot(centre), board[centre] == 0, "marble-on-centre", centre);

    let marbles: Vec<_> = cells.iter().map(|&pos| board[pos]).take_while(|&it| it != 0).collect();
    if let Some(&stray) = cells[marbles.len()..].iter().find(|&&pos| board[pos] != 0) {
        let message = text!("marble-after-gap", stray, gap = cells[marbles.len()]);
        return Err(scanner.fault(spot(stray), message));
    }
    if let Some(first) = marbles.windows(BLAST).position(|run| run == [run[0]; BLAST]) {
        let (from, to, colour) = (cells[first], cells[first + BLAST - 1], marbles[first]);
        let message = text!("run-at-first", colour, from, to);
        return Err(scanner.fault(spot(to), message));
    }
    Ok(marbles)
}
