//! States and captions. Monsters, corpses and eggs can share a cell, so each has a board.

use turnwise_core::prelude::*;

use crate::game::Game;
use crate::monsters::{Monster, SIDE};
use crate::route::Route;

const PACMAN: Kind = Kind::new("P", Shape::Disc, Colour::Yellow, text!("pacman"));
const MONSTER: Kind = Kind::new("M", Shape::Disc, Colour::Red, text!("monster"));
const EGG: Kind = Kind::new("E", Shape::Ring, Colour::Blue, text!("egg"));
const CORPSE: Kind = Kind::new("X", Shape::Block, Colour::Grey, text!("corpse"));
const ROUTE: Kind = Kind::new("", Shape::Tint, Colour::Yellow, text!("route"));

pub(crate) fn start(trace: &mut Trace, game: &Game) {
    if !trace.is_watched() {
        return;
    }
    say!(trace, "pacman-starts", pos = game.pacman);
    for (Monster { pos, facing }, number) in game.monsters.groups() {
        say!(trace, "monsters-start", pos, facing, who = count(number, "monster"));
    }
    trace.start(|| state(game, &[]).board(game.monsters.per_cell()));
}

#[inline]
pub(crate) fn monster(
    trace: &mut Trace,
    game: &Game,
    from: Monster,
    to: Option<Monster>,
    number: u32,
) {
    trace.say(|lang| {
        let (Monster { pos, facing }, who) = (from, count(number, "monster"));
        let group = phrase!(lang, "group", pos, facing, who);
        let Some(Monster { pos: to, facing: way }) = to else {
            return phrase!(lang, "stuck", group);
        };
        let obstacle = match game.ahead(from) {
            Some(ahead) if ahead == to => return phrase!(lang, "goes-straight", group, to),
            Some(ahead) if ahead == game.pacman => text!("by-pacman"),
            Some(_) => text!("by-corpse"),
            None => text!("by-edge"),
        };
        phrase!(lang, "turns", group, obstacle, way, to)
    });
}

/// Before Pacman takes the route. Under a mistake a reason may not hold, and is then left out.
pub(crate) fn route(trace: &mut Trace, game: &Game, route: Route) {
    if !trace.is_watched() {
        return;
    }
    let (worth, path) = (route.worth(&game.monsters), route.path());
    let ways = list(path.windows(2).filter_map(|step| step[0].direction_to(step[1])));
    let equals: Vec<Route> = game.routes_worth(worth).collect();
    let is_best = Route::all_from(route.start).all(|other| other.worth(&game.monsters) <= worth);
    let most = count(worth, "monster");
    match (is_best, equals.len()) {
        (false, _) => {}
        (true, _) if worth == 0 => say!(trace, "nothing-to-eat"),
        (true, 1) => say!(trace, "one-best", most),
        (true, routes) => say!(trace, "tie", most, routes),
    }
    if is_best && equals.len() > 1 && equals[0] == route {
        say!(trace, "takes-first");
    }
    say!(trace, "walks", ways, start = route.start, end = route.cells[2]);
}

/// Before the corpses count down.
pub(crate) fn decay(trace: &mut Trace, game: &Game) {
    if !trace.is_watched() {
        return;
    }
    for (pos, &left) in game.corpses.iter() {
        match left {
            0 => {}
            1 => say!(trace, "vanishes", pos),
            _ => say!(trace, "remains", pos, turns = count(left - 1, "more turn")),
        }
    }
    trace.say_otherwise(text!("no-corpse"));
}

/// Before the eggs hatch.
pub(crate) fn hatch(trace: &mut Trace, game: &Game) {
    trace.say(|lang| {
        let (before, eggs) = (game.monsters.total(), game.eggs.total());
        phrase!(lang, "hatches", before, eggs, after = before + eggs)
    });
}

pub(crate) fn state(game: &Game, path: &[Pos]) -> State {
    let counted =
        |kind: &'static Kind, count: u32| (count > 0).then(|| kind.token().label(count as usize));
    let pacman = counted(&PACMAN, game.monsters.on(game.pacman)).unwrap_or(PACMAN.token());
    State::new(SIDE, SIDE)
        .titled(text!("living"))
        .route("route", &ROUTE, path)
        .grid("monsters", &game.monsters.per_cell(), |_, count| counted(&MONSTER, count))
        .pieces("pacman", [pacman.at(game.pacman)])
        .next_board(SIDE, SIDE)
        .titled(text!("corpses"))
        .grid("corpses", &game.corpses, |_, left| counted(&CORPSE, left.into()))
        .next_board(SIDE, SIDE)
        .titled(text!("eggs"))
        .grid("eggs", &game.eggs.per_cell(), |_, count| counted(&EGG, count))
        .number(text!("alive"), game.monsters.total())
}
