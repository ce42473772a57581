//! When the events of `events.md` happen. Each is told before the whale moves.

use turnwise_core::prelude::*;

use crate::game::{ROUTE_ORDER, Voyage, last_step};
use crate::input::{SIDE, Sea};

pub(crate) fn start(trace: &mut Trace, sea: &Sea) {
    event!(trace, "starts-up", sea.facing == Up);
    event!(trace, "starts-down", sea.facing == Down);
    event!(trace, "starts-left", sea.facing == Left);
    event!(trace, "starts-right", sea.facing == Right);
    event!(trace, "largest-sea", sea.side() == SIDE.most);
}

pub(crate) fn explore(trace: &mut Trace, voyage: &Voyage, way: Direction) {
    let (left, right) = (voyage.facing.anticlockwise(), voyage.facing.clockwise());
    event!(trace, "turns-left", way == left);
    event!(trace, "turns-right", way == right);
    event!(trace, "turns-back", way == voyage.facing.opposite());
    event!(trace, "fork", way == left && voyage.new_neighbour(right).is_some());
    event!(trace, "ends-exploring", voyage.new_cells == 1);
}

pub(crate) fn trip(trace: &mut Trace, voyage: &Voyage, route: &[Pos]) {
    if !trace.is_listening() {
        return;
    }
    let steps = route.len() - 1;
    let (target, (routes, nearest)) = (route[steps], voyage.nearest(ROUTE_ORDER));
    let around = || voyage.is_new.neighbours(target);
    let ways_in = around().filter(|&pos| routes.distance(pos) == Some(steps - 1)).count();
    let ways_on = around().filter(|&pos| voyage.is_new[pos]).count();
    event!(trace, "trip");
    event!(trace, "tie-by-row", nearest.iter().any(|pos| pos.row != target.row));
    event!(trace, "tie-by-column", nearest.iter().filter(|pos| pos.row == target.row).count() > 1);
    event!(trace, "detour", steps > voyage.whale.distance(target));
    event!(trace, "several-ways-in", ways_in > 1);
    event!(trace, "fork-after-trip", ways_on > 1);
    event!(trace, "trip-changes-facing", last_step(route) != voyage.facing);
    event!(trace, "over-100-steps", steps > 100);
    event!(trace, "ends-with-trip", voyage.new_cells == 1);
}
