//! The truck's hold, and where each parcel lies. A row is a word with a bit for each filled cell,
//! so that one test covers a parcel's whole width, or its whole way out.

use std::ops::Range;

use turnwise_core::prelude::*;

use crate::input::Parcel;

/// A parcel in the hold.
#[derive(Clone, Copy)]
pub(crate) struct Stowed {
    pub(crate) parcel: Parcel,
    pub(crate) top: usize,
}

impl Stowed {
    pub(crate) fn rows(self) -> Range<usize> {
        self.top..self.top + self.parcel.height
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::new(Pos::new(self.top, self.parcel.left), self.parcel.height, self.parcel.width)
    }

    pub(crate) fn rests_on(self, other: Self) -> bool {
        self.rows().end == other.top && overlap(self.parcel.cols(), other.parcel.cols())
    }
}

#[derive(Clone)]
pub(crate) struct Hold {
    /// In the order of loading, in which each comes after all that are under it.
    pub(crate) stowed: Vec<Stowed>,
    filled: Vec<u64>,
}

impl Hold {
    pub(crate) fn new(side: usize) -> Self {
        Self { stowed: Vec::new(), filled: vec![0; side] }
    }

    pub(crate) fn side(&self) -> usize {
        self.filled.len()
    }

    pub(crate) fn is_clear(&self, rows: Range<usize>, cols: Range<usize>) -> bool {
        let cells = bits(cols);
        self.filled[rows].iter().all(|row| row & cells == 0)
    }

    /// The columns between a parcel and the left or the right edge.
    pub(crate) fn lane(&self, it: Stowed, way: Direction) -> Range<usize> {
        let cols = it.parcel.cols();
        if way == Direction::Left { 0..cols.start } else { cols.end..self.side() }
    }

    /// The parcels in the way of one that would slide out.
    pub(crate) fn blockers(&self, it: Stowed, way: Direction) -> impl Iterator<Item = &Stowed> {
        self.stowed.iter().filter(move |other| {
            overlap(other.rows(), it.rows()) && overlap(other.parcel.cols(), self.lane(it, way))
        })
    }

    /// How many rows a parcel can fall before any part of it lands.
    pub(crate) fn room_under(&self, it: Stowed) -> usize {
        let cells = bits(it.parcel.cols());
        self.filled[it.rows().end..].iter().take_while(|&row| row & cells == 0).count()
    }

    pub(crate) fn put(&mut self, it: Stowed) {
        self.flip(it);
        self.stowed.push(it);
    }

    pub(crate) fn take(&mut self, index: usize) -> Stowed {
        self.flip(self.stowed[index]);
        self.stowed.remove(index)
    }

    /// Lets a parcel fall until it lands, but by no more than `most` rows.
    pub(crate) fn let_fall(&mut self, index: usize, most: usize) {
        let rows = self.room_under(self.stowed[index]).min(most);
        if rows > 0 {
            self.flip(self.stowed[index]);
            self.stowed[index].top += rows;
            self.flip(self.stowed[index]);
        }
    }

    /// Fills a parcel's cells if they are empty, and empties them if they are filled.
    fn flip(&mut self, it: Stowed) {
        let cells = bits(it.parcel.cols());
        self.filled[it.rows()].iter_mut().for_each(|row| *row ^= cells);
    }
}

fn bits(cols: Range<usize>) -> u64 {
    (1 << cols.end) - (1 << cols.start)
}

fn overlap(a: Range<usize>, b: Range<usize>) -> bool {
    a.start.max(b.start) < a.end.min(b.end)
}

/// A blocker needs support, so it blocks all the rows below too. Testing just the top row thus
/// comes to the same as this, and testing just the bottom row is right.
pub(crate) fn has_a_clear_row(hold: &Hold, it: Stowed, way: Direction) -> bool {
    it.rows().any(|row| hold.is_clear(row..row + 1, hold.lane(it, way)))
}

pub(crate) fn is_next_column_clear(hold: &Hold, it: Stowed, way: Direction) -> bool {
    let mut lane = hold.lane(it, way);
    let next = if way == Direction::Left { lane.next_back() } else { lane.next() };
    next.is_none_or(|col| hold.is_clear(it.rows(), col..col + 1))
}
