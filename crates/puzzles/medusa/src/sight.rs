//! What Medusa sees when she faces one way.
//!
//! Her cone is swept a line at a time, away from her. Whatever is occupied or hidden on one line
//! casts a shadow on the next: straight on, and one cell outwards unless it is on the centre line.
//!
//! ```text
//!       M           * seen
//!     * W W         W seen, with a warrior
//!   * * - - -       - hidden
//! * W * - - - -
//! - - * - - - -
//! ```

use turnwise_core::prelude::*;

use crate::input::SIDE;

/// Some cells of a line that crosses her gaze: a bit for each column, or for each row.
pub(crate) type Cells = u64;

/// What some cells hide on the next line, given the bit of the centre line.
pub(crate) type Shadow = fn(Cells, Cells) -> Cells;

pub(crate) struct Sight {
    from: Pos,
    pub(crate) facing: Direction,
    /// By how far ahead they are. Her own line is empty.
    seen: [Cells; SIDE.most],
}

pub(crate) fn shadow(blocked: Cells, centre: Cells) -> Cells {
    let before = blocked & (centre - 1);
    let after = blocked & !before & !centre;
    before >> 1 | blocked | after << 1
}

impl Sight {
    pub(crate) fn new(from: Pos, facing: Direction, warriors: &[Pos], shadow: Shadow) -> Self {
        let mut sight = Self { from, facing, seen: [0; SIDE.most] };
        let mut occupied = [0; SIDE.most];
        for (ahead, cell) in warriors.iter().filter_map(|&pos| sight.locate(pos)) {
            occupied[ahead] |= cell;
        }
        let centre = sight.bit(from);
        let (mut cone, mut hidden) = (centre, 0);
        for (seen, occupied) in sight.seen.iter_mut().zip(occupied).skip(1) {
            cone |= cone >> 1 | cone << 1;
            *seen = cone & !hidden;
            hidden = shadow(hidden | (occupied & cone), centre);
        }
        sight
    }

    pub(crate) fn sees(&self, pos: Pos) -> bool {
        self.locate(pos).is_some_and(|(ahead, cell)| self.seen[ahead] & cell != 0)
    }

    /// Whether a cell is in the cone, but behind a warrior.
    pub(crate) fn hides(&self, pos: Pos) -> bool {
        let in_cone = |(ahead, _)| ahead > 0 && self.aside(pos) <= ahead;
        self.locate(pos).is_some_and(in_cone) && !self.sees(pos)
    }

    /// How far a cell is from the centre line.
    pub(crate) fn aside(&self, pos: Pos) -> usize {
        self.across(pos).abs_diff(self.across(self.from))
    }

    /// How far ahead a cell is, and its bit there. `None` if it is behind her.
    fn locate(&self, pos: Pos) -> Option<(usize, Cells)> {
        let ahead = match self.facing {
            Up => self.from.row.checked_sub(pos.row),
            Down => pos.row.checked_sub(self.from.row),
            Left => self.from.col.checked_sub(pos.col),
            Right => pos.col.checked_sub(self.from.col),
        };
        Some((ahead?, self.bit(pos)))
    }

    fn bit(&self, pos: Pos) -> Cells {
        1 << self.across(pos)
    }

    fn across(&self, pos: Pos) -> usize {
        if self.facing.is_vertical() { pos.col } else { pos.row }
    }
}
