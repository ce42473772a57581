//! The game's steps, with their states and captions.

use turnwise_core::prelude::*;

use crate::table::{Mark, Sight, Table, Walker};

const PLAYER: Kind = Kind::new("", Shape::Disc, Colour::Blue, text!("player"));
const MARK: Kind = Kind::new("", Shape::Tint, Colour::Grey, text!("mark"));
const CROWD: Kind = Kind::new("×", Shape::Ring, Colour::Red, text!("crowd"));

pub(crate) fn start(trace: &mut Trace, table: &Table) {
    say!(trace, "starts", turns = count(table.mark_turns, "turn"));
    trace.start(|| state(table));
}

pub(crate) fn choice(trace: &mut Trace, table: &Table, walker: &Walker, way: Direction) {
    if !trace.is_watched() {
        return;
    }
    let number = walker.number;
    if table.look(walker, way) != Sight::Free {
        return match table.ways(walker, Sight::Free).next() {
            None => say!(trace, "retreats", number, way),
            Some(_) => say!(trace, "prefers-own", number, way),
        };
    }
    let (outside, marked): (Vec<_>, Vec<_>) =
        walker.preferred_to(way).partition(|&other| table.look(walker, other) == Sight::Edge);
    let verb = |ways: &[Direction]| if ways.len() == 1 { text!("is") } else { text!("are") };
    let counts = (marked.len(), outside.len());
    let (marked_verb, outside_verb) = (verb(&marked), verb(&outside));
    let (marked, outside) = (list(marked), list(outside));
    match counts {
        (0, 0) => say!(trace, "first-choice", number, way),
        (_, 0) => say!(trace, "avoids-marks", number, way, marked, marked_verb),
        (0, _) => say!(trace, "avoids-edge", number, way, outside, outside_verb),
        _ => say!(trace, "avoids-both", number, way, marked, marked_verb, outside, outside_verb),
    }
}

pub(crate) fn ageing(trace: &mut Trace, table: &Table) {
    if trace.is_watched() {
        match table.marks_on_their_last_turn() {
            0 => say!(trace, "marks-age"),
            vanishing => say!(trace, "marks-run-out", vanishing),
        }
    }
}

pub(crate) fn meeting(trace: &mut Trace, crowd: &[Walker], staying: &[Walker]) {
    let numbers = |walkers: &[Walker]| walkers.iter().map(|it| it.number).collect::<Vec<_>>();
    if let [Walker { pos, .. }, _, ..] = crowd {
        say!(trace, "meet", pos, met = list(numbers(crowd)), left = list(numbers(staying)));
    }
}

/// `arrivals` is sorted by cell.
pub(crate) fn settled(trace: &mut Trace, table: &Table, arrivals: &[Walker]) {
    let meetings = arrivals.windows(2).filter(|pair| pair[0].pos == pair[1].pos);
    trace.say_otherwise(text!("nobody-meets"));
    trace.step(text!("settle"), || state(table).highlight(meetings.map(|pair| pair[0].pos)));
}

pub(crate) fn end(trace: &mut Trace, table: &Table, winning_turn: Option<usize>, last_turn: usize) {
    match winning_turn {
        Some(turn) => say!(trace, "wins", turn),
        None => say!(trace, "out-of-turns", last_turn),
    }
    trace.step(text!("end"), || state(table));
}

/// A cell with no mark holds 0 in both grids.
pub(crate) fn state(table: &Table) -> State {
    let Table { marks, walkers, .. } = table;
    let owners = marks.map(|mark| mark.map_or(0, |mark| mark.owner));
    let turns_left = marks.map(|mark| mark.map_or(0, |mark| mark.turns_left));
    let tint = |mark: Mark| MARK.numbered(mark.owner).note(mark.turns_left);
    let piece =
        |walker: &Walker| PLAYER.numbered(walker.number).facing(walker.facing).at(walker.pos);
    let numbers = walkers.iter().map(|walker| (walker.pos, walker.number as i32));
    State::new(marks.rows(), marks.cols())
        .grid("mark owners", &owners, |pos, _| marks[pos].map(tint))
        .grid("turns left", &turns_left, |_, _| None)
        .pieces("players", walkers.iter().map(piece))
        .crowds(&CROWD)
        .number(text!("players-left"), walkers.len())
        .board(marks.map(|_| 0).with(numbers))
}
