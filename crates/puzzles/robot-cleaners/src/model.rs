//! The rules, step by step.

use std::ops::Range;

use turnwise_core::prelude::*;

use crate::floor::{Floor, GROWTH, SUCTION, best, drift};
use crate::input::{OBJECT, Room};
use crate::{events, frames};

/// The steps of a turn. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// Steps 1 and 2, for all robots.
    pub(crate) work: fn(&Rules, &mut Floor, &mut Trace),
    pub(crate) target: fn(&Floor, Pos) -> Option<Pos>,
    pub(crate) without_target: fn(&mut Trace),
    /// Whether a robot cleans, given the dust under it.
    pub(crate) cleans_from: fn(i32) -> bool,
    /// What a cell adds to the worth of a facing.
    pub(crate) worth: fn(i32) -> i32,
    /// What a cell has after it is cleaned.
    pub(crate) wipe: fn(i32) -> i32,
    pub(crate) grows: fn(i32) -> bool,
    pub(crate) spread: fn(&mut Grid<i32>),
}

pub(crate) const RIGHT: Rules = Rules {
    work,
    target: |floor, from| floor.nearest(from, |pos| floor.dust[pos] > 0),
    without_target: |_| (),
    cleans_from: |_| true,
    worth: |amount| amount.clamp(0, SUCTION),
    wipe: |amount| if amount == OBJECT { OBJECT } else { (amount - SUCTION).max(0) },
    grows: |amount| amount > 0,
    spread,
};

impl Rules {
    /// The dust in the room after each turn.
    pub(crate) fn play(&self, room: &Room, trace: &mut Trace) -> Lines<i32> {
        let mut floor = Floor::new(&room.dust, &room.robots);
        events::start(trace, room);
        frames::start(trace, &floor);
        Lines((0..room.turns).map(|_| self.turn(&mut floor, trace)).collect())
    }

    fn turn(&self, floor: &mut Floor, trace: &mut Trace) -> i32 {
        trace.next_turn();
        (self.work)(self, floor, trace);

        // Step 3.
        events::grow(trace, floor);
        let growing = floor.dust.cells_mut().iter_mut().filter(|amount| (self.grows)(**amount));
        let cells = growing.map(|amount| *amount += GROWTH).count();
        frames::grow(trace, floor, cells);

        events::spread(trace, floor);
        let before = trace.is_watched().then(|| floor.dust.clone());
        (self.spread)(&mut floor.dust);
        if let Some(before) = before {
            frames::spread(trace, floor, &before);
        }
        floor.total()
    }

    /// Step 1. Each robot finds the earlier ones where they have just gone.
    pub(crate) fn drive(&self, floor: &mut Floor, robots: Range<usize>, trace: &mut Trace) {
        for robot in robots {
            let target = (self.target)(floor, floor.robots[robot]);
            events::drive(trace, floor, robot, target);
            frames::drives(trace, floor, robot, target);
            match target {
                Some(to) => floor.place(robot, to),
                None => (self.without_target)(trace),
            }
        }
        frames::drive(trace, floor);
    }

    /// Step 2. Each robot chooses from the dust that the earlier ones have left.
    pub(crate) fn clean(&self, floor: &mut Floor, robots: Range<usize>, trace: &mut Trace) {
        let mut facings = Vec::new();
        for robot in robots {
            let pos = floor.robots[robot];
            if !(self.cleans_from)(floor.dust[pos]) {
                say!(trace, "rests", number = robot + 1);
                continue;
            }
            let worths = floor.worths(pos, self.worth);
            let facing = best(worths);
            events::clean(trace, floor, pos, facing);
            frames::cleans(trace, robot, worths, facing);
            for cell in floor.within_reach(pos, facing) {
                floor.clean(cell, self.wipe);
            }
            facings.extend(trace.is_watched().then_some((robot, facing)));
        }
        frames::clean(trace, floor, &facings);
    }
}

/// No robot cleans until all have moved.
fn work(rules: &Rules, floor: &mut Floor, trace: &mut Trace) {
    let all = 0..floor.robots.len();
    rules.drive(floor, all.clone(), trace);
    rules.clean(floor, all, trace);
}

/// Step 4. All clean cells take their dust at once, from the floor as it was.
fn spread(dust: &mut Grid<i32>) {
    let before = dust.clone();
    for (pos, _) in before.iter().filter(|&(_, &amount)| amount == 0) {
        dust[pos] = drift(&before, pos);
    }
}

/// The turns up to the first that ends with no dust, or all of them. Dust never comes back.
pub(crate) fn turns_with_work(room: &Room) -> usize {
    let mut floor = Floor::new(&room.dust, &room.robots);
    (1..room.turns)
        .find(|_| RIGHT.turn(&mut floor, &mut Trace::silent()) == 0)
        .unwrap_or(room.turns)
}
