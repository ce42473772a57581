//! The known wrong rules. Each is the model with one step replaced.

use turnwise_core::{Mistake, Pos, Text, Trace};

use crate::Outcome;
use crate::input::{Block, Shape, WIDTH};
use crate::model::{self, RIGHT, Rules, Table};
use crate::well::{ROWS, Tile, Well, upwards};

pub(crate) fn all() -> Vec<Mistake<Vec<Block>, Outcome>> {
    let by = |rules: Rules| move |blocks: &Vec<Block>, trace: &mut Trace| rules.play(blocks, trace);
    let mistake = |name, rules, en, ko| Mistake::new(name, Text::new(en, ko), by(rules));
    let outer_row_only = Rules {
        overflow: |well| if well.has_tile_in(0) { model::overflow(well) } else { 0 },
        ..RIGHT
    };
    vec![
        mistake(
            "twin-rules",
            Rules { fall: |well, rows| rows.iter().for_each(|&row| well.discard_row(row)), ..RIGHT },
            "Here each block falls as far as it can after a row is cleared. Moving the rows above down as a sheet is the rule of the twin puzzle, 20061.",
            "이 문제에서는 줄이 지워진 뒤 블록마다 끝까지 떨어집니다. 위쪽 줄을 통째로 한 칸 내리는 것은 20061번(모노미노도미노 2)의 규칙입니다.",
        ),
        mistake(
            "dominoes-split",
            Rules { fall: |well, rows| tiles_fall(well, lowest(rows)), ..RIGHT },
            "A flat domino falls in one piece, and stops as soon as either half is held up. Record which tiles belong together.",
            "가로 도미노는 한 덩어리로 떨어지며, 어느 한쪽이라도 걸리면 멈춥니다. 어떤 타일끼리 한 블록인지 기록해 두세요.",
        ),
        mistake(
            "whole-board-compacts",
            Rules { fall: |well, _| tiles_fall(well, ROWS), ..RIGHT },
            "Do not pack each column. A flat domino stays whole, and the hole under its free half stays open.",
            "열마다 빈칸을 없애면 안 됩니다. 가로 도미노는 쪼개지지 않고, 떠 있는 쪽 아래의 빈칸도 그대로 남습니다.",
        ),
        mistake(
            "columns-slide",
            Rules { fall: columns_slide, ..RIGHT },
            "Blocks fall, not columns. Each block sinks by its own distance, and a flat domino takes both halves with it.",
            "떨어지는 단위는 열이 아니라 블록입니다. 블록마다 떨어지는 거리가 다르고, 가로 도미노는 두 칸이 함께 움직입니다.",
        ),
        mistake(
            "one-row-at-a-time",
            Rules { score: lowest_row_only, ..RIGHT },
            "An upright domino can fill two rows at once. Empty all full rows before anything falls.",
            "세로 도미노는 두 줄을 한 번에 채울 수 있습니다. 가득 찬 줄을 모두 지운 다음에 블록을 떨어뜨리세요.",
        ),
        mistake(
            "single-scan",
            Rules { score: single_scan, ..RIGHT },
            "A fall can fill a row that you have already looked at. Repeat until no row is full.",
            "떨어진 블록이 이미 확인한 줄을 다시 채울 수 있습니다. 가득 찬 줄이 없을 때까지 반복하세요.",
        ),
        mistake(
            "fall-column-by-column",
            Rules { fall: |well, rows| fall_column_by_column(well, lowest(rows), true), ..RIGHT },
            "Let blocks fall row by row, from the bottom. Column by column, a tile is left floating when the domino under it falls later.",
            "블록은 아래쪽 행부터 차례로 떨어뜨리세요. 열 단위로 처리하면 밑의 도미노가 나중에 떨어질 때 위의 타일이 공중에 남습니다.",
        )
        .or(by(Rules { fall: |well, _| fall_column_by_column(well, ROWS, true), ..RIGHT }))
.or(by(Rules { fall: |well, rows| fall_column_by_column(well, lowest(rows), false), ..RIGHT }))
.or(by(Rules { fall: |well, _| fall_column_by_column(well, ROWS, false), ..RIGHT })),
        mistake(
            "fall-leaves-copy",
            Rules { score: score_once, fall: fall_leaving_copies, ..RIGHT },
            "Erase a falling block from its old place, and look for full rows again after the fall.",
            "떨어진 블록은 원래 자리에서 지워야 합니다. 떨어뜨린 뒤에는 가득 찬 줄도 다시 확인하세요.",
        ),
        mistake(
            "overflow-before-clear",
            Rules { settle: trim_then_score, ..RIGHT },
            "Score full rows first. The pale rows are looked at only when nothing more can be cleared.",
            "가득 찬 줄을 먼저 처리하세요. 연한 줄은 더 지울 줄이 없을 때 확인합니다.",
        ),
        mistake(
            "upright-starts-too-low",
            Rules { land: upright_starts_low, ..RIGHT },
            "An upright domino comes in through rows 0 and 1. On a column that is four high, it stays there.",
            "세로 도미노는 0행과 1행으로 들어옵니다. 이미 네 칸이 쌓인 열에서는 그 자리에 멈춥니다.",
        ).or(by(Rules { land: upright_starts_low, fall: fall_above_only, ..RIGHT })),
        mistake(
            "only-outer-pale-row",
            outer_row_only,
            "Count both pale rows. A tile in row 1 alone discards one row.",
            "연한 줄 두 개를 모두 세야 합니다. 1행에만 타일이 있어도 한 줄을 버립니다.",
        ).or(by(Rules { land: land_from_row_one, ..outer_row_only })).or(by(Rules { land: land_from_row_one, fall: fall_above_only, ..outer_row_only })),
        mistake(
            "shift-leaves-top-rows",
            Rules { overflow: shift_leaving_top_rows, ..RIGHT },
            "After moving the rows down, empty the rows at the top.",
            "줄을 아래로 내린 뒤에는 맨 위의 줄을 비워야 합니다.",
        ).or(by(Rules { land: land_from_row_one, overflow: shift_leaving_top_rows, ..RIGHT })),
    ]
}

fn lowest(rows: &[usize]) -> usize {
    rows[rows.len() - 1]
}

fn upright_starts_low(well: &Well, block: Block, trace: &mut Trace) -> Vec<Pos> {
    match block.shape {
        Shape::Upright => well.resting_place(&block.cells(1)),
        _ => model::land(well, block, trace),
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
        well.sink(
            &upwards(lowest(rows))
                .filter(|&pos| pos.col == col && well.0[pos].is_some())
                .collect::<Vec<_>>(),
        );
    }
}

fn fall_column_by_column(well: &mut Well, above: usize, right_half_moves_it: bool) {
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

fn shift_leaving_top_rows(well: &mut Well) -> usize {
    let before = well.clone();
    let count = model::overflow(well);
    upwards(count).for_each(|pos| well.0[pos] = before.0[pos]);
    count
}
