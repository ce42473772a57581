//! The game's steps, with their states and captions. A turn is one minute.

use turnwise_core::prelude::*;

use crate::game::{CutOff, Game};
use crate::streets::{Cell, ORDER, Person, Streets};

const CAMP: Kind = Kind::new("B", Shape::Tint, Colour::Green, text!("camp"));
const CLOSED: Kind = Kind::new("#", Shape::Block, Colour::Grey, text!("closed"));
const STORE: Kind = Kind::new("S", Shape::Ring, Colour::Blue, text!("store"));
const PERSON: Kind = Kind::new("P", Shape::Disc, Colour::Blue, text!("person"));
const CROWD: Kind = Kind::new("×", Shape::Disc, Colour::Purple, text!("crowd"));

pub(crate) fn start(trace: &mut Trace, game: &Game) {
    say!(trace, "starts");
    trace.start(|| state(game));
}

/// `person` is about to step on `to`, and has only the cells after it left in their route.
pub(crate) fn step(
    trace: &mut Trace,
    streets: &Streets,
    person: &Person,
    to: Pos,
    obstacle: Option<Pos>,
) {
    let ways = if trace.is_watched() { streets.best_ways(person) } else { return };
    let (number, from, left) = (person.number, person.pos, person.route.len());
    if let Some(obstacle) = obstacle {
        say!(trace, "route-closed", number, obstacle);
    }
    let is_preferred = ways.len() > 1 && from.direction_to(to) == Some(ways[0]);
    match is_preferred {
        true => {
            say!(trace, "prefers", number, from, to, left, way = ways[0], ways = list(ways.clone()))
        }
        false => say!(trace, "walks", number, from, to, left),
    }
}

pub(crate) fn walked(trace: &mut Trace, game: &Game) {
    if !game.people.is_empty() {
        trace.say_otherwise(text!("nobody-walks"));
        trace.step(text!("move"), || state(game));
    }
}

pub(crate) fn closed(trace: &mut Trace, game: &Game, stores: &[Pos]) {
    if !trace.is_watched() {
        return;
    }
    for person in game.people.iter().filter(|person| stores.contains(&person.pos)) {
        match person.has_arrived() {
            true => say!(trace, "arrives", number = person.number, store = person.pos),
            false => say!(trace, "may-leave", number = person.number, pos = person.pos),
        }
    }
    if game.is_over() {
        say!(trace, "ends", minute = game.minute);
    }
    trace.step(text!("arrive"), || state(game).highlight(stores.iter().copied()));
}

/// Explains the choice of a camp that is still open.
pub(crate) fn camp(trace: &mut Trace, game: &Game, store: Pos, camp: Pos) {
    let search = if trace.is_watched() { game.streets.search(store, ORDER) } else { return };
    let mut nearest: Vec<Pos> = game.streets.nearest_camps(&search).collect();
    nearest.sort();
    if let Some(distance) = nearest.first().and_then(|&first| search.distance(first)) {
        say!(trace, "nearest", store, distance, camps = list(nearest.clone()));
    }
    if nearest.len() > 1 && nearest[0] == camp {
        say!(trace, "camp-tie");
    }
    say!(trace, "sets-out", number = game.minute, camp);
    for person in game.walkers().filter(|person| person.pos == camp) {
        say!(trace, "may-leave", number = person.number, pos = camp);
    }
}

pub(crate) fn cut_off(trace: &mut Trace, game: &Game, who: &CutOff) {
    say!(trace, "cut-off", number = who.number);
    trace.step(text!("stuck"), || state(game));
}

pub(crate) fn state(game: &Game) -> State {
    let cells = &game.streets.cells;
    let look = |pos, _| match cells[pos] {
        Cell::Empty => None,
        Cell::Camp => Some(CAMP.token()),
        Cell::Closed => Some(CLOSED.token()),
    };
    let stores = game.town.stores.iter().zip(1..).filter(|&(&pos, _)| game.streets.is_open(pos));
    // Somebody who has arrived is shown until their store closes.
    let shown = game.people.iter().filter(|person| game.streets.is_open(person.store));
    let arrived = game.people.iter().map(Person::has_arrived);
    State::new(cells.rows(), cells.cols())
        .grid("cells", &cells.map(code), look)
        .pieces("stores", stores.map(|(&pos, number)| STORE.numbered(number).at(pos)))
        .pieces("people", shown.map(|person| PERSON.numbered(person.number).at(person.pos)))
        .crowds(&CROWD)
        .list("arrived", arrived)
        .number(text!("waiting"), game.town.stores.len() - game.people.len())
        .number(text!("walking"), game.walkers().count())
        .board(board(game))
}

fn board(game: &Game) -> Grid<i32> {
    let mut board = game.streets.cells.map(code);
    for person in game.walkers() {
        board[person.pos] = board[person.pos].min(0) - 1;
    }
    board
}

fn code(cell: &Cell) -> i32 {
    match cell {
        Cell::Empty => 0,
        Cell::Camp => 1,
        Cell::Closed => 2,
    }
}
