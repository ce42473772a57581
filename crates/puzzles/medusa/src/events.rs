//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::game::{Orders, Walk};
use crate::input::{SIDE, WARRIORS};
use crate::sight::Sight;

pub(crate) fn start(trace: &mut Trace, walk: &Walk) {
    let Walk { town, route, warriors, .. } = walk;
    event!(trace, "no-route", route.is_empty());
    event!(trace, "next-door", route.len() == 2);
    event!(trace, "detour", route.len() > town.house.distance(town.park) + 1);
    event!(trace, "several-routes", has_other_route(walk));
    event!(trace, "over-25-steps", route.len() > 26);
    event!(trace, "over-255-steps", route.len() > 256);
    event!(trace, "no-warriors", warriors.is_empty());
    event!(trace, "warrior-in-park", warriors.contains(&town.park));
    event!(trace, "most-warriors", warriors.len() == WARRIORS.most);
    event!(trace, "largest-town", town.side() == SIDE.most);
}

fn has_other_route(Walk { town, route, .. }: &Walk) -> bool {
    let roads = town.roads_from(town.park);
    route.windows(2).any(|step| {
        let is_as_good = |pos| pos != step[1] && roads.distance(pos) == roads.distance(step[1]);
        town.off_road.neighbours(step[0]).any(is_as_good)
    })
}

pub(crate) fn step(trace: &mut Trace, walk: &Walk, trampled: usize) {
    event!(trace, "tramples", trampled > 0);
    event!(trace, "tramples-several", trampled > 1);
    event!(trace, "walks-alone", walk.warriors.is_empty());
}

pub(crate) fn gaze(trace: &mut Trace, walk: &Walk, sight: &Sight, counts: [usize; 4]) {
    let stones = walk.tally.stones;
    let seen = || walk.warriors.iter().copied().filter(|&pos| sight.sees(pos));
    let hidden = || walk.warriors.iter().copied().filter(|&pos| sight.hides(pos));
    event!(trace, "facing-tie", stones > 0 && counts.iter().filter(|&&n| n == stones).count() > 1);
    event!(trace, "stones-up", stones > 0 && sight.facing == Up);
    event!(trace, "stones-down", stones > 0 && sight.facing == Down);
    event!(trace, "stones-left", stones > 0 && sight.facing == Left);
    event!(trace, "stones-right", stones > 0 && sight.facing == Right);
    event!(trace, "stones-on-one-cell", {
        let crowds = walk.crowds();
        seen().any(|pos| crowds[pos] > 1)
    });
    event!(trace, "hidden-on-centre", hidden().any(|pos| sight.aside(pos) == 0));
    event!(trace, "hidden-aside", hidden().any(|pos| sight.aside(pos) > 0));
}

/// Looks ahead, from where the warriors stand before they move.
pub(crate) fn chase(
    trace: &mut Trace,
    walk: &Walk,
    sight: &Sight,
    orders: Orders,
    advance: fn(Orders, Pos, Pos, &Sight) -> Pos,
) {
    if !trace.is_listening() {
        return;
    }
    let (crowds, medusa) = (walk.crowds(), walk.medusa);
    for &from in walk.warriors.iter().filter(|&&pos| !sight.sees(pos)) {
        let to = advance(orders, from, medusa, sight);
        event!(trace, "held-back", to != medusa && from.distance(to) < 2);
        event!(
            trace,
            "second-order-matters",
            to != advance([Direction::ALL; 2], from, medusa, sight)
        );
        event!(trace, "move-together", to != from && crowds[from] > 1);
        event!(trace, "lands-on-another", to != from && crowds[to] > 0);
        event!(trace, "lands-off-road", to != from && walk.town.off_road[to]);
    }
}

pub(crate) fn attack(trace: &mut Trace, walk: &Walk) {
    event!(trace, "attack", walk.tally.attackers > 0);
    event!(trace, "several-attack", walk.tally.attackers > 1);
}
