//! The room and its robots: read, written and made smaller.

use turnwise_core::prelude::*;

pub(crate) const SIDE: Quantity = Quantity::new(text!("side-n"), 2..=30);
pub(crate) const ROBOTS: Quantity =
    Quantity::new(text!("robots-k"), 1..=50).counts(text!("robots"));
pub(crate) const TURNS: Quantity = Quantity::new(text!("turns-l"), 1..=50).counts(text!("turns"));

/// What a cell with an object has in place of an amount of dust.
pub(crate) const OBJECT: i32 = -1;
/// At the start only: dust grows past it.
pub(crate) const MOST_DUST: i32 = 100;

#[derive(Clone, Debug)]
pub(crate) struct Room {
    pub(crate) dust: Grid<i32>,
    pub(crate) robots: Vec<Pos>,
    pub(crate) turns: usize,
}

impl Room {
    pub(crate) fn side(&self) -> usize {
        self.dust.rows()
    }

    pub(crate) fn parse(scanner: &mut Scanner) -> Result<Self, InputError> {
        let side = scanner.quantity(SIDE)?;
        let count = scanner.quantity(ROBOTS.at_most(side * side))?;
        let turns = scanner.quantity(TURNS)?;
        let dust = scanner.grid(side, side, OBJECT..=MOST_DUST, text!("the-dust"))?;

        let mut robots = Vec::with_capacity(count);
        let mut starts = Distinct::new(count, text!("robot-noun"), text!("starts-on"));
        for number in 1..=count {
            let spot = scanner.spot();
            let pos = scanner.pos(side, side, text!("robot-n", number))?;
            let amount = dust[pos];
            require!(scanner, spot, amount != OBJECT, "robot-on-object", number, pos);
            require!(scanner, spot, amount == 0, "robot-on-dust", number, pos, amount);
            starts.add(scanner, spot, pos)?;
            robots.push(pos);
        }
        Ok(Self { dust, robots, turns })
    }

    pub(crate) fn write(&self) -> String {
        Writer::new()
            .line((self.side(), self.robots.len(), self.turns))
            .grid(&self.dust)
            .lines(&self.robots)
            .finish()
    }

    pub(crate) fn smaller(&self) -> Shrinker<'_, Self> {
        let less = |&amount: &i32| lower(amount.max(1) as usize, 1).map(|less| less as i32);
        Shrinker::of(self)
            .lower(|room| &mut room.turns, TURNS.least)
            .drop_items(|room| &mut room.robots)
            .or(Cut::of_square(self.side(), SIDE.least).map(|cut| self.after(cut)))
            .clear_cells(|room| &mut room.dust, 0)
            .change_cells(|room| &mut room.dust, less)
            .change_items(|room| &mut room.robots, |&pos| nearer_the_corner(pos))
    }

    /// A robot whose line goes may land on dust or an object, which then makes way.
    fn after(&self, cut: Cut) -> Self {
        let robots = cut.places(&self.robots);
        let dust = cut.grid(&self.dust).with(robots.iter().map(|&pos| (pos, 0)));
        Self { dust, robots, turns: self.turns }
    }
}
