//! The rules, step by step.

use std::ops::Range;

use turnwise_core::prelude::*;

use crate::game::{ALARM, Game, Hider, SIGHT};
use crate::input::{Setup, Walker};
use crate::route::{self, Leg, Stride};
use crate::{events, frames};

/// The steps of a turn. A mistake replaces one of them.
#[derive(Clone)]
pub(crate) struct Rules {
    /// The distances from the seeker at which a hider acts.
    pub(crate) alarm: Range<usize>,
    pub(crate) run: fn(&Game, Walker) -> Walker,
    pub(crate) way_back: fn(usize) -> Vec<Leg>,
    /// Which way the seeker faces, between the step that it took and its next.
    pub(crate) face: fn(Stride, Stride) -> Direction,
    pub(crate) sight: fn(&Game, &mut Trace) -> Vec<Pos>,
    pub(crate) find: fn(&Game, &[Pos]) -> Vec<Hider>,
    pub(crate) remove: fn(&mut Game, &[Hider]),
    /// How many catches score.
    pub(crate) tally: fn(&[Hider]) -> usize,
}

pub(crate) const RIGHT: Rules = Rules {
    alarm: 0..ALARM + 1,
    run,
    way_back: route::way_back,
    face: |_, next| next.way,
    sight: |game, _| game.cells_ahead(0..SIGHT),
    find,
    remove: |game, caught| game.hiders.retain(|hider| !caught.contains(hider)),
    tally: <[Hider]>::len,
};

impl Rules {
    /// The score after the last turn.
    pub(crate) fn play(&self, setup: &Setup, trace: &mut Trace) -> usize {
        let (out, back) = (route::way_out(setup.side), (self.way_back)(setup.side));
        let mut game = Game::new(setup);
        events::setup(trace, setup);
        frames::start(trace, &game);
        for strides in route::strides(&out, &back, setup.turns + 1).windows(2) {
            trace.next_turn();
            game.turn += 1;
            self.move_hiders(&mut game, trace);
            self.move_seeker(&mut game, strides[0], strides[1], trace);
            self.catch(&mut game, trace);
        }
        game.score
    }

    /// Step 1. Hiders are no obstacle to each other, so their order does not matter.
    fn move_hiders(&self, game: &mut Game, trace: &mut Trace) {
        for index in 0..game.hiders.len() {
            let hider = game.hiders[index];
            if self.alarm.contains(&hider.at.pos.distance(game.seeker.pos)) {
                let after = (self.run)(game, hider.at);
                events::run(trace, game, hider.at, after);
                frames::run(trace, game, hider, after);
                game.hiders[index].at = after;
            }
        }
        frames::hiders_moved(trace, game);
    }

    /// Step 2. The seeker turns as it arrives, before it looks.
    fn move_seeker(&self, game: &mut Game, stride: Stride, next: Stride, trace: &mut Trace) {
        let pos = game.seeker.pos.step(stride.way).expect("the route stays on the board");
        game.seeker = Walker { pos, facing: (self.face)(stride, next) };
        events::walk(trace, game, stride, next);
        frames::seeker_moved(trace, game, stride, next);
    }

    /// Step 3.
    fn catch(&self, game: &mut Game, trace: &mut Trace) {
        let sight = (self.sight)(game, trace);
        let caught = (self.find)(game, &sight);
        events::look(trace, game, &sight, &caught);
        frames::look(trace, game, &sight, &caught);
        let catches = (self.tally)(&caught);
        if catches > 0 {
            (self.remove)(game, &caught);
            game.score += game.turn * catches;
        }
        frames::scored(trace, game, &sight, catches);
    }
}

/// A hider turns round at the edge, and then steps ahead unless the seeker is there.
pub(crate) fn run(game: &Game, hider: Walker) -> Walker {
    let hider = game.turned_from_edge(hider);
    let ahead = game.ahead(hider).filter(|&pos| pos != game.seeker.pos);
    Walker { pos: ahead.unwrap_or(hider.pos), ..hider }
}

/// Everyone in sight who is not under a tree.
pub(crate) fn find(game: &Game, sight: &[Pos]) -> Vec<Hider> {
    let open = sight.iter().filter(|&&cell| !game.trees[cell]);
    open.flat_map(|&cell| game.hiders_on(cell)).collect()
}
