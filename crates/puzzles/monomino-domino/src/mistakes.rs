//! The known wrong rules. Each is the model with one step replaced.

use turnwise_core::prelude::*;

use crate::game::Table;
use crate::input::{Block, Shape, WIDTH};
use crate::model::{self, RIGHT, Rules};
use crate::well::{ROWS, Tile, Well, upwards};

/// Only a wrong rule leaves tiles in the way of a new block, so every mistake looks out for them.
const BASE: Rules = Rules { land: land_unless_blocked, ..RIGHT };

pub(crate) fn all() -> Vec<Mistake<Vec<Block>, Lines<usize>>> {
    let falling = |fall| Rules { fall, ..BASE };
    let starts_low = Rules { land: upright_starts_low, ..BASE };
    let outer_row_only = Rules { overflow: overflow_from_outer_row, ..BASE };
    let top_rows_stay = Rules { overflow: shift_leaving_top_rows, ..BASE };
    let play = |rules: &Rules, blocks: &Vec<Block>, trace: &mut Trace| rules.play(blocks, trace);
    Mistakes::new(include_str!("../mistakes.md"), play)
        .add("twin-rules", falling(|well, rows| rows.iter().for_each(|&row| well.discard_row(row))))
        .add("dominoes-split", falling(|well, rows| tiles_fall(well, lowest(rows))))
        .add("whole-board-compacts", falling(|well, _| tiles_fall(well, ROWS)))
        .add("columns-slide", falling(columns_slide))
        .add("one-row-at-a-time", Rules { score: lowest_row_only, ..BASE })
        .add("single-scan", Rules { score: single_scan, ..BASE })
        .add("fall-column-by-column", falling(|well, rows| by_column(well, lowest(rows), true)))
        .or(falling(|well, _| by_column(well, ROWS, true)))
        .or(falling(|well, rows| by_column(well, lowest(rows), false)))
        .or(falling(|well, _| by_column(well, ROWS, false)))
        .add("fall-leaves-copy", Rules { score: score_once, fall: fall_leaving_copies, ..BASE })
        .add("overflow-before-clear", Rules { settle: trim_then_score, ..BASE })
        .add("upright-starts-too-low", starts_low)
        .or(Rules { fall: fall_above_only, ..starts_low })
        .add("only-outer-pale-row", outer_row_only)
        .or(Rules { land: land_from_row_one, ..outer_row_only })
        .or(Rules { land: land_from_row_one, fall: fall_above_only, ..outer_row_only })
        .add("shift-leaves-top-rows", top_rows_stay)
        .or(Rules { land: land_from_row_one, ..top_rows_stay })
        .finish()
}

fn lowest(rows: &[usize]) -> usize {
    rows[rows.len() - 1]
}

fn land_unless_blocked(well: &Well, block: Block, trace: &mut Trace) -> Vec<Pos> {
    if block.cells(0).into_iter().any(|cell| well.0[cell].is_some()) {
        trace.derail(Conduct::Unpredictable);
    }
    model::land(well, block, trace)
}

fn upright_starts_low(well: &Well, block: Block, trace: &mut Trace) -> Vec<Pos> {
    match block.shape {
        Shape::Upright => well.resting_place(&block.cells(1)),
        _ => land_unless_blocked(well, block, trace),
    }
}

fn trim_then_score(rules: &Rules, table: &mut Table, trace: &mut Trace) {
    rules.trim(table, trace);
    (rules.score)(rules, table, trace);
}

fn lowest_row_only(rules: &Rules, table: &mut Table, trace: &mut Trace) {
    while let Some(row) = table.well().full_rows().pop() {
        rules.clear(table, &[row], trace);
    }
}

fn single_scan(rules: &Rules, table: &mut Table, trace: &mut Trace) {
    for row in 0..ROWS {
        if table.well().is_full(row) {
            rules.clear(table, &[row], trace);
        }
    }
}

fn score_once(rules: &Rules, table: &mut Table, trace: &mut Trace) {
    if let rows @ [_, ..] = &table.well().full_rows()[..] {
        rules.clear(table, rows, trace);
    }
}

fn tiles_fall(well: &mut Well, above: usize) {
    for pos in upwards(above) {
        well.sink(Vec::from_iter(well.0[pos].map(|_| pos)).as_slice());
    }
}

fn columns_slide(well: &mut Well, rows: &[usize]) {
    for col in 0..WIDTH {
        let tiles = upwards(lowest(rows)).filter(|&pos| pos.col == col && well.0[pos].is_some());
        well.sink(&tiles.collect::<Vec<_>>());
    }
}

fn by_column(well: &mut Well, above: usize, right_half_moves_it: bool) {
    for pos in (0..WIDTH).flat_map(|col| upwards(above).filter(move |pos| pos.col == col)) {
        let cells = well.block_at(pos);
        if right_half_moves_it || cells.iter().all(|cell| cell.col >= pos.col) {
            well.sink(&cells);
        }
    }
}

/// Right by itself, but not once another mistake has left something floating lower down.
fn fall_above_only(well: &mut Well, rows: &[usize]) {
    upwards(lowest(rows)).for_each(|pos| well.sink(&well.block_at(pos)));
}

/// Right by itself, but it overwrites whatever another mistake has left in the pale rows.
fn land_from_row_one(well: &Well, block: Block, _: &mut Trace) -> Vec<Pos> {
    well.resting_place(&block.cells(usize::from(block.shape != Shape::Upright)))
}

fn fall_leaving_copies(well: &mut Well, rows: &[usize]) {
    for pos in upwards(lowest(rows)) {
        let Some(Tile { block }) = well.0[pos] else { continue };
        let cells: Vec<Pos> =
            well.block_at(pos).into_iter().filter(|cell| cell.row == pos.row).collect();
        well.resting_place(&cells).into_iter().for_each(|cell| well.0[cell] = Some(Tile { block }));
    }
}

fn overflow_from_outer_row(well: &mut Well) -> usize {
    if well.has_tile_in(0) { model::overflow(well) } else { 0 }
}

fn shift_leaving_top_rows(well: &mut Well) -> usize {
    let before = well.clone();
    let count = model::overflow(well);
    upwards(count).for_each(|pos| well.0[pos] = before.0[pos]);
    count
}
