//! The rules, step by step.

use std::fmt::{self, Display};

use turnwise_core::prelude::*;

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

/// The game as it stands.
pub(crate) struct Game {
    pub(crate) walls: Grid<usize>,
    /// Those who have not escaped, in the input's order.
    pub(crate) runners: Vec<Runner>,
    pub(crate) exit: Pos,
    pub(crate) steps: usize,
    /// After the one that is being played.
    pub(crate) seconds_left: usize,
    pub(crate) last_square: Option<Rect>,
}

#[derive(Clone, Copy)]
pub(crate) struct Runner {
    pub(crate) number: usize,
    pub(crate) pos: Pos,
}

/// The total of steps, and where the exit ends up.
pub(crate) struct Outcome {
    steps: usize,
    row: usize,
    col: usize,
}

impl Rules {
    pub(crate) fn play(&self, maze: &Maze, trace: &mut Trace) -> Outcome {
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
            frames::choice(trace, &game, square);
            self.turn(&mut game, square, trace);
        }
        events::end(trace, maze, &game);
        let Game { steps, exit, .. } = game;
        Outcome { steps, row: exit.row + self.counts_from, col: exit.col + self.counts_from }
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

impl Game {
    fn new(maze: &Maze) -> Self {
        let runners = (1..).zip(&maze.starts).map(|(number, &pos)| Runner { number, pos });
        Self {
            walls: maze.walls.clone(),
            runners: runners.collect(),
            exit: maze.exit,
            steps: 0,
            seconds_left: maze.seconds,
            last_square: None,
        }
    }

    /// The next cell towards the exit's row, and the next towards its column, where those differ.
    pub(crate) fn cells_nearer_the_exit(&self, from: Pos) -> [Option<Pos>; 2] {
        let nearer =
            |at: usize, goal| (at != goal).then(|| if at < goal { at + 1 } else { at - 1 });
        [
            nearer(from.row, self.exit.row).map(|row| Pos { row, ..from }),
            nearer(from.col, self.exit.col).map(|col| Pos { col, ..from }),
        ]
    }

    pub(crate) fn if_open(&self, cell: Option<Pos>) -> Option<Pos> {
        cell.filter(|&pos| self.walls[pos] == 0)
    }

    /// Each runner's own best square.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Rect> {
        self.runners.iter().map(|who| self.square_for(who.pos))
    }

    /// The smallest square that holds a cell and the exit, as far up and left as it can lie.
    pub(crate) fn square_for(&self, pos: Pos) -> Rect {
        let reach = pos.row.abs_diff(self.exit.row).max(pos.col.abs_diff(self.exit.col));
        let top = pos.row.max(self.exit.row).saturating_sub(reach);
        let left = pos.col.max(self.exit.col).saturating_sub(reach);
        Rect::new(Pos::new(top, left), reach + 1, reach + 1)
    }

    /// Whether a square lies on the board, and holds the exit and a runner.
    pub(crate) fn is_candidate(&self, square: Rect) -> bool {
        square.contains(self.exit)
            && self.walls.bounds().encloses(square)
            && self.runners_in(square).next().is_some()
    }

    pub(crate) fn runners_in(&self, square: Rect) -> impl Iterator<Item = &Runner> {
        self.runners.iter().filter(move |who| square.contains(who.pos))
    }

    pub(crate) fn crowd_on(&self, pos: Pos) -> usize {
        self.runners.iter().filter(|who| who.pos == pos).count()
    }
}

impl Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{} {}", self.steps, self.row, self.col)
    }
}
