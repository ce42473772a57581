//! The rules, step by step.

use std::ops::Range;

use turnwise_core::{Pos, Trace};

use crate::input::{BLAST, Colour, Spell, Storm, capacity};
use crate::{events, frames, spiral};

/// The steps of a spell. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub(crate) strike: fn(&mut Board, Spell, &mut Trace),
    /// The stretches of the line that explode in one wave.
    pub(crate) wave: fn(&[Colour]) -> Vec<Range<usize>>,
    /// Takes the line and the board's capacity, and returns the new line.
    pub(crate) regroup: fn(&[Colour], usize, &mut Trace) -> Vec<Colour>,
}

pub(crate) const RIGHT: Rules = Rules { strike, wave, regroup };

/// The game as it stands.
pub(crate) struct Board {
    pub(crate) side: usize,
    /// The cells by their number.
    pub(crate) spiral: Vec<Pos>,
    /// What lies on cells 1, 2, 3 and so on, up to the last marble.
    pub(crate) line: Vec<Option<Colour>>,
    pub(crate) score: usize,
}

impl Rules {
    /// The sum of the colours of all marbles that exploded.
    pub(crate) fn play(&self, storm: &Storm, trace: &mut Trace) -> usize {
        let line = storm.marbles.iter().copied().map(Some).collect();
        let mut board =
            Board { side: storm.side, spiral: spiral::walk(storm.side), line, score: 0 };
        frames::start(trace, &board);
        for &spell in &storm.spells {
            trace.next_turn();
            (self.strike)(&mut board, spell, trace);
            close_up(&mut board, trace);
            self.explode(&mut board, trace);

            let old = board.marbles();
            board.line =
                (self.regroup)(&old, capacity(storm.side), trace).into_iter().map(Some).collect();
            events::regrouping(trace, &old, capacity(storm.side));
            frames::regrouped(trace, &board, &old);
        }
        events::game(trace, storm, board.score);
        board.score
    }

    /// Step 3. All runs of a wave vanish together, and only then do the rest close up.
    fn explode(&self, board: &mut Board, trace: &mut Trace) {
        for number in 1.. {
            let marbles = board.marbles();
            let blasts = (self.wave)(&marbles);
            if blasts.is_empty() {
                return;
            }
            for blast in &blasts {
                board.score +=
                    marbles[blast.clone()].iter().copied().map(usize::from).sum::<usize>();
                board.line[blast.clone()].fill(None);
            }
            events::wave(trace, &marbles, &blasts, number);
            frames::exploded(trace, board, &marbles, &blasts, number);
            close_up(board, trace);
        }
    }
}

/// Step 1. The cells in a straight line from the centre are emptied, for no points.
pub(crate) fn strike(board: &mut Board, spell: Spell, trace: &mut Trace) {
    let targets = board.targets(spell);
    events::strike(trace, board, &targets);
    let struck = targets.iter().filter_map(|&index| board.line.get_mut(index)?.take()).count();
    frames::struck(trace, board, spell, &targets, struck);
}

/// Step 2. The marbles slide towards cell 1, keeping their order.
fn close_up(board: &mut Board, trace: &mut Trace) {
    let has_gap = board.line.iter().skip_while(|cell| cell.is_some()).any(Option::is_some);
    board.line.retain(Option::is_some);
    frames::closed_up(trace, board, has_gap);
}

/// Every run of four or more.
pub(crate) fn wave(marbles: &[Colour]) -> Vec<Range<usize>> {
    runs(marbles).filter(|run| run.len() >= BLAST).collect()
}

/// Step 4. Each run becomes its length and its colour. What does not fit is lost.
pub(crate) fn regroup(marbles: &[Colour], capacity: usize, _: &mut Trace) -> Vec<Colour> {
    runs(marbles).flat_map(|run| [run.len() as Colour, marbles[run.start]]).take(capacity).collect()
}

/// The longest stretches of one colour, from the centre outwards.
pub(crate) fn runs(marbles: &[Colour]) -> impl Iterator<Item = Range<usize>> {
    marbles.chunk_by(|a, b| a == b).scan(0, |end, run| {
        *end += run.len();
        Some(*end - run.len()..*end)
    })
}

impl Board {
    pub(crate) fn marbles(&self) -> Vec<Colour> {
        self.line.iter().flatten().copied().collect()
    }

    /// The places in the line of the cells that a spell hits.
    pub(crate) fn targets(&self, spell: Spell) -> Vec<usize> {
        let cells = std::iter::successors(Some(self.spiral[0]), |cell| cell.step(spell.direction));
        let place = |cell| self.spiral[1..].iter().position(|&other| other == cell);
        cells.skip(1).take(spell.reach).filter_map(place).collect()
    }
}
