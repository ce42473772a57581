//! The rules, step by step.

use std::cmp::{Ordering, Reverse};

use turnwise_core::Direction::{Down, Left, Right, Up};
use turnwise_core::prelude::*;

use crate::input::{Battle, standing};
use crate::{events, frames, route};

/// The steps of a turn. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// Whether another turn is played, if there are any left.
    pub(crate) goes_on: fn(&Field, &mut Trace) -> bool,
    pub(crate) attacker: fn(&Field) -> Option<Pos>,
    /// What an attacker notes for a turn, which counts from 1.
    pub(crate) noted: fn(usize) -> usize,
    /// Chooses once the attacker has gained its power.
    pub(crate) target: fn(&Field, Pos) -> Option<Pos>,
    pub(crate) route: fn(&Field, Aim) -> Option<Vec<Pos>>,
    pub(crate) splash: fn(&Field, Aim) -> Vec<Pos>,
    /// Gives the number of turrets that it repaired.
    pub(crate) repair: fn(&mut Field, &Attack) -> usize,
    pub(crate) answer: fn(&Field) -> usize,
}

pub(crate) const RIGHT: Rules = Rules {
    goes_on: |field, _| standing(&field.power) > 1,
    attacker: |field| field.weakest(|_| true),
    noted: |turn| turn,
    target: |field, attacker| field.strongest(|pos| pos != attacker),
    route: |field, aim| field.route(aim, LASER_ORDER),
    splash: |field, aim| field.around(aim.target).filter(|&pos| pos != aim.attacker).collect(),
    repair: |field, _| field.repair(),
    answer: |field| field.power.cells().iter().copied().max().unwrap_or(0),
};

pub(crate) const LASER_ORDER: [Direction; 4] = [Right, Down, Left, Up];

/// The turrets as they stand.
#[derive(Clone)]
pub(crate) struct Field {
    /// 0 is a broken turret.
    pub(crate) power: Grid<usize>,
    /// The turn of each one's last attack. All count as having attacked in turn 0.
    pub(crate) last_attack: Grid<usize>,
    /// Those that attacked or were hit in this turn.
    pub(crate) involved: Grid<bool>,
}

/// Orders turrets from weak to strong, by each field in turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Strength {
    pub(crate) power: usize,
    pub(crate) last_attack: Reverse<usize>,
    pub(crate) row_plus_col: Reverse<usize>,
    pub(crate) col: Reverse<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Aim {
    pub(crate) attacker: Pos,
    pub(crate) target: Pos,
}

pub(crate) struct Attack {
    pub(crate) aim: Aim,
    pub(crate) damage: usize,
    pub(crate) weapon: Weapon,
}

pub(crate) enum Weapon {
    /// Its route has both ends.
    Laser {
        route: Vec<Pos>,
    },
    Shell {
        splash: Vec<Pos>,
    },
}

impl Rules {
    /// The greatest power at the end.
    pub(crate) fn play(&self, battle: &Battle, trace: &mut Trace) -> usize {
        let mut field = Field::new(battle.power.clone());
        frames::start(trace, &field);
        for turn in 1..=battle.turns {
            if !(self.goes_on)(&field, trace) {
                event!(trace, "ends-early");
                break;
            }
            let Some(aim) = self.take_aim(&mut field, turn, trace) else { break };
            let attack = self.fire(&mut field, aim, trace);
            let repaired = (self.repair)(&mut field, &attack);
            event!(trace, "repair", repaired > 0);
            frames::repaired(trace, &field, repaired);
        }
        let answer = (self.answer)(&field);
        events::end(trace, battle, &field);
        answer
    }

    pub(crate) fn answer_to(&self, battle: &Battle) -> usize {
        self.play(battle, &mut Trace::silent())
    }

    /// Step 1. The weakest gains N + M, and aims at the strongest of the others.
    fn take_aim(&self, field: &mut Field, turn: usize, trace: &mut Trace) -> Option<Aim> {
        let attacker = (self.attacker)(field)?;
        trace.next_turn();
        events::attacker(trace, field, attacker, turn);
        frames::attacker(trace, field, attacker);
        field.power[attacker] += field.boost();
        field.last_attack[attacker] = (self.noted)(turn);
        field.involved.cells_mut().fill(false);
        field.involved[attacker] = true;

        let aim = Aim { attacker, target: (self.target)(field, attacker)? };
        events::target(trace, field, aim);
        frames::target(trace, field, aim);
        Some(aim)
    }

