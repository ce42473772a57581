//! The steps' states and captions. The floor and each face are drawn as the input has them.

use turnwise_core::prelude::*;

use crate::game::Game;
use crate::space::Place;
use crate::space::Surface::{self, Floor};

const OBSTACLE: Kind = Kind::new("#", Shape::Block, Colour::Grey, text!("obstacle"));
const CUBE: Kind = Kind::new("W", Shape::Block, Colour::Purple, text!("cube"));
const EXIT: Kind = Kind::new("E", Shape::Ring, Colour::Green, text!("exit"));
const COVERED: Kind = Kind::new("x", Shape::Tint, Colour::Red, text!("covered"));
const TIP: Kind = Kind::new("A", Shape::Ring, Colour::Red, text!("tip"));
const REACHED: Kind = Kind::new("", Shape::Tint, Colour::Blue, text!("reached"));
const MACHINE: Kind = Kind::new("T", Shape::Disc, Colour::Blue, text!("machine"));
const ROUTE: Kind = Kind::new("~", Shape::Disc, Colour::Yellow, text!("route"));

pub(crate) fn start(trace: &mut Trace, game: &Game) {
    if !trace.is_watched() {
        return;
    }
    let (start, (foot, gap)) = (game.front[0], game.space.way_down());
    say!(trace, "starts", surface = start.surface.name(), pos = start.pos.zero_based());
    let (side, foot, gap) = (foot.surface.name(), foot.pos.zero_based(), gap.zero_based());
    say!(trace, "gap", side, foot, gap);
    trace.start(|| state(game, &[]).board(board(game)));
}

pub(crate) fn spread(trace: &mut Trace, game: &Game, index: usize, tip: Pos, next: Option<Pos>) {
    let (number, period) = (index + 1, game.space.anomalies[index].period);
    match next {
        Some(next) => say!(trace, "spreads", number, period, pos = next.zero_based()),
        None => say!(trace, "stops", number, pos = tip.zero_based()),
    }
}

pub(crate) fn barred(trace: &mut Trace, game: &Game, from: Place, to: Pos) {
    let (surface, from) = (from.surface, from.pos);
    if game.covered[to] == Some(game.turn) {
        say!(
            trace,
            "barred-now",
            side = surface.name(),
            a = from.zero_based(),
            b = to.zero_based()
        );
    } else {
        say!(trace, "barred", side = surface.name(), a = from.zero_based(), b = to.zero_based());
    }
}

pub(crate) fn step(trace: &mut Trace, from: Place, to: Place) {
    if from.surface != to.surface && trace.is_watched() {
        let (a, b) = (from.pos.zero_based(), to.pos.zero_based());
        say!(trace, "crosses", old = from.surface.name(), a, new = to.surface.name(), b);
    }
}

pub(crate) fn moved(trace: &mut Trace, game: &Game) {
    match (game.escape(), game.front.len()) {
        (Some(turn), _) => say!(trace, "escapes", turn),
        (None, 0) => say!(trace, "stuck"),
        (None, cells) => say!(trace, "reaches", cells = count(cells, "new cell")),
    }
    let route = || game.route(Floor.at(game.space.exit));
    trace.step(text!("move"), || state(game, &route()).board(board(game)));
}

pub(crate) fn state(game: &Game, route: &[Place]) -> State {
    let space = game.space;
    let tips = space.anomalies.iter().zip(&game.tips).zip(1..).filter_map(|((it, tip), number)| {
        Some(TIP.token().label(number).facing(it.way).at((*tip)?).with("period", it.period))
    });
    let covered = game.covered.map(Option::is_some);
    let floor = with_maps(State::new(space.side(), space.side()), game, Floor)
        .scenery(space.cube.cells().map(|pos| (pos, CUBE.token())))
        .grid("covered", &covered, |_, is_covered| is_covered.then(|| COVERED.token()))
        .scenery([(space.exit, EXIT.token())])
        .pieces("anomalies", tips);
    Surface::FACES.into_iter().fold(with_machine(floor, game, Floor, route), |state, face| {
        let state = with_maps(state.next_board(space.edge(), space.edge()), game, face);
        with_machine(state, game, face, route)
    })
}

fn with_maps(state: State, game: &Game, surface: Surface) -> State {
    let arrivals = game.arrivals[surface].map(|turn| turn.map_or(-1, i32::from));
    let obstacles = game.space.obstacles[surface].find_all(|&is_obstacle| is_obstacle);
    let look = |_, turn: i32| Some(REACHED.token().label(turn.try_into().ok()?));
    let state = state.titled(surface.name()).numbered_from(0, 0);
    let state = state.scenery(obstacles.into_iter().map(|pos| (pos, OBSTACLE.token())));
    state.grid(surface.name().en, &arrivals, look)
}

/// Draws the route if there is one, and otherwise the front.
fn with_machine(state: State, game: &Game, surface: Surface, route: &[Place]) -> State {
    let (kind, places) =
        if route.is_empty() { (&MACHINE, &game.front[..]) } else { (&ROUTE, route) };
    state.scenery(
        places.iter().filter(|place| place.surface == surface).filter_map(|&place| {
            Some((place.pos, kind.token().label(game.arrivals[place]?.into())))
        }),
    )
}

fn board(game: &Game) -> Grid<i32> {
    let covered = game.covered.find_all(Option::is_some).into_iter().map(|pos| (pos, -1));
    game.arrivals[Floor].map(|turn| turn.map_or(0, i32::from)).with(covered)
}
