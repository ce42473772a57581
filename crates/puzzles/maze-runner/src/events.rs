//! What clues may say about a game.

use turnwise_core::prelude::*;

use crate::game::Game;
use crate::input::{Maze, RUNNERS, SIDE};

pub(crate) fn start(trace: &mut Trace, maze: &Maze) {
    let starts = &maze.starts;
    event!(trace, "several-runners", starts.len() > 1);
    event!(trace, "most-runners", starts.len() == RUNNERS.most);
    event!(trace, "more-runners-than-rows", starts.len() > maze.side());
    event!(trace, "largest-maze", maze.side() == SIDE.most);
    event!(trace, "shared-start", (1..starts.len()).any(|n| starts[..n].contains(&starts[n])));
}

pub(crate) fn walk(trace: &mut Trace, game: &Game, from: Pos, to: Pos) {
    let open_ways = || game.cells_nearer_the_exit(from).map(|cell| game.if_open(cell).is_some());
    event!(trace, "two-ways", open_ways() == [true, true]);
    event!(trace, "sidestep", from.row != game.exit.row && to.row == from.row && to != from);
    event!(trace, "stays", to == from);
}

/// Before those on the exit leave.
pub(crate) fn arrivals(trace: &mut Trace, game: &Game) {
    event!(trace, "some-escape", (1..game.runners.len()).contains(&game.crowd_on(game.exit)));
    event!(trace, "escape-together", game.crowd_on(game.exit) > 1);
}

/// Before the square turns.
pub(crate) fn choice(trace: &mut Trace, game: &Game, square: Rect) {
    if !trace.is_listening() {
        return;
    }
    let (Rect { corner, rows: side, .. }, board) = (square, game.walls.rows());
    let inside = || game.runners_in(square).map(|who| who.pos);
    let has_wall =
        |is_wanted: fn(usize) -> bool| square.cells().any(|at| is_wanted(game.walls[at]));
    event!(trace, "turning");
    event!(trace, "second-turning", game.last_square.is_some());
    event!(trace, "tie", game.squares().any(|other| other.rows == side && other != square));
    event!(trace, "large-square", side >= 4);
    event!(trace, "whole-board", side == board);
    event!(trace, "last-row", corner.row + side == board);
    event!(trace, "last-column", corner.col + side == board);
    event!(trace, "off-the-diagonal", corner.row != corner.col);
    event!(trace, "runner-outside", inside().count() < game.runners.len());
    event!(trace, "crowd-turns", inside().any(|pos| game.crowd_on(pos) > 1));
    event!(trace, "ten-on-a-cell", game.crowd_on(game.runners[0].pos) == RUNNERS.most);
    event!(trace, "onto-a-runner", {
        inside().any(|pos| square.turned(pos) != pos && game.crowd_on(square.turned(pos)) > 0)
    });
    event!(trace, "wall-turns", has_wall(|strength| strength > 0));
    event!(trace, "wall-falls", has_wall(|strength| strength == 1));
}

pub(crate) fn end(trace: &mut Trace, maze: &Maze, game: &Game) {
    event!(trace, "all-escape", game.runners.is_empty());
    event!(trace, "ends-early", game.seconds_left > 0);
    event!(trace, "time-runs-out", !game.runners.is_empty());
    event!(trace, "nobody-moves", game.steps == 0);
    event!(trace, "long-game", maze.seconds - game.seconds_left > 50);
}
