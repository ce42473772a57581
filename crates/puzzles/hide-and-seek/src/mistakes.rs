//! The known wrong rules. Each is the model with a step replaced.

use std::iter::successors;

use turnwise_core::prelude::*;

use crate::game::{ALARM, Game, Hider, SIGHT};
use crate::input::{Setup, Walker};
use crate::model::{self, RIGHT, Rules};
use crate::route::{self, Leg, Stride};

pub(crate) fn all() -> Vec<Mistake<Setup, usize>> {
    let beyond_own_cell = |game: &Game, _: &mut Trace| game.cells_ahead(1..SIGHT + 1);
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("way-back-shrinks-early", Rules { way_back: two_longest_legs, ..RIGHT })
        .add("late-turn-at-the-ends", Rules { face: late_at_both_ends, ..RIGHT })
        .add("late-turns-on-the-way-back", Rules { face: late_on_the_way_back, ..RIGHT })
        .or(Rules { face: |last, next| late(last.is_back, last, next), ..RIGHT })
        .add("one-catch-per-cell", Rules { find: first_of_each_cell, ..RIGHT })
        .or(Rules { find: last_of_each_cell, ..RIGHT })
        .or(Rules { find: pop_while_iterating, ..RIGHT })
        .or(Rules { tally: |caught| by_cell(caught).count(), ..RIGHT })
        .add("caught-hiders-stay", Rules { remove: |_, _| (), ..RIGHT })
        .add("own-cell-not-seen", Rules { sight: beyond_own_cell, ..RIGHT })
        .or(Rules { sight: |game, _| game.cells_ahead(1..SIGHT), ..RIGHT })
        .add("hider-walks-onto-seeker", Rules { run: run_regardless, ..RIGHT })
        .or(Rules { run: run_regardless_from_the_edge, ..RIGHT })
        .add("sight-runs-off-board", Rules { sight: look_unchecked, ..RIGHT })
        .or(Rules { sight: look_unchecked_until_all_are_caught, ..RIGHT })
        .add("bounce-takes-a-turn", Rules { run: turn_or_step, ..RIGHT })
        .add("hider-under-seeker-stays", Rules { alarm: 1..ALARM + 1, ..RIGHT })
        .finish()
}

/// With each length used twice, the way back ends on the centre one leg early.
fn two_longest_legs(side: usize) -> Vec<Leg> {
    let legs = route::way_back(side);
    legs.iter().zip(&legs[1..]).map(|(leg, next)| Leg { length: next.length, ..*leg }).collect()
}

fn late(is_late: bool, last: Stride, next: Stride) -> Direction {
    if is_late { last.way } else { next.way }
}

fn late_at_both_ends(last: Stride, next: Stride) -> Direction {
    late(last.is_back != next.is_back, last, next)
}

fn late_on_the_way_back(last: Stride, next: Stride) -> Direction {
    late(last.is_back && next.is_back, last, next)
}

fn by_cell(caught: &[Hider]) -> impl Iterator<Item = &[Hider]> {
    caught.chunk_by(|one, other| one.at.pos == other.at.pos)
}

fn first_of_each_cell(game: &Game, sight: &[Pos]) -> Vec<Hider> {
    by_cell(&model::find(game, sight)).filter_map(<[_]>::first).copied().collect()
}

fn last_of_each_cell(game: &Game, sight: &[Pos]) -> Vec<Hider> {
    by_cell(&model::find(game, sight)).filter_map(<[_]>::last).copied().collect()
}

/// Each catch takes the cell's first hider out of the list, which makes the loop skip an entry.
fn pop_while_iterating(game: &Game, sight: &[Pos]) -> Vec<Hider> {
    let (mut hiders, mut caught) = (game.hiders.clone(), Vec::new());
    for &cell in sight.iter().filter(|&&cell| !game.trees[cell]) {
        let is_here = |hider: &Hider| hider.at.pos == cell;
        for index in 0..hiders.len() {
            if hiders.get(index).is_some_and(is_here) {
                caught.extend(hiders.iter().position(is_here).map(|first| hiders.remove(first)));
            }
        }
    }
    caught
}

fn run_regardless(game: &Game, hider: Walker) -> Walker {
    let hider = game.turned_from_edge(hider);
    Walker { pos: game.ahead(hider).unwrap_or(hider.pos), ..hider }
}

fn run_regardless_from_the_edge(game: &Game, hider: Walker) -> Walker {
    if game.ahead(hider).is_some() { model::run(game, hider) } else { run_regardless(game, hider) }
}

fn turn_or_step(game: &Game, hider: Walker) -> Walker {
    match game.ahead(hider) {
        Some(_) => model::run(game, hider),
        None => game.turned_from_edge(hider),
    }
}

/// As in Python, an index past the end crashes and a negative one wraps.
fn look_unchecked(game: &Game, trace: &mut Trace) -> Vec<Pos> {
    let Walker { pos, facing } = game.seeker;
    let is_cut_short = game.trees.jump(pos, facing, SIGHT - 1).is_none();
    if is_cut_short && matches!(facing, Direction::Down | Direction::Right) {
        trace.derail(Conduct::Crashes);
        return (RIGHT.sight)(game, trace);
    }
    let ahead = |&cell: &Pos| Some(game.trees.wrapping_step(cell, facing));
    successors(Some(pos), ahead).take(SIGHT).collect()
}

fn look_unchecked_until_all_are_caught(game: &Game, trace: &mut Trace) -> Vec<Pos> {
    if game.hiders.is_empty() { (RIGHT.sight)(game, trace) } else { look_unchecked(game, trace) }
}
