//! Looks for explosions only where marbles have just come together.
//!
//! - **Seams.** No spell starts with a run of four: the input has none, and regrouping makes none,
//!   because neighbouring runs differ in colour. So a run of four always spans a *seam*, where
//!   something was just removed. A wave looks at its seams only, and its explosions are the next
//!   wave's seams.
//! - **Nothing slides.** A removed marble becomes 0 and is unlinked from a doubly linked list. All
//!   runs of a wave are found before any is unlinked, so that they vanish at the same time.
//! - **Regrouping** is the only pass over the line. It has no branch on the colours, and stops when
//!   the board is full.

use std::array::from_fn;
use std::hint::select_unpredictable;
use std::iter::successors;

use turnwise_core::Direction;

use crate::input::{BLAST, Marble, SIDE, Storm, capacity};

/// Marbles by their cell's number. Cell 0 and the one after the last marble hold 0, to end runs.
const CELLS: usize = SIDE.most * SIDE.most + 3;
type Line = [Marble; CELLS];

pub(crate) fn score(storm: &Storm) -> usize {
    let (mut line, mut spare) = (&mut [0; CELLS], &mut [0; CELLS]);
    let mut count = storm.marbles.len();
    line[1..=count].copy_from_slice(&storm.marbles);
    let mut links = Links {
        before: from_fn(|cell| cell.saturating_sub(1) as u16),
        after: from_fn(|cell| cell as u16 + 1),
        changed: Vec::new(),
    };
    // Each is the first and the last cell of what is being removed.
    let (mut removals, mut seams) = (Vec::new(), Vec::new());
    let mut score = 0;

    for spell in &storm.spells {
        line[count + 1] = 0;
        let targets = (1..=spell.reach).map(|steps| number_at(spell.direction, steps));
        for cell in targets.take_while(|&cell| cell <= count) {
            line[cell] = 0;
            removals.push((cell, cell));
        }
        while !removals.is_empty() {
            seams.extend(removals.drain(..).map(|(first, last)| links.unlink(first, last)));
            for seam in seams.drain(..) {
                let (first, last, length) = links.run_around(line, seam);
                if length >= BLAST {
                    score += length * usize::from(line[seam]);
                    links.each(first, length, |cell| line[cell] = 0);
                    removals.push((first, last));
                }
            }
        }
        links.restore();
        count = regroup(&line[1..=count], spare, capacity(storm.side));
        std::mem::swap(&mut line, &mut spare);
    }
    score
}

/// The number of the cell so many steps from the centre. Ring k ends at (2k + 1)² − 1, and its
/// four middles lie 7k, 5k, 3k and k cells before that.
pub(crate) fn number_at(direction: Direction, steps: usize) -> usize {
    let before_end = match direction {
        Direction::Left => 7,
        Direction::Down => 5,
        Direction::Right => 3,
        Direction::Up => 1,
    };
    4 * steps * (steps + 1) - before_end * steps
}

struct Links {
    before: [u16; CELLS],
    after: [u16; CELLS],
    /// The pairs of cells that were linked across a gap during this spell.
    changed: Vec<(usize, usize)>,
}

impl Links {
    /// Returns the cell just before the new seam.
    fn unlink(&mut self, first: usize, last: usize) -> usize {
        let (left, right) = (usize::from(self.before[first]), usize::from(self.after[last]));
        (self.after[left], self.before[right]) = (right as u16, left as u16);
        self.changed.push((left, right));
        left
    }

    fn restore(&mut self) {
        for (left, right) in self.changed.drain(..) {
            (self.after[left], self.before[right]) = (left as u16 + 1, right as u16 - 1);
        }
    }

    /// The first and last cell and the length of the run that holds a cell. An empty cell has none.
    fn run_around(&self, line: &Line, cell: usize) -> (usize, usize, usize) {
        if line[cell] == 0 {
            return (cell, cell, 0);
        }
        let mut length = 1;
        let [first, last] = [&self.before, &self.after].map(|links| {
            let mut end = cell;
            while line[usize::from(links[end])] == line[cell] {
                (end, length) = (links[end].into(), length + 1);
            }
            end
        });
        (first, last, length)
    }

    fn each(&self, first: usize, length: usize, visit: impl FnMut(usize)) {
        successors(Some(first), |&cell| Some(self.after[cell].into())).take(length).for_each(visit);
    }
}

/// Writes each run as its length and its colour, and returns how many marbles that makes.
fn regroup(marbles: &[Marble], line: &mut Line, capacity: usize) -> usize {
    let (mut count, mut colour, mut length) = (0, 0, 0);
    for &marble in marbles.iter().filter(|&&marble| marble != 0) {
        let is_new = marble != colour;
        count += 2 * usize::from(is_new);
        if count > capacity {
            return capacity;
        }
        (colour, length) = (marble, select_unpredictable(is_new, 1, length + 1));
        line[count - 1..=count].copy_from_slice(&[length, colour]);
    }
    count
}
