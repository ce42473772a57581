//! The rules, step by step.

use turnwise_core::prelude::*;

use crate::game::{Game, Runner};
use crate::input::{Maze, RUNNERS};
use crate::{events, frames};

/// The steps of the game. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub(crate) enter: fn(&mut Vec<Runner>),
    /// Where a runner on this cell is after its move.
    pub(crate) walk: fn(&Game, Pos) -> Pos,
    /// Follows the last runner's escape.
    pub(crate) when_empty: fn(&mut Game, &mut Trace),
    pub(crate) choose: fn(&Game) -> Option<Rect>,
    /// Follows a choice of nothing, which the right rules never make.
    pub(crate) without_square: fn(&mut Trace),
    pub(crate) carry: fn(&mut Game, Rect, &mut Trace),
    /// The number that the answer gives to the first row and column.
    pub(crate) counts_from: usize,
}

pub(crate) const RIGHT: Rules = Rules {
    enter: |_| {},
    walk,
    when_empty: |game, trace| frames::ends(trace, game),
    choose,
    without_square: |_| {},
    carry,
    counts_from: 1,
};

impl Rules {
    /// The total of steps, and then where the exit ends up.
    pub(crate) fn play(&self, maze: &Maze, trace: &mut Trace) -> Lines<Vec<usize>> {
        let mut game = Game::new(maze);
        (self.enter)(&mut game.runners);
        events::start(trace, maze);
        frames::start(trace, &game);
        while game.seconds_left > 0 {
            trace.next_turn();
            game.seconds_left -= 1;
            self.move_runners(&mut game, trace);
            if game.runners.is_empty() {
                (self.when_empty)(&mut game, trace);
                break;
            }
            let Some(square) = (self.choose)(&game) else {
                (self.without_square)(trace);
                continue;
            };
            events::choice(trace, &game, square);
            frames::choice(trace, &game, square, choose);
            self.turn(&mut game, square, trace);
        }
        events::end(trace, maze, &game);
        let Game { steps, exit, .. } = game;
        Lines(vec![vec![steps], vec![exit.row + self.counts_from, exit.col + self.counts_from]])
    }

    /// Steps 1 and 2. All runners move at once.
    fn move_runners(&self, game: &mut Game, trace: &mut Trace) {
        let mut targets = [game.exit; RUNNERS.most];
        for (&who, to) in game.runners.iter().zip(&mut targets) {
            *to = (self.walk)(game, who.pos);
            events::walk(trace, game, who.pos, *to);
            frames::walk(trace, game, who, *to);
        }
        for (who, to) in game.runners.iter_mut().zip(targets) {
            game.steps += who.pos.distance(to);
            who.pos = to;
        }
        events::arrivals(trace, game);
        game.runners.retain(|who| who.pos != game.exit);
        frames::moved(trace, game);
    }

    /// Step 4.
    pub(crate) fn turn(&self, game: &mut Game, square: Rect, trace: &mut Trace) {
        frames::turning(trace, game, square);
        game.walls.turn_clockwise(square);
        square.cells().for_each(|pos| game.walls[pos] = game.walls[pos].saturating_sub(1));
        game.exit = square.turned(game.exit);
        (self.carry)(game, square, trace);
        game.last_square = Some(square);
        frames::turned(trace, game, square);
    }
}

/// Step 1. Up or down comes before left or right, and nobody goes round a wall.
pub(crate) fn walk(game: &Game, from: Pos) -> Pos {
    let [vertical, sideways] = game.cells_nearer_the_exit(from);
    game.if_open(vertical).or_else(|| game.if_open(sideways)).unwrap_or(from)
}

/// Step 3. The best square of all is the best one for some runner.
pub(crate) fn choose(game: &Game) -> Option<Rect> {
    game.squares().min_by_key(|square| (square.rows, square.corner))
}

/// The runners' part of step 4.
pub(crate) fn carry(game: &mut Game, square: Rect, _: &mut Trace) {
    game.runners.iter_mut().for_each(|who| who.pos = square.turned(who.pos));
}
