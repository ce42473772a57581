//! The rules, step by step.

use turnwise_core::prelude::*;

use crate::hold::{Hold, Stowed};
use crate::input::{Cargo, Parcel};
use crate::{events, frames};

/// The steps of loading and unloading. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// Whether a real program gets through this cargo at all.
    pub(crate) survives: fn(&Cargo) -> bool,
    /// Whether it also stops once the last parcel has left.
    pub(crate) stops: fn(&Cargo) -> bool,
    pub(crate) land: fn(&Hold, Parcel) -> Stowed,
    pub(crate) can_leave: fn(&Hold, Stowed, Direction) -> bool,
    /// Of those that can leave, the first with the lowest rank does.
    pub(crate) rank: fn(Parcel) -> usize,
    /// Follows the leaving of the given parcel.
    pub(crate) settle: fn(&mut Hold, Stowed),
}

pub(crate) const RIGHT: Rules = Rules {
    survives: |_| true,
    stops: |_| true,
    land,
    can_leave,
    rank: |parcel| parcel.number,
    settle,
};

impl Rules {
    /// The parcels' numbers, in the order in which they leave.
    pub(crate) fn play(&self, cargo: &Cargo, trace: &mut Trace) -> Lines<usize> {
        let mut hold = Hold::new(cargo.side);
        events::start(trace, cargo);
        frames::start(trace, cargo, &hold);
        for &parcel in &cargo.parcels {
            let landed = (self.land)(&hold, parcel);
            events::load(trace, &hold, landed);
            hold.put(landed);
            frames::load(trace, &hold, landed);
        }
        if !(self.survives)(cargo) {
            trace.derail(Conduct::Crashes);
            return Lines(Vec::new());
        }
        let turn = |gone| self.turn(&mut hold, exit(gone), trace);
        let order = (0..cargo.parcels.len()).map(turn).collect();
        if !(self.stops)(cargo) {
            trace.derail(Conduct::CrashesAtTheEnd);
        }
        Lines(order)
    }

    fn turn(&self, hold: &mut Hold, way: Direction, trace: &mut Trace) -> usize {
        trace.next_turn();
        // Rectangles cannot block each other in a circle, so one always has a clear way out.
        let (index, &chosen) = (hold.stowed.iter().enumerate())
            .filter(|&(_, &it)| (self.can_leave)(hold, it, way))
            .min_by_key(|(_, it)| (self.rank)(it.parcel))
            .expect("a parcel that can leave");
        events::choice(trace, hold, chosen, way);
        frames::choice(trace, self.can_leave, hold, chosen, way);

        let gone = hold.take(index);
        let before = (trace.is_watched() || trace.is_listening()).then(|| hold.stowed.clone());
        (self.settle)(hold, gone);
        if let Some(before) = before {
            events::fall(trace, hold, &before, gone);
            frames::fall(trace, hold, &before, gone);
        }
        gone.parcel.number
    }
}

/// The side by which a parcel leaves, when so many are gone.
pub(crate) fn exit(gone: usize) -> Direction {
    [Direction::Left, Direction::Right][gone % 2]
}

/// Loading. The parcel falls from the top, so the first thing under any of its columns stops it.
fn land(hold: &Hold, parcel: Parcel) -> Stowed {
    Stowed { parcel, top: hold.room_under(Stowed { parcel, top: 0 }) }
}

/// Step 1. Every row of the parcel must be clear, right up to the edge.
fn can_leave(hold: &Hold, it: Stowed, way: Direction) -> bool {
    hold.is_clear(it.rows(), hold.lane(it, way))
}

/// Step 2. In the order of loading, whatever is under a parcel has landed before it falls.
fn settle(hold: &mut Hold, _gone: Stowed) {
    (0..hold.stowed.len()).for_each(|index| hold.let_fall(index, usize::MAX));
}
