//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::food::Food;
use crate::game::{Attempt, Group, Room};
use crate::input::{Class, DAYS, SIDE};

/// Python allows 1,000 calls. Random 50×50 classes have groups of 1,500, but those are so ragged
/// that a search of them goes only about 600 deep.
pub(crate) const MOST_TESTED_DEPTH: usize = 900;

pub(crate) fn start(trace: &mut Trace, class: &Class) {
    event!(trace, "several-days", class.days > 1);
    event!(trace, "most-days", class.days == DAYS.most);
    event!(trace, "largest-class", class.side() == SIDE.most);
}

/// The groups are lined up.
pub(crate) fn lunch(trace: &mut Trace, room: &Room, groups: &[Group]) {
    let rivals = || groups.array_windows().filter(|[a, b]| a.food.parts() == b.food.parts());
    event!(trace, "lone-leader", groups.iter().any(|group| group.seats.len() == 1));
    event!(trace, "deep-group", groups.iter().any(|group| is_deep(room, group)));
    event!(trace, "leader-tie", groups.iter().any(|group| had_a_tie(room, group)));
    event!(trace, "order-tie", rivals().any(|[a, b]| a.faith == b.faith));
    event!(trace, "lunch-changes-order", {
        rivals().any(|[a, b]| a.faith_before_lunch() < b.faith_before_lunch())
    });
    event!(trace, "mix-waits", groups.array_windows().any(|[a, b]| a.faith < b.faith));
}

fn is_deep(room: &Room, group: &Group) -> bool {
    let members = room.members(group);
    members.len() > MOST_TESTED_DEPTH
        && depth(members[0], &mut room.foods.map(|&food| food == group.food)) > MOST_TESTED_DEPTH
}

/// How many calls deep a recursive search goes, trying up, down, left, right.
fn depth(pos: Pos, is_open: &mut Grid<bool>) -> usize {
    is_open[pos] = false;
    let below = |way| {
        let next = is_open.step(pos, way).filter(|&next| is_open[next]);
        next.map_or(0, |next| depth(next, is_open))
    };
    1 + Direction::ALL.map(below).into_iter().fold(0, usize::max)
}

fn had_a_tie(room: &Room, group: &Group) -> bool {
    let was_level = |pos| room.faith[pos] + 1 == group.faith_before_lunch();
    room.members(group).iter().any(|&pos| pos != group.leader && was_level(pos))
}

pub(crate) fn silenced(trace: &mut Trace, room: &Room, group: &Group) {
    event!(trace, "leader-defends");
    event!(trace, "defends-with-same-food", room.foods[group.leader] == group.food);
}

/// Looks ahead, from before the target changes.
pub(crate) fn attempt(trace: &mut Trace, room: &Room, food: Food, way: Direction, at: &Attempt) {
    if !trace.is_listening() {
        return;
    }
    let held = room.foods[at.target];
    event!(trace, "strong", at.is_strong);
    event!(trace, "weak", !at.is_strong);
    event!(trace, "level", at.eagerness == at.faith);
    event!(trace, "just-enough", at.eagerness == at.faith + 1);
    event!(trace, "strong-on-a-mix", at.is_strong && held.parts() > 1);
    event!(trace, "weak-adds-nothing", !at.is_strong && held.with(food) == held);
    event!(
        trace,
        "weak-makes-all-three",
        !at.is_strong && held.parts() < 3 && held.with(food).parts() == 3
    );
    event!(trace, "reached-twice", room.is_defending[at.target]);
    event!(trace, "two-foods-spread", food.parts() == 2);
    event!(trace, "three-foods-spread", food.parts() == 3);
    event!(trace, "spreads-up", way == Up);
    event!(trace, "spreads-down", way == Down);
    event!(trace, "spreads-left", way == Left);
    event!(trace, "spreads-right", way == Right);
}

pub(crate) fn night(trace: &mut Trace, room: &Room) {
    event!(trace, "faith-over-127", room.faith.cells().iter().any(|&faith| faith > 127));
}
