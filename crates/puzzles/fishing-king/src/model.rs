//! The rules, step by step.

use turnwise_core::prelude::*;

use crate::game::{Swim, Trip, crowds, room_ahead};
use crate::input::{Pool, Shark};
use crate::{events, frames};

/// The steps of the game. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// What the input is taken to say.
    pub(crate) read: fn(&Pool) -> Pool,
    pub(crate) turn: fn(&Rules, &mut Trip, &mut Trace),
    /// Takes the sharks of the angler's column, in the input's order, and returns those caught.
    pub(crate) catch: fn(&[Shark]) -> Vec<Shark>,
    pub(crate) swim: fn(&Pool, Shark) -> Shark,
    /// Takes the sharks that land on one cell, in the input's order, and returns those that stay.
    pub(crate) meet: fn(&[Swim]) -> Vec<Shark>,
}

pub(crate) const RIGHT: Rules = Rules { read: Pool::clone, turn, catch, swim, meet };

impl Rules {
    /// The sum of the sizes caught.
    pub(crate) fn play(&self, pool: &Pool, trace: &mut Trace) -> u32 {
        let pool = (self.read)(pool);
        let mut trip = Trip { pool: pool.clone(), angler: None, total: 0 };
        frames::start(trace, &trip);
        for col in 0..pool.cols {
            trace.next_turn();
            trip.angler = Some(col);
            (self.turn)(self, &mut trip, trace);
        }
        events::game(trace, &pool, trip.total);
        trip.total
    }

    /// Step 1.
    pub(crate) fn fish(&self, trip: &mut Trip, trace: &mut Trace) {
        let column = trip.column();
        let caught = (self.catch)(&column);
        for prize in &caught {
            trip.pool.sharks.retain(|shark| shark.size != prize.size);
            trip.total += u32::from(prize.size);
        }
        events::column(trace, &trip.pool, &column);
        frames::fished(trace, trip, &caught);
    }

    /// Step 2.
    pub(crate) fn swim_all(&self, trip: &mut Trip, trace: &mut Trace) -> Vec<Swim> {
        let mut swims = Vec::new();
        for (index, &before) in trip.pool.sharks.iter().enumerate() {
            let shark = (self.swim)(&trip.pool, before);
            frames::swim(trace, before, shark);
            swims.push(Swim { index, from: before.pos(), shark });
        }
        events::swims(trace, &trip.pool, &swims);
        trip.pool.sharks = swims.iter().map(|swim| swim.shark).collect();
        frames::swum(trace, trip);
        swims
    }

    /// Step 3.
    pub(crate) fn eat(&self, trip: &mut Trip, mut swims: Vec<Swim>, trace: &mut Trace) {
        let mut staying = vec![None; swims.len()];
        swims.sort_by_key(|swim| swim.shark.pos());
        for crowd in crowds(&swims) {
            let winners = (self.meet)(crowd);
            for swim in crowd {
                staying[swim.index] =
                    winners.iter().copied().find(|winner| winner.size == swim.shark.size);
            }
            frames::meeting(trace, crowd, &winners);
        }
        trip.pool.sharks = staying.into_iter().flatten().collect();
        events::meetings(trace, &swims, &trip.pool.sharks);
        frames::eaten(trace, trip, &swims);
    }
}

fn turn(rules: &Rules, trip: &mut Trip, trace: &mut Trace) {
    rules.fish(trip, trace);
    let swims = rules.swim_all(trip, trace);
    rules.eat(trip, swims, trace);
}

/// The shark with the smallest row number, if there is one.
fn catch(column: &[Shark]) -> Vec<Shark> {
    column.iter().copied().min_by_key(|shark| shark.row).into_iter().collect()
}

/// The shark swims as far as the wall, turns round, which costs no step, and goes on.
pub(crate) fn swim(pool: &Pool, mut shark: Shark) -> Shark {
    let mut steps_left = shark.speed;
    while steps_left > room_ahead(pool, shark) {
        steps_left -= room_ahead(pool, shark);
        shark = ahead(shark, room_ahead(pool, shark));
        shark.direction = shark.direction.opposite();
    }
    ahead(shark, steps_left)
}

/// Only the largest stays, with its own speed, direction and size.
pub(crate) fn meet(crowd: &[Swim]) -> Vec<Shark> {
    crowd.iter().map(|swim| swim.shark).max_by_key(|shark| shark.size).into_iter().collect()
}

/// The shark so many cells on, for which there must be room.
pub(crate) fn ahead(mut shark: Shark, cells: u16) -> Shark {
    match shark.direction {
        Direction::Up => shark.row -= cells as u8,
        Direction::Down => shark.row += cells as u8,
        Direction::Left => shark.col -= cells as u8,
        Direction::Right => shark.col += cells as u8,
    }
    shark
}
