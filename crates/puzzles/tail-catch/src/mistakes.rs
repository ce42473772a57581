//! The known wrong rules. Each is the model with a step replaced.

use turnwise_core::prelude::*;

use crate::game::{Game, Throw, WAYS};
use crate::input::Playground;
use crate::model::{RIGHT, Rules};
use crate::team::Team;

/// The orders in which programs try the directions.
const ORDERS: [[Direction; 4]; 6] = [
    Direction::ALL,
    Direction::CLOCKWISE,
    WAYS,
    [Right, Down, Left, Up],
    [Right, Left, Down, Up],
    [Down, Up, Right, Left],
];

pub(crate) fn all() -> Vec<Mistake<Playground, usize>> {
    let backwards = Rules { line_up: |team, _| read_through_tail(team), ..RIGHT };
    let as_met = ORDERS.map(|order| Rules { order, line_up: read_as_met, ..RIGHT });
    let aiming = |aim| Rules { aim, ..RIGHT };
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("full-loop-stands-still", Rules { advance: advance_onto_free_track, ..RIGHT })
        .add_each("tail-taken-as-second", [backwards].into_iter().chain(as_met))
        .add("place-counted-through-tail", Rules { place: shorter_way_round, ..RIGHT })
        .add("far-sides-not-reversed", aiming(|game, _| Some(unreversed(game, &[Left, Down]))))
        .or(aiming(|game, _| Some(unreversed(game, &[Left]))))
        .or(aiming(|game, _| Some(unreversed(game, &[Down]))))
        .add("far-sides-off-by-one", aiming(|game, trace| one_too_far(game, &[Left, Down], trace)))
        .or(aiming(|game, trace| one_too_far(game, &[Down], trace)))
        .add("sides-of-n-minus-one", aiming(|game, _| Some(short_sides(game))))
        .add("ball-cycle-not-repeated", aiming(|game, _| in_first_cycle(game)))
        .or(aiming(|game, _| in_first_cycle(game).or(Some(from_above(game)))))
        .add("last-ball-of-cycle-lost", aiming(|game, _| unless_last_of_cycle(game)))
        .finish()
}

fn advance_onto_free_track(team: &mut Team) {
    if !team.fills_loop() {
        team.advance();
    }
}

fn read_through_tail(team: &mut Team) {
    if team.fills_loop() {
        team.track[1..].reverse();
    }
}

/// Follows whichever of the head's neighbours comes first.
fn read_as_met(team: &mut Team, order: [Direction; 4]) {
    let rank = |pos| order.iter().position(|&way| team.head().step(way) == Some(pos));
    if rank(team.ahead()) < rank(team.track[1]) {
        read_through_tail(team);
    }
}

fn shorter_way_round(team: &Team, ahead: usize) -> usize {
    1 + if team.fills_loop() { ahead.min(team.size - ahead) } else { ahead }
}

fn unreversed(game: &Game, ways: &[Direction]) -> Throw {
    let mut throw = game.throw();
    if ways.contains(&throw.way) {
        throw.line = game.round % game.side;
    }
    throw
}

/// Other bugs also crash only in longer games. The cases that end just before and just after the
/// first ball of each far side keep them from getting this name.
fn one_too_far(game: &Game, ways: &[Direction], trace: &mut Trace) -> Option<Throw> {
    let mut throw = game.throw();
    throw.line += usize::from(ways.contains(&throw.way));
    if throw.line == game.side {
        trace.derail(Conduct::Crashes);
        return None;
    }
    Some(throw)
}

fn short_sides(game: &Game) -> Throw {
    let length = game.side - 1;
    Throw::new(WAYS[game.round / length % WAYS.len()], game.round % length, game.side)
}

fn in_first_cycle(game: &Game) -> Option<Throw> {
    (game.round < WAYS.len() * game.side).then(|| game.throw())
}

/// What the last `else` of a chain throws.
fn from_above(game: &Game) -> Throw {
    Throw::new(Down, game.round % game.side, game.side)
}

fn unless_last_of_cycle(game: &Game) -> Option<Throw> {
    (!(game.round + 1).is_multiple_of(WAYS.len() * game.side)).then(|| game.throw())
}
