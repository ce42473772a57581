//! The wrong rules that learners program.

use turnwise_core::prelude::*;

use crate::game::{Game, Setup};
use crate::model::{RIGHT, Rules, best};
use crate::route::Route;

pub(crate) fn all() -> Vec<Mistake<Setup, usize>> {
    let overwrite = |there: &mut u32, count| *there = count;
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("idle-pacman-stays", Rules { choose: only_to_eat, ..RIGHT })
        .add("idle-pacman-crashes", Rules { choose: crash_if_idle, ..RIGHT })
        .add("route-never-turns-back", Rules { choose: |game, _| no_cell_twice(game), ..RIGHT })
        .or(Rules { choose: |game, _| nor_the_start(game), ..RIGHT })
        .add("corpses-last-one-turn", Rules { corpse_turns: 1, ..RIGHT })
        .add("corpses-last-three-turns", Rules { corpse_turns: 3, ..RIGHT })
        .add("revisited-cell-counted-twice", Rules { choose: count_every_step, ..RIGHT })
        .add("stuck-monsters-vanish", Rules { stay: |_, _| {}, ..RIGHT })
        .add("arrivals-overwrite", Rules { arrive: overwrite, stay: overwrite, ..RIGHT })
        .add("monsters-turn-clockwise", Rules { rotation: 1, ..RIGHT })
        .add("corpses-on-empty-cells", Rules { leaves_corpse: |_| true, ..RIGHT })
        .finish()
}

fn only_to_eat(game: &Game, trace: &mut Trace) -> Option<Route> {
    (RIGHT.choose)(game, trace).filter(|route| route.worth(&game.monsters) > 0)
}

fn crash_if_idle(game: &Game, trace: &mut Trace) -> Option<Route> {
    let route = only_to_eat(game, trace);
    trace.crash_if(route.is_none());
    route
}

fn no_cell_twice(game: &Game) -> Option<Route> {
    best_among(game, |route| !route.enters_a_cell_twice())
}

/// The start is marked as visited too.
fn nor_the_start(game: &Game) -> Option<Route> {
    best_among(game, |route| !route.enters_a_cell_twice() && !route.returns_to_start())
}

fn best_among(game: &Game, is_tried: fn(&Route) -> bool) -> Option<Route> {
    best(Route::all_from(game.pacman).filter(is_tried), |route| route.worth(&game.monsters))
}

fn count_every_step(game: &Game, _: &mut Trace) -> Option<Route> {
    let worth = |route: &Route| route.cells.iter().map(|&pos| game.monsters.on(pos)).sum();
    best(Route::all_from(game.pacman), worth)
}
