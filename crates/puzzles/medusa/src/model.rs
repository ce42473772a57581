//! The rules, step by step.

use std::cmp::Reverse;

use turnwise_core::prelude::*;

use crate::game::{Line, Orders, Tally, Walk};
use crate::input::Town;
use crate::sight::{self, Shadow, Sight};
use crate::{events, frames};

/// The steps of the walk. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub(crate) route: fn(&Town) -> Option<Vec<Pos>>,
    pub(crate) without_route: fn(&mut Trace) -> Vec<Line>,
    pub(crate) trample: fn(&mut Walk),
    pub(crate) shadow: Shadow,
    pub(crate) count_seen: fn(&Sight, &[Pos]) -> usize,
    pub(crate) orders: Orders,
    /// Moves the warriors, and counts their steps.
    pub(crate) chase: fn(&Rules, &mut Walk, &Sight) -> usize,
}

pub(crate) const RIGHT: Rules = Rules {
    route,
    without_route: |_| vec![Line::NoRoute],
    trample: clear_her_cell,
    shadow: sight::shadow,
    count_seen: |sight, warriors| warriors.iter().filter(|&&pos| sight.sees(pos)).count(),
    orders: [[Up, Down, Left, Right], [Left, Right, Up, Down]],
    chase,
};

impl Rules {
    pub(crate) fn play(&self, town: &Town, trace: &mut Trace) -> Lines<Line> {
        let route = &(self.route)(town).unwrap_or_default();
        let warriors = town.warriors.clone();
        let mut walk = Walk { town, route, medusa: town.house, warriors, tally: Tally::default() };
        events::start(trace, &walk);
        frames::start(trace, &walk);
        let [_house, between @ .., _park] = &route[..] else {
            return Lines((self.without_route)(trace));
        };
        let turn = |&next| Line::Turn(self.turn(&mut walk, next, trace));
        let lines = between.iter().map(turn).chain([Line::Arrival]).collect();

        trace.next_turn();
        (walk.medusa, walk.tally) = (town.park, Tally::default());
        frames::arrival(trace, &walk);
        Lines(lines)
    }

    fn turn(&self, walk: &mut Walk, next: Pos, trace: &mut Trace) -> Tally {
        trace.next_turn();
        let from = std::mem::replace(&mut walk.medusa, next);
        walk.tally = Tally::default();
        let trampled = walk.losses(self.trample);
        events::step(trace, walk, trampled);
        frames::step(trace, walk, from, trampled);

        // Step 2. The first of the facings with the most warriors in sight.
        let sights = Direction::ALL.map(|way| Sight::new(next, way, &walk.warriors, self.shadow));
        let counts = sights.each_ref().map(|sight| (self.count_seen)(sight, &walk.warriors));
        let best = (0..sights.len()).min_by_key(|&way| Reverse(counts[way])).expect("four ways");
        let sight = &sights[best];
        walk.tally.stones = counts[best];
        events::gaze(trace, walk, sight, counts);
        frames::gaze(trace, walk, sight, counts);

        events::chase(trace, walk, sight, self.orders, advance);
        let before = trace.is_watched().then(|| walk.warriors.clone());
        walk.tally.steps = (self.chase)(self, walk, sight);
        if let Some(before) = before {
            frames::chase(trace, walk, sight, &before);
        }

        walk.tally.attackers = walk.losses(clear_her_cell);
        events::attack(trace, walk);
        frames::attack(trace, walk, sight);
        walk.tally
    }
}

/// Of the shortest routes, the one that prefers up, down, left, right at each step.
pub(crate) fn route(town: &Town) -> Option<Vec<Pos>> {
    town.roads_from(town.house).path_to(town.park)
}

/// Steps 1 and 4. Every warrior on Medusa's cell vanishes.
fn clear_her_cell(walk: &mut Walk) {
    walk.warriors.retain(|&pos| pos != walk.medusa);
}

/// Step 3. Those in her sight are stone. Every step leads towards her, so none undoes another.
fn chase(rules: &Rules, walk: &mut Walk, sight: &Sight) -> usize {
    let mut steps = 0;
    for pos in walk.warriors.iter_mut().filter(|pos| !sight.sees(**pos)) {
        let to = advance(rules.orders, *pos, walk.medusa, sight);
        steps += pos.distance(to);
        *pos = to;
    }
    steps
}

/// Where a warrior that is not stone ends its two steps.
pub(crate) fn advance(orders: Orders, from: Pos, medusa: Pos, sight: &Sight) -> Pos {
    orders.iter().fold(from, |pos, order| {
        let is_allowed = |&to: &Pos| to.distance(medusa) < pos.distance(medusa) && !sight.sees(to);
        order.iter().filter_map(|&way| pos.step(way)).find(is_allowed).unwrap_or(pos)
    })
}
