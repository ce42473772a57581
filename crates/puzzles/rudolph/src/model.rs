//! The rules, step by step. A Santa's `index` is one less than his number.

use std::cmp::Reverse;

use turnwise_core::prelude::*;

use crate::game::{Arrival, Collision, Game, Setup};
use crate::{events, frames};

/// The steps of a turn. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// Step 1. The Santa whom Rudolph runs at, unless all are out.
    pub(crate) target: fn(&Game, &mut Trace) -> Option<usize>,
    /// Step 1. The Santa whom he has run into, given his target.
    pub(crate) struck: fn(&Game, usize) -> Option<usize>,
    /// Step 2. The Santas in the order in which they act.
    pub(crate) order: fn(&Setup) -> Vec<usize>,
    /// Step 2. Whether a cell is closed to a Santa's step.
    pub(crate) is_taken: fn(&Game, Pos) -> bool,
    /// Step 2. The distance that a Santa's step must get below, given his own.
    pub(crate) to_beat: fn(&Game, usize) -> usize,
    /// The turn in which a Santa who collides now can move again.
    pub(crate) wakes: fn(&Game, Collision) -> usize,
    /// How many cells he flies.
    pub(crate) flight: fn(Collision) -> usize,
    /// The Santa who must make way on the cell where another arrives.
    pub(crate) displaced: fn(&Game, Pos, Arrival) -> Option<usize>,
    /// Whether one who arrives off the board is out.
    pub(crate) falls: fn(Arrival) -> bool,
}

pub(crate) const RIGHT: Rules = Rules {
    target: |game, _| game.nearest(|_, pos| Reverse((pos.row, pos.col))),
    struck: |game, target| (game.santas[target].pos == game.rudolph).then_some(target),
    order: |setup| (0..setup.santas.len()).collect(),
    is_taken: |game, pos| game.board[pos].is_some(),
    to_beat: |_, own| own,
    wakes: |game, _| game.turn + 2,
    flight: |collision| collision.power,
    displaced: |game, pos, _| game.board[pos].map(usize::from),
    falls: |_| true,
};

impl Rules {
    /// The Santas' scores, by number.
    pub(crate) fn play(&self, setup: &Setup, trace: &mut Trace) -> OneLine<usize> {
        self.play_out(setup, trace).scores()
    }

    fn play_out<'a>(&self, setup: &'a Setup, trace: &mut Trace) -> Game<'a> {
        let (mut game, mut order) = (Game::new(setup), (self.order)(setup));
        trace.start(|| frames::state(&game));
        while game.turn < setup.turns
            && let Some(target) = (self.target)(&game, trace)
        {
            game.turn += 1;
            trace.next_turn();
            self.move_rudolph(&mut game, target, trace);
            self.move_santas(&mut game, &order, trace);
            order.retain(|&index| !game.santas[index].is_out);
            // Step 3.
            game.remaining.iter().for_each(|&index| game.santas[index].score += 1);
            frames::scored(trace, &game);
        }
        events::ended(trace, &game);
        game
    }

    /// Step 1.
    fn move_rudolph(&self, game: &mut Game, index: usize, trace: &mut Trace) {
        let goal = game.santas[index].pos;
        events::targeted(trace, game, index);
        frames::targeted(trace, game, index);
        // Only wrong rules leave a Santa on Rudolph's cell.
        let Some(way) = Compass::towards(game.rudolph, goal) else { return };
        game.rudolph = game.rudolph.jump(way, 1).expect("a step towards a cell of the board");
        frames::charged(trace, game, way, goal);
        if let Some(index) = (self.struck)(game, index) {
            let power = game.setup.rudolph_power;
            self.collide(game, Collision { index, power, way, is_bounce: false }, trace);
        }
    }

    /// Step 2. The moves between two collisions are shown together.
    fn move_santas(&self, game: &mut Game, order: &[usize], trace: &mut Trace) {
        let mut has_news = false;
        for &index in order {
            let santa = game.santas[index];
            if santa.is_out {
                continue;
            }
            has_news = true;
            if game.is_stunned(&santa) {
                say!(trace, "sleeps", number = index + 1, wakes = santa.wakes);
                continue;
            }
            let step = self.best_step(game, santa.pos);
            events::chose(trace, game, &santa, step);
            frames::chose(trace, game, index, step);
            let Some((way, to)) = step else { continue };
            game.board[santa.pos] = None;
            game.put(index, to);
            if to == game.rudolph {
                trace.step(text!("santas-move"), || frames::state(game).highlight([to]));
                let (power, way) = (game.setup.santa_power, way.opposite().into());
                self.collide(game, Collision { index, power, way, is_bounce: true }, trace);
                has_news = false;
            }
        }
        if has_news {
            trace.step(text!("santas-move"), || frames::state(game));
        }
    }

    fn best_step(&self, game: &Game, from: Pos) -> Option<(Direction, Pos)> {
        let (mut best, mut least) = (None, (self.to_beat)(game, game.distance(from)));
        for way in Direction::CLOCKWISE {
            let Some(to) = game.board.step(from, way) else { continue };
            let distance = game.distance(to);
            if distance < least && !(self.is_taken)(game, to) {
                (best, least) = (Some((way, to)), distance);
            }
        }
        best
    }

    /// A collision, and the row of shoves that it starts.
    fn collide(&self, game: &mut Game, collision: Collision, trace: &mut Trace) {
        let Collision { mut index, power, way, .. } = collision;
        events::collided(trace, game, collision);
        game.santas[index].score += power;
        game.santas[index].wakes = (self.wakes)(game, collision);
        game.board[game.rudolph] = None;
        let flight = (self.flight)(collision);
        frames::collided(trace, game, collision, flight);

        let landing = game.board.jump(game.rudolph, way, flight);
        let (mut next, mut arrival) = (landing, Arrival::Flown);
        loop {
            events::arrived(trace, game, collision, index, next);
            let Some(pos) = next else {
                if (self.falls)(arrival) {
                    game.santas[index].is_out = true;
                    game.remaining.retain(|&other| other != index);
                    say!(trace, "is-out", number = index + 1, score = game.santas[index].score);
                }
                break;
            };
            let displaced = (self.displaced)(game, pos, arrival);
            game.put(index, pos);
            frames::arrived(trace, index, pos, arrival);
            let Some(other) = displaced else { break };
            (index, next, arrival) = (other, game.board.jump(pos, way, 1), Arrival::Shoved);
        }
        trace.step(text!("collision"), || frames::state(game).highlight(landing));
    }
}

/// The game after its last turn, by the right rules.
pub(crate) fn played(setup: &Setup) -> Game<'_> {
    RIGHT.play_out(setup, &mut Trace::silent())
}
