//! The game as it stands, and what can be read from it.

use turnwise_core::prelude::*;

use crate::input::Maze;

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

impl Game {
    pub(crate) fn new(maze: &Maze) -> Self {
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
