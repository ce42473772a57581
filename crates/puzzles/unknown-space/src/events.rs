//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::game::Game;
use crate::input::{EDGE, SIDE};
use crate::space::Surface::{self, East, Floor, North, South, Top, West};

pub(crate) fn spread(trace: &mut Trace, game: &Game, tip: Pos, way: Direction) {
    let (space, ahead) = (game.space, || game.covered.step(tip, way));
    event!(trace, "stops-at-edge", ahead().is_none());
    event!(trace, "stops-at-exit", ahead() == Some(space.exit));
    event!(trace, "stops-at-cube", ahead().is_some_and(|pos| space.cube.contains(pos)));
    event!(trace, "stops-at-obstacle", ahead().is_some_and(|pos| space.is_obstacle(pos)));
    event!(trace, "anomalies-meet", ahead().is_some_and(|pos| game.covered[pos].is_some()));
}

pub(crate) fn barred(trace: &mut Trace, game: &Game, pos: Pos) {
    event!(trace, "barred-by-source", game.covered[pos] == Some(0));
    event!(trace, "barred-by-spread", game.covered[pos] > Some(0));
    event!(trace, "barred-just-now", game.covered[pos] == Some(game.turn));
    event!(trace, "gap-covered", pos == game.space.gap());
}

pub(crate) fn ending(trace: &mut Trace, game: &Game) {
    if !trace.is_listening() {
        return;
    }
    let (space, (foot, _)) = (game.space, game.space.way_down());
    let descent = game.route(foot);
    let crossings = || descent.windows(2).map(|pair| (pair[0].surface, pair[1].surface));
    let crosses = |from: Surface, to: Surface| crossings().any(|pair| pair == (from, to));
    event!(trace, "top-to-east", crosses(Top, East));
    event!(trace, "top-to-west", crosses(Top, West));
    event!(trace, "top-to-south", crosses(Top, South));
    event!(trace, "top-to-north", crosses(Top, North));
    event!(trace, "climbs-back", crossings().any(|(from, to)| from != Top && to == Top));
    event!(trace, "side-to-side", crossings().any(|(a, b)| a != b && a != Top && b != Top));
    event!(trace, "gap-east", foot.surface == East);
    event!(trace, "gap-west", foot.surface == West);
    event!(trace, "gap-south", foot.surface == South);
    event!(trace, "gap-north", foot.surface == North);
    event!(trace, "no-way-down", !game.has_way_down());
    event!(trace, "escape", game.escape().is_some());
    let has_landed = game.arrivals[Floor][space.gap()].is_some();
    event!(trace, "stuck-on-floor", has_landed && game.escape().is_none());
    event!(trace, "long-game", game.turn > 50);
    event!(trace, "largest-floor", space.side() == SIDE.most);
    event!(trace, "largest-cube", space.edge() == EDGE.most);
}
