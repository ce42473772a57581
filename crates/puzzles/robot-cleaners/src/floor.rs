//! The floor as it stands, and what a robot can reach and clean on it.

use std::cmp::Reverse;

use turnwise_core::prelude::*;

use crate::input::{OBJECT, SIDE};

/// The most dust that a robot takes from one cell.
pub(crate) const SUCTION: i32 = 20;
pub(crate) const GROWTH: i32 = 5;
/// In the order that settles a tie.
pub(crate) const FACINGS: [Direction; 4] = [Right, Down, Left, Up];

/// A set of cells, as a word for each row and a bit for each column. Row 0 is in word 1, so that
/// every row has a word above it and below it.
type Cells = [u32; SIDE.most + 2];

pub(crate) struct Floor {
    pub(crate) dust: Grid<i32>,
    pub(crate) robots: Vec<Pos>,
    pub(crate) has_robot: Grid<bool>,
    /// The cells with no object and no robot.
    open: Cells,
}

impl Floor {
    pub(crate) fn new(dust: &Grid<i32>, robots: &[Pos]) -> Self {
        let has_robot = dust.map(|_| false).with(robots.iter().map(|&pos| (pos, true)));
        let mut floor =
            Self { dust: dust.clone(), robots: robots.to_vec(), has_robot, open: Cells::default() };
        dust.positions().for_each(|pos| floor.update_open(pos));
        floor
    }

    fn is_open(&self, pos: Pos) -> bool {
        self.dust[pos] != OBJECT && !self.has_robot[pos]
    }

    fn update_open(&mut self, pos: Pos) {
        let others = self.open[pos.row + 1] & !(1 << pos.col);
        self.open[pos.row + 1] = others | u32::from(self.is_open(pos)) << pos.col;
    }

    pub(crate) fn total(&self) -> i32 {
        self.dust.cells().iter().map(|&amount| amount.max(0)).sum()
    }

    pub(crate) fn place(&mut self, robot: usize, to: Pos) {
        let from = std::mem::replace(&mut self.robots[robot], to);
        for (pos, has_robot) in [(from, false), (to, true)] {
            self.has_robot[pos] = has_robot;
            self.update_open(pos);
        }
    }

    /// A mistaken `wipe` may remove an object, which opens its cell.
    pub(crate) fn clean(&mut self, pos: Pos, wipe: fn(i32) -> i32) {
        self.dust[pos] = wipe(self.dust[pos]);
        self.update_open(pos);
    }

    /// Of the wanted cells at the fewest steps, the first in reading order. It may be `from`
    /// itself. The search widens a whole row at a time, because robots that can reach no dust
    /// search the whole room in every turn.
    pub(crate) fn nearest(&self, from: Pos, is_wanted: impl Fn(Pos) -> bool) -> Option<Pos> {
        if is_wanted(from) {
            return Some(from);
        }
        let (mut unseen, mut ring) = (self.open, Cells::default());
        ring[from.row + 1] = 1 << from.col;
        while ring != Cells::default() {
            let last = ring;
            for word in 1..=SIDE.most {
                let beside = last[word - 1] | last[word + 1] | last[word] << 1 | last[word] >> 1;
                ring[word] = beside & unseen[word];
                unseen[word] &= !beside;
            }
            for (row, mut cols) in ring[1..].iter().copied().enumerate() {
                while cols != 0 {
                    let pos = Pos::new(row, cols.trailing_zeros() as usize);
                    if is_wanted(pos) {
                        return Some(pos);
                    }
                    cols &= cols - 1;
                }
            }
        }
        None
    }

    /// The steps from a robot's cell to all that it can reach.
    pub(crate) fn routes(&self, from: Pos, order: [Direction; 4]) -> Search {
        self.dust.search(from, order, |pos| self.is_open(pos))
    }

    /// A robot's own cell and those that share a side with it, but for the one behind it.
    pub(crate) fn within_reach(
        &self,
        pos: Pos,
        facing: Direction,
    ) -> impl Iterator<Item = Pos> + use<> {
        let sides = [facing.anticlockwise(), facing, facing.clockwise()];
        std::iter::once(pos).chain(sides.map(|way| self.dust.step(pos, way)).into_iter().flatten())
    }

    /// What a robot would clean with each of the [`FACINGS`], given the `worth` of a cell's dust:
    /// its own cell and all that are beside it, less the one behind.
    pub(crate) fn worths(&self, pos: Pos, worth: fn(i32) -> i32) -> [i32; 4] {
        let beside = |way| self.dust.step(pos, way).map_or(0, |cell| worth(self.dust[cell]));
        let behind = FACINGS.map(|facing| beside(facing.opposite()));
        let all = worth(self.dust[pos]) + behind.iter().sum::<i32>();
        behind.map(|spared| all - spared)
    }
}

/// The first of the facings that are worth the most.
pub(crate) fn best(worths: [i32; 4]) -> Direction {
    FACINGS.into_iter().zip(worths).min_by_key(|&(_, worth)| Reverse(worth)).expect("four ways").0
}

/// The dust that spreads to a clean cell.
#[inline]
pub(crate) fn drift(dust: &Grid<i32>, pos: Pos) -> i32 {
    dust.neighbours(pos).map(|next| dust[next].max(0)).sum::<i32>() / 10
}

/// The nearest dust for a robot that passes through the others, but does not stop on one.
pub(crate) fn through_robots(floor: &Floor, from: Pos) -> Option<Pos> {
    if floor.dust[from] > 0 {
        return Some(from);
    }
    Floor::new(&floor.dust, &[from])
        .nearest(from, |pos| floor.dust[pos] > 0 && !floor.has_robot[pos])
}
