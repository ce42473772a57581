//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::game::{Swim, crowds, reach_with_one_turn, room_ahead};
use crate::input::{COLS, MAX_SIZE, MAX_SPEED, Pool, ROWS, SHARKS, Shark};

pub(crate) fn column(trace: &mut Trace, pool: &Pool, sharks: &[Shark]) {
    let top = || sharks.iter().map(Shark::pos).min();
    event!(trace, "empty-column", sharks.is_empty());
    event!(trace, "crowded-column", sharks.len() > 1);
    event!(trace, "first-column", top().is_some_and(|pos| pos.col == 0));
    event!(trace, "last-column", top().is_some_and(|pos| pos.col + 1 == pool.cols));
    event!(trace, "first-row", top().is_some_and(|pos| pos.row == 0));
    event!(trace, "last-row", top().is_some_and(|pos| pos.row + 1 == pool.rows));
}

/// `pool` is as it was before the swims.
pub(crate) fn swims(trace: &mut Trace, pool: &Pool, swims: &[Swim]) {
    let turns_round = |&shark: &Shark| shark.speed > room_ahead(pool, shark);
    let turns_twice = |&shark: &Shark| shark.speed > reach_with_one_turn(pool, shark);
    let movers = || swims.iter().filter(|swim| swim.from != swim.shark.pos());
    event!(trace, "turns-round", pool.sharks.iter().any(turns_round));
    event!(trace, "turns-twice", pool.sharks.iter().any(turns_twice));
    event!(trace, "lands-on-vacated", {
        let vacated = pool.grid(false).with(movers().map(|swim| (swim.from, true)));
        movers().any(|swim| vacated[swim.shark.pos()])
    });
    event!(trace, "ends-at-wall", movers().any(|swim| room_ahead(pool, swim.shark) == 0));
}

pub(crate) fn meetings(trace: &mut Trace, swims: &[Swim], survivors: &[Shark]) {
    event!(trace, "meeting", crowds(swims).any(|crowd| crowd.len() >= 2));
    event!(trace, "three-meet", crowds(swims).any(|crowd| crowd.len() >= 3));
    event!(trace, "several-eaten", swims.len() - survivors.len() >= 2);
}

pub(crate) fn game(trace: &mut Trace, pool: &Pool, total: u32) {
    let any = |is_wanted: &dyn Fn(&Shark) -> bool| pool.sharks.iter().any(is_wanted);
    event!(trace, "no-shark", pool.sharks.is_empty());
    event!(trace, "several-sharks", pool.sharks.len() > 1);
    event!(trace, "over-127-sharks", pool.sharks.len() > 127);
    event!(trace, "most-sharks", pool.sharks.len() == SHARKS.most);
    event!(trace, "not-square", pool.rows != pool.cols);
    event!(trace, "most-rows", pool.rows == ROWS.most);
    event!(trace, "most-columns", pool.cols == COLS.most);
    event!(trace, "speed-0", any(&|shark| shark.speed == 0));
    event!(trace, "speed-over-127", any(&|shark| shark.speed > 127));
    event!(trace, "speed-over-255", any(&|shark| shark.speed > 255));
    event!(trace, "top-speed", any(&|shark| shark.speed == MAX_SPEED));
    event!(trace, "size-over-127", any(&|shark| shark.size > 127));
    event!(trace, "size-over-255", any(&|shark| shark.size > 255));
    event!(trace, "largest-size", any(&|shark| shark.size == MAX_SIZE));
    event!(trace, "whole-lap", any(&|shark| shark.speed >= pool.period(shark.direction)));
    event!(trace, "faces-wall", any(&|&shark| room_ahead(pool, shark) == 0));
    event!(trace, "total-over-32767", total > 32_767);
    event!(trace, "total-over-65535", total > 65_535);
}
