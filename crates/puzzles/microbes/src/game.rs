//! The game as it stands, and what can be read from it.

use turnwise_core::prelude::*;

/// The number of the colony on each cell, or [`EMPTY`].
pub(crate) type Dish = Grid<usize>;

pub(crate) const EMPTY: usize = 0;

pub(crate) struct Lab {
    pub(crate) dish: Dish,
    pub(crate) colonies: Vec<Colony>,
}

pub(crate) struct Colony {
    /// That of the experiment which brought it, from 1.
    pub(crate) number: usize,
    /// In reading order.
    pub(crate) cells: Vec<Pos>,
    /// The least rectangle around the cells.
    pub(crate) bounds: Rect,
    pub(crate) first_area: usize,
}

/// What became of a colony that a new one landed on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fate {
    Eaten,
    Split,
    Bitten,
}

impl Colony {
    pub(crate) fn area(&self) -> usize {
        self.cells.len()
    }

    /// Whether steps in these ways lead from one of its cells to all of them.
    pub(crate) fn is_joined(&self, dish: &Dish, start: Pos, ways: [Direction; 4]) -> bool {
        dish.search(start, ways, |pos| dish[pos] == self.number).reached().len() == self.area()
    }

    /// The corners that keep its box inside the dish, by least x and then least y.
    pub(crate) fn corners(&self, dish: &Dish) -> impl Iterator<Item = Pos> + use<> {
        Pos::all(dish.rows() + 1 - self.bounds.rows, dish.cols() + 1 - self.bounds.cols)
    }

    /// Only its own cells need be empty: the gaps in its box may hold other colonies.
    pub(crate) fn fits(&self, dish: &Dish, corner: Pos) -> bool {
        self.cells.iter().all(|&pos| dish[shifted(pos, self.bounds.corner, corner)] == EMPTY)
    }

    pub(crate) fn move_to(&mut self, corner: Pos) {
        self.cells.iter_mut().for_each(|pos| *pos = shifted(*pos, self.bounds.corner, corner));
        self.bounds.corner = corner;
    }

    pub(crate) fn paint(&self, dish: &mut Dish, value: usize) {
        self.cells.iter().for_each(|&pos| dish[pos] = value);
    }
}

/// For each side that two colonies share, their numbers, the lower first.
pub(crate) fn contacts(dish: &Dish) -> Vec<[usize; 2]> {
    let mut contacts = Vec::new();
    for (pos, &here) in dish.iter().filter(|&(_, &here)| here != EMPTY) {
        for way in [Direction::Down, Direction::Right] {
            let there = dish.step(pos, way).map_or(EMPTY, |next| dish[next]);
            if there != EMPTY && there != here {
                contacts.push([here.min(there), here.max(there)]);
            }
        }
    }
    contacts
}

/// The least rectangle around some cells, which are in reading order.
pub(crate) fn around(cells: &[Pos]) -> Rect {
    let (top, bottom) = (cells[0].row, cells[cells.len() - 1].row);
    let widen = |(left, right): (usize, usize), pos: &Pos| (left.min(pos.col), right.max(pos.col));
    let (left, right) = cells.iter().fold((usize::MAX, 0), widen);
    Rect::new(Pos::new(top, left), bottom - top + 1, right - left + 1)
}

fn shifted(pos: Pos, from: Pos, to: Pos) -> Pos {
    Pos::new(pos.row - from.row + to.row, pos.col - from.col + to.col)
}
