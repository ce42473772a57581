//! The game as it stands, and what can be read from it.

use turnwise_core::prelude::*;

use crate::input::Playground;
use crate::team::Team;

/// The ways in which balls fly, each for as many rounds as the board has rows.
pub(crate) const WAYS: [Direction; 4] = [Right, Up, Left, Down];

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

impl Game {
    pub(crate) fn new(ground: &Playground) -> Self {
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
