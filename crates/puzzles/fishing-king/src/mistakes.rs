//! The known wrong rules. Each is the model with one step replaced.

use turnwise_core::prelude::*;

use crate::game::{Swim, Trip, reach_with_one_turn, room_ahead};
use crate::input::{Pool, Shark};
use crate::model::{self, RIGHT, Rules, ahead};

pub(crate) fn all() -> Vec<Mistake<Pool, u32>> {
    // These two are right by themselves, but change what some mistakes lead to.
    let reducing = |rules| Rules { read: Pool::with_reduced_speeds, ..rules };
    let rebuilding = |rules| Rules { turn: rebuild_the_list, ..rules };

    let first_on_board =
        Rules { meet: |crowd| facing_as(in_reading_order(crowd)[0], crowd), ..RIGHT };
    let first_in_list = Rules { meet: |crowd| facing_as(crowd[0].shark, crowd), ..RIGHT };
    let slow_turns = Rules { swim: turn_costs_a_step, ..RIGHT };
    let first_listed = Rules { catch: |column| column.iter().copied().take(1).collect(), ..RIGHT };
    let last_in_list = Rules { meet: |crowd| vec![crowd[crowd.len() - 1].shark], ..RIGHT };
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("mod-precedence", Rules { swim: double_the_remainder, ..RIGHT })
        .add("winner-keeps-losers-direction", first_on_board)
        .or(reducing(first_on_board))
        .or(first_in_list)
        .or(rebuilding(first_in_list))
        .or(reducing(first_in_list))
        .or(reducing(rebuilding(first_in_list)))
        .add("wrong-axis-period", Rules { swim: |pool, shark| modulo(pool, shark, Up), ..RIGHT })
        .or(Rules { swim: |pool, shark| modulo(pool, shark, Left), ..RIGHT })
        .or(Rules { swim: |pool, shark| modulo(pool, shark, shark.direction.clockwise()), ..RIGHT })
        .add("direction-not-saved", Rules { swim: forget_the_direction, ..RIGHT })
        .add("turn-costs-a-step", slow_turns)
        .or(reducing(slow_turns))
        .add("left-right-swapped", Rules { read: swap_left_and_right, ..RIGHT })
        .add("moves-before-catching", Rules { turn: swim_eat_fish, ..RIGHT })
        .add("whole-column-caught", Rules { catch: <[Shark]>::to_vec, ..RIGHT })
        .add("first-listed-caught", first_listed)
        .or(rebuilding(first_listed))
        .add("last-arrival-wins", Rules { meet: last_on_board, ..RIGHT })
        .or(last_in_list)
        .or(rebuilding(last_in_list))
        .add("one-bounce-only", Rules { turn: crash_off_the_board, swim: one_bounce, ..RIGHT })
        .clue_only()
        .add("moves-in-place", Rules { turn: move_in_place, ..RIGHT })
        .clue_only()
        .add("three-way-survivor", Rules { meet: smallest_is_eaten, ..RIGHT })
        .clue_only()
        .add("erases-while-looping", Rules { turn: erase_while_looping, ..RIGHT })
        .clue_only()
        .add("empty-column", Rules { turn: crash_at_an_empty_column, ..RIGHT })
        .clue_only()
        .finish()
}

fn swap_left_and_right(pool: &Pool) -> Pool {
    pool.with_each(|shark| match shark.direction.is_vertical() {
        true => shark,
        false => Shark { direction: shark.direction.opposite(), ..shark },
    })
}

fn swim_eat_fish(rules: &Rules, trip: &mut Trip, trace: &mut Trace) {
    let swims = rules.swim_all(trip, trace);
    rules.eat(trip, swims, trace);
    rules.fish(trip, trace);
}

/// As in a dictionary of cells, a winner takes the first arrival's place in the list.
fn rebuild_the_list(rules: &Rules, trip: &mut Trip, trace: &mut Trace) {
    rules.fish(trip, trace);
    let swims = rules.swim_all(trip, trace);
    let arrivals = swims.iter().rev().map(|swim| (swim.shark.pos(), swim.index));
    let first_arrivals = trip.pool.grid(0).with(arrivals);
    rules.eat(trip, swims, trace);
    trip.pool.sharks.sort_by_key(|shark| first_arrivals[shark.pos()]);
}

