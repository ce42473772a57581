//! Simpler versions of an input.

use turnwise_core::prelude::*;

use crate::input::{EDGE, PERIOD, SIDE};
use crate::space::Surface::{East, Floor, North, South, Top, West};
use crate::space::{Anomaly, Space, Surface};

pub(crate) fn smaller(space: &Space) -> Shrinker<'_, Space> {
    let quicker =
        |&it: &Anomaly| lower(it.period, PERIOD.least).map(move |period| Anomaly { period, ..it });
    Shrinker::of(space)
        .drop_items(|space| &mut space.anomalies)
        .or(cuts(space))
        .or(open_floor(space))
        .clear_cells(|space| &mut space.obstacles[Top], false)
        .clear_cells(|space| &mut space.obstacles[East], false)
        .clear_cells(|space| &mut space.obstacles[West], false)
        .clear_cells(|space| &mut space.obstacles[South], false)
        .clear_cells(|space| &mut space.obstacles[North], false)
        .or(cuts(space).flat_map(hastened))
        .change_items(|space| &mut space.anomalies, quicker)
}

/// The input without a row and a column, both through the cube or both clear of its fence.
fn cuts(space: &Space) -> impl Iterator<Item = Space> {
    let (side, edge, corner) = (space.side(), space.edge(), space.cube.corner);
    let through = space.cube.cells().filter(move |_| edge > EDGE.least);
    let is_clear = move |at: usize, first: usize| at + 1 < first || at > first + edge;
    let beside = Pos::all(side, side)
        .filter(move |pos| is_clear(pos.row, corner.row) && is_clear(pos.col, corner.col));
    through.chain(beside).filter(move |_| side > SIDE.least).map(|gone| cut(space, gone))
}

fn cut(space: &Space, gone: Pos) -> Space {
    let (mut smaller, side) = (space.clone(), space.side() - 1);
    let moved = |pos| after(pos, gone, side);
    smaller.obstacles[Floor] = without(&space.obstacles[Floor], gone);
    (smaller.exit, smaller.cube.corner) = (moved(space.exit), moved(space.cube.corner));
    smaller.anomalies.iter_mut().for_each(|anomaly| anomaly.source = moved(anomaly.source));
    if space.cube.contains(gone) {
        let (corner, last) = (space.cube.corner, space.edge() - 1);
        let (row, col) = (gone.row - corner.row, gone.col - corner.col);
        for (face, col) in Surface::SIDES.into_iter().zip([last - row, row, col, last - col]) {
            smaller.obstacles[face] = without(&space.obstacles[face], Pos::new(row, col));
        }
        smaller.obstacles[Top] = without(&space.obstacles[Top], Pos::new(row, col));
        smaller.start = after(space.start, Pos::new(row, col), last);
        smaller.cube = Rect::new(corner, last, last);
    }
    smaller
}

/// `Cut` offers only its own choice of lines, and here those of six grids must match.
fn without(grid: &Grid<bool>, gone: Pos) -> Grid<bool> {
    let before = |at: usize, gone: usize| at + usize::from(at >= gone);
    Grid::from_fn(grid.rows() - 1, grid.cols() - 1, |Pos { row, col }| {
        grid[Pos::new(before(row, gone.row), before(col, gone.col))]
    })
}

fn after(pos: Pos, gone: Pos, size: usize) -> Pos {
    let moved = |at: usize, gone: usize| (at - usize::from(at > gone)).min(size - 1);
    Pos::new(moved(pos.row, gone.row), moved(pos.col, gone.col))
}

/// A cut shortens the route, so an anomaly must be quicker to meet the machine as it did.
fn hastened(space: Space) -> impl Iterator<Item = Space> {
    (1..=3).map(move |turns| {
        let hasten = |it: &Anomaly| Anomaly { period: it.period.max(turns + 1) - turns, ..*it };
        Space { anomalies: space.anomalies.iter().map(hasten).collect(), ..space.clone() }
    })
}

/// Fewer obstacles on the floor, where the cube's fence stays.
fn open_floor(space: &Space) -> impl Iterator<Item = Space> {
    let mut loose = space.obstacles[Floor].find_all(|&is_obstacle| is_obstacle);
    loose.retain(|&pos| !space.is_by_cube(pos));
    let fewer: Vec<Vec<Pos>> = turnwise_core::shrink::sublists(&loose).collect();
    fewer.into_iter().map(move |kept| {
        let mut simpler = space.clone();
        loose.iter().for_each(|&pos| simpler.obstacles[Floor][pos] = false);
        kept.into_iter().for_each(|pos| simpler.obstacles[Floor][pos] = true);
        simpler
    })
}
