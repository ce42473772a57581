//! The rules, step by step.

use turnwise_core::prelude::*;

use crate::game::{Game, Throw};
use crate::input::Playground;
use crate::team::Team;
use crate::{events, frames};

/// The steps of the game. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// In which a program tries the directions. The right rules have no use for it.
    pub(crate) order: [Direction; 4],
    /// Puts a team in the order in which it is read from the board.
    pub(crate) line_up: fn(&mut Team, [Direction; 4]),
    pub(crate) advance: fn(&mut Team),
    pub(crate) aim: fn(&Game, &mut Trace) -> Option<Throw>,
    /// The place in a team, from 1, of the person who has so many ahead of them.
    pub(crate) place: fn(&Team, usize) -> usize,
}

pub(crate) const RIGHT: Rules = Rules {
    order: Direction::ALL,
    line_up: |_, _| (),
    advance: Team::advance,
    aim: |game, _| Some(game.throw()),
    place: |_, ahead| ahead + 1,
};

impl Rules {
    /// The total score.
    pub(crate) fn play(&self, ground: &Playground, trace: &mut Trace) -> usize {
        let mut game = Game::new(ground);
        game.teams.iter_mut().for_each(|team| (self.line_up)(team, self.order));
        events::playground(trace, ground);
        frames::start(trace, &game);
        for round in 0..ground.rounds {
            trace.next_turn();
            game.round = round;
            self.move_teams(&mut game, trace);
            if let Some(team) = self.throw_ball(&mut game, trace) {
                game.teams[team].turn_round();
                frames::turned(trace, &game, &game.teams[team]);
            }
        }
        game.score
    }

    /// Step 1.
    fn move_teams(&self, game: &mut Game, trace: &mut Trace) {
        for team in &mut game.teams {
            let from = team.head();
            (self.advance)(team);
            frames::head_moved(trace, team, from);
        }
        trace.step(text!("move"), || frames::state(game));
    }

    /// Steps 2 and 3, up to the scoring. Returns the team that was hit.
    fn throw_ball(&self, game: &mut Game, trace: &mut Trace) -> Option<usize> {
        let Some(throw) = (self.aim)(game, trace) else {
            say!(trace, "no-ball");
            trace.step(text!("throw"), || frames::state(game));
            return None;
        };
        events::throw(trace, game, throw);
        let Some(hit) = game.targets(throw).next() else {
            event!(trace, "miss");
            frames::missed(trace, game, throw);
            return None;
        };
        let place = (self.place)(&game.teams[hit.team], hit.ahead);
        game.score += place * place;
        events::hit(trace, game, throw, hit);
        frames::hit(trace, game, throw, hit, place);
        Some(hit.team)
    }
}
