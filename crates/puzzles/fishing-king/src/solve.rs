//! Moves all sharks with a few vector operations, and looks for meetings only while there can be
//! any.
//!
//! - **Unfolding.** A line of L cells, there and back, is a loop of 2(L − 1) steps. A shark is a
//!   *phase* on that loop, and a swim is one addition modulo its length. The cell is the distance
//!   to the nearer end of the loop:
//!
//!   ```text
//!   phase  0 1 2 3 4 5      (L = 4)
//!   cell   0 1 2 3 2 1
//!   ```
//!
//! - **One number for a cell:** 128 · column + row. Phases across the pool are kept in units of
//!   128, so both axes take the same steps, on arrays of `i16` with no branch.
//! - **Largest first.** The sharks are put in order of size once. Whoever then finds its cell
//!   taken on this turn has met a larger shark.
//! - **Meetings end.** A shark's path does not depend on the others. After a number of turns in
//!   which every shark has gone whole loops, all positions repeat. Two sharks that have not met
//!   by then never will.
//! - **Parking.** A shark that is gone is parked on a cell outside the pool. The arrays are packed
//!   only when a good part of them is parked.

use std::hint::select_unpredictable;

use fearless_simd::{Level, dispatch};
use turnwise_core::Direction;

use crate::input::{MAX_SIDE, Pool, Shark};

const COLUMN: i16 = 128;
const PARKED: i16 = COLUMN * MAX_SIDE as i16;

/// Below this many sharks, asking for the processor's widest vectors takes longer than it saves.
const MANY_SHARKS: usize = 500;

pub(crate) fn total_catch(pool: &Pool) -> u32 {
    total_catch_with(
        pool,
        if pool.sharks.len() < MANY_SHARKS { Level::baseline() } else { Level::new() },
    )
}

/// Everything below is inlined here, and so compiled once for each level of vector instructions.
pub(crate) fn total_catch_with(pool: &Pool, level: Level) -> u32 {
    dispatch!(level, _ => play(pool))
}

#[inline(always)]
fn play(pool: &Pool) -> u32 {
    let mut shoal = Shoal::new(pool);
    let mut visits = [0; (PARKED as usize).next_power_of_two()];
    let turns_with_meetings = common_period(pool);
    let mut total = 0;
    for (turn, col) in (1..).zip(0..pool.cols as i16) {
        total += shoal.catch(col);
        shoal.swim();
        if u32::from(turn) <= turns_with_meetings {
            shoal.eat(&mut visits, turn);
        }
    }
    total
}

/// The sharks, largest first, with an array for each field.
struct Shoal {
    size: Vec<i16>,
    /// The first cell of the shark's row or column, or [`PARKED`].
    origin: Vec<i16>,
    period: Vec<i16>,
    /// The speed modulo the period, less the period: a swim overflows downwards, if at all.
    stride: Vec<i16>,
    phase: Vec<i16>,
    cell: Vec<i16>,
}

impl Shoal {
    #[inline(always)]
    fn new(pool: &Pool) -> Self {
        let zeros = || vec![0; pool.sharks.len()];
        let mut shoal = Self {
            size: zeros(),
            origin: zeros(),
            period: zeros(),
            stride: zeros(),
            phase: zeros(),
            cell: zeros(),
        };
        let ranks = Ranks::new(&pool.sharks);
        let periods = [pool.period(Direction::Left), pool.period(Direction::Up)];
        for shark in &pool.sharks {
            let (row, col) = (i16::from(shark.row), i16::from(shark.col) * COLUMN);
            let is_vertical = shark.direction.is_vertical();
            let (unit, along) = (
                select_unpredictable(is_vertical, 1, COLUMN),
                select_unpredictable(is_vertical, row, col),
            );
            let steps = periods[usize::from(is_vertical)];
            let period = steps as i16 * unit;
            let is_returning = matches!(shark.direction, Direction::Up | Direction::Left);

            let index = ranks.larger_than(shark.size);
            shoal.size[index] = shark.size as i16;
            shoal.origin[index] = row + col - along;
            shoal.period[index] = period;
            shoal.stride[index] = (shark.speed % steps) as i16 * unit - period;
            shoal.phase[index] = select_unpredictable(is_returning, period - along, along);
            shoal.cell[index] = row + col;
        }
        shoal
    }

