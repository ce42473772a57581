//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::game::{Board, Run, runs};
use crate::input::{Marble, SIDE, SPELLS, Storm, capacity};

pub(crate) fn strike(trace: &mut Trace, board: &Board, targets: &[usize]) {
    event!(trace, "past-last-marble", targets.iter().any(|&place| place >= board.line.len()));
    event!(trace, "full-board", board.line.len() == capacity(board.side));
}

pub(crate) fn wave(trace: &mut Trace, marbles: &[Marble], blasts: &[Run], number: usize) {
    event!(trace, "neighbouring-blasts", blasts.windows(2).any(|two| two[0].end == two[1].start));
    event!(trace, "explosion");
    event!(trace, "second-wave", number > 1);
    event!(trace, "over-100-waves", number > 100);
    event!(trace, "several-blasts", blasts.len() > 1);
    event!(trace, "long-blast", blasts.iter().any(|blast| blast.len() > 4));
    event!(trace, "outermost-blast", blasts.iter().any(|blast| blast.end == marbles.len()));
    event!(trace, "innermost-blast", blasts.iter().any(|blast| blast.start == 0));
}

pub(crate) fn regrouping(trace: &mut Trace, old: &[Marble], capacity: usize) {
    let made = if trace.is_listening() { 2 * runs(old).count() } else { return };
    event!(trace, "no-marble-left", old.is_empty());
    event!(trace, "one-marble-left", old.len() == 1);
    event!(trace, "shorter-line", made < old.len());
    event!(trace, "fills-board", made >= capacity);
    event!(trace, "overflows-board", made > capacity);
    event!(trace, "over-2500-made", made > 2500);
}

pub(crate) fn game(trace: &mut Trace, storm: &Storm, score: usize) {
    event!(trace, "several-spells", storm.spells.len() > 1);
    event!(trace, "most-spells", storm.spells.len() == SPELLS.most);
    event!(trace, "long-reach", storm.spells.iter().any(|spell| spell.reach > 1));
    event!(trace, "largest-board", storm.side == SIDE.most);
    event!(trace, "over-255-marbles", storm.marbles.len() > 255);
    event!(trace, "score-over-255", score > 255);
}
