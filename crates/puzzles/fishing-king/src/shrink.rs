//! Simpler versions of a pool.

use turnwise_core::prelude::*;

use crate::input::{COLS, Pool, ROWS, Shark};

pub(crate) fn smaller(pool: &Pool) -> Shrinker<'_, Pool> {
    let fewer_rows = lower(pool.rows, ROWS.least).flat_map(|rows| {
        [0, pool.rows - rows].map(|top| cropped(pool, Pos::new(top, 0), rows, pool.cols))
    });
    let fewer_cols = lower(pool.cols, COLS.least).flat_map(|cols| {
        [0, pool.cols - cols].map(|left| cropped(pool, Pos::new(0, left), pool.rows, cols))
    });
    let all_at_once = [with_ranked_sizes, Pool::with_reduced_speeds];
    Shrinker::of(pool)
        .drop_items(|pool| &mut pool.sharks)
        .or(fewer_rows)
        .or(fewer_cols)
        .or(all_at_once.into_iter().map(|simplify| simplify(pool)))
        .change_items(|pool| &mut pool.sharks, |&shark| plainer(pool, shark))
}

/// A part of the board. Sharks outside it move to its nearest cell. A [`Cut`] takes one line at a
/// time, which is too slow for a side of 100.
fn cropped(pool: &Pool, corner: Pos, rows: usize, cols: usize) -> Pool {
    let inside =
        |at: u8, first: usize, length: usize| usize::from(at).saturating_sub(first).min(length - 1);
    let moved = |shark: Shark| {
        shark.at(Pos::new(inside(shark.row, corner.row, rows), inside(shark.col, corner.col, cols)))
    };
    Pool { rows, cols, ..pool.with_each(moved) }
}

/// Sizes 1, 2, 3 and so on, in the same order.
fn with_ranked_sizes(pool: &Pool) -> Pool {
    let mut sizes: Vec<u16> = pool.sharks.iter().map(|shark| shark.size).collect();
    sizes.sort_unstable();
    let rank = |shark: Shark| sizes.partition_point(|&size| size <= shark.size) as u16;
    pool.with_each(|shark| Shark { size: rank(shark), ..shark })
}

fn plainer(pool: &Pool, shark: Shark) -> impl Iterator<Item = Shark> + use<> {
    let period = usize::from(pool.period(shark.direction));
    let speed = usize::from(shark.speed);
    let fewer_laps = lower(speed / period, 0).map(move |laps| speed % period + laps * period);
    let speeds =
        fewer_laps.chain(lower(speed, 0)).map(move |speed| Shark { speed: speed as u16, ..shark });
    let sizes = lower(shark.size.into(), 1).map(move |size| Shark { size: size as u16, ..shark });
    speeds.chain(sizes).chain(nearer_the_corner(shark.pos()).map(move |pos| shark.at(pos)))
}
