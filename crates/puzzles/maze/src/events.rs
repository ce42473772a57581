//! What clues may say about a maze.

use std::cell::Cell;

use turnwise_core::Trace;

use crate::input::{LAST, Plates, SHORTEST};
use crate::model::{MOVES, RIGHT, Rules, Solution, walk};

/// The model takes a second on a dense maze. This tries one entrance, as every plate may turn, and
/// walks no further once a route is as short as any can be.
pub(crate) fn quickly(plates: &Plates, trace: &mut Trace) {
    let is_unbeatable = Cell::new(false);
    let explore = |cube: &Plates| {
        let route = (!is_unbeatable.get() && cube[[0; 3]] && cube[[LAST; 3]])
            .then(|| walk(cube, [0; 3], &MOVES))??;
        is_unbeatable.set(route.len() == SHORTEST + 1);
        Some(route)
    };
    Rules { explore: &explore, ..RIGHT }.play(plates, trace);
}

pub(crate) fn outcome(trace: &mut Trace, plates: &Plates, best: Option<&Solution>) {
    let moves = best.map_or(0, Solution::moves);
    let route = best.map_or(&[][..], |best| &best.route);
    let goes_back = |axis: usize| {
        let distance = |cell: &[usize; 3]| cell[axis].abs_diff(route[0][axis]);
        route.windows(2).any(|pair| distance(&pair[1]) < distance(&pair[0]))
    };
    // The input's order is tried first, so another wins only by being shorter.
    let is_reordered = best.is_some_and(|best| !best.stack.is_sorted_by_key(|placed| placed.index));
    let is_turned =
        best.is_some_and(|best| best.stack.iter().any(|placed| placed.quarter_turns > 0));
    trace.events_among([
        (best.is_none(), "no route", "길이 없음"),
        (best.is_some(), "a route", "길이 있음"),
        (moves > SHORTEST, "a best route of more than 12 moves", "최단 경로가 12보다 김"),
        (moves >= 26, "a best route of 26 moves or more", "최단 경로가 26 이상임"),
        (moves >= 50, "a best route of 50 moves or more", "최단 경로가 50 이상임"),
        (
            goes_back(0),
            "a best route that goes back up a level",
            "최단 경로가 위층으로 다시 올라감",
        ),
        (
            goes_back(1) || goes_back(2),
            "a best route that doubles back within a level",
            "최단 경로가 한 층 안에서 되돌아감",
        ),
        (
            is_reordered,
            "plates that must be stacked in another order",
            "판을 입력과 다른 순서로 쌓아야 함",
        ),
        (is_turned, "a best stacking with a turned plate", "가장 좋은 배치에서 판을 돌려 놓음"),
        (
            !plates.0.iter().all(|plate| plate.has_open_corner()),
            "a plate with no open corner",
            "꼭짓점이 모두 막힌 판이 있음",
        ),
        (plates.open_cells().len() > 100, "more than 100 open cells", "열린 칸이 100개보다 많음"),
    ]);
}
