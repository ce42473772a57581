//! The game as it stands, and what can be read from it.

use std::ops::Range;

use turnwise_core::prelude::*;

use crate::food::Food;
use crate::input::SIDE;

/// The class as it stands.
pub(crate) struct Room {
    pub(crate) foods: Grid<Food>,
    pub(crate) faith: Grid<usize>,
    pub(crate) is_defending: Grid<bool>,
    /// The students, group by group. One list spares an allocation for each group.
    pub(crate) seats: Vec<Pos>,
}

/// A group as it leaves lunch.
pub(crate) struct Group {
    pub(crate) food: Food,
    pub(crate) leader: Pos,
    /// The leader's.
    pub(crate) faith: usize,
    pub(crate) seats: Range<usize>,
}

/// A leader meeting a student of another food, with the numbers that they met with.
pub(crate) struct Attempt {
    pub(crate) target: Pos,
    pub(crate) eagerness: usize,
    pub(crate) faith: usize,
    pub(crate) is_strong: bool,
}

impl Room {
    /// Seats everyone who is joined to a student by neighbours of the very same food. Most of the
    /// time goes here, so `waiting` is the bare cells of the foods, less those who are seated.
    pub(crate) fn seat_group(&mut self, first: Pos, waiting: &mut [Option<Food>]) -> Range<usize> {
        let (food, side, start) = (self.foods[first], self.foods.rows(), self.seats.len());
        let mut invite = |seats: &mut Vec<Pos>, row: usize, col: usize| {
            if row < side && col < side && waiting[row * side + col] == Some(food) {
                waiting[row * side + col] = None;
                seats.push(Pos { row, col });
            }
        };
        invite(&mut self.seats, first.row, first.col);
        let mut head = start;
        while let Some(&Pos { row, col }) = self.seats.get(head) {
            invite(&mut self.seats, row.wrapping_sub(1), col);
            invite(&mut self.seats, row + 1, col);
            invite(&mut self.seats, row, col.wrapping_sub(1));
            invite(&mut self.seats, row, col + 1);
            head += 1;
        }
        start..head
    }

    /// Whoever ranks first on these seats.
    pub(crate) fn first_of(&self, seats: Range<usize>) -> Pos {
        let members = self.seats[seats].iter().copied();
        members.min_by_key(|&pos| rank(self.faith[pos], pos)).expect("no group is empty")
    }

    pub(crate) fn members(&self, group: &Group) -> &[Pos] {
        &self.seats[group.seats.clone()]
    }

    /// The faith in each of [`Food::PRINTED`].
    pub(crate) fn totals(&self) -> [usize; 7] {
        let mut by_code = [0; 8];
        for (food, faith) in self.foods.cells().iter().zip(self.faith.cells()) {
            by_code[food.code()] += faith;
        }
        Food::PRINTED.map(|food| by_code[food.code()])
    }
}

impl Group {
    /// What the leader had before the others gave theirs.
    pub(crate) fn faith_before_lunch(&self) -> usize {
        self.faith + 1 - self.seats.len()
    }
}

/// Sorts the most faith first, then the lowest row, then the lowest column. One number compares
/// faster than a tuple.
pub(crate) fn rank(faith: usize, pos: Pos) -> impl Ord {
    let place = pos.row * SIDE.most + pos.col;
    place as isize - (faith * SIDE.most * SIDE.most) as isize
}
