//! The known wrong rules. Each is the model with a step replaced.

use std::cmp::Reverse;

use turnwise_core::prelude::*;

use crate::game::{Attack, Field, Strength, Weapon};
use crate::input::{Battle, standing};
use crate::model::{RIGHT, Rules};
use crate::route::Aim;

pub(crate) const UP_BEFORE_DOWN: Rules =
    Rules { route: |field, aim| field.route(aim, [Right, Up, Left, Down]), ..RIGHT };
pub(crate) const TURNS_FROM_ZERO: Rules = Rules { noted: |turn| turn - 1, ..RIGHT };
pub(crate) const SPLASH_REPAIRED: Rules = Rules { repair: repair_splash_too, ..RIGHT };
pub(crate) const RECENCY_REVERSED: Rules =
    Rules { attacker: longest_idle, target: latest_active, ..RIGHT };
pub(crate) const COLUMN_REVERSED: Rules = Rules { target: furthest_right, ..RIGHT };

pub(crate) fn all() -> Vec<Mistake<Battle, usize>> {
    let whole_splash = |field: &Field, aim: Aim| field.around(aim.target).collect();
    let near_attacker = |field: &Field, aim: Aim| field.around(aim.attacker).collect();
    let plays_on = Rules { goes_on: |_, _| true, target: another_or_itself, ..RIGHT };
    let aims_at_any = Rules { target: |field, _| field.strongest(|_| true), ..RIGHT };
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("splash-hurts-attacker", Rules { splash: whole_splash, ..RIGHT })
        .add("last-turret-plays-on", plays_on)
        .or(Rules { goes_on: crash_at::<1>, ..RIGHT })
        .or(Rules { goes_on: crash_at::<0>, ..plays_on })
        .or(Rules { target: RIGHT.target, ..plays_on })
        .add("attacker-targets-itself", aims_at_any)
        .or(Rules { route: no_route_to_itself, ..aims_at_any })
        .add("laser-up-and-down-swapped", UP_BEFORE_DOWN)
        .add("recency-reversed", RECENCY_REVERSED)
        .or(Rules { attacker: longest_idle, ..RIGHT })
        .or(Rules { target: latest_active, ..RIGHT })
        .add("splash-around-attacker", Rules { splash: near_attacker, ..RIGHT })
        .add("splashed-turrets-repaired", SPLASH_REPAIRED)
        .add("turns-counted-from-zero", TURNS_FROM_ZERO)
        .add_each("n-used-for-m", n_for_m())
        .add("target-column-reversed", COLUMN_REVERSED)
        .finish()
}

/// One loop over the columns stops at N. Where that is beyond M, a list raises an error, and a
/// fixed array holds only broken turrets.
fn n_for_m() -> impl Iterator<Item = Rules> {
    let repair = Rules { repair: repair_seen, ..RIGHT };
    let answer = Rules {
        answer: |field| seen(field).map(|pos| field.power[pos]).max().unwrap_or(0),
        ..RIGHT
    };
    let count = Rules {
        goes_on: |field, trace| {
            // Programs count at the end of a turn, so the first is always played.
            let is_first_turn = !field.involved.cells().contains(&true);
            crash_if_tall(field, trace) && (is_first_turn || seen(field).count() > 1)
        },
        ..RIGHT
    };
    let crashing = [repair, answer].map(|rules| Rules { goes_on: crash_if_tall, ..rules });
    crashing.into_iter().chain([count, repair, answer])
}

fn is_seen(field: &Field, pos: Pos) -> bool {
    pos.col < field.power.rows()
}

fn seen(field: &Field) -> impl Iterator<Item = Pos> {
    field.turrets().filter(|&pos| is_seen(field, pos))
}

fn repair_seen(field: &mut Field, _: &Attack) -> usize {
    field.power.positions().for_each(|pos| field.involved[pos] |= !is_seen(field, pos));
    field.repair()
}

fn crash_if_tall(field: &Field, trace: &mut Trace) -> bool {
    trace.crash_if(field.power.rows() > field.power.cols());
    (RIGHT.goes_on)(field, trace)
}

/// Starts a turn however few turrets stand, and crashes when there is none to choose.
fn crash_at<const STANDING: usize>(field: &Field, trace: &mut Trace) -> bool {
    let is_stuck = standing(&field.power) == STANDING;
    trace.crash_if(is_stuck);
    !is_stuck
}

fn another_or_itself(field: &Field, attacker: Pos) -> Option<Pos> {
    (RIGHT.target)(field, attacker).or(Some(attacker))
}

/// A search that looks for the target only among the cells that it enters.
fn no_route_to_itself(field: &Field, aim: Aim) -> Option<Vec<Pos>> {
    (RIGHT.route)(field, aim).filter(|_| aim.attacker != aim.target)
}

fn repair_splash_too(field: &mut Field, attack: &Attack) -> usize {
    if let Weapon::Shell { splash } = &attack.weapon {
        splash.iter().for_each(|&pos| field.involved[pos] = false);
    }
    field.repair()
}

fn longest_idle(field: &Field) -> Option<Pos> {
    field.turrets().min_by_key(|&pos| recency_reversed(field.strength(pos)))
}

fn latest_active(field: &Field, attacker: Pos) -> Option<Pos> {
    let others = field.turrets().filter(|&pos| pos != attacker);
    others.max_by_key(|&pos| recency_reversed(field.strength(pos)))
}

fn recency_reversed(strength: Strength) -> impl Ord {
    (strength.power, Reverse(strength.last_attack), strength)
}

fn furthest_right(field: &Field, attacker: Pos) -> Option<Pos> {
    field.turrets().filter(|&pos| pos != attacker).max_by_key(|&pos| {
        let Strength { power, last_attack, row_plus_col, .. } = field.strength(pos);
        (power, last_attack, row_plus_col, pos.col)
    })
}
