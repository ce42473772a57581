//! The rules, turn by turn. The machine takes every route at once, and never steps onto a place
//! that it could reach earlier: covered cells stay covered, so being late cannot help.

use turnwise_core::prelude::*;

use crate::game::{Game, Step};
use crate::space::Surface::{Floor, Top};
use crate::space::{Place, Space};
use crate::{events, frames};

/// The parts of the rules. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub(crate) set_up: fn(&mut Game, &mut Trace),
    /// The cell that an anomaly spreads onto from its tip, unless it stops.
    pub(crate) onwards: fn(&Game, Pos, Direction, &mut Trace) -> Option<Pos>,
    pub(crate) step: Step,
    /// Whether an anomaly keeps the machine off a cell of the floor in this turn.
    pub(crate) is_barred: fn(&Game, Pos) -> bool,
}

pub(crate) const RIGHT: Rules = Rules { set_up, onwards, step: Space::step, is_barred };

impl Rules {
    pub(crate) fn play(&self, space: &Space, trace: &mut Trace) -> i64 {
        self.play_out(space, trace).escape().map_or(-1, i64::from)
    }

    pub(crate) fn play_out<'a>(&self, space: &'a Space, trace: &mut Trace) -> Game<'a> {
        let mut game = Game::new(space, self.step);
        (self.set_up)(&mut game, trace);
        frames::start(trace, &game);
        let mut last_front = Vec::new();
        while !game.front.is_empty() && game.escape().is_none() {
            game.turn += 1;
            trace.next_turn();
            self.spread(&mut game, trace);
            last_front.clear();
            last_front.append(&mut game.front);
            for &from in &last_front {
                self.move_from(from, &mut game, trace);
            }
            frames::moved(trace, &game);
        }
        events::ending(trace, &game);
        game
    }

    /// Step 1. Each anomaly whose period divides the turn spreads one cell, or stops for good.
    fn spread(&self, game: &mut Game, trace: &mut Trace) {
        let mut is_any_due = false;
        for (index, anomaly) in game.space.anomalies.iter().enumerate() {
            let is_due = |_: &Pos| game.turn.is_multiple_of(anomaly.period);
            let Some(tip) = game.tips[index].filter(is_due) else { continue };
            let next = (self.onwards)(game, tip, anomaly.way, trace);
            events::spread(trace, game, tip, anomaly.way);
            frames::spread(trace, game, index, tip, next);
            if let Some(next) = next {
                game.covered[next].get_or_insert(game.turn);
            }
            (game.tips[index], is_any_due) = (next, true);
        }
        if is_any_due {
            trace.step(text!("spread"), || frames::state(game, &[]));
        }
    }

    /// Step 2. The machine steps onto a place that is neither an obstacle nor covered.
    fn move_from(&self, from: Place, game: &mut Game, trace: &mut Trace) {
        for way in Direction::ALL {
            let Some(to) = (self.step)(game.space, from, way) else { continue };
            if game.space.obstacles[to] || game.arrivals[to].is_some() {
                continue;
            }
            if to.surface == Floor && (self.is_barred)(game, to.pos) {
                events::barred(trace, game, to.pos);
                frames::barred(trace, game, from, to.pos);
            } else {
                frames::step(trace, from, to);
                game.reach(to);
            }
        }
    }
}

/// Each anomaly covers its source, and the machine stands on the top.
pub(crate) fn set_up(game: &mut Game, _: &mut Trace) {
    game.space.anomalies.iter().for_each(|anomaly| game.covered[anomaly.source] = Some(0));
    game.reach(Top.at(game.space.start));
}

/// Only the floor's edge, an obstacle, the cube and the exit stop an anomaly.
pub(crate) fn onwards(game: &Game, tip: Pos, way: Direction, _: &mut Trace) -> Option<Pos> {
    game.covered.step(tip, way).filter(|&next| game.space.is_empty(next))
}

fn is_barred(game: &Game, pos: Pos) -> bool {
    game.covered[pos].is_some()
}

/// The finished game under the right rules.
pub(crate) fn played(space: &Space) -> Game<'_> {
    RIGHT.play_out(space, &mut Trace::silent())
}
