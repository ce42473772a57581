//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::game::{DEADLY_HEAT, Dive, Fate, LAST_TURN};
use crate::input::{SIDE, Sea, TURTLES, VOLCANOES};

pub(crate) fn start(trace: &mut Trace, sea: &Sea) {
    event!(trace, "largest-sea", sea.side() == SIDE.most);
    event!(trace, "most-turtles", sea.turtles.len() == TURTLES.most);
    event!(trace, "most-volcanoes", sea.volcanoes.len() == VOLCANOES.most);
}

/// Before a turtle moves.
pub(crate) fn swim(trace: &mut Trace, dive: &Dive, from: Pos, way: Option<Direction>, turn: usize) {
    event!(trace, "waits", way.is_none());
    let Some(to) = way.and_then(|way| from.step(way)).filter(|_| trace.is_listening()) else {
        return;
    };
    let arrives = to == dive.sea.haven();
    let any_is = |fate| dive.turtles.iter().any(|turtle| turtle.fate == fate);
    event!(trace, "several-routes", dive.water.first_steps(from).count() > 1);
    event!(trace, "detour", matches!(way, Some(Left | Up)));
    event!(trace, "enters-volcano", dive.sea.has_volcano(to));
    event!(trace, "swims-past-fossil", any_is(Fate::Fossil));
    event!(trace, "arrives", arrives);
    event!(trace, "arrive-together", arrives && any_is(Fate::Arrived(turn)));
    event!(trace, "arrives-last-turn", arrives && turn == LAST_TURN);
}

/// Before a wave gives off its heat. `earlier` are the volcanoes of this turn's earlier waves.
pub(crate) fn erupts(trace: &mut Trace, dive: &Dive, index: usize, earlier: &[usize]) {
    if !trace.is_listening() {
        return;
    }
    let (volcanoes, coral) = (&dive.sea.volcanoes, &dive.sea.coral);
    let (source, threshold) = (volcanoes[index].pos, volcanoes[index].threshold);
    let was_set_off = |&other: &usize| dive.pressures[other] < volcanoes[other].threshold;
    let meets = |is_met: &dyn Fn(Pos) -> bool| {
        let reach = |way| coral.ray(source, way).take(threshold.ilog2() as usize);
        let first_stop = |way| reach(way).find(|&pos| coral[pos] || is_met(pos));
        Direction::ALL.into_iter().filter_map(first_stop).any(is_met)
    };
    event!(trace, "eruption");
    event!(trace, "chain", was_set_off(&index));
    event!(trace, "long-chain", earlier.iter().any(was_set_off));
    event!(trace, "heat-meets-coral", meets(&|pos| coral[pos]));
    event!(trace, "heat-meets-fossil", meets(&|pos| dive.has_fossil(pos)));
}

/// For each swimming turtle, after the eruptions.
pub(crate) fn heated(trace: &mut Trace, dive: &Dive, pos: Pos) {
    let heat = dive.heat[pos];
    event!(trace, "fossil", heat >= DEADLY_HEAT);
    event!(trace, "fossil-just", heat == DEADLY_HEAT);
    event!(trace, "fossil-on-volcano", heat >= DEADLY_HEAT && dive.sea.has_volcano(pos));
    event!(trace, "survives-heat", (1..DEADLY_HEAT).contains(&heat));
}
