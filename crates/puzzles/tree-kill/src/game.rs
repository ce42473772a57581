//! The game as it stands, and what can be read from it.

use turnwise_core::prelude::*;

use crate::input::{Cell, Plan};

/// The forest as it stands.
pub(crate) struct Forest<'a> {
    pub(crate) plan: &'a Plan,
    pub(crate) cells: Grid<Cell>,
    /// Each cell's last poisoned year, or 0.
    pub(crate) poisoned_until: Grid<usize>,
    pub(crate) year: usize,
    pub(crate) killed: i64,
}

impl Forest<'_> {
    pub(crate) fn trees(&self, pos: Pos) -> usize {
        self.cells[pos].trees()
    }

    pub(crate) fn has_trees(&self, pos: Pos) -> bool {
        self.trees(pos) > 0
    }

    pub(crate) fn is_wall(&self, pos: Pos) -> bool {
        self.cells[pos] == Cell::Wall
    }

    /// Poisoned or not.
    pub(crate) fn is_empty(&self, pos: Pos) -> bool {
        self.cells[pos] == Cell::EMPTY
    }

    pub(crate) fn is_poisoned(&self, pos: Pos) -> bool {
        self.poisoned_until[pos] >= self.year.max(1)
    }

    pub(crate) fn is_open(&self, pos: Pos) -> bool {
        self.is_empty(pos) && !self.is_poisoned(pos)
    }

    /// What a spray kills if its runs go on through the cells that it `passes`.
    pub(crate) fn kills(&self, centre: Pos, passes: impl Fn(&Self, Pos) -> bool) -> usize {
        let along = |way| -> usize {
            let run = self.diagonal(centre, way).take_while(|&pos| passes(self, pos));
            run.map(|pos| self.trees(pos)).sum()
        };
        self.trees(centre) + Compass::DIAGONALS.into_iter().map(along).sum::<usize>()
    }

    /// The centre, then each run up to and including the cell that stops it.
    pub(crate) fn covered(&self, centre: Pos, passes: impl Fn(&Self, Pos) -> bool) -> Vec<Pos> {
        let mut covered = vec![centre];
        for way in Compass::DIAGONALS {
            for pos in self.diagonal(centre, way) {
                covered.push(pos);
                if !passes(self, pos) {
                    break;
                }
            }
        }
        covered
    }

    /// The cells within the spray's reach, whatever stands on them.
    pub(crate) fn diagonal(&self, centre: Pos, way: Compass) -> impl Iterator<Item = Pos> {
        (1..self.plan.reach + 1).map_while(move |steps| self.cells.jump(centre, way, steps))
    }

    /// The cells with trees, in reading order.
    pub(crate) fn wooded(&self) -> Vec<Pos> {
        self.cells.find_all(|cell| cell.trees() > 0)
    }

    pub(crate) fn open_neighbours(&self, of: Pos) -> impl Iterator<Item = Pos> {
        self.cells.neighbours(of).filter(|&pos| self.is_open(pos))
    }

    pub(crate) fn plant(&mut self, pos: Pos, trees: usize) {
        self.cells[pos] = Cell::Ground(self.trees(pos) + trees);
    }
}
