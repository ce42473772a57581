//! Simpler versions of a pool.

use turnwise_core::Pos;
use turnwise_core::shrink::{lower, replacing, sublists};

use crate::input::{Pool, Shark};

pub(crate) fn smaller(pool: &Pool) -> impl Iterator<Item = Pool> {
    let with_sharks = |sharks| Pool { sharks, ..*pool };
    let fewer_sharks = sublists(&pool.sharks).map(with_sharks);
    let fewer_rows = lower(pool.rows, 2).flat_map(|rows| {
        [0, pool.rows - rows].map(|top| cropped(pool, Pos::new(top, 0), rows, pool.cols))
    });
    let fewer_cols = lower(pool.cols, 2).flat_map(|cols| {
        [0, pool.cols - cols].map(|left| cropped(pool, Pos::new(0, left), pool.rows, cols))
    });
    let all_at_once = [ranked_sizes, Pool::reduced_speeds]
        .into_iter()
        .map(|simplify| simplify(pool))
        .map(with_sharks);
    let one_by_one = replacing(&pool.sharks, |shark| plainer(pool, *shark)).map(with_sharks);
    fewer_sharks.chain(fewer_rows).chain(fewer_cols).chain(all_at_once).chain(one_by_one)
}

/// A part of the board. Sharks outside it move to its nearest cell.
fn cropped(pool: &Pool, corner: Pos, rows: usize, cols: usize) -> Pool {
    let inside =
        |at: u8, first: usize, length: usize| usize::from(at).saturating_sub(first).min(length - 1);
    let moved = |shark: &Shark| {
        shark.at(Pos::new(inside(shark.row, corner.row, rows), inside(shark.col, corner.col, cols)))
    };
    Pool { rows, cols, sharks: pool.sharks.iter().map(moved).collect() }
}

/// Sizes 1, 2, 3 and so on, in the same order.
fn ranked_sizes(pool: &Pool) -> Vec<Shark> {
    let mut sizes: Vec<u16> = pool.sharks.iter().map(|shark| shark.size).collect();
    sizes.sort_unstable();
    let rank = |shark: &Shark| sizes.partition_point(|&size| size <= shark.size) as u16;
    pool.sharks.iter().map(|shark| Shark { size: rank(shark), ..*shark }).collect()
}

fn plainer(pool: &Pool, shark: Shark) -> impl Iterator<Item = Shark> {
    let period = usize::from(pool.period(shark.direction));
    let (speed, pos) = (usize::from(shark.speed), shark.pos());
    let fewer_laps = lower(speed / period, 0).map(move |laps| speed % period + laps * period);
    let speeds =
        fewer_laps.chain(lower(speed, 0)).map(move |speed| Shark { speed: speed as u16, ..shark });
    let sizes = lower(shark.size.into(), 1).map(move |size| Shark { size: size as u16, ..shark });
    let rows = lower(pos.row, 0).map(move |row| shark.at(Pos { row, ..pos }));
    let cols = lower(pos.col, 0).map(move |col| shark.at(Pos { col, ..pos }));
    speeds.chain(sizes).chain(rows).chain(cols)
}
