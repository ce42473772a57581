//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::game::{Game, PEOPLE, SIDE};
use crate::streets::{ORDER, Person, Streets};

pub(crate) fn before_step(trace: &mut Trace, streets: &Streets, person: &Person) {
    event!(trace, "step-tie", streets.best_ways(person).len() > 1);
    event!(trace, "route-closes", streets.obstacle(person).is_some());
    event!(trace, "beside-pocket", streets.is_beside_pocket(person));
    event!(trace, "detour", person.route.len() > person.pos.distance(person.store));
}

pub(crate) fn closed(trace: &mut Trace, game: &Game, stores: &[Pos]) {
    event!(trace, "arrive-together", stores.len() > 1);
    event!(trace, "store-closes-underfoot", game.walkers().any(|who| stores.contains(&who.pos)));
    event!(trace, "arrival-before-camp", game.people.len() < game.town.stores.len());
}

pub(crate) fn camp(trace: &mut Trace, game: &Game, store: Pos, camp: Pos) {
    if !trace.is_listening() {
        return;
    }
    let (search, camps) = (game.streets.search(store, ORDER), game.streets.camps());
    let looks_nearest = camps.iter().min_by_key(|other| other.distance(store));
    event!(trace, "camp-tie", game.streets.nearest_camps(&search).count() > 1);
    event!(trace, "camp-only-looks-nearest", looks_nearest != Some(&camp));
    event!(trace, "cut-off-camp", camps.iter().any(|&other| search.distance(other).is_none()));
    event!(trace, "long-way", search.distance(camp) >= Some(2 * game.town.side()));
}

pub(crate) fn end(trace: &mut Trace, game: &Game) {
    let (count, side) = (game.people.len(), game.town.side());
    event!(trace, "several-people", count > 1);
    event!(trace, "more-people-than-rows", count > side);
    event!(trace, "most-people", count == PEOPLE.most);
    event!(trace, "largest-board", side == SIDE.most);
    event!(trace, "long-game", game.minute > 50);
}
