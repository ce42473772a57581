//! Breadth-first searches, and the regions that they find.

use std::iter::successors;

use super::{Direction, Grid, Pos};

/// The shortest ways from one cell to all that can be reached from it.
///
/// ```
/// use turnwise_core::Direction::{Down, Left, Right, Up};
/// use turnwise_core::{Grid, Pos};
///
/// let walls = Grid::new(2, 3, false).with([(Pos::new(0, 2), true)]);
/// let (start, end) = (Pos::new(0, 0), Pos::new(1, 1));
/// let search = |order| walls.search(start, order, |pos| !walls[pos]);
///
/// assert_eq!(search([Right, Down, Left, Up]).path_to(end).unwrap()[1], Pos::new(0, 1));
/// assert_eq!(search([Down, Right, Left, Up]).path_to(end).unwrap()[1], Pos::new(1, 0));
/// assert_eq!(search([Up, Down, Left, Right]).distance(Pos::new(1, 2)), Some(3));
/// assert_eq!(search([Up, Down, Left, Right]).distance(Pos::new(0, 2)), None);
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    visits: Grid<Option<Visit>>,
    reached: Vec<Pos>,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    distance: u32,
    /// The place in `reached` of the cell that the search came from.
    parent: u32,
}

impl Search {
    /// The fewest steps to a cell, if it can be reached.
    #[inline]
    pub fn distance(&self, to: Pos) -> Option<usize> {
        self.visits[to].map(|visit| visit.distance as usize)
    }

    /// The cells in the order in which they were reached, from the start itself.
    pub fn reached(&self) -> &[Pos] {
        &self.reached
    }

    /// The wanted cells at the least distance, in the order in which they were reached.
    pub fn nearest(&self, is_wanted: impl Fn(Pos) -> bool) -> impl Iterator<Item = Pos> {
        let first = self.reached.iter().position(|&pos| is_wanted(pos));
        let onwards = &self.reached[first.unwrap_or(self.reached.len())..];
        let as_near = move |&pos: &Pos| self.distance(pos) == self.distance(onwards[0]);
        onwards.iter().copied().take_while(as_near).filter(move |&pos| is_wanted(pos))
    }

    /// A shortest path with both its ends. Of several, it is the one whose first step comes first
    /// in the search's order, then its second, and so on.
    pub fn path_to(&self, end: Pos) -> Option<Vec<Pos>> {
        let length = self.distance(end)?;
        let parent = |&pos: &Pos| Some(self.reached[self.visits[pos]?.parent as usize]);
        let mut path: Vec<Pos> = successors(Some(end), parent).take(length + 1).collect();
        path.reverse();
        Some(path)
    }
}

impl<T> Grid<T> {
    /// Searches by side steps onto open cells, which are tried in the given order. The start need
    /// not be open.
    pub fn search(
        &self,
        start: Pos,
        order: [Direction; 4],
        is_open: impl Fn(Pos) -> bool,
    ) -> Search {
        self.search_until(start, order, is_open, |_| false)
    }

    /// As [`search`](Self::search), but it stops once it has reached the nearest goal and every
    /// cell that is as near.
    ///
    /// ```
    /// use turnwise_core::{Direction, Grid, Pos};
    ///
    /// let is_goal = |pos: Pos| [0, 3, 5].contains(&pos.col);
    /// let row = Grid::new(1, 9, ());
    /// let search = row.search_until(Pos::new(0, 4), Direction::ALL, |_| true, is_goal);
    /// assert_eq!(search.nearest(is_goal).collect::<Vec<_>>(), [Pos::new(0, 3), Pos::new(0, 5)]);
    /// assert_eq!(search.reached().len(), 3);
    /// ```
    pub fn search_until(
        &self,
        start: Pos,
        order: [Direction; 4],
        is_open: impl Fn(Pos) -> bool,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Search {
        let mut visits = Grid::new(self.rows, self.cols, None);
        let mut reached = Vec::with_capacity(self.cells.len());
        visits[start] = Some(Visit { distance: 0, parent: 0 });
        reached.push(start);
        let mut head = 0;
        // When a goal leaves the queue, all the cells that are as near have entered it.
        while let Some(&pos) = reached.get(head).filter(|&&pos| !is_goal(pos)) {
            let distance = visits[pos].map_or(0, |visit| visit.distance) + 1;
            for way in order {
                let Some(next) = self.step(pos, way) else { continue };
                if is_open(next) && visits[next].is_none() {
                    visits[next] = Some(Visit { distance, parent: head as u32 });
                    reached.push(next);
                }
            }
            head += 1;
        }
        Search { visits, reached }
    }

    /// Splits the grid into groups of cells that are joined by their sides and belong together, in
    /// reading order of their first cells.
    ///
    /// ```
    /// use turnwise_core::{Grid, Pos};
    ///
    /// let grid = Grid::new(2, 3, 'a').with([(Pos::new(0, 1), 'b'), (Pos::new(1, 0), 'b')]);
    /// let sizes: Vec<usize> = grid.regions(|a, b| a == b).iter().map(Vec::len).collect();
    /// assert_eq!(sizes, [1, 1, 3, 1]);
    /// ```
    pub fn regions(&self, belong_together: impl Fn(&T, &T) -> bool) -> Vec<Vec<Pos>> {
        let mut is_taken = Grid::new(self.rows, self.cols, false);
        let mut regions = Vec::new();
        for first in self.positions() {
            if std::mem::replace(&mut is_taken[first], true) {
                continue;
            }
            let (mut region, mut head) = (vec![first], 0);
            while let Some(&pos) = region.get(head) {
                for next in self.neighbours(pos) {
                    if !is_taken[next] && belong_together(&self[pos], &self[next]) {
                        is_taken[next] = true;
                        region.push(next);
                    }
                }
                head += 1;
            }
            regions.push(region);
        }
        regions
    }
}
