//! The known wrong rules. Each is the model with a step replaced.

use std::collections::BTreeSet;

use turnwise_core::prelude::*;

use crate::game::{Line, Walk};
use crate::input::Town;
use crate::model::{self, RIGHT, Rules, advance};
use crate::sight::{Cells, Sight, shadow};

pub(crate) const SWEPT_ALONG: Rules = Rules { chase: sweep::<false>, ..RIGHT };

pub(crate) fn all() -> Vec<Mistake<Town, Lines<Line>>> {
    let closes_anyway = |_: &mut Trace| vec![Line::NoRoute, Line::Arrival];
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("no-route-crashes", Rules { without_route: crash, ..RIGHT })
        .add("second-step-same-order", Rules { orders: [Direction::ALL; 2], ..RIGHT })
        .add("stacked-warriors-count-once", Rules { count_seen: count_cells, ..RIGHT })
        .add("zero-after-minus-one", Rules { without_route: closes_anyway, ..RIGHT })
        .add("only-one-warrior-trampled", Rules { trample: trample_one, ..RIGHT })
        .add("park-next-door-is-no-route", Rules { route: route_with_cells_between, ..RIGHT })
        .add("arrivals-swept-along", SWEPT_ALONG)
        .or(Rules { chase: sweep::<true>, ..RIGHT })
        .add("shadows-never-widen", Rules { shadow: |blocked, _| blocked, ..RIGHT })
        .add("centre-shadow-widens", Rules { shadow: widen_from_centre, ..RIGHT })
        .finish()
}

fn crash(trace: &mut Trace) -> Vec<Line> {
    trace.derail(Conduct::Crashes);
    Vec::new()
}

fn count_cells(sight: &Sight, warriors: &[Pos]) -> usize {
    warriors.iter().filter(|&&pos| sight.sees(pos)).collect::<BTreeSet<_>>().len()
}

fn trample_one(walk: &mut Walk) {
    if let Some(index) = walk.warriors.iter().position(|&pos| pos == walk.medusa) {
        walk.warriors.remove(index);
    }
}

fn route_with_cells_between(town: &Town) -> Option<Vec<Pos>> {
    model::route(town).filter(|route| route.len() > 2)
}

/// The cells to leave are listed first, but each moves whoever is on it when its time comes.
fn sweep<const COUNTS_EXTRA_STEPS: bool>(rules: &Rules, walk: &mut Walk, sight: &Sight) -> usize {
    let starts = walk.warriors.clone();
    let cells: BTreeSet<Pos> = starts.iter().copied().collect();
    let mut steps = 0;
    for from in cells.into_iter().filter(|&pos| !sight.sees(pos)) {
        let to = advance(rules.orders, from, walk.medusa, sight);
        for (pos, &start) in walk.warriors.iter_mut().zip(&starts).filter(|(pos, _)| **pos == from)
        {
            if COUNTS_EXTRA_STEPS || start == from {
                steps += from.distance(to);
            }
            *pos = to;
        }
    }
    steps
}

fn widen_from_centre(blocked: Cells, centre: Cells) -> Cells {
    shadow(blocked, centre) | (blocked & centre) << 1
}
