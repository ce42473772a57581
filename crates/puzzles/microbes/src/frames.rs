//! An experiment's steps, with their states and captions. The dish is drawn as the rules picture it,
//! with (0,0) at the bottom left.

use turnwise_core::prelude::*;

use crate::game::{Colony, Fate, Lab};
use crate::input::edges;

const COLONY: Kind = Kind::new("", Shape::Block, Colour::Green, text!("colony"));

pub(crate) fn start(trace: &mut Trace, lab: &Lab) {
    say!(trace, "starts");
    trace.start(|| state(lab, []).board(&lab.dish));
}

pub(crate) fn lands(trace: &mut Trace, colony: &Colony) {
    let [r1, c1, r2, c2] = edges(colony.bounds);
    let (first, last) = (Pos::new(r1, c1).zero_based(), Pos::new(r2 - 1, c2 - 1).zero_based());
    match colony.area() {
        1 => say!(trace, "lands-on-one", number = colony.number, first),
        area => say!(trace, "lands", number = colony.number, area, first, last),
    }
}

pub(crate) fn loss(trace: &mut Trace, colony: &Colony, fate: Fate) {
    let number = colony.number;
    match fate {
        Fate::Eaten => say!(trace, "is-eaten", number),
        Fate::Split => say!(trace, "is-split", number),
        Fate::Bitten => say!(trace, "is-bitten", number, cells = count(colony.area(), "cell")),
    }
}

pub(crate) fn added(trace: &mut Trace, lab: &Lab, drop: Rect) {
    trace.step(text!("add"), || state(lab, drop.cells()));
}

pub(crate) fn placed(trace: &mut Trace, colony: &Colony, has_room: bool) {
    let (number, area) = (colony.number, colony.area());
    match has_room {
        true => say!(trace, "moves", number, area, first = colony.cells[0].zero_based()),
        false => say!(trace, "has-no-room", number, area),
    }
}

pub(crate) fn transferred(trace: &mut Trace, lab: &Lab) {
    trace.step(text!("transfer"), || state(lab, []));
}

/// `areas` is by the colonies' numbers.
pub(crate) fn recorded(
    trace: &mut Trace,
    lab: &Lab,
    pairs: &[[usize; 2]],
    areas: &[usize],
    result: usize,
) {
    if !trace.is_watched() {
        return;
    }
    for &[a, b] in pairs {
        say!(
            trace,
            "touch",
            a,
            b,
            first = areas[a],
            second = areas[b],
            score = areas[a] * areas[b]
        );
    }
    trace.say_otherwise(text!("none-touch"));
    say!(trace, "prints", result);
    trace.step(text!("record"), || state(lab, []).number(text!("result"), result).board(&lab.dish));
}

fn state(lab: &Lab, highlighted: impl IntoIterator<Item = Pos>) -> State {
    let piece = |colony: &Colony| COLONY.numbered(colony.number).over(colony.cells.iter().copied());
    State::new(lab.dish.rows(), lab.dish.cols())
        .titled(text!("dish"))
        .numbered_from(0, 0)
        .grid("dish", &lab.dish, |_, _| None)
        .pieces("colonies", lab.colonies.iter().map(piece))
        .highlight(highlighted)
        .with_y_upwards()
}
