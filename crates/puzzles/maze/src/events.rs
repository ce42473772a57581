//! When the events of `events.md` happen.

use std::cell::Cell;

use turnwise_core::prelude::*;

use crate::input::{ENTRANCE, EXIT, Plate, Plates, Point, SHORTEST};
use crate::model::{MOVES, RIGHT, Rules, Solution, walk};

/// The model takes a second on a dense maze. This tries one entrance, as every plate may turn, and
/// walks no further once a route is as short as any can be.
pub(crate) fn quickly(plates: &Plates, trace: &mut Trace) {
    let is_unbeatable = Cell::new(false);
    let explore = |cube: &Plates| {
        let route = (!is_unbeatable.get() && cube[ENTRANCE] && cube[EXIT])
            .then(|| walk(cube, ENTRANCE, &MOVES))??;
        is_unbeatable.set(route.len() == SHORTEST + 1);
        Some(route)
    };
    Rules { explore: &explore, ..RIGHT }.play(plates, trace);
}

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
