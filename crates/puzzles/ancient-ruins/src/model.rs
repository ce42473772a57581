//! The rules, step by step.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use turnwise_core::prelude::*;

use crate::board::{Board, Rotation, SIDE, relic_cells, rotated};
use crate::game::{Choice, Dig, Site};
use crate::{events, frames};

/// The steps of a turn. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub(crate) begin_turn: fn(&mut Dig),
    pub(crate) rotate: fn(&Board, Rotation) -> Board,
    /// What a rotated board counts for in the choice.
    pub(crate) appraise: fn(&Dig, Board) -> Result<usize, WallRunsOut>,
    /// Among choices of equal worth, the least wins.
    pub(crate) tie_order: fn(Rotation) -> [usize; 3],
    /// The least hole is filled first.
    pub(crate) fill_order: fn(Pos) -> [usize; 2],
    /// Whether the game goes on when no choice makes a relic.
    pub(crate) without_relic: fn(&mut Dig) -> ControlFlow<()>,
    pub(crate) record: fn(&mut OneLine<usize>, usize),
}

pub(crate) const RIGHT: Rules = Rules {
    begin_turn: |_| {},
    rotate: rotated,
    appraise: |_, board| Ok(relic_cells(&board).count()),
    tie_order: Rotation::rank,
    fill_order: |hole| [hole.col, SIDE - hole.row],
    without_relic: |_| ControlFlow::Break(()),
    record: |worths, worth| worths.0.push(worth),
};

/// A refill needs more pieces than are left, which the input promises will not happen.
pub(crate) struct WallRunsOut;

impl Rules {
    /// What each turn collected.
    pub(crate) fn play(
        &self,
        site: &Site,
        trace: &mut Trace,
    ) -> Result<OneLine<usize>, WallRunsOut> {
        let (board, worths) = (site.board.clone(), OneLine::default());
        let mut dig = Dig { site, board, wall: &site.wall, worths };
        frames::start(trace, &dig);
        for _ in 0..site.turns {
            trace.next_turn();
            (self.begin_turn)(&mut dig);
            if self.explore(&mut dig, trace)? {
                let worth = self.collect(&mut dig, trace)?;
                (self.record)(&mut dig.worths, worth);
                continue;
            }
            let flow = (self.without_relic)(&mut dig);
            frames::no_relic(trace, &dig, flow.is_break());
            if flow.is_break() {
                break;
            }
        }
        events::game(trace, &dig);
        Ok(dig.worths)
    }

    /// Step 1. Makes the best rotation, and says whether there was one that makes a relic.
    fn explore(&self, dig: &mut Dig, trace: &mut Trace) -> Result<bool, WallRunsOut> {
        let mut choices = Vec::new();
        for rotation in Rotation::all() {
            let worth = (self.appraise)(dig, (self.rotate)(&dig.board, rotation))?;
            if worth > 0 {
                choices.push(Choice { rotation, worth });
            }
        }
        choices.sort_by_key(|choice| (Reverse(choice.worth), (self.tie_order)(choice.rotation)));
        let Some((&best, others)) = choices.split_first() else { return Ok(false) };
        dig.board = (self.rotate)(&dig.board, best.rotation);
        events::choice(trace, dig, best, others);
        frames::choice(trace, dig, best, others);
        Ok(true)
    }

    /// Steps 2 and 3. Takes relics and fills their holes until none is left, and gives their worth.
    pub(crate) fn collect(&self, dig: &mut Dig, trace: &mut Trace) -> Result<usize, WallRunsOut> {
        let mut worth = 0;
        for round in 1.. {
            let mut holes: Vec<Pos> = relic_cells(&dig.board).collect();
            if holes.is_empty() {
                break;
            }
            holes.sort_by_key(|&hole| (self.fill_order)(hole));
            worth += holes.len();
            events::collection(trace, dig, &holes, round);
            frames::collection(trace, dig, &holes, round, worth);

            let pieces = dig.wall.split_off(..holes.len()).ok_or(WallRunsOut)?;
            holes.iter().zip(pieces).for_each(|(&hole, &piece)| dig.board[hole] = piece);
            frames::refill(trace, dig, &holes, worth);
        }
        Ok(worth)
    }
}
