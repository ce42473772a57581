//! The known wrong rules. Each is the model with a step replaced.

use std::collections::BTreeSet;

use turnwise_core::prelude::*;

use crate::game::{Game, Runner};
use crate::input::Maze;
use crate::model::{self, RIGHT, Rules};

pub(crate) fn all() -> Vec<Mistake<Maze, Lines<Vec<usize>>>> {
    let misses_edges = Rules { choose: |game| choose_within(game, 1, 1), ..RIGHT };
    let too_large = Rules {
        choose: side_from_walking_distance,
        without_square: |trace| trace.derail(Conduct::Unpredictable),
        ..RIGHT
    };
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("empty-maze-crashes", Rules { when_empty: |_, trace| crash(trace), ..RIGHT })
        .add("last-square-turns-again", Rules { when_empty: turn_again, ..RIGHT })
        .or(Rules { when_empty: turn_until_the_end, ..RIGHT })
        .add("one-runner-per-cell-turns", Rules { carry: carry_one_per_cell, ..RIGHT })
        .or(Rules { carry: carry_one_until_stranded, ..RIGHT })
        .or(Rules { carry: lose_all_but_one, ..RIGHT })
        .add("square-from-one-runner", Rules { choose: nearest_by_side, ..RIGHT })
        .or(Rules { choose: nearest_on_foot, ..RIGHT })
        .add(
            "squares-miss-last-column",
            Rules { choose: |game| choose_within(game, 0, 1), ..RIGHT },
        )
        .or(misses_edges)
        .or(Rules { without_square: crash, ..misses_edges })
        .add("shared-start-counts-once", Rules { enter: |all| merge(all, |_| true), ..RIGHT })
        .add("side-from-walking-distance", too_large)
        .add("two-steps-in-a-second", Rules { walk: step_both_ways, ..RIGHT })
        .add("no-sidestep-at-wall", Rules { walk: never_sidestep, ..RIGHT })
        .add("moved-runner-moves-again", Rules { walk: walk_with_the_scan, ..RIGHT })
        .or(Rules { walk: walk_with_those_met, ..RIGHT })
        .add("exit-counted-from-zero", Rules { counts_from: 0, ..RIGHT })
        .finish()
}

fn crash(trace: &mut Trace) {
    trace.derail(Conduct::Crashes);
}

/// Before the first turning, a program's square is whatever it started as.
fn turn_again(game: &mut Game, trace: &mut Trace) {
    match game.last_square {
        Some(square) => RIGHT.turn(game, square, trace),
        None => trace.derail(Conduct::Unpredictable),
    }
}

fn turn_until_the_end(game: &mut Game, trace: &mut Trace) {
    (0..=game.seconds_left).for_each(|_| turn_again(game, trace));
}

fn carry_one_per_cell(game: &mut Game, square: Rect, _: &mut Trace) {
    let runners = &mut game.runners;
    // Backwards, so that each is compared with runners who have not been carried yet.
    for index in (0..runners.len()).rev() {
        let pos = runners[index].pos;
        if runners[..index].iter().all(|earlier| earlier.pos != pos) {
            runners[index].pos = square.turned(pos);
        }
    }
}

/// Programs differ on a runner who is left behind where the exit arrives.
fn carry_one_until_stranded(game: &mut Game, square: Rect, trace: &mut Trace) {
    carry_one_per_cell(game, square, trace);
    if game.crowd_on(game.exit) > 0 {
        trace.derail(Conduct::Unpredictable);
    }
}

fn lose_all_but_one(game: &mut Game, square: Rect, trace: &mut Trace) {
    merge(&mut game.runners, |pos| square.contains(pos));
    model::carry(game, square, trace);
}

/// Keeps only the first runner of each affected cell.
fn merge(runners: &mut Vec<Runner>, is_affected: impl Fn(Pos) -> bool) {
    let mut taken = BTreeSet::new();
    runners.retain(|who| !is_affected(who.pos) || taken.insert(who.pos));
}

fn nearest_by_side(game: &Game) -> Option<Rect> {
    fitted_to_first(game, |pos| (game.square_for(pos).rows, pos))
}

fn nearest_on_foot(game: &Game) -> Option<Rect> {
    fitted_to_first(game, |pos| (pos.distance(game.exit), pos))
}

fn fitted_to_first<Rank: Ord>(game: &Game, rank: impl Fn(Pos) -> Rank) -> Option<Rect> {
    game.runners.iter().min_by_key(|who| rank(who.pos)).map(|who| game.square_for(who.pos))
}

/// Chooses among the squares that keep out of so many last rows and columns.
fn choose_within(game: &Game, rows: usize, cols: usize) -> Option<Rect> {
    let part = Rect::new(Pos::new(0, 0), game.walls.rows() - rows, game.walls.cols() - cols);
    let squares = game.squares().filter(|&square| part.encloses(square));
    squares.min_by_key(|square| (square.rows, square.corner))
}

fn side_from_walking_distance(game: &Game) -> Option<Rect> {
    let side = 1 + game.runners.iter().map(|who| who.pos.distance(game.exit)).min()?;
    let mut squares = game.walls.positions().map(|corner| Rect::new(corner, side, side));
    squares.find(|&square| game.is_candidate(square))
}

fn step_both_ways(game: &Game, from: Pos) -> Pos {
    let [vertical, _] = game.cells_nearer_the_exit(from);
    let halfway = game.if_open(vertical).unwrap_or(from);
    let [_, sideways] = game.cells_nearer_the_exit(halfway);
    game.if_open(sideways).unwrap_or(halfway)
}

fn never_sidestep(game: &Game, from: Pos) -> Pos {
    let [vertical, sideways] = game.cells_nearer_the_exit(from);
    game.if_open(vertical.or(sideways)).unwrap_or(from)
}

/// A scan of the grid in reading order meets again whoever it has moved down or right.
fn walk_with_the_scan(game: &Game, from: Pos) -> Pos {
    let to = model::walk(game, from);
    if to > from { walk_with_the_scan(game, to) } else { to }
}

/// The occupied cells are listed first, so only a runner who steps onto a later one moves again.
fn walk_with_those_met(game: &Game, from: Pos) -> Pos {
    let to = model::walk(game, from);
    if to > from && game.crowd_on(to) > 0 { walk_with_those_met(game, to) } else { to }
}
