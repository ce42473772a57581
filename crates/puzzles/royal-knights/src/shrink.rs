//! Smaller duels.

use turnwise_core::prelude::*;

use crate::input::{Duel, Knight, SIDE, Tile};
use crate::model;

impl Duel {
    pub(crate) fn smaller(&self) -> Shrinker<'_, Self> {
        let weaker = |&knight: &Knight| {
            lower(knight.health, 1).map(move |health| Knight { health, ..knight })
        };
        Shrinker::of(self)
            .drop_items(|duel| &mut duel.orders)
            .or((0..self.knights.len()).rev().map(|knight| self.without(knight)))
            .or((1..self.orders.len()).rev().map(|played| self.resumed_after(played)))
            .or(Cut::of_square(self.side(), SIDE.least).map(|cut| self.after(cut)))
            .clear_cells(|duel| &mut duel.board, Tile::Floor)
            .change_items(|duel| &mut duel.knights, Knight::trimmed)
            .change_items(|duel| &mut duel.knights, weaker)
    }

    /// A knight takes his orders with him, and the later knights move up a number.
    fn without(&self, gone: usize) -> Self {
        let mut duel = self.clone();
        duel.knights.remove(gone);
        duel.orders.retain(|order| order.knight != gone);
        duel.orders.iter_mut().for_each(|order| order.knight -= usize::from(order.knight > gone));
        duel
    }

    /// Starts from where the first orders leave the knights, since many orders only set the scene.
    fn resumed_after(&self, played: usize) -> Self {
        let (past, rest) = self.orders.split_at(played);
        let game = model::played(self, past);
        let knights = game
            .knights
            .iter()
            .map(|knight| Knight { place: knight.place, health: knight.health.max(1) as usize });
        Self { board: self.board.clone(), knights: knights.collect(), orders: rest.to_vec() }
    }

    fn after(&self, cut: Cut) -> Self {
        let squeezed = |knight: &Knight| {
            let cells = Grid::from_fn(self.side(), self.side(), |pos| knight.place.contains(pos));
            let first = cut.pos(knight.place.corner);
            let last = cut.grid(&cells).find_all(|&is_his| is_his).pop().unwrap_or(first);
            let place = Rect::new(first, last.row + 1 - first.row, last.col + 1 - first.col);
            Knight { place, ..*knight }
        };
        let knights = self.knights.iter().map(squeezed).collect();
        Self { board: cut.grid(&self.board), knights, orders: self.orders.clone() }
    }
}

impl Knight {
    /// The knight without his last row, first row, last column or first column.
    fn trimmed(&self) -> Vec<Self> {
        let shorter = Rect { rows: self.place.rows - 1, ..self.place };
        let narrower = Rect { cols: self.place.cols - 1, ..self.place };
        let (lower, further) =
            (shorter.shifted(Direction::Down), narrower.shifted(Direction::Right));
        let places = [Some(shorter), lower, Some(narrower), further].into_iter().flatten();
        places.map(|place| Self { place, ..*self }).collect()
    }
}
