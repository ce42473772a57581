//! The voyage's steps, with their states and captions.

use turnwise_core::prelude::*;

use crate::game::{ROUTE_ORDER, Voyage};
use crate::input::WAYS;

const REEF: Kind = Kind::new("#", Shape::Block, Colour::Grey, text!("reef"));
const VISITED: Kind = Kind::new("~", Shape::Tint, Colour::Cyan, text!("visited"));
const ROUTE: Kind = Kind::new("", Shape::Tint, Colour::Yellow, text!("route"));
const WHALE: Kind = Kind::new("W", Shape::Disc, Colour::Blue, text!("whale"));

/// On a learner's board, this plus its facing marks the whale.
const WHALE_MARK: usize = 10;

pub(crate) fn start(trace: &mut Trace, voyage: &Voyage) {
    say!(trace, "starts", cell = voyage.whale, way = voyage.facing);
    finish(trace, voyage);
    trace.start(|| state(voyage, &[]).board(board(voyage)));
}

/// `before` is the way that the whale faced.
pub(crate) fn explore(trace: &mut Trace, voyage: &Voyage, before: Direction) {
    let (cell, way) = (voyage.whale, voyage.facing);
    if way == before {
        say!(trace, "goes-on", way, cell);
    } else if way == before.anticlockwise() {
        say!(trace, "turns-left", way, cell);
    } else if way == before.clockwise() {
        say!(trace, "turns-right", way, cell);
    } else {
        say!(trace, "turns-back", way, cell);
    }
    finish(trace, voyage);
    trace.step(text!("explore"), || state(voyage, &[]).board(board(voyage)));
}

pub(crate) fn choose(trace: &mut Trace, voyage: &Voyage, route: &[Pos]) {
    if !trace.is_watched() {
        return;
    }
    let (cell, steps) = (route[route.len() - 1], count(route.len() - 1, "step"));
    let (_, mut nearest) = voyage.nearest(ROUTE_ORDER);
    nearest.sort();
    say!(trace, "stuck", cell = voyage.whale);
    // Under a mistake the choice may be another, and then the rule's reason would be untrue.
    if nearest.len() > 1 && nearest[0] == cell {
        say!(trace, "breaks-tie", cells = list(&nearest), cell);
    }
    say!(trace, "heads-for", cell, steps);
    trace.step(text!("choose"), || state(voyage, route).highlight(nearest.iter().copied()));
}

pub(crate) fn arrive(trace: &mut Trace, voyage: &Voyage, route: &[Pos]) {
    let ways = || route.windows(2).filter_map(|step| step[0].direction_to(step[1]));
    say!(trace, "swims", ways = list(ways()));
    say!(trace, "arrives", cell = voyage.whale, way = voyage.facing);
    finish(trace, voyage);
    trace.step(text!("arrive"), || state(voyage, &[]).board(board(voyage)));
}

fn finish(trace: &mut Trace, voyage: &Voyage) {
    if voyage.new_cells == 0 {
        say!(trace, "finishes");
    }
}

fn state(voyage: &Voyage, route: &[Pos]) -> State {
    let (reefs, side) = (&voyage.sea.reefs, voyage.sea.side());
    let visited = Grid::from_fn(side, side, |pos| !reefs[pos] && !voyage.is_new[pos]);
    State::new(side, side)
        .grid("reefs", reefs, |_, is_reef| is_reef.then(|| REEF.token()))
        .grid("visited", &visited, |_, is_visited| is_visited.then(|| VISITED.token()))
        .route("route", &ROUTE, route)
        .pieces("whale", [WHALE.token().facing(voyage.facing).at(voyage.whale)])
        .number(text!("new-cells"), voyage.new_cells)
}

fn board(voyage: &Voyage) -> Grid<i32> {
    let side = voyage.sea.side();
    let cells =
        Grid::from_fn(side, side, |pos| match (voyage.sea.reefs[pos], voyage.is_new[pos]) {
            (true, _) => 1,
            (_, true) => 0,
            _ => 2,
        });
    cells.with([(voyage.whale, (WHALE_MARK + WAYS.code(voyage.facing)) as i32)])
}
