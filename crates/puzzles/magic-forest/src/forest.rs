//! The forest, the golems in it, and the moves that it has room for.
//!
//! The grid has three rows of sky above the forest, so that a golem is on it from the start:
//!
//! ```text
//! grid row   row of the rules
//!    0            -2             . # .
//!    1            -1             # # #
//!    2             0             . # .
//!    3             1             the forest's first row
//! ```

use turnwise_core::prelude::*;

/// The number of rows above the forest, and so the grid's row of the forest's first.
pub(crate) const SKY: usize = 3;
/// The grid's row in which a golem's centre starts.
pub(crate) const START_ROW: usize = 1;

pub(crate) struct Forest {
    pub(crate) cells: Grid<Option<Part>>,
}

/// One cell of a golem that has settled.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub(crate) golem: u16,
    pub(crate) is_exit: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Golem {
    /// From 1, in the input's order.
    pub(crate) number: u16,
    pub(crate) centre: Pos,
    pub(crate) exit: Direction,
}

/// Each move takes a golem one row down.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Move {
    Drop,
    RollWest,
    RollEast,
}

impl Move {
    /// The place in the centre's own row from which the golem goes down.
    pub(crate) fn via(self, centre: Pos) -> Pos {
        match self {
            Self::Drop => centre,
            Self::RollWest => Pos { col: centre.col - 1, ..centre },
            Self::RollEast => Pos { col: centre.col + 1, ..centre },
        }
    }

    pub(crate) fn landing(self, centre: Pos) -> Pos {
        Pos { row: centre.row + 1, ..self.via(centre) }
    }
}

impl Golem {
    pub(crate) fn after(self, motion: Move) -> Self {
        let exit = match motion {
            Move::Drop => self.exit,
            Move::RollWest => self.exit.anticlockwise(),
            Move::RollEast => self.exit.clockwise(),
        };
        Self { centre: motion.landing(self.centre), exit, ..self }
    }

    pub(crate) fn exit_cell(self) -> Pos {
        self.centre.step(self.exit).expect("a golem is wholly on the grid")
    }

    pub(crate) fn parts(self) -> [(Pos, Part); 5] {
        let exit = self.exit_cell();
        plus(self.centre).map(|pos| (pos, Part { golem: self.number, is_exit: pos == exit }))
    }
}

impl Forest {
    pub(crate) fn new(rows: usize, cols: usize) -> Self {
        Self { cells: Grid::new(SKY + rows, cols, None) }
    }

    /// Whether a golem centred here is between the walls and above the floor.
    #[inline]
    pub(crate) fn has_room_for(&self, centre: Pos) -> bool {
        (1..self.cells.cols() - 1).contains(&centre.col) && centre.row + 1 < self.cells.rows()
    }

    /// Whether all five cells of a golem centred here are free.
    #[inline]
    pub(crate) fn fits(&self, centre: Pos) -> bool {
        self.has_room_for(centre) && plus(centre).iter().all(|&pos| self.cells[pos].is_none())
    }

    /// Whether a golem that fits here would also fit a row lower, where three of its cells are new.
    #[inline]
    pub(crate) fn fits_below(&self, Pos { row, col }: Pos) -> bool {
        let is_free = |row, col| self.cells[Pos::new(row, col)].is_none();
        row + 2 < self.cells.rows()
            && is_free(row + 2, col)
            && is_free(row + 1, col - 1)
            && is_free(row + 1, col + 1)
    }

    pub(crate) fn settle(&mut self, golem: Golem) {
        for (pos, part) in golem.parts() {
            self.cells[pos] = Some(part);
        }
    }

    pub(crate) fn empty(&mut self) {
        self.cells.cells_mut().fill(None);
    }

    /// The cells that a spirit reaches, where `may_step` takes it from one part to the next.
    /// `Grid::search` would also lay out distances and paths, for each of a thousand golems.
    pub(crate) fn reach(
        &self,
        start: Pos,
        may_step: impl Fn(Part, Direction, Part) -> bool,
    ) -> Vec<Pos> {
        let mut is_seen = Grid::new(self.cells.rows(), self.cells.cols(), false);
        let mut reached = Vec::with_capacity(64);
        is_seen[start] = true;
        reached.push(start);
        let mut head = 0;
        while let Some(&pos) = reached.get(head) {
            let from = self.cells[pos].expect("a spirit is always in a golem");
            for way in [Up, Right, Down, Left] {
                let Some(next) = self.cells.step(pos, way) else { continue };
                if self.cells[next].is_some_and(|to| may_step(from, way, to)) && !is_seen[next] {
                    is_seen[next] = true;
                    reached.push(next);
                }
            }
            head += 1;
        }
        reached
    }
}

/// A golem's cells, from south to north: what stops it is most often below.
#[inline]
pub(crate) fn plus(Pos { row, col }: Pos) -> [Pos; 5] {
    [(row + 1, col), (row, col - 1), (row, col + 1), (row, col), (row - 1, col)]
        .map(|(row, col)| Pos::new(row, col))
}

/// A cell's row as the rules count it: from 1 in the forest, and 0 or less above it.
pub(crate) fn row_number(pos: Pos) -> isize {
    pos.row as isize + 1 - SKY as isize
}

/// The number of the southernmost row among these cells.
pub(crate) fn deepest_row(cells: &[Pos]) -> usize {
    cells.iter().map(|pos| (pos.row + 1).saturating_sub(SKY)).max().unwrap_or(0)
}

/// A roll needs room beside the golem, and then below that.
pub(crate) fn can_move(forest: &Forest, centre: Pos, motion: Move) -> bool {
    let via = motion.via(centre);
    (motion == Move::Drop || forest.fits(via)) && forest.fits_below(via)
}

/// A spirit leaves a golem only by the exit, and enters another anywhere.
pub(crate) fn may_step(from: Part, to: Part) -> bool {
    from.golem == to.golem || from.is_exit
}

/// A golem on its way down.
pub(crate) struct Descent<'a> {
    pub(crate) forest: &'a Forest,
    pub(crate) golem: Golem,
    pub(crate) can_move: fn(&Forest, Pos, Move) -> bool,
    /// Each move with the golem before it, if anyone is to hear of them.
    pub(crate) trail: Option<Vec<(Golem, Move)>>,
}

impl Descent<'_> {
    /// Makes a move if it is possible, and says whether it was.
    #[inline]
    pub(crate) fn tries(&mut self, motion: Move) -> bool {
        let is_possible = (self.can_move)(self.forest, self.golem.centre, motion);
        if is_possible {
            if let Some(trail) = &mut self.trail {
                trail.push((self.golem, motion));
            }
            self.golem = self.golem.after(motion);
        }
        is_possible
    }
}
