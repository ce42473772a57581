//! The camps and the stores: read, written and made smaller.

use turnwise_core::prelude::*;

use crate::game::{CutOff, PEOPLE, SIDE, Town};
use crate::model::RIGHT;

impl Town {
    pub(crate) fn parse(scanner: &mut Scanner) -> Result<Self, InputError> {
        let side = scanner.quantity(SIDE)?;
        let count_spot = scanner.spot();
        let count = scanner.quantity(PEOPLE.at_most(side * side))?;
        let camps = scanner.grid(side, side, 0..=1_u8, text!("the-number"))?.map(|&cell| cell == 1);
        let camp_count = camps.cells().iter().filter(|&&is_camp| is_camp).count();

        require!(scanner, count_spot, camp_count >= count, "few-camps", count, camp_count);

        let first_store = scanner.spot();
        let mut taken = Distinct::new(count, text!("a-person"), text!("wants-store"));
        let mut stores = Vec::with_capacity(count);
        for number in 1..=count {
            let (spot, what) = (scanner.spot(), text!("store-of", number));
            let store = scanner.pos(side, side, what)?;
            require!(scanner, spot, !camps[store], "store-on-camp", what, store);
            taken.add(scanner, spot, store)?;
            stores.push(store);
        }

        // Only playing tells whether everybody gets there.
        let town = Self { camps, stores, known_answer: None };
        let CutOff { number, minute } = match RIGHT.play(&town, &mut Trace::silent()) {
            Ok(minutes) => return Ok(Self { known_answer: Some(minutes), ..town }),
            Err(cut_off) => cut_off,
        };

        let spot = first_store.plus(2 * (number - 1));
        Err(scanner.fault(spot, text!("no-way-to-store", number, minute)))
    }

    pub(crate) fn write(&self) -> String {
        let header = [self.side(), self.stores.len()];
        Writer::new().line(header).grid(&self.camps).lines(&self.stores).finish()
    }

    pub(crate) fn smaller(&self) -> Shrinker<'_, Self> {
        Shrinker::of(self)
            .drop_items(|town| &mut town.stores)
            .or(Cut::of_square(self.side(), SIDE.least).map(|cut| self.after(cut)))
            .clear_cells(|town| &mut town.camps, false)
            .or(self.without_a_person_and_a_camp())
            .change_items(|town| &mut town.stores, |&store| nearer_the_corner(store))
    }

    fn after(&self, cut: Cut) -> Self {
        let stores = cut.places(&self.stores);
        Self { camps: cut.grid(&self.camps), stores, known_answer: None }
    }

    /// A camp that is left behind would draw somebody else, and change their whole walk.
    fn without_a_person_and_a_camp(&self) -> impl Iterator<Item = Self> {
        let camps = self.camps.find_all(|&is_camp| is_camp).into_iter();
        camps.flat_map(move |camp| {
            (0..self.stores.len()).map(move |person| {
                let mut town = self.clone();
                town.camps[camp] = false;
                town.stores.remove(person);
                town
            })
        })
    }
}
