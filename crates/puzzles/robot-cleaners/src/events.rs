//! When the events of `events.md` happen. Each function looks at the floor before its step.

use turnwise_core::prelude::*;

use crate::floor::{FACINGS, Floor, SUCTION, best, drift, through_robots};
use crate::input::{MOST_DUST, OBJECT, ROBOTS, Room, SIDE, TURNS};

pub(crate) fn start(trace: &mut Trace, room: &Room) {
    event!(trace, "objects", room.dust.cells().contains(&OBJECT));
    event!(trace, "several-robots", room.robots.len() > 1);
    event!(trace, "several-turns", room.turns > 1);
    event!(trace, "most-robots", room.robots.len() == ROBOTS.most);
    event!(trace, "most-turns", room.turns == TURNS.most);
    event!(trace, "largest-room", room.side() == SIDE.most);
}

#[inline]
pub(crate) fn drive(trace: &mut Trace, floor: &Floor, robot: usize, target: Option<Pos>) {
    if !trace.is_listening() {
        return;
    }
    let from = floor.robots[robot];
    event!(trace, "no-target", target.is_none());
    event!(trace, "on-dust", target == Some(from));
    event!(
        trace,
        "robot-in-the-way",
        target != Some(from) && through_robots(floor, from) != target
    );
    let Some(to) = target.filter(|&to| to != from) else { return };
    event!(
        trace,
        "detour",
        floor.routes(from, Direction::ALL).distance(to) > Some(from.distance(to))
    );
    event!(trace, "target-tie", rivals(floor, from, to).1 > 1);
}

/// The steps to a target, and how many dusty cells are just as far.
pub(crate) fn rivals(floor: &Floor, from: Pos, to: Pos) -> (usize, usize) {
    let routes = floor.routes(from, Direction::ALL);
    let steps = routes.distance(to);
    let is_rival = |&&pos: &&Pos| floor.dust[pos] > 0 && routes.distance(pos) == steps;
    // Only a mistaken robot has a target that it cannot reach.
    (steps.unwrap_or(from.distance(to)), routes.reached().iter().filter(is_rival).count())
}

#[inline]
pub(crate) fn clean(trace: &mut Trace, floor: &Floor, pos: Pos, facing: Direction) {
    if !trace.is_listening() {
        return;
    }
    let cells = || floor.within_reach(pos, facing);
    let is_dusty = |cell: Pos| floor.dust[cell] > 0;
    let leaves_dust = floor.dust.step(pos, facing.opposite()).is_some_and(is_dusty);
    let worths = floor.worths(pos, |amount| amount.clamp(0, SUCTION));
    let most = worths[FACINGS.iter().position(|&way| way == facing).expect("any way")];
    let uncapped = || floor.worths(pos, |amount| amount.max(0));
    event!(trace, "dust-behind", leaves_dust);
    event!(trace, "facing-tie", leaves_dust && worths.iter().filter(|&&it| it == most).count() > 1);
    event!(trace, "cap-matters", best(uncapped()) != best(worths) && leaves_dust);
    event!(trace, "faces-right", facing == Right && cells().any(is_dusty));
    event!(trace, "faces-down", facing == Down);
    event!(trace, "faces-left", facing == Left);
    event!(trace, "faces-up", facing == Up);
    event!(trace, "dust-remains", cells().any(|cell| floor.dust[cell] > SUCTION));
    event!(trace, "from-clean-cell", !is_dusty(pos) && cells().any(is_dusty));
    event!(
        trace,
        "under-robot",
        cells().skip(1).any(|cell| floor.has_robot[cell] && is_dusty(cell))
    );
    event!(trace, "beside-object", cells().any(|cell| floor.dust[cell] == OBJECT));
}

pub(crate) fn grow(trace: &mut Trace, floor: &Floor) {
    event!(trace, "over-100", floor.dust.cells().iter().any(|&amount| amount > MOST_DUST));
}

pub(crate) fn spread(trace: &mut Trace, floor: &Floor) {
    let dust = &floor.dust;
    let catches = |&pos: &Pos| dust[pos] == 0 && drift(dust, pos) > 0;
    let around = || dust.positions().filter(catches).flat_map(|pos| dust.neighbours(pos));
    event!(trace, "spreads", around().next().is_some());
    event!(trace, "spreads-side-by-side", around().any(|next| catches(&next)));
    event!(trace, "spreads-beside-object", around().any(|next| dust[next] == OBJECT));
    event!(trace, "spreads-under-robot", floor.robots.iter().any(catches));
    event!(trace, "all-clean", floor.total() == 0);
}
