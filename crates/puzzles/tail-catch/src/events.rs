//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::game::{Game, Target, Throw, WAYS};
use crate::input::{Playground, ROUNDS, SIDE, TEAMS};
use crate::team::{FEWEST_PEOPLE, Team};

pub(crate) fn playground(trace: &mut Trace, ground: &Playground) {
    let any = |is_so: fn(&Team) -> bool| ground.teams.iter().any(is_so);
    event!(trace, "several-teams", ground.teams.len() > 1);
    event!(trace, "most-teams", ground.teams.len() == TEAMS.most);
    event!(trace, "largest-board", ground.side == SIDE.most);
    event!(trace, "several-rounds", ground.rounds > 1);
    event!(trace, "most-rounds", ground.rounds == ROUNDS.most);
    event!(trace, "full-loop", any(Team::fills_loop));
    event!(trace, "gap-of-one", any(|team| team.gap() == 1));
    event!(trace, "team-of-three", any(|team| team.size == FEWEST_PEOPLE));
    event!(trace, "longer-team", any(|team| team.size > FEWEST_PEOPLE));
    event!(trace, "huge-team", any(|team| team.size > 100));
    event!(trace, "tiny-loop", any(|team| team.track.len() == 4));
    event!(trace, "winding-loop", any(|team| corners(&team.track) > 4));
}

pub(crate) fn throw(trace: &mut Trace, game: &Game, throw: Throw) {
    event!(trace, "from-below", throw.way == Direction::Up);
    event!(trace, "from-the-right", throw.way == Direction::Left);
    event!(trace, "from-above", throw.way == Direction::Down);
    event!(trace, "whole-cycle", game.round + 1 == WAYS.len() * game.side);
    event!(trace, "second-cycle", game.round == WAYS.len() * game.side);
}

pub(crate) fn hit(trace: &mut Trace, game: &Game, throw: Throw, hit: Target) {
    let team = &game.teams[hit.team];
    event!(trace, "hit");
    event!(trace, "head-hit", hit.pos == team.head());
    event!(trace, "tail-hit", hit.pos == team.tail());
    event!(trace, "middle-hit", hit.pos != team.head() && hit.pos != team.tail());
    event!(trace, "full-loop-hit", team.fills_loop());
    event!(trace, "several-in-the-way", game.targets(throw).count() > 1);
    event!(trace, "teams-in-the-way", game.targets(throw).any(|other| other.team != hit.team));
}

fn corners(track: &[Pos]) -> usize {
    let two_on = track.iter().cycle().skip(2);
    track.iter().zip(two_on).filter(|(from, to)| from.row != to.row && from.col != to.col).count()
}
