//! The rules, step by step.

use turnwise_core::Direction::{Down, Left, Right, Up};
use turnwise_core::prelude::*;

use crate::input::Playground;
use crate::team::Team;
use crate::{events, frames};

/// The ways in which balls fly, each for as many rounds as the board has rows.
pub(crate) const WAYS: [Direction; 4] = [Right, Up, Left, Down];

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

/// The game as it stands.
pub(crate) struct Game {
    pub(crate) side: usize,
    /// From 0.
    pub(crate) round: usize,
    pub(crate) teams: Vec<Team>,
    pub(crate) score: usize,
    /// The index of the team whose loop runs through each cell.
    owners: Grid<Option<usize>>,
}

/// A ball's way across the board.
#[derive(Clone, Copy)]
pub(crate) struct Throw {
    pub(crate) way: Direction,
    /// Its row or its column, from 0.
    pub(crate) line: usize,
}

/// A person in a ball's way.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub(crate) pos: Pos,
    /// An index of [`Game::teams`].
    pub(crate) team: usize,
    /// How many of the team are ahead of them.
    pub(crate) ahead: usize,
}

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

impl Game {
    fn new(ground: &Playground) -> Self {
        let mut owners = Grid::new(ground.side, ground.side, None);
        for (index, team) in ground.teams.iter().enumerate() {
            team.track.iter().for_each(|&pos| owners[pos] = Some(index));
        }
        Self { side: ground.side, round: 0, teams: ground.teams.clone(), score: 0, owners }
    }

    /// The ball of this round.
    pub(crate) fn throw(&self) -> Throw {
        Throw::new(WAYS[self.round / self.side % WAYS.len()], self.round % self.side, self.side)
    }

    /// Everybody on the ball's line, in the order in which it would meet them.
    pub(crate) fn targets(&self, throw: Throw) -> impl Iterator<Item = Target> {
        throw.cells(self.side).filter_map(|pos| {
            let team = self.owners[pos]?;
            let ahead = self.teams[team].people().iter().position(|&person| person == pos)?;
            Some(Target { pos, team, ahead })
        })
    }
}

impl Throw {
    /// The ball that follows so many `earlier` ones from its edge. The throwers go anticlockwise
    /// round the board, so those on the right and at the top count their lines backwards.
    pub(crate) fn new(way: Direction, earlier: usize, side: usize) -> Self {
        match way {
            Right | Up => Self { way, line: earlier },
            Left | Down => Self { way, line: side - 1 - earlier },
        }
    }

    /// The cells of its line, from the thrower's edge.
    pub(crate) fn cells(self, side: usize) -> impl Iterator<Item = Pos> {
        (0..side).map(move |steps| match self.way {
            Right => Pos::new(self.line, steps),
            Up => Pos::new(side - 1 - steps, self.line),
            Left => Pos::new(self.line, side - 1 - steps),
            Down => Pos::new(steps, self.line),
        })
    }
}
