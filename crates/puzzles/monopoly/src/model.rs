//! The rules, step by step.

use turnwise_core::prelude::*;

use crate::events;
use crate::frames::{self, state};
use crate::input::{Game, Player};
use crate::table::{Sight, Table, Walker};

/// The steps of the game. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub(crate) last_turn: usize,
    pub(crate) set_up: fn(&Game) -> Table,
    pub(crate) turn: fn(&Rules, &mut Table, &mut Trace),
    pub(crate) choose: fn(&Table, &Walker) -> Option<Direction>,
    /// What becomes of a player for whom nothing is chosen.
    pub(crate) stuck: fn(&Walker, &mut Trace),
    pub(crate) step: fn(&mut Walker, Direction),
    /// Takes the players on one cell, in order of number, and returns those that stay.
    pub(crate) meet: fn(&mut Table, &[Walker]) -> Vec<Walker>,
}

impl Rules {
    pub(crate) fn right(last_turn: usize) -> Self {
        let stuck = |_: &Walker, _: &mut Trace| unreachable!("a player can always step back");
        Self { last_turn, set_up, turn, choose, stuck, step, meet }
    }

    /// The turn after which player 1 is alone, if that happens in time.
    pub(crate) fn play(&self, game: &Game, trace: &mut Trace) -> Option<usize> {
        let mut table = (self.set_up)(game);
        frames::start(trace, &table);
        let winning_turn = (1..=self.last_turn).find(|_| {
            trace.next_turn();
            (self.turn)(self, &mut table, trace);
            matches!(table.walkers[..], [Walker { number: 1, .. }])
        });
        frames::end(trace, &table, winning_turn, self.last_turn);
        events::game(trace, game, winning_turn);
        winning_turn
    }

    /// Step 1. Marks do not change here, so all choose from the same board.
    pub(crate) fn move_all(&self, table: &mut Table, trace: &mut Trace) {
        (0..table.walkers.len()).for_each(|index| self.move_one(table, index, trace));
        trace.step(text!("move"), || state(table));
    }

    pub(crate) fn move_one(&self, table: &mut Table, index: usize, trace: &mut Trace) {
        let walker = &table.walkers[index];
        let Some(way) = (self.choose)(table, walker) else { return (self.stuck)(walker, trace) };
        frames::choice(trace, table, walker, way);
        events::choice(trace, table, walker, way);
        (self.step)(&mut table.walkers[index], way);
    }

    /// Step 3.
    pub(crate) fn settle(&self, table: &mut Table, trace: &mut Trace) {
        let mut arrivals = std::mem::take(&mut table.walkers);
        arrivals.sort_by_key(|walker| walker.pos);
        for crowd in arrivals.chunk_by(|a, b| a.pos == b.pos) {
            let staying = (self.meet)(table, crowd);
            frames::meeting(trace, crowd, &staying);
            events::meeting(trace, crowd);
            table.walkers.extend(staying);
        }
        table.walkers.sort_by_key(|walker| walker.number);
        frames::settled(trace, table, &arrivals);
    }
}

/// Every player starts with a mark of its own on its cell.
pub(crate) fn set_up(game: &Game) -> Table {
    let marks = Grid::new(game.side, game.side, None);
    let mut table = Table { mark_turns: game.mark_turns, marks, walkers: Vec::new() };
    for (number, &Player { start, facing, priorities }) in (1..).zip(&game.players) {
        let walker = Walker { number, pos: start, facing, priorities };
        table.mark(&walker);
        table.walkers.push(walker);
    }
    table
}

fn turn(rules: &Rules, table: &mut Table, trace: &mut Trace) {
    rules.move_all(table, trace);
    age_marks(table, trace);
    rules.settle(table, trace);
}

/// The first neighbour with no mark; failing that, the first with the player's own mark.
fn choose(table: &Table, walker: &Walker) -> Option<Direction> {
    table.ways(walker, Sight::Free).next().or_else(|| table.ways(walker, Sight::Own).next())
}

/// The player steps, and now faces that way.
pub(crate) fn step(walker: &mut Walker, direction: Direction) {
    walker.pos = walker.pos.step(direction).expect("a chosen cell is on the board");
    walker.facing = direction;
}

/// Step 2. Every mark loses a turn, and disappears at zero.
pub(crate) fn age_marks(table: &mut Table, trace: &mut Trace) {
    event!(trace, "mark-runs-out", table.marks_on_their_last_turn() > 0);
    frames::ageing(trace, table);
    for cell in table.marks.cells_mut() {
        let Some(mark) = cell else { continue };
        mark.turns_left -= 1;
        if mark.turns_left == 0 {
            *cell = None;
        }
    }
    trace.step(text!("age"), || state(table));
}

/// Only the smallest number stays, and marks the cell.
pub(crate) fn meet(table: &mut Table, crowd: &[Walker]) -> Vec<Walker> {
    table.mark(&crowd[0]);
    vec![crowd[0]]
}
