//! The rules, step by step.

use turnwise_core::prelude::*;

use crate::game::{Board, Run, runs};
use crate::input::{BLAST, Marble, Spell, Storm, WINDING, capacity};
use crate::{events, frames};

/// The steps of a spell. A mistake replaces one of them.
pub(crate) struct Rules {
    pub(crate) strike: fn(&mut Board, Spell, &mut Trace),
    /// The runs that explode in one wave.
    pub(crate) wave: fn(&[Marble]) -> Vec<Run>,
    /// Takes the line and the board's capacity, and returns the new line.
    pub(crate) regroup: fn(&[Marble], usize, &mut Trace) -> Vec<Marble>,
}

pub(crate) const RIGHT: Rules = Rules { strike, wave, regroup };

impl Rules {
    /// The sum of the colours of all marbles that exploded.
    pub(crate) fn play(&self, storm: &Storm, trace: &mut Trace) -> usize {
        let (side, line) = (storm.side, storm.marbles.iter().copied().map(Some).collect());
        let mut board = Board { side, spiral: Pos::spiral(side, WINDING), line, score: 0 };
        say!(trace, "starts");
        trace.start(|| frames::state(&board, []));
        for &spell in &storm.spells {
            trace.next_turn();
            (self.strike)(&mut board, spell, trace);
            close_up(&mut board, trace);
            self.explode(&mut board, trace);

            let old = board.marbles();
            let new = (self.regroup)(&old, capacity(side), trace);
            board.line = new.into_iter().map(Some).collect();
            events::regrouping(trace, &old, capacity(side));
            frames::regrouped(trace, &board, &old);
        }
        events::game(trace, storm, board.score);
        board.score
    }

    /// Step 3. All runs of a wave vanish together, and only then do the rest close up.
    fn explode(&self, board: &mut Board, trace: &mut Trace) {
        for number in 1.. {
            let marbles = board.marbles();
            let blasts @ [_, ..] = &(self.wave)(&marbles)[..] else { return };
            for blast in blasts {
                board.score += blast.len() * usize::from(marbles[blast.start]);
                board.line[blast.clone()].fill(None);
            }
            events::wave(trace, &marbles, blasts, number);
            frames::exploded(trace, board, &marbles, blasts, number);
            close_up(board, trace);
        }
    }
}

/// Step 1. The cells in a straight line from the centre are emptied, for no points.
pub(crate) fn strike(board: &mut Board, spell: Spell, trace: &mut Trace) {
    let targets = board.targets(spell);
    events::strike(trace, board, &targets);
    let struck = targets.iter().filter_map(|&place| board.line.get_mut(place)?.take()).count();
    frames::struck(trace, board, spell, struck);
}

/// Step 2. The marbles slide towards cell 1, keeping their order.
fn close_up(board: &mut Board, trace: &mut Trace) {
    // A marble slides only if an empty cell comes before it.
    let is_shown = trace.is_watched() && !board.line.is_sorted_by_key(Option::is_none);
    board.line.retain(Option::is_some);
    if is_shown {
        say!(trace, "slides");
        trace.step(text!("close-up"), || frames::state(board, []));
    }
}

/// Every run of four or more.
pub(crate) fn wave(marbles: &[Marble]) -> Vec<Run> {
    runs(marbles).filter(|run| run.len() >= BLAST).collect()
}

/// Step 4. Each run becomes its length and its colour. What does not fit is lost.
pub(crate) fn regroup(marbles: &[Marble], capacity: usize, _: &mut Trace) -> Vec<Marble> {
    runs(marbles).flat_map(|run| [run.len() as Marble, marbles[run.start]]).take(capacity).collect()
}
