//! The known wrong rules. Each is the model with a step replaced.

use std::cmp::Reverse;

use turnwise_core::prelude::*;

use crate::events::REMOTE;
use crate::game::{Arrival, Collision, Game, Setup};
use crate::model::{RIGHT, Rules};

/// A program that searches its list of Santas. Once a mistake has put two on one cell, it still
/// sees both, where a grid forgets one.
const GRIDLESS: Rules = Rules {
    is_taken: |game, pos| game.playing().any(|(_, santa)| santa.pos == pos),
    displaced: |game, pos, _| Some(game.playing().find(|(_, santa)| santa.pos == pos)?.0),
    ..RIGHT
};

pub(crate) fn all() -> Vec<Mistake<Setup, OneLine<usize>>> {
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("santas-move-in-input-order", Rules { order: as_listed, ..RIGHT })
        .add("shove-not-passed-on", Rules { displaced: only_by_flight, ..RIGHT })
        .or(Rules { displaced: only_by_flight_listed, ..GRIDLESS })
        .add("shoved-off-but-not-out", Rules { falls: |how| how == Arrival::Flown, ..RIGHT })
        .add("out-santas-still-block", Rules { is_taken: is_anyones_last_cell, ..RIGHT })
        .add("high-numbers-not-shoved", Rules { displaced: only_low_numbers_listed, ..GRIDLESS })
        .or(Rules { displaced: only_low_numbers, struck: on_the_grid, ..RIGHT })
        .add("bouncing-santa-shoves-himself", Rules { flight: past_own_cell, ..RIGHT })
        .add("blocked-santa-steps-away", Rules { to_beat: |_, _| usize::MAX, ..RIGHT })
        .add("distance-cap-too-low", Rules { target: below_side_squared, ..RIGHT })
        .or(Rules { target: below_four_sides, ..RIGHT })
        .or(Rules { to_beat: |_, own| own.min(REMOTE), ..RIGHT })
        .add("no-stun-in-waking-turn", Rules { wakes: at_once_if_just_woken, ..RIGHT })
        .add("target-tie-by-smaller-column", Rules { target: leftmost, ..RIGHT })
        .add("target-tie-ignores-column", Rules { target: last_of_the_row, ..RIGHT })
        .or(Rules { target: first_of_the_row, ..RIGHT })
        .add("santa-list-sized-by-board", Rules { target: crash_if_many, ..RIGHT })
        .finish()
}

fn as_listed(setup: &Setup) -> Vec<usize> {
    setup.santas.iter().map(|(number, _)| number - 1).collect()
}

fn only_by_flight(game: &Game, pos: Pos, arrival: Arrival) -> Option<usize> {
    (RIGHT.displaced)(game, pos, arrival).filter(|_| arrival == Arrival::Flown)
}

fn only_low_numbers(game: &Game, pos: Pos, arrival: Arrival) -> Option<usize> {
    (RIGHT.displaced)(game, pos, arrival).filter(|index| index + 1 < game.setup.side)
}

fn only_by_flight_listed(game: &Game, pos: Pos, arrival: Arrival) -> Option<usize> {
    (GRIDLESS.displaced)(game, pos, arrival).filter(|_| arrival == Arrival::Flown)
}

fn only_low_numbers_listed(game: &Game, pos: Pos, arrival: Arrival) -> Option<usize> {
    (GRIDLESS.displaced)(game, pos, arrival).filter(|index| index + 1 < game.setup.side)
}

fn on_the_grid(game: &Game, _: usize) -> Option<usize> {
    game.board[game.rudolph].map(usize::from)
}

fn is_anyones_last_cell(game: &Game, pos: Pos) -> bool {
    game.santas.iter().any(|santa| santa.pos == pos)
}

fn past_own_cell(collision: Collision) -> usize {
    collision.power + usize::from(collision.is_bounce && collision.power == 1)
}

fn below_side_squared(game: &Game, trace: &mut Trace) -> Option<usize> {
    nearest_below(game.setup.side.pow(2), game, trace)
}

/// `2*N*2`, a slip for `2*N**2`.
fn below_four_sides(game: &Game, trace: &mut Trace) -> Option<usize> {
    nearest_below(4 * game.setup.side, game, trace)
}

/// The search starts from `cap`, and the program uses its result even if it finds nobody.
fn nearest_below(cap: usize, game: &Game, trace: &mut Trace) -> Option<usize> {
    let target = (RIGHT.target)(game, trace)?;
    trace.crash_if(game.distance(game.santas[target].pos) >= cap);
    Some(target)
}

/// A list with room for the numbers up to N.
fn crash_if_many(game: &Game, trace: &mut Trace) -> Option<usize> {
    trace.crash_if(game.santas.len() > game.setup.side);
    (RIGHT.target)(game, trace)
}

fn at_once_if_just_woken(game: &Game, collision: Collision) -> usize {
    let has_just_woken = collision.is_bounce && game.santas[collision.index].wakes == game.turn;
    if has_just_woken { game.turn } else { (RIGHT.wakes)(game, collision) }
}

fn leftmost(game: &Game, _: &mut Trace) -> Option<usize> {
    game.nearest(|_, pos| (Reverse(pos.row), pos.col))
}

fn last_of_the_row(game: &Game, _: &mut Trace) -> Option<usize> {
    game.nearest(|index, pos| Reverse((pos.row, index)))
}

fn first_of_the_row(game: &Game, _: &mut Trace) -> Option<usize> {
    game.nearest(|index, pos| (Reverse(pos.row), index))
}
