//! The known wrong rules. Each is the model with a step replaced.

use turnwise_core::prelude::*;

use crate::food::Food;
use crate::game::{Group, Room, rank};
use crate::input::Class;
use crate::model::{RIGHT, Rules};

pub(crate) fn all() -> Vec<Mistake<Class, Lines<[usize; 7]>>> {
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("order-before-lunch", Rules { line_up: by_faith_before_lunch, ..RIGHT })
        .add("leader-chosen-again", Rules { may_spread: still_ranks_first, ..RIGHT })
        .add("defence-needs-new-food", Rules { may_spread: has_the_same_food, ..RIGHT })
        .add("no-defence-after-strong", Rules { starts_defence: |at| !at.is_strong, ..RIGHT })
        .add("no-defence-after-weak", Rules { starts_defence: |at| at.is_strong, ..RIGHT })
        .add("defenders-are-immune", Rules { passes: passes_defenders, ..RIGHT })
        .add("defence-never-ends", Rules { end_defence: |_| {}, ..RIGHT })
        .add("way-from-eagerness", Rules { way: |faith| (RIGHT.way)(faith - 1), ..RIGHT })
        .add("level-is-strong", Rules { is_strong: |eagerness, faith| eagerness >= faith, ..RIGHT })
        .add("order-ignores-mixes", Rules { line_up: by_faith_alone, ..RIGHT })
        .finish()
}

fn by_faith_before_lunch(groups: &mut [Group]) {
    groups
        .sort_by_key(|group| (group.food.parts(), rank(group.faith_before_lunch(), group.leader)));
}

fn by_faith_alone(groups: &mut [Group]) {
    groups.sort_by_key(|group| rank(group.faith, group.leader));
}

/// A member overtakes the leader only by being spread to, so the new choice always defends.
fn still_ranks_first(room: &Room, group: &Group) -> bool {
    !room.is_defending[room.first_of(group.seats.clone())]
}

fn has_the_same_food(room: &Room, group: &Group) -> bool {
    room.foods[group.leader] == group.food
}

fn passes_defenders(room: &Room, food: Food, pos: Pos) -> bool {
    room.is_defending[pos] || (RIGHT.passes)(room, food, pos)
}
