//! The game's steps, with their states and captions. A turn is one block. Rows and columns count
//! from 0, as the input does. A step in which nothing happens is left out.

use std::collections::BTreeSet;

use turnwise_core::prelude::*;

use crate::game::Table;
use crate::input::{Block, WIDTH};
use crate::well::{PALE_ROWS, ROWS, Well};

const PALE: Kind = Kind::new("~", Shape::Tint, Colour::Grey, text!("pale-row"));
const TILE: Kind = Kind::new("", Shape::Block, Colour::Blue, text!("tile"));
const SIDES: [Text; 2] = [text!("green"), text!("blue")];

pub(crate) fn landing(trace: &mut Trace, table: &Table, cells: &[Pos]) {
    let side = if trace.is_watched() { SIDES[table.side] } else { return };
    let places = list(cells.iter().map(|cell| cell.zero_based()));
    match cells.iter().any(|cell| cell.row == ROWS - 1) {
        true => say!(trace, "stops-on-floor", side, places),
        false => say!(trace, "stops-on-tile", side, places),
    }
}

pub(crate) fn cleared(trace: &mut Trace, table: &Table, rows: &[usize]) {
    for row in rows {
        say!(trace, "row-scores", side = SIDES[table.side], row);
    }
    trace.step(text!("clear"), || state(table, rows));
}

pub(crate) fn fell(trace: &mut Trace, table: &Table, before: &Well) {
    let (side, after) = (SIDES[table.side], &table.wells[table.side]);
    if !trace.is_watched() || after == before {
        return;
    }
    let changed = after.0.iter().filter(|&(pos, tile)| before.0[pos] != *tile);
    let fallen: BTreeSet<usize> = changed.filter_map(|(_, &tile)| Some(tile?.block)).collect();
    match fallen.len() {
        1 => say!(trace, "one-falls", side, blocks = list(&fallen)),
        _ => say!(trace, "several-fall", side, blocks = list(&fallen)),
    }
    trace.step(text!("fall"), || state(table, &[]));
}

pub(crate) fn overflowed(trace: &mut Trace, table: &Table, discarded: usize) {
    if discarded > 0 {
        say!(trace, "discards", side = SIDES[table.side], rows = count(discarded, "pale row"));
        trace.step(text!("overflow"), || state(table, &[]));
    }
}

/// `rows` are highlighted on the board that is being played.
pub(crate) fn state(table: &Table, rows: &[usize]) -> State {
    let in_red = |(block, number): (Block, usize)| piece(number, block.cells(block.row.into()));
    let red = State::new(WIDTH, WIDTH).titled(text!("red")).numbered_from(0, 0);
    let mut state = red.pieces("block", table.block.map(in_red));
    for (side, name) in ["green", "blue"].into_iter().enumerate() {
        let well = &table.wells[side].0;
        let blocks = well.regions(|a, b| a == b).into_iter();
        state = state
            .next_board(ROWS, WIDTH)
            .titled(SIDES[side])
            .numbered_from(0, 0)
            .grid(name, &well.map(Option::is_some), |pos, _| pale(pos))
            .pieces(name, blocks.filter_map(|cells| Some(piece(well[cells[0]]?.block, cells))))
            .highlight(well.positions().filter(|at| side == table.side && rows.contains(&at.row)));
    }
    state
        .number(text!("score"), table.score)
        .number(text!("tiles"), table.tiles())
        .board(board(table))
}

fn piece(number: usize, cells: Vec<Pos>) -> Piece {
    TILE.numbered(number).over(cells)
}

fn pale(pos: Pos) -> Option<Token> {
    (pos.row < PALE_ROWS).then(|| PALE.token())
}

/// Green above blue.
fn board(table: &Table) -> Grid<i32> {
    let tile = |pos: Pos| table.wells[pos.row / ROWS].0[Pos::new(pos.row % ROWS, pos.col)];
    Grid::from_fn(2 * ROWS, WIDTH, |pos| tile(pos).is_some().into())
}
