//! The rules, step by step.

use turnwise_core::prelude::*;

use crate::game::Table;
use crate::input::Block;
use crate::well::{PALE_ROWS, ROWS, Tile, Well, upwards};
use crate::{events, frames};

/// The steps of a turn on one board. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// The cells on which a block stops.
    pub(crate) land: fn(&Well, Block, &mut Trace) -> Vec<Pos>,
    /// All that follows the landing.
    pub(crate) settle: fn(&Rules, &mut Table, &mut Trace),
    pub(crate) score: fn(&Rules, &mut Table, &mut Trace),
    /// Is given the rows that were just emptied, from the top.
    pub(crate) fall: fn(&mut Well, &[usize]),
    /// Returns how many rows it discards.
    pub(crate) overflow: fn(&mut Well) -> usize,
}

pub(crate) const RIGHT: Rules = Rules { land, settle, score, fall, overflow };

impl Rules {
    /// The score, and then the tiles that are left.
    pub(crate) fn play(&self, blocks: &[Block], trace: &mut Trace) -> Lines<usize> {
        let mut table = Table { wells: [Well::new(), Well::new()], side: 0, score: 0, block: None };
        say!(trace, "starts");
        trace.start(|| frames::state(&table, &[]));
        for (number, &block) in (1..).zip(blocks) {
            trace.next_turn();
            table.block = Some((block, number));
            for (side, block) in [block, block.transposed()].into_iter().enumerate() {
                table.side = side;
                let cells = (self.land)(table.well(), block, trace);
                cells.iter().for_each(|&cell| table.well().0[cell] = Some(Tile { block: number }));
                events::landing(trace, table.well(), &cells);
                frames::landing(trace, &table, &cells);
            }
            trace.step(text!("land"), || frames::state(&table, &[]));
            for side in 0..2 {
                table.side = side;
                (self.settle)(self, &mut table, trace);
            }
        }
        events::game(trace, blocks, table.score);
        Lines(vec![table.score, table.tiles()])
    }

    /// Steps 2 and 3, once: the rows score and are emptied together, and then the rest falls.
    pub(crate) fn clear(&self, table: &mut Table, rows: &[usize], trace: &mut Trace) {
        table.score += rows.len();
        rows.iter().for_each(|&row| table.well().empty_row(row));
        frames::cleared(trace, table, rows);

        let before = (trace.is_listening() || trace.is_watched()).then(|| table.well().clone());
        (self.fall)(table.well(), rows);
        if let Some(before) = before {
            events::clearing(trace, &before, table.well(), rows);
            frames::fell(trace, table, &before);
        }
    }

    /// Step 4.
    pub(crate) fn trim(&self, table: &mut Table, trace: &mut Trace) {
        let discarded = (self.overflow)(table.well());
        events::overflow(trace, discarded);
        frames::overflowed(trace, table, discarded);
    }
}

/// Step 1. The block comes in through the pale rows, and sinks in one piece.
pub(crate) fn land(well: &Well, block: Block, _: &mut Trace) -> Vec<Pos> {
    well.resting_place(&block.cells(0))
}

fn settle(rules: &Rules, table: &mut Table, trace: &mut Trace) {
    (rules.score)(rules, table, trace);
    rules.trim(table, trace);
}

/// Steps 2 and 3, until no row is full.
fn score(rules: &Rules, table: &mut Table, trace: &mut Trace) {
    while let rows @ [_, ..] = &table.well().full_rows()[..] {
        rules.clear(table, rows, trace);
    }
}

/// Each block sinks as far as it can. Lower ones go first, and so are out of the way.
fn fall(well: &mut Well, _: &[usize]) {
    for pos in upwards(ROWS) {
        well.sink(&well.block_at(pos));
    }
}

/// As many of the lowest rows are discarded as there are pale rows with a tile.
pub(crate) fn overflow(well: &mut Well) -> usize {
    let count = (0..PALE_ROWS).filter(|&row| well.has_tile_in(row)).count();
    (0..count).for_each(|_| well.discard_row(ROWS - 1));
    count
}