fn move_in_place(rules: &Rules, trip: &mut Trip, trace: &mut Trace) {
    rules.fish(trip, trace);
    trip.pool.sharks.sort_by_key(Shark::pos);
    let swims = rules.swim_all(trip, trace);
    let sizes = swims.iter().map(|swim| (swim.from, Some(swim.shark.size)));
    let mut waiting = trip.pool.grid(None).with(sizes);
    let mut survivors = Vec::new();
    for swim in swims {
        if waiting[swim.from].take().is_some() && waiting[swim.shark.pos()] < Some(swim.shark.size)
        {
            waiting[swim.shark.pos()] = None;
            survivors.push(Swim { index: survivors.len(), ..swim });
        }
    }
    rules.eat(trip, survivors, trace);
}

fn erase_while_looping(rules: &Rules, trip: &mut Trip, trace: &mut Trace) {
    rules.fish(trip, trace);
    let swims = rules.swim_all(trip, trace);
    rules.eat(trip, swims.clone(), trace);
    let mut winners = std::mem::take(&mut trip.pool.sharks).into_iter().peekable();
    let mut is_skipped = false;
    for Swim { shark, .. } in swims {
        let stays = winners.next_if(|winner| winner.size == shark.size).is_some() || is_skipped;
        trip.pool.sharks.extend(stays.then_some(shark));
        is_skipped = !stays;
    }
}

fn crash_at_an_empty_column(rules: &Rules, trip: &mut Trip, trace: &mut Trace) {
    trace.crash_if(trip.column().is_empty());
    (RIGHT.turn)(rules, trip, trace);
}

/// Reflected only once, a fast shark is still off the board.
fn crash_off_the_board(rules: &Rules, trip: &mut Trip, trace: &mut Trace) {
    rules.fish(trip, trace);
    trace.crash_if(
        trip.pool.sharks.iter().any(|&shark| shark.speed > reach_with_one_turn(&trip.pool, shark)),
    );
    let swims = rules.swim_all(trip, trace);
    rules.eat(trip, swims, trace);
}

fn one_bounce(pool: &Pool, shark: Shark) -> Shark {
    swim_cells(pool, shark, shark.speed.min(reach_with_one_turn(pool, shark)))
}

fn double_the_remainder(pool: &Pool, shark: Shark) -> Shark {
    swim_cells(pool, shark, shark.speed % (pool.period(shark.direction) / 2) * 2)
}

fn modulo(pool: &Pool, shark: Shark, axis: Direction) -> Shark {
    swim_cells(pool, shark, shark.speed % pool.period(axis))
}

fn swim_cells(pool: &Pool, shark: Shark, cells: u16) -> Shark {
    Shark { speed: shark.speed, ..model::swim(pool, Shark { speed: cells, ..shark }) }
}

fn forget_the_direction(pool: &Pool, shark: Shark) -> Shark {
    Shark { direction: shark.direction, ..model::swim(pool, shark) }
}

fn turn_costs_a_step(pool: &Pool, mut shark: Shark) -> Shark {
    let mut steps_left = shark.speed;
    while steps_left > room_ahead(pool, shark) {
        steps_left -= room_ahead(pool, shark) + 1;
        shark = ahead(shark, room_ahead(pool, shark));
        shark.direction = shark.direction.opposite();
    }
    ahead(shark, steps_left)
}

/// The order in which a loop over the board moves the sharks.
fn in_reading_order(crowd: &[Swim]) -> Vec<Shark> {
    let mut crowd = crowd.to_vec();
    crowd.sort_by_key(|swim| swim.from);
    crowd.iter().map(|swim| swim.shark).collect()
}

fn facing_as(first: Shark, crowd: &[Swim]) -> Vec<Shark> {
    vec![Shark { direction: first.direction, ..model::meet(crowd)[0] }]
}

fn last_on_board(crowd: &[Swim]) -> Vec<Shark> {
    in_reading_order(crowd).split_off(crowd.len() - 1)
}

fn smallest_is_eaten(crowd: &[Swim]) -> Vec<Shark> {
    let mut sharks = in_reading_order(crowd);
    sharks.sort_by_key(|shark| std::cmp::Reverse(shark.size));
    sharks.truncate((crowd.len() - 1).max(1));
    sharks
}
