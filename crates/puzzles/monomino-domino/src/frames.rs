//! The game in pictures and captions. Rows and columns count from 0, as the input does. A phase in
//! which nothing happens has no frame.

use turnwise_core::frame::{Board, Cell, Colour, Kind, Scene, Shape};
use turnwise_core::{Grid, Lang, Pos, Text, Trace, counted, listed, tr};

use crate::input::WIDTH;
use crate::model::Table;
use crate::well::{PALE_ROWS, ROWS, Tile, Well};

const PALE: &Kind = &Kind::new("~", Shape::Tint, Colour::Grey, Text::new("pale row", "연한 줄"));
const TILE: &Kind = &Kind::new(
    "",
    Shape::Block,
    Colour::Blue,
    Text::new("tile, with the number of its block", "타일과 그 블록의 번호"),
);
const SIDES: [Text; 2] = [Text::new("green", "초록 보드"), Text::new("blue", "파란 보드")];

pub(crate) fn start(trace: &mut Trace, table: &Table) {
    trace.say_otherwise(Text::new(
        "both boards are empty; blue is shown transposed, so that its blocks fall downwards too",
        "두 보드 모두 비어 있습니다. 파란 보드는 블록이 아래로 떨어지도록 행과 열을 바꿔 그렸습니다",
    ));
    trace.frame(Text::new("start", "시작"), || scene(table, &[]));
    board(trace, table);
}

pub(crate) fn landing(trace: &mut Trace, table: &Table, cells: &[Pos]) {
    say(trace, table, |lang| {
        let row = cells.iter().map(|cell| cell.row).max().unwrap_or_default();
        let places = listed(lang, cells.iter().map(|cell| format!("({},{})", cell.row, cell.col)));
        match row + 1 {
            ROWS => tr!(
                lang,
                "the block stops on the floor, at {places}",
                "블록이 바닥에 닿아 {places}에 놓입니다"
            ),
            _ => tr!(
                lang,
                "the block stops on a tile, at {places}",
                "블록이 타일에 걸려 {places}에 놓입니다"
            ),
        }
    });
}

pub(crate) fn landed(trace: &mut Trace, table: &Table) {
    trace.frame(Text::new("land", "놓기"), || scene(table, &[]));
}

pub(crate) fn cleared(trace: &mut Trace, table: &Table, rows: &[usize]) {
    for row in rows {
        say(trace, table, |lang| {
            tr!(
                lang,
                "row {row} is full, scores 1 and is emptied",
                "{row}행이 가득 차서 1점을 얻고 사라집니다"
            )
        });
    }
    trace.frame(Text::new("clear", "줄 지우기"), || scene(table, rows));
}

pub(crate) fn fell(trace: &mut Trace, table: &Table, before: &Well) {
    let after = &table.wells[table.side];
    if after == before {
        return;
    }
    say(trace, table, |lang| {
        let arrivals = after
            .0
            .iter()
            .filter(|&(pos, tile)| before.0[pos] != *tile)
            .filter_map(|(_, tile)| tile.map(|tile| tile.block));
        let blocks = arrivals.collect::<std::collections::BTreeSet<_>>();
        let (noun, verb) = if blocks.len() == 1 { ("block", "falls") } else { ("blocks", "fall") };
        let blocks = listed(lang, blocks);
        tr!(lang, "{noun} {blocks} {verb}", "{blocks}번 블록이 떨어집니다")
    });
    trace.frame(Text::new("fall", "낙하"), || scene(table, &[]));
}

pub(crate) fn overflowed(trace: &mut Trace, table: &Table, discarded: usize) {
    if discarded > 0 {
        say(trace, table, |lang| {
            let rows = counted(discarded, "pale row");
            tr!(
                lang,
                "with tiles in {rows}, as many rows are discarded at the floor and the rest move down",
                "연한 줄 {discarded}개에 타일이 있어, 맨 아래 {discarded}줄을 버리고 나머지를 내립니다"
            )
        });
        trace.frame(Text::new("overflow", "밀어내기"), || scene(table, &[]));
    }
}

pub(crate) fn board(trace: &mut Trace, table: &Table) {
    let has_tile =
        |pos: Pos| table.wells[pos.row / ROWS].0[Pos::new(pos.row % ROWS, pos.col)].is_some();
    trace.board(|| Grid::from_fn(2 * ROWS, WIDTH, |pos| has_tile(pos).into()));
}

fn say(trace: &mut Trace, table: &Table, line: impl FnOnce(Lang) -> String) {
    trace.say(|lang| format!("{}: {}", SIDES[table.side].get(lang), line(lang)));
}

/// `rows` are highlighted on the board that is being played.
fn scene(table: &Table, rows: &[usize]) -> Scene {
    let mut red = Well(Grid::new(WIDTH, WIDTH, None));
    if let Some((block, number)) = table.block {
        block
            .cells(block.row.into())
            .into_iter()
            .for_each(|cell| red.0[cell] = Some(Tile { block: number }));
    }
    let [green, blue] = [0, 1].map(|side| {
        let mut board = picture(&table.wells[side], SIDES[side]);
        for pos in board.cells.positions() {
            board.cells[pos].floor = (pos.row < PALE_ROWS).then(|| PALE.token());
            board.cells[pos].highlighted = side == table.side && rows.contains(&pos.row);
        }
        board
    });
    Scene::new([picture(&red, Text::new("red", "빨간 보드")), green, blue])
        .gauge(Text::new("score", "점수"), table.score as i64)
        .gauge(
            Text::new("tiles", "타일"),
            table.wells.iter().map(Well::tiles).sum::<usize>() as i64,
        )
}

fn picture(well: &Well, title: Text) -> Board {
    let cells = Grid::from_fn(well.0.rows(), WIDTH, |pos| {
        let joins = well.block_at(pos).into_iter().filter_map(|other| pos.direction_to(other));
        let token = |tile: Tile| {
            joins.fold(TILE.token().label(tile.block).team(tile.block), |token, way| {
                token.joined(way)
            })
        };
        Cell::new(None, well.0[pos].map(token))
    });
    Board::new(cells).titled(title).numbered_from(0, 0)
}
