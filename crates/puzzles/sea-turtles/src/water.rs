//! Where turtles can swim. Nearly all of a game's time goes into its thousand searches, so the cells
//! lie in one array with a closed border, and a search allocates nothing and checks no edge.

use turnwise_core::prelude::*;

use crate::input::{SIDE, Sea};

const WIDTH: usize = SIDE.most + 2;
const CELLS: usize = WIDTH * WIDTH;
/// What a search starts with in each cell. Both are above any distance.
const OPEN: u16 = u16::MAX - 1;
const CLOSED: u16 = u16::MAX;

pub(crate) struct Water {
    cells: [u16; CELLS],
    haven: usize,
}

impl Water {
    pub(crate) fn new(sea: &Sea) -> Self {
        let mut water = Self { cells: [CLOSED; CELLS], haven: index(sea.haven()) };
        for (pos, &is_coral) in sea.coral.iter() {
            water.set_open(pos, !is_coral && !sea.turtles.contains(&pos));
        }
        water
    }

    pub(crate) fn set_open(&mut self, pos: Pos, is_open: bool) {
        self.cells[index(pos)] = if is_open { OPEN } else { CLOSED };
    }

    /// The ways in which a shortest route to the haven can begin, the preferred one first.
    pub(crate) fn first_steps(&self, from: Pos) -> impl Iterator<Item = Direction> + use<> {
        let ways = [Right, Down, Left, Up].into_iter();
        ways.zip(self.nearest_sides(index(from)))
            .filter_map(|(way, is_best)| is_best.then_some(way))
    }

    /// Searches from the haven until it is beside the turtle. By then, every cell that is as near
    /// to the haven has its distance.
    fn nearest_sides(&self, turtle: usize) -> [bool; 4] {
        if self.cells[self.haven] == CLOSED {
            return [false; 4];
        }
        let (mut distances, mut queue) = (self.cells, [0_u16; CELLS]);
        (distances[self.haven], queue[0]) = (0, self.haven as u16);
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let cell = usize::from(queue[head]);
            head += 1;
            for next in sides(cell) {
                if next == turtle {
                    return sides(turtle).map(|side| distances[side] == distances[cell]);
                }
                if distances[next] == OPEN {
                    (distances[next], queue[tail]) = (distances[cell] + 1, next as u16);
                    tail += 1;
                }
            }
        }
        [false; 4]
    }
}

fn index(pos: Pos) -> usize {
    (pos.row + 1) * WIDTH + pos.col + 1
}

/// Right, down, left, up.
fn sides(cell: usize) -> [usize; 4] {
    [cell + 1, cell + WIDTH, cell - 1, cell - WIDTH]
}
