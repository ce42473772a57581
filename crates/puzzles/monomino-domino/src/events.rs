//! What clues may say about a game.

use turnwise_core::{Conduct, Direction, Pos, Trace};

use crate::input::{Block, MAX_BLOCKS, Shape};
use crate::well::{PALE_ROWS, ROWS, Well, upwards};

/// Only a wrong rule leaves tiles in the way of a new block.
pub(crate) fn entrance(trace: &mut Trace, well: &Well, cells: &[Pos]) {
    if cells.iter().any(|&cell| well.0[cell].is_some()) {
        trace.derail(Conduct::Unpredictable);
    }
}

pub(crate) fn landing(trace: &mut Trace, well: &Well, cells: &[Pos]) {
    let is_over_a_hole = |&cell: &Pos| {
        well.0.step(cell, Direction::Down).is_some_and(|below| well.0[below].is_none())
    };
    let is_pale = cells.iter().any(|cell| cell.row < PALE_ROWS);
    trace.events_among([
        (
            cells.iter().any(is_over_a_hole),
            "a flat domino landing over a hole",
            "가로 도미노의 한쪽 아래가 빈 채로 놓임",
        ),
        (
            is_pale && cells.iter().any(|cell| well.is_full(cell.row)),
            "a block that fills a row and reaches the pale rows",
            "블록이 줄을 채우면서 연한 줄에도 걸침",
        ),
    ]);
}

/// `before` and `after` are the board with the rows emptied, and after the fall.
pub(crate) fn clearing(trace: &mut Trace, before: &Well, after: &Well, rows: &[usize]) {
    let lowest = rows[rows.len() - 1];
    let is_flat = |pos: &Pos| matches!(before.block_at(*pos)[..], [a, b] if a.row == b.row);
    trace.events_among([
        (true, "a full row", "줄이 가득 참"),
        (rows.len() > 1, "two rows full at once", "두 줄이 동시에 가득 참"),
        (before != after, "a block falling after a row is cleared", "줄이 지워진 뒤 블록이 떨어짐"),
        (
            upwards(lowest).any(|pos| is_flat(&pos)),
            "a flat domino above a cleared row",
            "지워진 줄 위에 가로 도미노가 있음",
        ),
        (
            (lowest + 1..ROWS).any(|row| before.0.row(row) != after.0.row(row)),
            "a block falling into a hole below the cleared row",
            "블록이 지워진 줄보다 아래의 빈칸까지 떨어짐",
        ),
        (
            !after.full_rows().is_empty(),
            "a fall that fills another row",
            "떨어진 블록이 다시 줄을 채움",
        ),
    ]);
}

pub(crate) fn overflow(trace: &mut Trace, discarded: usize) {
    trace.events_among([
        (discarded > 0, "a tile left in the pale rows", "연한 줄에 타일이 남음"),
        (discarded == 1, "a tile left in just one pale row", "연한 줄 하나에만 타일이 남음"),
        (discarded == 2, "tiles left in both pale rows", "연한 줄 두 개 모두에 타일이 남음"),
    ]);
}

pub(crate) fn game(trace: &mut Trace, blocks: &[Block], score: usize) {
    let has = |shape| blocks.iter().any(|block| block.shape == shape);
    trace.events_among([
        (has(Shape::Flat), "a block of type 2", "t = 2인 블록이 있음"),
        (has(Shape::Upright), "a block of type 3", "t = 3인 블록이 있음"),
        (blocks.len() > 127, "more than 127 blocks", "블록이 127개보다 많음"),
        (blocks.len() > 255, "more than 255 blocks", "블록이 255개보다 많음"),
        (blocks.len() == MAX_BLOCKS, "the most blocks, 10,000", "블록 수가 최대인 10,000개임"),
        (score > 127, "a score above 127", "점수가 127보다 큼"),
    ]);
}
