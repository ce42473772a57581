//! The rules, step by step.

use turnwise_core::prelude::*;

use crate::game::{DEADLY_HEAT, Dive, Fate, LAST_TURN, Turtle};
use crate::input::{PRESSURE_RISE, Sea};
use crate::{events, frames};

/// The steps of a turn. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub(crate) last_turn: usize,
    /// What happens if a turtle is still swimming after the last turn.
    pub(crate) out_of_time: fn(&mut Trace),
    /// Whether a turtle with this fate is in the way of others.
    pub(crate) is_obstacle: fn(Fate) -> bool,
    pub(crate) eruptions: fn(&Rules, &mut Dive, &mut Trace),
    /// The heat with which the volcano at this index erupts.
    pub(crate) strength: fn(&Dive, usize) -> usize,
    pub(crate) spread: fn(&Rules, &mut Dive, Pos, usize),
    pub(crate) stops_heat: fn(&Dive, Pos) -> bool,
    /// The heat so many cells away from an eruption of this strength.
    pub(crate) fade: fn(usize, usize) -> usize,
}

pub(crate) const RIGHT: Rules = Rules {
    last_turn: LAST_TURN,
    out_of_time: |_| {},
    is_obstacle: |fate| !matches!(fate, Fate::Arrived(_)),
    eruptions: |rules, dive, trace| while rules.wave(dive, trace) {},
    strength: |dive, index| dive.sea.volcanoes[index].threshold,
    spread: Rules::spread_in_lines,
    stops_heat: |dive, pos| dive.sea.coral[pos],
    fade: |strength, distance| strength >> distance,
};

impl Rules {
    /// The turn in which each turtle reaches the haven, or -1 if it never does.
    pub(crate) fn play(&self, sea: &Sea, trace: &mut Trace) -> Lines<isize> {
        let dive = &mut Dive::new(sea);
        events::start(trace, sea);
        frames::start(trace, dive);
        for turn in 1..=self.last_turn {
            trace.next_turn();
            self.swim(dive, turn, trace);

            dive.pressures.iter_mut().for_each(|pressure| *pressure += PRESSURE_RISE);
            (self.eruptions)(self, dive, trace);
            self.fossilise(dive, trace);
            frames::eruptions(trace, dive);

            dive.cool_down(trace);
            if !dive.has_swimmers() {
                break;
            }
        }
        if dive.has_swimmers() {
            event!(trace, "out-of-time");
            (self.out_of_time)(trace);
        }
        let arrival = |turtle: &Turtle| match turtle.fate {
            Fate::Arrived(turn) => turn as isize,
            Fate::Swimming | Fate::Fossil => -1,
        };
        Lines(dive.turtles.iter().map(arrival).collect())
    }

    /// Step 1. Each turtle sees the moves of those before it.
    fn swim(&self, dive: &mut Dive, turn: usize, trace: &mut Trace) {
        for index in 0..dive.turtles.len() {
            let Turtle { pos: from, fate: Fate::Swimming } = dive.turtles[index] else { continue };
            let way = dive.water.first_steps(from).next();
            events::swim(trace, dive, from, way, turn);
            if let Some(pos) = way.and_then(|way| from.step(way)) {
                let has_arrived = pos == dive.sea.haven();
                let fate = if has_arrived { Fate::Arrived(turn) } else { Fate::Swimming };
                dive.water.set_open(from, true);
                self.put(dive, index, Turtle { pos, fate });
            }
            frames::swims(trace, dive, index, way);
        }
        frames::swim(trace, dive);
    }

    /// Step 3. Erupts the volcanoes that are ready now, and says whether there were any. The first
    /// wave has only pressure to go by, and the later ones are the chain reaction.
    pub(crate) fn wave(&self, dive: &mut Dive, trace: &mut Trace) -> bool {
        let earlier = dive.erupted.len();
        for index in 0..dive.pressures.len() {
            if dive.is_ready(index) {
                events::erupts(trace, dive, index, &dive.erupted[..earlier]);
                frames::erupts(trace, dive, index);
                dive.erupted.push(index);
            }
        }
        for place in earlier..dive.erupted.len() {
            self.give_off_heat(dive, dive.erupted[place]);
        }
        dive.erupted.len() > earlier
    }

    pub(crate) fn give_off_heat(&self, dive: &mut Dive, index: usize) {
        let (source, strength) = (dive.sea.volcanoes[index].pos, (self.strength)(dive, index));
        (self.spread)(self, dive, source, strength);
    }

    pub(crate) fn spread_in_lines(&self, dive: &mut Dive, source: Pos, strength: usize) {
        dive.heat[source] += strength;
        for way in Direction::ALL {
            for (pos, distance) in dive.sea.coral.ray(source, way).zip(1..) {
                let heat = (self.fade)(strength, distance);
                if heat == 0 || (self.stops_heat)(dive, pos) {
                    break;
                }
                dive.heat[pos] += heat;
            }
        }
    }

    /// The end of step 3.
    fn fossilise(&self, dive: &mut Dive, trace: &mut Trace) {
        for index in 0..dive.turtles.len() {
            let Turtle { pos, fate: Fate::Swimming } = dive.turtles[index] else { continue };
            events::heated(trace, dive, pos);
            frames::heated(trace, dive, index);
            if dive.heat[pos] >= DEADLY_HEAT {
                self.put(dive, index, Turtle { pos, fate: Fate::Fossil });
            }
        }
    }

    fn put(&self, dive: &mut Dive, index: usize, turtle: Turtle) {
        dive.turtles[index] = turtle;
        dive.water.set_open(turtle.pos, !(self.is_obstacle)(turtle.fate));
    }
}

impl Dive<'_> {
    /// Step 4.
    fn cool_down(&mut self, trace: &mut Trace) {
        if self.erupted.is_empty() {
            return;
        }
        self.heat.cells_mut().fill(0);
        self.erupted.iter().for_each(|&index| self.pressures[index] = 0);
        frames::cool_down(trace, self);
        self.erupted.clear();
    }
}
