//! Moves all sharks with a few vector operations, and looks for meetings only while there can be
//! any.
//!
//! - **One bounce.** A line of L cells, there and back, is a loop of 2(L − 1) steps, so only the
//!   speed modulo that counts. More than half a loop forwards is the rest of it backwards. So no
//!   swim is longer than L − 1, and none turns at more than one wall.
//! - **One number for a cell:** 128 · column + row. Velocities across the pool are kept in units
//!   of 128, so both axes take the same steps, on arrays of `i16` with no branch.
//! - **Largest first.** The sharks are put in order of size once. Whoever then finds its cell
//!   taken on this turn has met a larger shark.
//! - **Meetings end.** A shark's path does not depend on the others. After a number of turns in
//!   which every shark has gone whole loops, all positions repeat. Two sharks that have not met
//!   by then never will.

use std::hint::select_unpredictable;

use fearless_simd::{Level, dispatch, i16x8, prelude::*};
use turnwise_core::Direction;

use crate::input::{MAX_SIDE, Pool, Shark};

const COLUMN: i16 = 128;
const ROW_BITS: i16 = COLUMN - 1;
const CELLS: usize = (COLUMN as usize * MAX_SIDE).next_power_of_two();
const LANES: usize = 8;

/// In place of a size.
const EATEN: i16 = 0;

/// Below this many sharks, asking for the processor's widest vectors takes longer than it saves.
const MANY_SHARKS: usize = 250;

pub(crate) fn total_catch(pool: &Pool) -> u32 {
    total_catch_with(
        pool,
        if pool.sharks.len() < MANY_SHARKS { Level::baseline() } else { Level::new() },
    )
}

/// Everything below is inlined here, and so compiled once for each level of vector instructions.
pub(crate) fn total_catch_with(pool: &Pool, level: Level) -> u32 {
    dispatch!(level, simd => play(simd, pool))
}

#[inline(always)]
fn play<S: Simd>(simd: S, pool: &Pool) -> u32 {
    let mut shoal = Shoal::new(pool);
    let mut visits = [0; CELLS];
    let turns_with_meetings = common_period(pool);
    let mut total = 0;
    for (turn, col) in (1..).zip(0..pool.cols as i16) {
        total += shoal.catch(col);
        shoal.swim(pool);
        if u32::from(turn) <= turns_with_meetings {
            shoal.eat(&mut visits, turn);
            shoal.remove_eaten(simd);
        }
    }
    total
}

/// The living sharks, largest first, with an array for each field.
struct Shoal {
    cell: Vec<i16>,
    /// What a swim adds to the cell, unless a wall is in the way.
    velocity: Vec<i16>,
    size: Vec<i16>,
}

impl Shoal {
    #[inline(always)]
    fn new(pool: &Pool) -> Self {
        let [mut cell, mut velocity, mut size] = [(); 3].map(|()| vec![0; pool.sharks.len()]);
        let ranks = Ranks::new(&pool.sharks);
        let axes = Direction::ALL.map(|direction| {
            let unit = if direction.is_vertical() { 1 } else { COLUMN };
            let is_returning = matches!(direction, Direction::Up | Direction::Left);
            (u32::from(pool.period(direction)), if is_returning { -unit } else { unit })
        });
        for shark in &pool.sharks {
            let (period, unit) = axes[shark.direction as usize];
            // From half a loop backwards to half a loop forwards.
            let half = period / 2;
            let steps = ((u32::from(shark.speed) + half) % period) as i16 - half as i16;
            let index = ranks.larger_than(shark.size);
            cell[index] = i16::from(shark.col) * COLUMN + i16::from(shark.row);
            velocity[index] = steps * unit;
            size[index] = shark.size as i16;
        }
        Self { cell, velocity, size }
    }

    /// Takes the top shark of a column.
    #[inline(always)]
    fn catch(&mut self, col: i16) -> u32 {
        let top = col * COLUMN;
        // Cells of earlier columns wrap around to the largest depths.
        let depth = self.cell.iter().map(|&cell| (cell - top) as u16).fold(u16::MAX, u16::min);
        if depth >= COLUMN as u16 {
            return 0;
        }
        let index = first_index(&self.cell, top + depth as i16);
        self.cell.remove(index);
        self.velocity.remove(index);
        self.size.remove(index) as u32
    }

    #[inline(always)]
    fn swim(&mut self, pool: &Pool) {
        let vertical_loop = pool.period(Direction::Down) as i16;
        let horizontal_loop = pool.period(Direction::Right) as i16 * COLUMN;
        for (cell, velocity) in self.cell.iter_mut().zip(&mut self.velocity) {
            // A shark that stands still may count as either.
            let is_vertical = *velocity & ROW_BITS != 0;
            let from = *cell & select_unpredictable(is_vertical, ROW_BITS, !ROW_BITS);
            let whole_loop = select_unpredictable(is_vertical, vertical_loop, horizontal_loop);
            let straight_on = from + *velocity;
            // `abs` mirrors it in the first wall, and the subtraction in the last.
            let to = straight_on.abs().min(whole_loop - straight_on.abs());
            *cell += to - from;
            *velocity = select_unpredictable(to == straight_on, *velocity, -*velocity);
        }
    }

    /// Marks all but the first shark on each cell. `visits` holds the last turn on which each cell
    /// was taken.
    #[inline(always)]
    fn eat(&mut self, visits: &mut [u8; CELLS], turn: u8) {
        for (&cell, size) in self.cell.iter().zip(&mut self.size) {
            let is_taken = std::mem::replace(&mut visits[cell as usize % CELLS], turn) == turn;
            *size = select_unpredictable(is_taken, EATEN, *size);
        }
    }

    /// Closes the gaps, a vector at a time. The last vector is filled up with eaten sharks.
    #[inline(always)]
    fn remove_eaten<S: Simd>(&mut self, simd: S) {
        let first = first_index(&self.size, EATEN);
        if first == self.size.len() {
            return;
        }
        let (start, end) = (first - first % LANES, self.size.len().next_multiple_of(LANES));
        let mut fields = [&mut self.size, &mut self.cell, &mut self.velocity];
        fields.iter_mut().for_each(|field| field.resize(end, EATEN));
        let mut slices = fields.each_mut().map(|field| &mut field[..end]);
        let mut kept = start;
        for index in (start..end).step_by(LANES) {
            let lives = i16x8::from_slice(simd, &slices[0][index..][..LANES]).simd_gt(EATEN);
            for field in &mut slices {
                let living = i16x8::from_slice(simd, &field[index..][..LANES]).compress(lives);
                living.store_slice(&mut field[kept..][..LANES]);
            }
            kept += lives.to_bitmask().count_ones() as usize;
        }
        fields.iter_mut().for_each(|field| field.truncate(kept));
    }
}

/// `position`, but a block at a time. It is the length if there is no such value.
#[inline(always)]
fn first_index(values: &[i16], wanted: i16) -> usize {
    let misses =
        |block: &&[i16; 64]| block.iter().fold(true, |misses, &value| misses & (value != wanted));
    let start = 64 * values.as_chunks().0.iter().take_while(misses).count();
    start + values[start..].iter().take_while(|&&value| value != wanted).count()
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
