//! The rules, step by step.

use std::cmp::Reverse;

use turnwise_core::prelude::*;

use crate::game::{Colony, Dish, EMPTY, Fate, Lab, around, contacts};
use crate::input::{EXPERIMENTS, Study};
use crate::{events, frames};

/// The steps of an experiment. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// Whether a colony lives on with what a new one has left of it.
    pub(crate) survives: fn(&Dish, &Colony) -> bool,
    /// Puts the colonies in the order in which they move.
    pub(crate) line_up: fn(&mut [Colony]),
    /// Where the corner of a colony's box goes in the new dish.
    pub(crate) find_room: fn(&Dish, &Colony) -> Option<Pos>,
    /// Whether the others still move after one has found no room.
    pub(crate) goes_on: bool,
    /// The pairs of colonies that score, by their numbers.
    pub(crate) pairs: fn(&Dish) -> Vec<[usize; 2]>,
}

pub(crate) const RIGHT: Rules = Rules {
    survives: |dish, colony| colony.is_joined(dish, colony.cells[0], Direction::ALL),
    line_up: |colonies| colonies.sort_by_key(|colony| (Reverse(colony.area()), colony.number)),
    find_room: |dish, colony| colony.corners(dish).find(|&corner| colony.fits(dish, corner)),
    goes_on: true,
    pairs,
};

impl Rules {
    pub(crate) fn play(&self, study: &Study, trace: &mut Trace) -> Lines<usize> {
        let mut lab = Lab { dish: Grid::new(study.side, study.side, EMPTY), colonies: Vec::new() };
        events::start(trace, study);
        frames::start(trace, &lab);
        let experiment = |(number, &drop)| {
            trace.next_turn();
            self.add(&mut lab, number, drop, trace);
            self.transfer(&mut lab, trace);
            self.record(&lab, trace)
        };
        Lines((1..).zip(&study.drops).map(experiment).collect())
    }

    /// Step 1. The new colony eats whatever it covers, and a colony that this splits dies.
    fn add(&self, lab: &mut Lab, number: usize, drop: Rect, trace: &mut Trace) {
        let Lab { dish, colonies } = lab;
        let cells: Vec<Pos> = drop.cells().collect();
        let new = Colony { number, first_area: cells.len(), cells, bounds: drop };
        new.paint(dish, number);
        frames::lands(trace, &new);
        colonies.retain_mut(|colony| {
            let before = colony.area();
            colony.cells.retain(|&pos| !drop.contains(pos));
            let fate = match colony.area() {
                area if area == before => return true,
                0 => Fate::Eaten,
                _ if (self.survives)(dish, colony) => Fate::Bitten,
                _ => Fate::Split,
            };
            events::loss(trace, colony, fate);
            frames::loss(trace, colony, fate);
            match fate {
                Fate::Bitten => colony.bounds = around(&colony.cells),
                Fate::Eaten | Fate::Split => colony.paint(dish, EMPTY),
            }
            fate == Fate::Bitten
        });
        colonies.push(new);
        frames::added(trace, lab, drop);
    }

    /// Step 2. Each colony in turn takes the first place in the new dish where its shape fits.
    fn transfer(&self, lab: &mut Lab, trace: &mut Trace) {
        let Lab { dish, colonies } = lab;
        (self.line_up)(colonies);
        events::lined_up(trace, colonies);
        dish.cells_mut().fill(EMPTY);
        let mut has_lost_one = false;
        colonies.retain_mut(|colony| {
            if has_lost_one && !self.goes_on {
                return false;
            }
            let room = (self.find_room)(dish, colony);
            events::placing(trace, dish, colony, room, has_lost_one);
            if let Some(corner) = room {
                colony.move_to(corner);
                colony.paint(dish, colony.number);
            }
            frames::placed(trace, colony, room.is_some());
            has_lost_one |= room.is_none();
            room.is_some()
        });
        frames::transferred(trace, lab);
    }

    /// Step 3. Each pair that touches scores the product of its areas.
    fn record(&self, lab: &Lab, trace: &mut Trace) -> usize {
        let mut areas = [0; EXPERIMENTS.most + 1];
        lab.colonies.iter().for_each(|colony| areas[colony.number] = colony.area());
        let pairs = (self.pairs)(&lab.dish);
        let result = pairs.iter().map(|&[a, b]| areas[a] * areas[b]).sum();
        events::recorded(trace, lab, &pairs);
        frames::recorded(trace, lab, &pairs, &areas, result);
        result
    }
}

/// Each pair that touches, once.
fn pairs(dish: &Dish) -> Vec<[usize; 2]> {
    let mut is_counted = [[false; EXPERIMENTS.most + 1]; EXPERIMENTS.most + 1];
    let mut pairs = contacts(dish);
    pairs.retain(|&[a, b]| !std::mem::replace(&mut is_counted[a][b], true));
    pairs
}
