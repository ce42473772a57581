//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::contacts::{self, MOST_VISITS};
use crate::game::{Fighter, Game, Obstacle};
use crate::input::{Duel, KNIGHTS, Knight, ORDERS, SIDE};

pub(crate) fn group(trace: &mut Trace, game: &Game, way: Direction) {
    if !trace.is_listening() {
        return;
    }
    let pushed = || game.group[1..].iter();
    let contacts = || pushed().map(|member| contacts::pushers(game, member.knight, way));
    event!(trace, "push", game.group.len() > 1);
    event!(trace, "chain", pushed().any(|member| member.pusher != Some(game.group[0].knight)));
    event!(trace, "fork", game.group.windows(2).any(|pair| pair[0].pusher == pair[1].pusher));
    event!(trace, "wide-contact", contacts().flatten().any(|(_, cells)| cells > 1));
    event!(trace, "pushed-by-two", contacts().any(|pushers| pushers.count() > 1));
    event!(trace, "broad-row", contacts::visits(game, way, SIDE.most).contains(&MOST_VISITS));
}

pub(crate) fn blocked(trace: &mut Trace, game: &Game, knight: usize, obstacle: Obstacle) {
    event!(trace, "blocked-by-edge", obstacle == Obstacle::Edge);
    event!(trace, "blocked-by-wall", obstacle != Obstacle::Edge);
    event!(trace, "pushed-knight-blocked", knight != game.group[0].knight);
}

pub(crate) fn moved(trace: &mut Trace, game: &Game) {
    let places = || game.group.iter().map(|member| game.knights[member.knight].place);
    let dead = || game.knights.iter().filter(|knight| !knight.is_alive());
    let ordered = game.knights[game.group[0].knight].place;
    event!(trace, "lone-move", game.group.len() == 1);
    event!(trace, "oblong-moves", places().any(|place| place.rows != place.cols));
    event!(trace, "ordered-onto-trap", game.traps_under(ordered).next().is_some());
    event!(trace, "onto-dead", dead().any(|dead| places().any(|to| to.overlaps(dead.place))));
}

pub(crate) fn hurt(trace: &mut Trace, before: &Fighter, traps: i64) {
    event!(trace, "damage", traps > 0);
    event!(trace, "several-traps", traps > 1);
    event!(trace, "pushed-when-wounded", before.damage > 0);
    event!(trace, "death", traps >= before.health);
    event!(trace, "exact-death", traps == before.health);
    event!(trace, "overkill", traps > before.health);
}

pub(crate) fn duel(trace: &mut Trace, duel: &Duel, end: &Game) {
    let starts_on_trap = |knight: &Knight| end.traps_under(knight.place).next().is_some();
    event!(trace, "starts-on-trap", duel.knights.iter().any(starts_on_trap));
    event!(trace, "more-knights-than-rows", duel.knights.len() > duel.side());
    event!(trace, "largest-board", duel.side() == SIDE.most);
    event!(trace, "most-knights", duel.knights.len() == KNIGHTS.most);
    event!(trace, "most-orders", duel.orders.len() == ORDERS.most);
    event!(trace, "large-answer", end.total() > 255);
}
