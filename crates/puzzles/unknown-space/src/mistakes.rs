//! The known wrong rules.

use turnwise_core::prelude::*;

use crate::game::Game;
use crate::model::{self, RIGHT, Rules};
use crate::space::Surface::{self, East, Floor, North, Top};
use crate::space::{Place, Space};

pub(crate) fn all() -> Vec<Mistake<Space, i64>> {
    let stepping = |step| Rules { step, ..RIGHT };
    let moves_first = |game: &Game, pos| game.covered[pos].is_some_and(|turn| turn < game.turn);
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("east-edge-not-mirrored", stepping(|it, at, way| flipped(it, at, way, &[(Top, East)])))
        .or(stepping(|it, at, way| flipped(it, at, way, &[(Top, East), (East, Top)])))
        .add(
            "north-edge-not-mirrored",
            stepping(|it, at, way| flipped(it, at, way, &[(Top, North)])),
        )
        .or(stepping(|it, at, way| flipped(it, at, way, &[(Top, North), (North, Top)])))
        .add("floor-searched-up-to-m", Rules { set_up: look_up_to_m::<true>, ..RIGHT })
        .or(Rules { set_up: look_up_to_m::<false>, ..RIGHT })
        .add("no-way-down-ignored", Rules { set_up: start_on_gap_if_stuck, ..RIGHT })
        .or(Rules { set_up: crash_if_stuck, ..RIGHT })
        .add("machine-moves-first", Rules { is_barred: moves_first, ..RIGHT })
        .add("anomaly-source-left-open", Rules { set_up: leave_sources_open, ..RIGHT })
        .add("anomaly-covers-the-exit", Rules { onwards: onto_the_exit, ..RIGHT })
        .add("anomalies-stop-each-other", Rules { onwards: unless_covered, ..RIGHT })
        .add("earliest-cover-lost", Rules { is_barred: by_last_listed, ..RIGHT })
        .add("anomaly-runs-off-the-board", Rules { onwards: edge_unchecked, ..RIGHT })
        .finish()
}

/// Crossing one of these edges, from the first face to the second, ends at its wrong end.
fn flipped(
    space: &Space,
    from: Place,
    way: Direction,
    edges: &[(Surface, Surface)],
) -> Option<Place> {
    let (mut to, last) = (space.step(from, way)?, space.edge() - 1);
    if edges.contains(&(from.surface, to.surface)) {
        let index = if from.surface == East { &mut to.pos.row } else { &mut to.pos.col };
        *index = last - *index;
    }
    Some(to)
}

fn look_up_to_m<const IN_ROWS_TOO: bool>(game: &mut Game, trace: &mut Trace) {
    let (corner, edge) = (game.space.cube.corner, game.space.edge());
    trace.crash_if(corner.col >= edge || (IN_ROWS_TOO && corner.row >= edge));
    model::set_up(game, trace);
}

/// The descent's -1 and the step onto the gap add up to turn 0.
fn start_on_gap_if_stuck(game: &mut Game, trace: &mut Trace) {
    model::set_up(game, trace);
    if !model::played(game.space).has_way_down() {
        game.front.clear();
        game.reach(Floor.at(game.space.gap()));
    }
}

/// The descent returns `None`, which is then added to.
fn crash_if_stuck(game: &mut Game, trace: &mut Trace) {
    model::set_up(game, trace);
    trace.crash_if(!model::played(game.space).has_way_down());
}

fn leave_sources_open(game: &mut Game, _: &mut Trace) {
    game.reach(Top.at(game.space.start));
}

fn onto_the_exit(game: &Game, tip: Pos, way: Direction, _: &mut Trace) -> Option<Pos> {
    game.covered.step(tip, way).filter(|&next| !game.space.obstacles[Floor][next])
}

fn unless_covered(game: &Game, tip: Pos, way: Direction, trace: &mut Trace) -> Option<Pos> {
    model::onwards(game, tip, way, trace).filter(|&next| game.covered[next].is_none())
}

/// Each anomaly in turn writes its turns into one table.
fn by_last_listed(game: &Game, pos: Pos) -> bool {
    let mut turns = game.space.anomalies.iter().filter_map(|&anomaly| {
        Some(game.space.course(anomaly).position(|cell| cell == pos)? * anomaly.period)
    });
    turns.next_back().is_some_and(|turn| turn <= game.turn)
}

/// Python takes an index of -1 without complaint.
fn edge_unchecked(game: &Game, tip: Pos, way: Direction, trace: &mut Trace) -> Option<Pos> {
    if game.covered.step(tip, way).is_none() {
        let is_past_the_end = matches!(way, Down | Right);
        trace.derail(if is_past_the_end { Conduct::Crashes } else { Conduct::Unpredictable });
    }
    model::onwards(game, tip, way, trace)
}
