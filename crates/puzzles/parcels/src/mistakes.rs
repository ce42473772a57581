//! The known wrong rules. Each is the model with a step replaced.

use turnwise_core::prelude::*;

use crate::hold::{Hold, Stowed, has_a_clear_row, is_next_column_clear};
use crate::input::{Cargo, Parcel};
use crate::model::{RIGHT, Rules};

pub(crate) const ONE_PASS: Rules = Rules { settle: one_pass_by_number, ..RIGHT };

pub(crate) fn all() -> Vec<Mistake<Cargo, Lines<usize>>> {
    let numbers_fit = |cargo: &Cargo| cargo.parcels.iter().all(|p| p.number <= cargo.parcels.len());
    let is_even = |cargo: &Cargo| cargo.parcels.len().is_multiple_of(2);
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("lands-in-covered-gap", Rules { land: lowest_gap, ..RIGHT })
        .or(Rules { land: lowest_gap, settle: reload_into_gaps, ..RIGHT })
        .add("one-clear-row-is-enough", Rules { can_leave: has_a_clear_row, ..RIGHT })
        .add("only-next-column-checked", Rules { can_leave: is_next_column_clear, ..RIGHT })
        .add("first-loaded-leaves", Rules { rank: |_| 0, ..RIGHT })
        .add("nothing-falls", Rules { settle: |_, _| (), ..RIGHT })
        .add("one-pass-by-number", ONE_PASS)
        .add("fall-does-not-chain", Rules { settle: only_those_on_top, ..RIGHT })
        .add("falls-one-row", Rules { settle: one_row_each, ..RIGHT })
        .add("odd-count-crashes", Rules { stops: is_even, ..RIGHT })
        .add("number-above-count-crashes", Rules { survives: numbers_fit, ..RIGHT })
        .finish()
}

/// No parcel lies higher than the rules would put it, so there is always room.
fn lowest_gap(hold: &Hold, parcel: Parcel) -> Stowed {
    let mut places = (0..=hold.side() - parcel.height).rev().map(|top| Stowed { parcel, top });
    places.find(|it| hold.is_clear(it.rows(), parcel.cols())).expect("room for the parcel")
}

fn reload_into_gaps(hold: &mut Hold, _gone: Stowed) {
    for it in std::mem::replace(hold, Hold::new(hold.side())).stowed {
        hold.put(lowest_gap(hold, it.parcel));
    }
}

fn one_pass_by_number(hold: &mut Hold, _gone: Stowed) {
    let mut order: Vec<usize> = (0..hold.stowed.len()).collect();
    order.sort_by_key(|&index| hold.stowed[index].parcel.number);
    order.into_iter().for_each(|index| hold.let_fall(index, usize::MAX));
}

fn only_those_on_top(hold: &mut Hold, gone: Stowed) {
    for index in 0..hold.stowed.len() {
        if hold.stowed[index].rests_on(gone) {
            hold.let_fall(index, usize::MAX);
        }
    }
}

fn one_row_each(hold: &mut Hold, _gone: Stowed) {
    (0..hold.stowed.len()).for_each(|index| hold.let_fall(index, 1));
}
