//! The rules, step by step.

use std::mem::replace;

use turnwise_core::prelude::*;

use crate::food::Food;
use crate::game::{Attempt, Group, Room, rank};
use crate::input::Class;
use crate::{events, frames};

/// The parts of a day. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// Puts the groups in the order in which they spread.
    pub(crate) line_up: fn(&mut [Group]),
    /// Whether a group's leader spreads when its time comes.
    pub(crate) may_spread: fn(&Room, &Group) -> bool,
    /// The way that a leader with this much faith goes.
    pub(crate) way: fn(usize) -> Direction,
    /// Whether a food goes past a student and leaves them as they are.
    pub(crate) passes: fn(&Room, Food, Pos) -> bool,
    /// Whether this much eagerness beats this much faith.
    pub(crate) is_strong: fn(usize, usize) -> bool,
    pub(crate) starts_defence: fn(&Attempt) -> bool,
    pub(crate) end_defence: fn(&mut Room),
}

pub(crate) const RIGHT: Rules = Rules {
    line_up: |groups| {
        groups.sort_by_cached_key(|group| (group.food.parts(), rank(group.faith, group.leader)));
    },
    may_spread: |room, group| !room.is_defending[group.leader],
    way: |faith| Direction::ALL[faith % 4],
    passes: |room, food, pos| room.foods[pos] == food,
    is_strong: |eagerness, faith| eagerness > faith,
    starts_defence: |_| true,
    end_defence: |room| room.is_defending.cells_mut().fill(false),
};

impl Rules {
    /// For each day, the faith in each of [`Food::PRINTED`].
    pub(crate) fn play(&self, class: &Class, trace: &mut Trace) -> Lines<[usize; 7]> {
        let (foods, faith) = (class.foods.clone(), class.faith.clone());
        let mut room = Room { is_defending: foods.map(|_| false), foods, faith, seats: Vec::new() };
        events::start(trace, class);
        frames::start(trace, &room);
        Lines((0..class.days).map(|_| self.day(&mut room, trace)).collect())
    }

    fn day(&self, room: &mut Room, trace: &mut Trace) -> [usize; 7] {
        trace.next_turn();
        room.faith.cells_mut().iter_mut().for_each(|faith| *faith += 1);
        frames::morning(trace, room);

        let mut groups = room.lunch();
        (self.line_up)(&mut groups);
        events::lunch(trace, room, &groups);
        frames::lunch(trace, room, &groups);

        for group in &groups {
            if (self.may_spread)(room, group) {
                self.spread(room, group.leader, trace);
            } else {
                events::silenced(trace, room, group);
                frames::silenced(trace, room, group.leader);
            }
        }
        (self.end_defence)(room);
        events::night(trace, room);
        frames::night(trace, room);
        room.totals()
    }

    /// Step 3, for one leader.
    fn spread(&self, room: &mut Room, leader: Pos, trace: &mut Trace) {
        let (food, faith) = (room.foods[leader], replace(&mut room.faith[leader], 1));
        let (way, mut eagerness) = ((self.way)(faith), faith - 1);
        say!(trace, "sets-out", leader, food = food.name(), faith, way, eagerness);
        let mut pos = leader;
        while eagerness > 0
            && let Some(next) = room.foods.step(pos, way)
        {
            pos = next;
            if (self.passes)(room, food, pos) {
                event!(trace, "passes-alike");
                say!(trace, "passes", target = pos);
                continue;
            }
            let faith = room.faith[pos];
            let is_strong = (self.is_strong)(eagerness, faith);
            let attempt = Attempt { target: pos, eagerness, faith, is_strong };
            events::attempt(trace, room, food, way, &attempt);
            let (new_food, gain, cost) = match is_strong {
                true => (food, 1, faith + 1),
                false => (food.with(room.foods[pos]), eagerness, eagerness),
            };
            room.foods[pos] = new_food;
            room.faith[pos] += gain;
            room.is_defending[pos] |= (self.starts_defence)(&attempt);
            eagerness = eagerness.saturating_sub(cost);
            frames::attempt(trace, room, &attempt, eagerness);
        }
        event!(trace, "leaves-the-room", eagerness > 0);
        frames::spread(trace, room, leader, way, pos, eagerness);
    }
}

impl Room {
    /// Step 2. Each group's members give its leader 1 faith each.
    fn lunch(&mut self) -> Vec<Group> {
        let mut waiting = self.foods.map(|&food| Some(food));
        let mut groups = Vec::new();
        self.seats.clear();
        for first in self.foods.positions() {
            if waiting[first].is_none() {
                continue;
            }
            let seats = self.seat_group(first, waiting.cells_mut());
            let leader = self.first_of(seats.clone());
            self.seats[seats.clone()].iter().for_each(|&pos| self.faith[pos] -= 1);
            self.faith[leader] += seats.len();
            groups.push(Group {
                food: self.foods[first],
                leader,
                faith: self.faith[leader],
                seats,
            });
        }
        groups
    }
}
