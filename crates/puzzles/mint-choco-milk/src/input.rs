//! The class on its first morning: read, written and made smaller.

use std::ops::RangeInclusive;

use turnwise_core::prelude::*;

use crate::food::Food;

pub(crate) const SIDE: Quantity = Quantity::new(text!("side-n"), 1..=50);
pub(crate) const DAYS: Quantity = Quantity::new(text!("days-t"), 1..=30).counts(text!("days"));
pub(crate) const FAITH: RangeInclusive<usize> = 1..=100;

const FOODS: Letters<Food> =
    Letters::new(&[(b'C', Food::CHOCO), (b'M', Food::MILK), (b'T', Food::MINT)]);
/// Shrinking stops here, as the judge may have no class of one student.
pub(crate) const LEAST_TESTED_SIDE: usize = 2;

#[derive(Clone, Debug)]
pub(crate) struct Class {
    pub(crate) days: usize,
    pub(crate) foods: Grid<Food>,
    pub(crate) faith: Grid<usize>,
}

impl Class {
    pub(crate) fn side(&self) -> usize {
        self.foods.rows()
    }

    pub(crate) fn parse(scanner: &mut Scanner) -> Result<Self, InputError> {
        let side = scanner.quantity(SIDE)?;
        let days = scanner.quantity(DAYS)?;
        let foods = scanner.letters(side, side, FOODS, |row| text!("bad-row", row, side))?;
        let faith = scanner.grid(side, side, FAITH, text!("the-faith"))?;
        Ok(Self { days, foods, faith })
    }

    pub(crate) fn write(&self) -> String {
        Writer::new()
            .line((self.side(), self.days))
            .letters(&self.foods, FOODS)
            .grid(&self.faith)
            .finish()
    }

    pub(crate) fn smaller(&self) -> Shrinker<'_, Self> {
        // Faith that drops by fours keeps the way in which a leader spreads.
        let weaker = |&faith: &usize| {
            let same_way =
                lower((faith - 1) / 4, 0).map(move |fours| 4 * fours + (faith - 1) % 4 + 1);
            same_way.chain(lower(faith, *FAITH.start()))
        };
        Shrinker::of(self)
            .lower(|class| &mut class.days, DAYS.least)
            .or(Cut::of_square(self.side(), LEAST_TESTED_SIDE).map(|cut| self.after(cut)))
            .clear_cells(|class| &mut class.faith, *FAITH.start())
            .change_cells(|class| &mut class.faith, weaker)
            .change_cells(|class| &mut class.foods, |&food| FOODS.before(food))
    }

    fn after(&self, cut: Cut) -> Self {
        Self { days: self.days, foods: cut.grid(&self.foods), faith: cut.grid(&self.faith) }
    }
}
