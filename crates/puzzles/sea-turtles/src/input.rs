//! The sea, its turtles and its volcanoes: read, written and made smaller.

use turnwise_core::prelude::*;

pub(crate) const SIDE: Quantity = Quantity::new(text!("side-n"), 2..=20);
pub(crate) const TURTLES: Quantity =
    Quantity::new(text!("turtles-m"), 1..=10).counts(text!("turtles"));
pub(crate) const VOLCANOES: Quantity =
    Quantity::new(text!("volcanoes-k"), 0..=10).counts(text!("volcanoes"));
/// The real ceiling is unknown. Under this one, all heat together fits a 32-bit integer.
const MOST_THRESHOLD: usize = 1_000_000;
/// The highest that pressure alone reaches in a game.
pub(crate) const MOST_USUAL_THRESHOLD: usize = 1000;
pub(crate) const PRESSURE_RISE: usize = 10;

#[derive(Clone, Debug)]
pub(crate) struct Sea {
    pub(crate) coral: Grid<bool>,
    pub(crate) turtles: Vec<Pos>,
    pub(crate) volcanoes: Vec<Volcano>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Volcano {
    pub(crate) pos: Pos,
    pub(crate) threshold: usize,
}

impl Volcano {
    pub(crate) fn has_usual_threshold(self) -> bool {
        self.threshold.is_multiple_of(PRESSURE_RISE) && self.threshold <= MOST_USUAL_THRESHOLD
    }

    fn simpler(self) -> impl Iterator<Item = Self> {
        let rises = lower(self.threshold.div_ceil(PRESSURE_RISE), 1);
        let weaker = rises.map(move |rises| Self { threshold: rises * PRESSURE_RISE, ..self });
        weaker.chain(nearer_the_corner(self.pos).map(move |pos| Self { pos, ..self }))
    }
}

impl Sea {
    pub(crate) fn side(&self) -> usize {
        self.coral.rows()
    }

    pub(crate) fn haven(&self) -> Pos {
        Pos::new(self.side() - 1, self.side() - 1)
    }

    pub(crate) fn parse(scanner: &mut Scanner) -> Result<Self, InputError> {
        let side = scanner.quantity(SIDE)?;
        let turtles = scanner.quantity(TURTLES)?;
        let volcanoes = scanner.quantity(VOLCANOES)?;
        let (grid_spot, cell) = (scanner.spot(), |pos: Pos| text!("cell", cell = pos.zero_based()));
        let coral = scanner.digits(side, side, 1, cell)?.map(|&cell| cell == 1);
        let mut sea = Self { coral, turtles: Vec::new(), volcanoes: Vec::new() };
        let last_cell = grid_spot.digit(side * side - 1);
        require!(scanner, last_cell, !sea.coral[sea.haven()], "haven-is-coral");

        for number in 1..=turtles {
            let pos = sea.free_cell(scanner, text!("turtle-n", number))?;
            sea.turtles.push(pos);
        }
        for number in 1..=volcanoes {
            let pos = sea.free_cell(scanner, text!("volcano-n", number))?;
            let threshold = scanner.number(1..=MOST_THRESHOLD, text!("threshold-of", number))?;
            sea.volcanoes.push(Volcano { pos, threshold });
        }
        Ok(sea)
    }

    /// Reads the place of a turtle or a volcano, which must have nothing else on it.
    fn free_cell(&self, scanner: &mut Scanner, who: impl Worded + Copy) -> Result<Pos, InputError> {
        let spot = scanner.spot();
        let pos = scanner.pos_from(0, self.side(), self.side(), who)?;
        let cell = pos.zero_based();
        require!(scanner, spot, !self.coral[pos], "on-coral", who, cell);
        require!(scanner, spot, pos != self.haven(), "on-haven", who, cell);
        require!(scanner, spot, !self.turtles.contains(&pos), "on-turtle", who, cell);
        require!(scanner, spot, !self.has_volcano(pos), "on-volcano", who, cell);
        Ok(pos)
    }

    pub(crate) fn has_volcano(&self, pos: Pos) -> bool {
        self.volcanoes.iter().any(|volcano| volcano.pos == pos)
    }

    pub(crate) fn write(&self) -> String {
        Writer::new()
            .line((self.side(), self.turtles.len(), self.volcanoes.len()))
            .grid(&self.coral)
            .lines(self.turtles.iter().map(|pos| (pos.row, pos.col)))
            .lines(self.volcanoes.iter().map(|one| (one.pos.row, one.pos.col, one.threshold)))
            .finish()
    }

    pub(crate) fn smaller(&self) -> Shrinker<'_, Self> {
        Shrinker::of(self)
            .drop_items(|sea| &mut sea.turtles)
            .drop_items(|sea| &mut sea.volcanoes)
            .or(Cut::of_square(self.side(), SIDE.least).map(|cut| self.after(cut)))
            .clear_cells(|sea| &mut sea.coral, false)
            .change_items(|sea| &mut sea.volcanoes, |volcano| volcano.simpler())
            .change_items(|sea| &mut sea.turtles, |&pos| nearer_the_corner(pos))
    }

    fn after(&self, cut: Cut) -> Self {
        let moved = |&volcano: &Volcano| Volcano { pos: cut.pos(volcano.pos), ..volcano };
        Self {
            coral: cut.grid(&self.coral),
            turtles: cut.places(&self.turtles),
            volcanoes: self.volcanoes.iter().map(moved).collect(),
        }
    }
}
