//! The known wrong rules. Each is the model with a step replaced.

use turnwise_core::prelude::*;

use crate::frames;
use crate::game::{Dive, Fate};
use crate::input::Sea;
use crate::model::{RIGHT, Rules};

pub(crate) const BY_PRESSURE: Rules =
    Rules { strength: |dive, index| dive.pressures[index], ..RIGHT };
pub(crate) const THROUGH_CORAL: Rules = Rules { stops_heat: |_, _| false, ..RIGHT };
pub(crate) const ONE_SWEEP: Rules = Rules { eruptions: sweep, ..RIGHT };
pub(crate) const ONE_RECHECK: Rules = Rules { eruptions: wave_then_sweep, ..RIGHT };
pub(crate) const FLOODS: Rules = Rules { spread: flood, ..RIGHT };
pub(crate) const FOSSILS_SHIELD: Rules =
    Rules { stops_heat: |dive, pos| dive.sea.coral[pos] || dive.has_fossil(pos), ..RIGHT };

/// A game that lasts this long stands for one that never ends.
const FOR_EVER: usize = 1000;

pub(crate) fn all() -> Vec<Mistake<Sea, Lines<isize>>> {
    let hang = |trace: &mut Trace| trace.derail(Conduct::Hangs);
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("heat-is-the-pressure", BY_PRESSURE)
        .add("own-cell-stays-cool", Rules { spread: spare_the_source, ..RIGHT })
        .add("heat-passes-coral", THROUGH_CORAL)
        .or(Rules { spread: skip_coral, ..RIGHT })
        .add("heat-halves-once", Rules { fade: |strength, _| strength / 2, ..RIGHT })
        .add("chain-stops-early", ONE_SWEEP)
        .or(ONE_RECHECK)
        .add("no-turn-limit", Rules { last_turn: FOR_EVER, out_of_time: hang, ..RIGHT })
        .add("arrivals-stay", Rules { is_obstacle: |_| true, ..RIGHT })
        .add("fossils-vanish", Rules { is_obstacle: |fate| fate == Fate::Swimming, ..RIGHT })
        .add("heat-turns-corners", FLOODS)
        .add("fossils-stop-heat", FOSSILS_SHIELD)
        .finish()
}

fn spare_the_source(rules: &Rules, dive: &mut Dive, source: Pos, strength: usize) {
    rules.spread_in_lines(dive, source, strength);
    dive.heat[source] -= strength;
}

/// Passes over coral without even halving there.
fn skip_coral(_: &Rules, dive: &mut Dive, source: Pos, strength: usize) {
    let coral = &dive.sea.coral;
    dive.heat[source] += strength;
    for way in Direction::ALL {
        for (pos, distance) in coral.ray(source, way).filter(|&pos| !coral[pos]).zip(1..) {
            dive.heat[pos] += strength >> distance;
        }
    }
}

/// Looks at each volcano once, so heat sets off only those that are later in the input.
fn sweep(rules: &Rules, dive: &mut Dive, trace: &mut Trace) {
    for index in 0..dive.pressures.len() {
        if dive.is_ready(index) {
            frames::erupts(trace, dive, index);
            dive.erupted.push(index);
            rules.give_off_heat(dive, index);
        }
    }
}

fn wave_then_sweep(rules: &Rules, dive: &mut Dive, trace: &mut Trace) {
    rules.wave(dive, trace);
    sweep(rules, dive, trace);
}

fn flood(_: &Rules, dive: &mut Dive, source: Pos, strength: usize) {
    let coral = &dive.sea.coral;
    let search = coral.search(source, Direction::ALL, |pos| !coral[pos]);
    let halved = |pos| strength.checked_shr(search.distance(pos)? as u32);
    for &pos in search.reached() {
        dive.heat[pos] += halved(pos).unwrap_or(0);
    }
}
