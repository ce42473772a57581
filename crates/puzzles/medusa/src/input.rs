//! The town and its warriors: read, written and made smaller.

use turnwise_core::prelude::*;

pub(crate) const SIDE: Quantity = Quantity::new(text!("side-n"), 4..=50);
pub(crate) const WARRIORS: Quantity =
    Quantity::new(text!("warriors-m"), 0..=300).counts(text!("warriors"));

#[derive(Clone, Debug)]
pub(crate) struct Town {
    pub(crate) off_road: Grid<bool>,
    pub(crate) house: Pos,
    pub(crate) park: Pos,
    pub(crate) warriors: Vec<Pos>,
}

impl Town {
    pub(crate) fn side(&self) -> usize {
        self.off_road.rows()
    }

    /// Everywhere that Medusa can walk to from a cell, preferring up, down, left, right.
    pub(crate) fn roads_from(&self, start: Pos) -> Search {
        self.off_road.search(start, Direction::ALL, |pos| !self.off_road[pos])
    }

    pub(crate) fn parse(scanner: &mut Scanner) -> Result<Self, InputError> {
        let side = scanner.quantity(SIDE)?;
        let count = scanner.quantity(WARRIORS)?;
        let house_spot = scanner.spot();
        let house = scanner.pos_from(0, side, side, text!("the-house"))?;
        let park_spot = scanner.spot();
        let park = scanner.pos_from(0, side, side, text!("the-park"))?;
        let home = house.zero_based();
        require!(scanner, park_spot, park != house, "park-at-home", home);

        let mut warriors = Vec::with_capacity(count);
        for number in 1..=count {
            let (spot, who) = (scanner.spot(), text!("warrior-n", number));
            let pos = scanner.pos_from(0, side, side, who)?;
            require!(scanner, spot, pos != house, "warrior-at-home", who, home);
            warriors.push(pos);
        }

        let cell = |pos: Pos| text!("town-cell", cell = pos.zero_based());
        let off_road = scanner.digits(side, side, 1, cell)?.map(|&cell| cell == 1);
        for (spot, pos, what) in
            [(house_spot, house, text!("the-house")), (park_spot, park, text!("the-park"))]
        {
            require!(scanner, spot, !off_road[pos], "not-on-road", what, cell = pos.zero_based());
        }
        Ok(Self { off_road, house, park, warriors })
    }

    pub(crate) fn write(&self) -> String {
        let from_zero = |pos: &Pos| (pos.row, pos.col);
        Writer::new()
            .line((self.side(), self.warriors.len()))
            .line([&self.house, &self.park].map(from_zero))
            .line(self.warriors.iter().map(from_zero).collect::<Vec<_>>())
            .grid(&self.off_road)
            .finish()
    }

    pub(crate) fn smaller(&self) -> Shrinker<'_, Self> {
        Shrinker::of(self)
            .drop_items(|town| &mut town.warriors)
            .or(Cut::of_square(self.side(), SIDE.least).map(|cut| self.after(cut)))
            .clear_cells(|town| &mut town.off_road, false)
            .change(|town| &mut town.park, nearer_the_corner)
            .change(|town| &mut town.house, nearer_the_corner)
            .change_items(|town| &mut town.warriors, |&pos| nearer_the_corner(pos))
    }

    fn after(&self, cut: Cut) -> Self {
        Self {
            off_road: cut.grid(&self.off_road),
            house: cut.pos(self.house),
            park: cut.pos(self.park),
            warriors: cut.places(&self.warriors),
        }
    }
}