    /// Takes the top shark of a column. Where an eaten shark still shares its cell, the larger
    /// one is found first.
    #[inline(always)]
    fn catch(&mut self, col: i16) -> u32 {
        let top = col * COLUMN;
        let nearest = self
            .cell
            .iter()
            .map(|&cell| if cell >= top { cell } else { PARKED })
            .fold(PARKED, i16::min);
        if nearest >= top + COLUMN {
            return 0;
        }
        let index = first_index(&self.cell, nearest);
        self.origin[index] = PARKED;
        self.size[index] as u32
    }

    #[inline(always)]
    fn swim(&mut self) {
        let constants = self.origin.iter().zip(&self.period).zip(&self.stride);
        for ((cell, phase), ((origin, period), stride)) in
            self.cell.iter_mut().zip(&mut self.phase).zip(constants)
        {
            let moved = *phase + stride;
            *phase = if moved < 0 { moved + period } else { moved };
            *cell = PARKED.min(origin + (*phase).min(period - *phase));
        }
    }

    /// `visits` holds the last turn on which each cell was taken.
    #[inline(always)]
    fn eat<const CELLS: usize>(&mut self, visits: &mut [u8; CELLS], turn: u8) {
        visits[PARKED as usize] = turn;
        for (&cell, origin) in self.cell.iter().zip(&mut self.origin) {
            let is_taken = std::mem::replace(&mut visits[cell as usize % CELLS], turn) == turn;
            *origin = select_unpredictable(is_taken, PARKED, *origin);
        }
        let parked: u16 = self.origin.iter().map(|&origin| u16::from(origin == PARKED)).sum();
        if usize::from(parked) * 3 > self.origin.len() {
            self.pack();
        }
    }

    #[inline(always)]
    fn pack(&mut self) {
        let Self { size, origin, period, stride, phase, cell } = self;
        let count = origin.len();
        let mut fields = [origin, size, period, stride, phase, cell];
        let mut slices = fields.each_mut().map(|field| &mut field[..count]);
        let mut kept = 0;
        for index in 0..count {
            let swims = slices[0][index] != PARKED;
            slices.iter_mut().for_each(|field| field[kept] = field[index]);
            kept += usize::from(swims);
        }
        fields.iter_mut().for_each(|field| field.truncate(kept));
    }
}

/// `position`, but a block at a time.
#[inline(always)]
fn first_index(cells: &[i16], wanted: i16) -> usize {
    let misses =
        |block: &&[i16; 64]| block.iter().fold(true, |misses, &cell| misses & (cell != wanted));
    let start = 64 * cells.as_chunks().0.iter().take_while(misses).count();
    start + cells[start..].iter().take_while(|&&cell| cell != wanted).count()
}

/// Sizes are distinct, so a shark's place in order of size is a count of set bits.
struct Ranks {
    sizes: [u64; 160],
    in_later_words: [u16; 160],
}

impl Ranks {
    #[inline(always)]
    fn new(sharks: &[Shark]) -> Self {
        let mut ranks = Self { sizes: [0; 160], in_later_words: [0; 160] };
        for shark in sharks {
            ranks.sizes[usize::from(shark.size / 64)] |= 1 << (shark.size % 64);
        }
        for word in (1..ranks.sizes.len()).rev() {
            ranks.in_later_words[word - 1] =
                ranks.in_later_words[word] + ranks.sizes[word].count_ones() as u16;
        }
        ranks
    }

    #[inline(always)]
    fn larger_than(&self, size: u16) -> usize {
        let word = usize::from(size / 64);
        usize::from(self.in_later_words[word])
            + (self.sizes[word] >> (size % 64) >> 1).count_ones() as usize
    }
}

/// The fewest turns in which every shark goes whole loops, or a number beyond the game's end.
fn common_period(pool: &Pool) -> u32 {
    let mut turns = 1;
    for shark in &pool.sharks {
        let goes_whole_loops = |turns: &u32| {
            (turns * u32::from(shark.speed)).is_multiple_of(u32::from(pool.period(shark.direction)))
        };
        match (turns..pool.cols as u32).step_by(turns as usize).find(goes_whole_loops) {
            Some(multiple) => turns = multiple,
            None => return u32::MAX,
        }
    }
    turns
}
