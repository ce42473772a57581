//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::input::{Plate, Plates, Point, SHORTEST};
use crate::stack::Solution;

pub(crate) fn outcome(trace: &mut Trace, plates: &Plates, best: Option<&Solution>) {
    event!(trace, "no-route", best.is_none());
    if let Some(best) = best {
        solution(trace, best);
    }
    event!(trace, "no-open-corner", !plates.0.iter().all(Plate::has_open_corner));
    event!(trace, "over-100-open", plates.open_cells().len() > 100);
}

fn solution(trace: &mut Trace, best: &Solution) {
    let goes_back = |axis: usize| {
        let distance = |cell: Point| cell[axis].abs_diff(best.route[0][axis]);
        best.route.windows(2).any(|pair| distance(pair[1]) < distance(pair[0]))
    };
    event!(trace, "route");
    event!(trace, "over-12-moves", best.moves() > SHORTEST);
    event!(trace, "26-moves", best.moves() >= 26);
    event!(trace, "50-moves", best.moves() >= 50);
    event!(trace, "climbs", goes_back(0));
    event!(trace, "doubles-back", goes_back(1) || goes_back(2));
    // The input's order is tried first, so another wins only by being shorter.
    event!(trace, "reordered", !best.stack.is_sorted_by_key(|placed| placed.index));
    event!(trace, "turned", best.stack.iter().any(|placed| placed.quarter_turns > 0));
}
