//! The known wrong rules. Each is the model with one step replaced.

use turnwise_core::prelude::*;

use crate::game::{Board, Run, runs};
use crate::input::{BLAST, Marble, Spell, Storm, capacity};
use crate::model::{RIGHT, Rules, regroup, strike, wave};

/// A line without a limit grows by a third with each spell. Beyond this, a real program is on its
/// way to running out of time or memory.
const LONGEST_LINE: usize = 10_000;
/// A usual size for the array that takes the regrouped line.
const SHORT_ARRAY: usize = 2500;

pub(crate) fn all() -> Vec<Mistake<Storm, usize>> {
    let first_run_only = |marbles: &[Marble]| wave(marbles).into_iter().take(1).collect();
    let from_three = |marbles: &[Marble]| runs(marbles).filter(|run| run.len() >= 3).collect();
    let pair_short = |old: &[Marble], room, trace: &mut Trace| regroup(old, room - 2, trace);
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("last-run-survives", Rules { wave: spare_last_run, ..RIGHT })
        .add("last-group-dropped", Rules { regroup: drop_last_run, ..RIGHT })
        .add("merge-mid-wave", Rules { wave: first_run_only, ..RIGHT })
        .add("skip-after-blast", Rules { wave: skip_after_blast, ..RIGHT })
        .add("stale-tail", Rules { regroup: keep_stale_tail, ..RIGHT })
        .add("last-cell-skipped", Rules { strike: lose_last_cell, ..RIGHT })
        .add("no-capacity-limit", Rules { regroup: keep_everything, ..RIGHT })
        .add("capacity-pair-short", Rules { regroup: pair_short, ..RIGHT })
        .add("three-explodes", Rules { wave: from_three, ..RIGHT })
        .add("struck-marbles-score", Rules { strike: score_struck_marbles, ..RIGHT })
        .add("score-reset-each-spell", Rules { strike: reset_score, ..RIGHT })
        .add("empty-line-crash", Rules { regroup: crash_on_line_of::<0>, ..RIGHT })
        .clue_only()
        .add("lone-marble-crash", Rules { regroup: crash_on_line_of::<1>, ..RIGHT })
        .clue_only()
        .add("strike-past-end", Rules { strike: strike_unchecked, ..RIGHT })
        .clue_only()
        .add("regroup-overflows-array", Rules { regroup: fill_short_array, ..RIGHT })
        .clue_only()
        .finish()
}

fn lose_last_cell(board: &mut Board, spell: Spell, trace: &mut Trace) {
    board.line.truncate(capacity(board.side) - 1);
    strike(board, spell, trace);
}

fn score_struck_marbles(board: &mut Board, spell: Spell, trace: &mut Trace) {
    let struck = board.targets(spell).into_iter().filter_map(|place| *board.line.get(place)?);
    board.score += struck.map(usize::from).sum::<usize>();
    strike(board, spell, trace);
}

fn reset_score(board: &mut Board, spell: Spell, trace: &mut Trace) {
    board.score = 0;
    strike(board, spell, trace);
}

fn strike_unchecked(board: &mut Board, spell: Spell, trace: &mut Trace) {
    trace.crash_if(board.targets(spell).into_iter().any(|place| place >= board.line.len()));
    strike(board, spell, trace);
}

fn spare_last_run(marbles: &[Marble]) -> Vec<Run> {
    wave(marbles).into_iter().filter(|run| run.end < marbles.len()).collect()
}

fn skip_after_blast(marbles: &[Marble]) -> Vec<Run> {
    let mut blasts: Vec<Run> = Vec::new();
    for mut run in runs(marbles) {
        run.start += usize::from(blasts.last().is_some_and(|blast| blast.end == run.start));
        blasts.extend((run.len() >= BLAST).then_some(run));
    }
    blasts
}

fn drop_last_run(old: &[Marble], room: usize, trace: &mut Trace) -> Vec<Marble> {
    regroup(&old[..runs(old).last().map_or(0, |run| run.start)], room, trace)
}

fn keep_stale_tail(old: &[Marble], room: usize, trace: &mut Trace) -> Vec<Marble> {
    let new = regroup(old, room, trace);
    new.iter().chain(old.iter().skip(new.len())).copied().collect()
}

fn keep_everything(old: &[Marble], _: usize, trace: &mut Trace) -> Vec<Marble> {
    if 2 * runs(old).count() >= LONGEST_LINE {
        trace.derail(Conduct::Unpredictable);
    }
    regroup(old, LONGEST_LINE, trace)
}

fn crash_on_line_of<const N: usize>(old: &[Marble], room: usize, trace: &mut Trace) -> Vec<Marble> {
    trace.crash_if(old.len() == N);
    regroup(old, room, trace)
}

fn fill_short_array(old: &[Marble], room: usize, trace: &mut Trace) -> Vec<Marble> {
    trace.crash_if(2 * runs(old).count() > SHORT_ARRAY);
    regroup(old, room, trace)
}
