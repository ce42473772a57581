//! The known wrong rules. Each is the model with one step replaced.

use turnwise_core::prelude::*;

use crate::frames::state;
use crate::input::Game;
use crate::model::{self, Rules, age_marks};
use crate::table::{Sight, Table, Walker, answer};

const HINTS: &str = include_str!("../mistakes.md");
/// The first hint of a name is the one that counts.
const CODETREE_HINTS: &str =
    concat!(include_str!("../mistakes-codetree.md"), include_str!("../mistakes.md"));

pub(crate) fn all(last_turn: usize) -> Vec<Mistake<Game, i32>> {
    let right = Rules { stuck: may_do_anything, ..Rules::right(last_turn) };
    let until = |last_turn| Rules { last_turn, ..right };
    let play = |rules: &Rules, game: &Game, trace: &mut Trace| answer(rules.play(game, trace));
    let off_by_a_turn = match last_turn {
        1000 => Mistakes::new(HINTS, play)
            .add("stops-a-turn-early", until(last_turn - 1))
            .add("runs-a-turn-late", until(last_turn + 1)),
        _ => Mistakes::new(CODETREE_HINTS, play)
            .add("runs-a-turn-late", until(last_turn + 1))
            .or(until(last_turn + 2)),
    };
    off_by_a_turn
        .add("three-way-survivor", Rules { meet: only_largest_leaves, ..right })
        .or(Rules { meet: only_largest_leaves_and_next_marks, ..right })
        .add("facing-never-updated", Rules { step: step_without_turning, ..right })
        .add("no-initial-mark", Rules { set_up: set_up_unmarked, ..right })
        .add("ages-before-moving", Rules { turn: age_move_settle, ..right })
        .add("ages-after-marking", Rules { turn: move_settle_age, ..right })
        .add("mark-lasts-too-long", Rules { set_up: set_up_with_longer_marks, ..right })
        .add("one-pass-choice", Rules { choose: first_free_or_own, ..right })
        .add("own-last-candidate", Rules { choose: free_or_last_own, ..right })
        .add("own-only-previous", Rules { choose: free_or_back, ..right })
        .add("own-not-refreshed", Rules { meet: mark_only_if_unmarked, ..right })
        .or(Rules { turn: mark_only_cells_that_were_free, ..right })
        .add("loser-owns-cell", Rules { meet: largest_marks, ..right })
        .add("dead-marks-erased", Rules { meet: erase_losers_marks, ..right })
        .add("mark-while-moving", Rules { turn: mark_while_moving, stuck: stay_put, ..right })
        .clue_only()
        .add("larger-wins", Rules { meet: largest_stays, ..right })
        .clue_only()
        .finish()
}

/// A wrong rule can leave a player without a move, and the rules say nothing about that.
fn may_do_anything(walker: &Walker, trace: &mut Trace) {
    stay_put(walker, trace);
    trace.derail(Conduct::Unpredictable);
}

fn stay_put(walker: &Walker, trace: &mut Trace) {
    say!(trace, "no-move", number = walker.number);
}

fn set_up_with_longer_marks(game: &Game) -> Table {
    model::set_up(&Game { mark_turns: game.mark_turns + 1, ..game.clone() })
}

fn set_up_unmarked(game: &Game) -> Table {
    let mut table = model::set_up(game);
    table.marks.cells_mut().fill(None);
    table
}

fn age_move_settle(rules: &Rules, table: &mut Table, trace: &mut Trace) {
    age_marks(table, trace);
    rules.move_all(table, trace);
    rules.settle(table, trace);
}

fn move_settle_age(rules: &Rules, table: &mut Table, trace: &mut Trace) {
    rules.move_all(table, trace);
    rules.settle(table, trace);
    age_marks(table, trace);
}

/// Unlike [`mark_only_if_unmarked`], this leaves a cell bare when its mark runs out underfoot.
fn mark_only_cells_that_were_free(rules: &Rules, table: &mut Table, trace: &mut Trace) {
    rules.move_all(table, trace);
    let was_marked = table.marks.map(Option::is_some);
    age_marks(table, trace);
    let aged = table.marks.clone();
    rules.settle(table, trace);
    for walker in table.walkers.iter().filter(|walker| was_marked[walker.pos]) {
        table.marks[walker.pos] = aged[walker.pos];
    }
}

fn mark_while_moving(rules: &Rules, table: &mut Table, trace: &mut Trace) {
    for index in 0..table.walkers.len() {
        rules.move_one(table, index, trace);
        let walker = table.walkers[index];
        table.mark(&walker);
    }
    trace.step(text!("move"), || state(table));
    age_marks(table, trace);
    rules.settle(table, trace);
}

fn first_free_or_own(table: &Table, walker: &Walker) -> Option<Direction> {
    let is_open = |&way: &Direction| matches!(table.look(walker, way), Sight::Free | Sight::Own);
    walker.order().into_iter().find(is_open)
}

fn free_or_last_own(table: &Table, walker: &Walker) -> Option<Direction> {
    table.ways(walker, Sight::Free).next().or_else(|| table.ways(walker, Sight::Own).last())
}

/// Every first move is to a free cell, so there is always a cell to go back to.
fn free_or_back(table: &Table, walker: &Walker) -> Option<Direction> {
    table.ways(walker, Sight::Free).next().or(Some(walker.facing.opposite()))
}

fn step_without_turning(walker: &mut Walker, direction: Direction) {
    let facing = walker.facing;
    model::step(walker, direction);
    walker.facing = facing;
}

fn only_largest_leaves(table: &mut Table, crowd: &[Walker]) -> Vec<Walker> {
    table.mark(&crowd[0]);
    crowd[..(crowd.len() - 1).max(1)].to_vec()
}

fn only_largest_leaves_and_next_marks(table: &mut Table, crowd: &[Walker]) -> Vec<Walker> {
    let staying = only_largest_leaves(table, crowd);
    table.mark(&staying[staying.len() - 1]);
    staying
}

fn largest_stays(table: &mut Table, crowd: &[Walker]) -> Vec<Walker> {
    model::meet(table, &crowd[crowd.len() - 1..])
}

fn mark_only_if_unmarked(table: &mut Table, crowd: &[Walker]) -> Vec<Walker> {
    match table.marks[crowd[0].pos] {
        Some(_) => vec![crowd[0]],
        None => model::meet(table, crowd),
    }
}

fn largest_marks(table: &mut Table, crowd: &[Walker]) -> Vec<Walker> {
    table.mark(&crowd[crowd.len() - 1]);
    vec![crowd[0]]
}

fn erase_losers_marks(table: &mut Table, crowd: &[Walker]) -> Vec<Walker> {
    for loser in &crowd[1..] {
        for cell in table.marks.cells_mut() {
            cell.take_if(|mark| mark.owner == loser.number);
        }
    }
    model::meet(table, crowd)
}
