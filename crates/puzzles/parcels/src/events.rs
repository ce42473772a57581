//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::hold::{Hold, Stowed, has_a_clear_row, is_next_column_clear};
use crate::input::{Cargo, MOST_NUMBER, PARCELS, SIDE};

pub(crate) fn start(trace: &mut Trace, Cargo { side, parcels }: &Cargo) {
    event!(trace, "odd-count", parcels.len() % 2 == 1);
    event!(trace, "number-above-count", parcels.iter().any(|it| it.number > parcels.len()));
    event!(trace, "out-of-order", !parcels.is_sorted_by_key(|it| it.number));
    event!(trace, "number-100", parcels.iter().any(|it| it.number == MOST_NUMBER));
    event!(trace, "tall", parcels.iter().any(|it| it.height > 1));
    event!(trace, "wide", parcels.iter().any(|it| it.width > 1));
    event!(trace, "full-height", parcels.iter().any(|it| it.height == *side));
    event!(trace, "last-column", parcels.iter().any(|it| it.cols().end == *side));
    event!(trace, "most-parcels", parcels.len() == PARCELS.most);
    event!(trace, "largest-truck", *side == SIDE.most);
}

/// Before the parcel is put down.
pub(crate) fn load(trace: &mut Trace, hold: &Hold, it: Stowed) {
    let supports = || hold.stowed.iter().filter(|&&other| it.rests_on(other)).count();
    let fits_at = |top| hold.is_clear(top..top + it.parcel.height, it.parcel.cols());
    event!(trace, "top-row", it.top == 0);
    event!(trace, "stacked", supports() > 0);
    event!(trace, "bridge", supports() > 1);
    event!(trace, "covered-gap", (it.top + 1..=hold.side() - it.parcel.height).any(fits_at));
}

/// Before the chosen parcel leaves.
pub(crate) fn choice(trace: &mut Trace, hold: &Hold, chosen: Stowed, way: Direction) {
    let passed_over = || hold.stowed.iter().filter(|it| it.parcel.number < chosen.parcel.number);
    event!(trace, "blocked-left", way == Direction::Left && passed_over().next().is_some());
    event!(trace, "blocked-right", way == Direction::Right && passed_over().next().is_some());
    event!(trace, "partly-blocked", passed_over().any(|&it| has_a_clear_row(hold, it, way)));
    event!(
        trace,
        "blocked-from-afar",
        passed_over().any(|&it| is_next_column_clear(hold, it, way))
    );
    event!(trace, "pulled-from-under", hold.stowed.iter().any(|it| it.rests_on(chosen)));
}

/// `before` is where each parcel lay.
pub(crate) fn fall(trace: &mut Trace, hold: &Hold, before: &[Stowed], gone: Stowed) {
    if !trace.is_listening() {
        return;
    }
    let pairs = || before.iter().zip(&hold.stowed);
    let fallen = || pairs().filter(|(from, to)| from.top != to.top);
    event!(
        trace,
        "still-held",
        pairs().any(|(from, to)| from.rests_on(gone) && from.top == to.top)
    );
    for (from, to) in fallen() {
        event!(trace, "falls");
        event!(trace, "falls-far", to.top > from.top + 1);
        event!(trace, "falls-short", to.top < from.top + gone.parcel.height);
        event!(trace, "chain", !from.rests_on(gone));
        event!(trace, "lower-number-above", {
            fallen()
                .any(|(&under, _)| from.rests_on(under) && from.parcel.number < under.parcel.number)
        });
    }
}
