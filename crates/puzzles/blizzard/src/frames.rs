//! The game's steps, with their states and captions. A turn is one spell.

use turnwise_core::prelude::*;

use crate::game::{Board, Run, runs};
use crate::input::{Marble, Spell, wound};

const SPIRAL: Kind = Kind::new("", Shape::Tint, Colour::Cyan, text!("spiral"));
const CENTRE: Kind = Kind::new("@", Shape::Ring, Colour::Purple, text!("centre"));
const MARBLE: Kind = Kind::new("", Shape::Disc, Colour::Blue, text!("marble"));

/// A longer line is not spelled out in a caption.
const MOST_QUOTED: usize = 16;

pub(crate) fn struck(trace: &mut Trace, board: &Board, spell: Spell, marbles: usize) {
    let (way, cells) = (spell.direction, count(spell.reach, "cell"));
    match marbles {
        0 => say!(trace, "misses", way, cells),
        _ => say!(trace, "hits", way, cells, marbles = count(marbles, "marble")),
    }
    trace.step(text!("strike"), || state(board, board.targets(spell)));
}

pub(crate) fn exploded(
    trace: &mut Trace,
    board: &Board,
    old: &[Marble],
    blasts: &[Run],
    wave: usize,
) {
    if !trace.is_watched() {
        return;
    }
    for blast in blasts {
        let (length, colour) = (blast.len(), usize::from(old[blast.start]));
        let (first, last, points) = (blast.start + 1, blast.end, length * colour);
        say!(trace, "explodes", wave, length, colour, first, last, points);
    }
    trace.step(text!("explode"), || state(board, blasts.iter().cloned().flatten()));
}

pub(crate) fn regrouped(trace: &mut Trace, board: &Board, old: &[Marble]) {
    let run_count = if trace.is_watched() { runs(old).count() } else { return };
    let (before, new) = (runs(old).map(|run| &old[run]), board.marbles());
    match old.len() {
        0 => say!(trace, "none-left"),
        1..=MOST_QUOTED => {
            say!(trace, "regroups", before = quoted(before), after = quoted(new.chunks(2)))
        }
        _ => say!(trace, "regroups-many", runs = count(run_count, "run")),
    }
    if let lost @ 1.. = (2 * run_count).saturating_sub(new.len()) {
        say!(trace, "loses", lost);
    }
    trace.step(text!("regroup"), || state(board, []));
}

/// "(1 1) (2)".
fn quoted<'a>(groups: impl Iterator<Item = &'a [Marble]>) -> String {
    let bracketed = |group| format!("({})", turnwise_core::spaced(group).trim_end());
    groups.map(bracketed).collect::<Vec<_>>().join(" ")
}

/// `highlighted` are places in the line.
pub(crate) fn state(board: &Board, highlighted: impl IntoIterator<Item = usize>) -> State {
    let (spiral, line) = (&board.spiral, board.line.iter().map(|cell| cell.unwrap_or(0)));
    let colours = wound(board.side, line.clone());
    State::new(board.side, board.side)
        .scenery((0..spiral.len()).map(|cell| (spiral[cell], SPIRAL.token().along(spiral, cell))))
        .scenery([(spiral[0], CENTRE.token())])
        .grid("marbles", &colours, |_, colour| (colour > 0).then(|| MARBLE.numbered(colour.into())))
        .list("line", line)
        .highlight(highlighted.into_iter().filter_map(|place| spiral.get(place + 1).copied()))
        .number(text!("score"), board.score)
        .number(text!("marbles"), board.marbles().len())
        .board(&colours)
}
