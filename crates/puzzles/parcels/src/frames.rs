//! The steps, with their states and captions. Loading comes before the first turn, so that turn T
//! prints line T of the answer.

use turnwise_core::prelude::*;

use crate::hold::{Hold, Stowed};
use crate::input::Cargo;

const PARCEL: Kind = Kind::new("", Shape::Block, Colour::Blue, text!("parcel"));

pub(crate) fn start(trace: &mut Trace, cargo: &Cargo, hold: &Hold) {
    say!(trace, "starts", parcels = count(cargo.parcels.len(), "parcel"));
    trace.start(|| state(hold));
}

pub(crate) fn load(trace: &mut Trace, hold: &Hold, it: Stowed) {
    if !trace.is_watched() {
        return;
    }
    let (number, corner) = (it.parcel.number, it.rect().corner);
    let under = numbers(hold.stowed.iter().filter(|&&other| it.rests_on(other)));
    if under.is_empty() {
        say!(trace, "lands-on-floor", number, corner);
    } else {
        say!(trace, "lands-on", number, corner, under = list(&under));
    }
    trace.step(text!("load"), || state(hold).highlight(it.rect().cells()));
}

/// The chosen parcel is still in the picture, so that its way out can be seen.
pub(crate) fn choice(
    trace: &mut Trace,
    can_leave: fn(&Hold, Stowed, Direction) -> bool,
    hold: &Hold,
    chosen: Stowed,
    way: Direction,
) {
    if !trace.is_watched() {
        return;
    }
    let (free, mut stuck): (Vec<&Stowed>, Vec<_>) =
        hold.stowed.iter().partition(|&&it| can_leave(hold, it, way));
    stuck.retain(|it| it.parcel.number < chosen.parcel.number);
    stuck.sort_by_key(|it| it.parcel.number);
    let free = numbers(free);
    say!(trace, "can-leave", way, free = list(&free));
    say!(trace, "is-chosen", number = chosen.parcel.number);
    for &it in stuck {
        let blockers = numbers(hold.blockers(it, way));
        say!(trace, "is-blocked", number = it.parcel.number, by = list(&blockers));
    }
    let name = if way == Direction::Left { text!("unload-left") } else { text!("unload-right") };
    trace.step(name, || state(hold).highlight(chosen.rect().cells()));
}

/// `before` is where each parcel lay.
pub(crate) fn fall(trace: &mut Trace, hold: &Hold, before: &[Stowed], gone: Stowed) {
    if !trace.is_watched() {
        return;
    }
    let moved = || before.iter().zip(&hold.stowed).filter(|(from, to)| from.top != to.top);
    say!(trace, "is-gone", number = gone.parcel.number);
    for (from, to) in moved() {
        let (number, from, to) = (to.parcel.number, from.rect().corner, to.rect().corner);
        say!(trace, "falls", number, from, to);
    }
    if moved().next().is_none() {
        say!(trace, "nothing-falls");
    }
    trace.step(text!("fall"), || {
        state(hold).highlight(moved().flat_map(|(_, to)| to.rect().cells()))
    });
}

fn numbers<'a>(parcels: impl IntoIterator<Item = &'a Stowed>) -> Vec<usize> {
    let mut numbers: Vec<usize> = parcels.into_iter().map(|it| it.parcel.number).collect();
    numbers.sort_unstable();
    numbers
}

fn state(hold: &Hold) -> State {
    let side = hold.side();
    let piece = |it: &Stowed| PARCEL.numbered(it.parcel.number).over(it.rect().cells());
    let cells = |&it: &Stowed| it.rect().cells().map(move |pos| (pos, it.parcel.number as i32));
    State::new(side, side)
        .pieces("parcels", hold.stowed.iter().map(piece))
        .number(text!("aboard"), hold.stowed.len())
        .board(Grid::new(side, side, 0).with(hold.stowed.iter().flat_map(cells)))
}
