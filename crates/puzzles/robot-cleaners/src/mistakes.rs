//! The known wrong rules. Each is the model with a step replaced.

use turnwise_core::prelude::*;

use crate::floor::{Floor, SUCTION, drift, through_robots};
use crate::input::{MOST_DUST, Room};
use crate::model::{RIGHT, Rules};

/// Orders in which searches try the neighbours. The first is the most tempting, because it
/// looks like reading order.
const ORDERS: [[Direction; 4]; 6] = [
    [Up, Left, Right, Down],
    [Up, Left, Down, Right],
    [Up, Down, Left, Right],
    [Up, Right, Down, Left],
    [Down, Up, Right, Left],
    [Right, Down, Left, Up],
];

pub(crate) const FIRST_FOUND: Rules = first_found::<0>();
pub(crate) const UNCAPPED: Rules = Rules { worth: |amount| amount.max(0), ..RIGHT };
pub(crate) const IDLE_ON_CLEAN: Rules = Rules { cleans_from: |amount| amount > 0, ..RIGHT };

pub(crate) fn all() -> Vec<Mistake<Room, Lines<i32>>> {
    let crash = |trace: &mut Trace| trace.derail(Conduct::Crashes);
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("leaves-dusty-cell", Rules { target: elsewhere, ..RIGHT })
        .add("first-found-wins", FIRST_FOUND)
        .or(first_found::<1>())
        .or(first_found::<2>())
        .or(first_found::<3>())
        .or(first_found::<4>())
        .or(first_found::<5>())
        .add("no-target-crashes", Rules { without_target: crash, ..RIGHT })
        .add("passes-through-robots", Rules { target: through_robots, ..RIGHT })
        .add("cleans-before-others-move", Rules { work: one_by_one, ..RIGHT })
        .add("facing-ignores-the-cap", UNCAPPED)
        .add("idle-on-clean-cell", IDLE_ON_CLEAN)
        .add("cleaning-erases-objects", Rules { wipe: |amount| (amount - SUCTION).max(0), ..RIGHT })
        .add(
            "no-growth-over-100",
            Rules { grows: |amount| (1..=MOST_DUST).contains(&amount), ..RIGHT },
        )
        .add("spreads-in-place", Rules { spread: spread_in_place, ..RIGHT })
        .finish()
}

fn elsewhere(floor: &Floor, from: Pos) -> Option<Pos> {
    floor.nearest(from, |pos| pos != from && floor.dust[pos] > 0)
}

const fn first_found<const ORDER: usize>() -> Rules {
    let target = |floor: &Floor, from| {
        // A full search is slow, and the order matters only to a robot that goes somewhere.
        if (RIGHT.target)(floor, from)? == from {
            return Some(from);
        }
        floor.routes(from, ORDERS[ORDER]).reached().iter().copied().find(|&pos| floor.dust[pos] > 0)
    };
    Rules { target, ..RIGHT }
}

fn one_by_one(rules: &Rules, floor: &mut Floor, trace: &mut Trace) {
    for robot in 0..floor.robots.len() {
        rules.drive(floor, robot..robot + 1, trace);
        rules.clean(floor, robot..robot + 1, trace);
    }
}

fn spread_in_place(dust: &mut Grid<i32>) {
    for pos in dust.find_all(|&amount| amount == 0) {
        dust[pos] = drift(dust, pos);
    }
}