    /// Steps 2 to 4. A laser if there is a route, and otherwise a shell. Powers stop at 0.
    fn fire(&self, field: &mut Field, aim: Aim, trace: &mut Trace) -> Attack {
        let weapon = match (self.route)(field, aim) {
            Some(route) => Weapon::Laser { route },
            None => Weapon::Shell { splash: (self.splash)(field, aim) },
        };
        let attack = Attack { aim, damage: field.power[aim.attacker], weapon };
        events::attack(trace, field, &attack);
        frames::weapon(trace, field, &attack);
        for (pos, damage) in attack.hits() {
            field.power[pos] = field.power[pos].saturating_sub(damage);
            field.involved[pos] = true;
        }
        frames::attacked(trace, field, &attack);
        attack
    }
}

impl Field {
    pub(crate) fn new(power: Grid<usize>) -> Self {
        Self { last_attack: power.map(|_| 0), involved: power.map(|_| false), power }
    }

    pub(crate) fn stands(&self, pos: Pos) -> bool {
        self.power[pos] > 0
    }

    /// What an attacker gains.
    pub(crate) fn boost(&self) -> usize {
        self.power.rows() + self.power.cols()
    }

    /// The standing turrets, in reading order.
    pub(crate) fn turrets(&self) -> impl Iterator<Item = Pos> {
        self.power.positions().filter(|&pos| self.stands(pos))
    }

    pub(crate) fn strength(&self, pos: Pos) -> Strength {
        Strength {
            power: self.power[pos],
            last_attack: Reverse(self.last_attack[pos]),
            row_plus_col: Reverse(pos.row + pos.col),
            col: Reverse(pos.col),
        }
    }

    pub(crate) fn weakest(&self, counts: impl Fn(Pos) -> bool) -> Option<Pos> {
        self.extreme(Ordering::Less, counts)
    }

    pub(crate) fn strongest(&self, counts: impl Fn(Pos) -> bool) -> Option<Pos> {
        self.extreme(Ordering::Greater, counts)
    }

    /// The turret that compares so with all others that count. Power alone rules out most.
    #[inline]
    fn extreme(&self, wanted: Ordering, counts: impl Fn(Pos) -> bool) -> Option<Pos> {
        let mut best: Option<(Pos, Strength)> = None;
        for (index, &power) in self.power.cells().iter().enumerate() {
            if power == 0 || best.is_some_and(|(_, best)| best.power.cmp(&power) == wanted) {
                continue;
            }
            let pos = Pos::new(index / self.power.cols(), index % self.power.cols());
            let strength = self.strength(pos);
            if counts(pos) && best.is_none_or(|(_, best)| strength.cmp(&best) == wanted) {
                best = Some((pos, strength));
            }
        }
        best.map(|(pos, _)| pos)
    }

    /// Step 5. Those that had no part in the attack gain 1.
    pub(crate) fn repair(&mut self) -> usize {
        let mut repaired = 0;
        for (power, &is_involved) in self.power.cells_mut().iter_mut().zip(self.involved.cells()) {
            let gain = usize::from(*power > 0 && !is_involved);
            *power += gain;
            repaired += gain;
        }
        repaired
    }

    /// The shortest route over standing turrets that comes first in this order of directions.
    pub(crate) fn route(&self, aim: Aim, order: [Direction; 4]) -> Option<Vec<Pos>> {
        route::shortest(&self.power, aim, order)
    }

    /// The standing turrets on the eight cells round one, across the edges too.
    pub(crate) fn around(&self, centre: Pos) -> impl Iterator<Item = Pos> {
        let cells = Compass::CLOCKWISE.map(|way| self.power.wrapping_step(centre, way));
        cells.into_iter().filter(|&pos| self.stands(pos))
    }
}

impl Attack {
    /// Those that take half the damage.
    pub(crate) fn bystanders(&self) -> &[Pos] {
        match &self.weapon {
            Weapon::Laser { route } => route.get(1..route.len() - 1).unwrap_or_default(),
            Weapon::Shell { splash } => splash,
        }
    }

    /// Each turret that is hit and what it loses, the target first.
    pub(crate) fn hits(&self) -> impl Iterator<Item = (Pos, usize)> {
        let halves = self.bystanders().iter().map(|&pos| (pos, self.damage / 2));
        std::iter::once((self.aim.target, self.damage)).chain(halves)
    }
}
