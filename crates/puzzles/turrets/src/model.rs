//! The rules, step by step.

use turnwise_core::prelude::*;

use crate::game::{Attack, Field, LASER_ORDER, Weapon};
use crate::input::{Battle, standing};
use crate::route::Aim;
use crate::{events, frames};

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
    answer: Field::greatest_power,
};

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
}
