//! The maze's steps, with their states and captions. A turn is one move of the best route.

use turnwise_core::prelude::*;

use crate::input::{Plate, Plates, Point, SHORTEST, SIDE};
use crate::stack::{Placed, Solution, cube};

const CLOSED: Kind = Kind::new("#", Shape::Block, Colour::Grey, text!("closed"));
const TRAIL: Kind = Kind::new("", Shape::Tint, Colour::Green, text!("trail"));
const WALKER: Kind = Kind::new("@", Shape::Disc, Colour::Green, text!("walker"));
const EXIT: Kind = Kind::new("E", Shape::Ring, Colour::Red, text!("exit"));

const PLATES: [Text; SIDE] =
    [text!("plate-1"), text!("plate-2"), text!("plate-3"), text!("plate-4"), text!("plate-5")];
const LEVELS: [Text; SIDE] =
    [text!("level-1"), text!("level-2"), text!("level-3"), text!("level-4"), text!("level-5")];

pub(crate) fn start(trace: &mut Trace, plates: &Plates) {
    say!(trace, "as-listed");
    trace.start(|| as_listed(plates));
}

pub(crate) fn outcome(trace: &mut Trace, plates: &Plates, best: Option<&Solution>) {
    if !trace.is_watched() {
        return;
    }
    let Some(best) = best else {
        why_no_route(trace, plates);
        return trace.step(text!("no-route"), || as_listed(plates));
    };
    for (level, placed) in (1..).zip(&best.stack) {
        placing(trace, plates, level, placed);
    }
    trace.step(text!("best-stacking"), || walked(best, 0));
    for moves in 1..=best.moves() {
        trace.next_turn();
        moving(trace, best.route[moves - 1], best.route[moves]);
        if moves == best.moves() {
            say!(trace, "arrives", moves);
        }
        trace.step(text!("move"), || walked(best, moves));
    }
}

fn why_no_route(trace: &mut Trace, plates: &Plates) {
    if let Some(index) = plates.0.iter().position(|&plate| plate == Plate::default()) {
        say!(trace, "closed-plate", plate = index + 1);
    } else if plates.0.iter().filter(|plate| plate.has_open_corner()).count() < 2 {
        say!(trace, "few-corners");
    } else if plates.open_cells().len() <= SHORTEST {
        say!(trace, "few-cells");
    } else {
        say!(trace, "cut-off");
    }
}

fn placing(trace: &mut Trace, plates: &Plates, level: usize, placed: &Placed) {
    let (plate, degrees) = (placed.index + 1, placed.quarter_turns * 90);
    if placed.cells != plates.0[placed.index].turned(placed.quarter_turns) {
        say!(trace, "flipped", level, plate);
    } else if degrees == 0 {
        say!(trace, "unturned", level, plate);
    } else {
        say!(trace, "turned", level, plate, degrees);
    }
}

fn moving(trace: &mut Trace, before: Point, after: Point) {
    let (to, level) = (within_level(after), after[0] + 1);
    match within_level(before).direction_to(to) {
        Some(way) => say!(trace, "walks", way, to, level),
        None if after[0] > before[0] => say!(trace, "drops", to, level),
        None => say!(trace, "climbs", to, level),
    }
}

fn as_listed(plates: &Plates) -> State {
    side_by_side(plates, PLATES, |state, _| state)
}

/// The best stack, after so many moves of its route.
fn walked(best: &Solution, moves: usize) -> State {
    let route = &best.route[..=moves];
    let draw_route = |state: State, level: usize| {
        let here = |point: Point| (point[0] == level).then(|| within_level(point));
        let footprint = |(steps, &point)| Some((here(point)?, TRAIL.token().label(steps)));
        let state = state
            .scenery(route.iter().enumerate().filter_map(footprint))
            .scenery(here(best.route[best.moves()]).map(|pos| (pos, EXIT.token())));
        match here(route[moves]) {
            Some(pos) => state.pieces("walker", [WALKER.token().at(pos).with("level", level + 1)]),
            None => state,
        }
    };
    side_by_side(&cube(best.stack.each_ref()), LEVELS, draw_route)
        .list("order", best.stack.map(|placed| placed.index + 1))
        .list("quarter turns", best.stack.map(|placed| placed.quarter_turns))
        .number(text!("moves"), moves)
}

/// A board for each plate, with its closed cells over whatever `draw` puts there.
fn side_by_side(
    plates: &Plates,
    titles: [Text; SIDE],
    draw: impl Fn(State, usize) -> State,
) -> State {
    let mut state = State::new(SIDE, SIDE);
    for (level, title) in titles.into_iter().enumerate() {
        if level > 0 {
            state = state.next_board(SIDE, SIDE);
        }
        let open = Grid::from_fn(SIDE, SIDE, |Pos { row, col }| plates[[level, row, col]]);
        let look = |_, is_open: bool| (!is_open).then(|| CLOSED.token());
        state = draw(state, level).titled(title).grid(title.en, &open, look);
    }
    state
}

fn within_level([_, row, col]: Point) -> Pos {
    Pos::new(row, col)
}
