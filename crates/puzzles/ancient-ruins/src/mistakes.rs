//! The known wrong rules. Each is the model with a step replaced.

use std::ops::ControlFlow::{self, Break, Continue};

use turnwise_core::prelude::*;

use crate::board::{BLOCK_SIDE, Board, Rotation, SIDE, rotated};
use crate::game::Dig;
use crate::input::Survey;
use crate::model::{RIGHT, Rules, WallRunsOut};

pub(crate) fn all() -> Vec<Mistake<Survey, OneLine<usize>>> {
    let ties = |tie_order| Rules { tie_order, ..RIGHT };
    Mistakes::new(include_str!("../mistakes.md"), play)
        .add("turns-do-not-add-up", Rules { rotate: one_quarter, ..RIGHT })
        .add("half-turn-is-a-mirror", Rules { rotate: mirror_for_half_turn, ..RIGHT })
        .add("row-before-column", ties(|it| [it.quarters, it.centre.row, it.centre.col]))
        .add("place-before-angle", ties(|it| [it.centre.col, it.centre.row, it.quarters]))
        .or(ties(|it| [it.centre.row, it.centre.col, it.quarters]))
        .add("tie-takes-later-block", ties(|it| [it.quarters, back(it).col, back(it).row]))
        .or(ties(|it| [it.quarters, back(it).row, back(it).col]))
        .or(ties(|it| [it.quarters, back(it).row, it.centre.col]))
        .add("chain-counts-in-choice", Rules { appraise: with_chain, ..RIGHT })
        .add("refill-row-by-row", Rules { fill_order: |hole| [SIDE - hole.row, hole.col], ..RIGHT })
        .add("wall-restarts-each-turn", Rules { begin_turn: restart_wall, ..RIGHT })
        .add(
            "empty-turns-print-zero",
            Rules { without_relic: |dig| zero(dig, Continue(())), ..RIGHT },
        )
        .or(Rules { without_relic: |dig| zero(dig, Break(())), ..RIGHT })
        .add("game-goes-on-without-relic", Rules { without_relic: rotate_anyway, ..RIGHT })
        .add("only-the-sum-printed", Rules { record: add_to_total, ..RIGHT })
        .finish()
}

/// The wall lasts only the right game. Past its end, a program may crash or read anything.
fn play(rules: &Rules, survey: &Survey, trace: &mut Trace) -> OneLine<usize> {
    rules.play(survey.site(), trace).unwrap_or_else(|WallRunsOut| {
        trace.derail(Conduct::Unpredictable);
        OneLine::default()
    })
}

fn one_quarter(board: &Board, rotation: Rotation) -> Board {
    rotated(board, Rotation { quarters: 1, ..rotation })
}

/// The block is flipped over the diagonal that rises to the right.
fn mirror_for_half_turn(board: &Board, rotation: Rotation) -> Board {
    if rotation.quarters != 2 {
        return rotated(board, rotation);
    }
    let (block, last) = (board.cropped(rotation.block()), BLOCK_SIDE - 1);
    let mirrored = block.positions().map(|pos| block[Pos::new(last - pos.col, last - pos.row)]);
    board.clone().with(rotation.block().cells().zip(mirrored))
}

/// A rotation's centre, counted from the bottom right.
fn back(rotation: Rotation) -> Pos {
    Pos::new(SIDE - rotation.centre.row, SIDE - rotation.centre.col)
}

fn with_chain(dig: &Dig, board: Board) -> Result<usize, WallRunsOut> {
    RIGHT.collect(&mut Dig { board, worths: OneLine::default(), ..*dig }, &mut Trace::silent())
}

fn restart_wall(dig: &mut Dig) {
    dig.wall = &dig.site.wall;
}

fn zero(dig: &mut Dig, flow: ControlFlow<()>) -> ControlFlow<()> {
    dig.worths.0.push(0);
    flow
}

/// All 27 choices tie at nothing, so the first is made.
fn rotate_anyway(dig: &mut Dig) -> ControlFlow<()> {
    dig.board = rotated(&dig.board, Rotation { centre: Pos::new(1, 1), quarters: 1 });
    Continue(())
}

fn add_to_total(worths: &mut OneLine<usize>, worth: usize) {
    worths.0 = vec![worths.0.iter().sum::<usize>() + worth];
}
