//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::game::{Colony, Dish, EMPTY, Fate, Lab, around, contacts};
use crate::input::{EXPERIMENTS, SIDE, Study};

pub(crate) fn start(trace: &mut Trace, study: &Study) {
    let fills_the_dish = |drop: &Rect| drop.rows == study.side && drop.cols == study.side;
    event!(trace, "largest-dish", study.side == SIDE.most);
    event!(trace, "most-experiments", study.drops.len() == EXPERIMENTS.most);
    event!(trace, "fills-the-dish", study.drops.iter().any(fills_the_dish));
}

/// The colony has lost its cells, but still has its old box.
pub(crate) fn loss(trace: &mut Trace, colony: &Colony, fate: Fate) {
    event!(trace, "eaten", fate == Fate::Eaten);
    event!(trace, "split", fate == Fate::Split);
    event!(trace, "bitten", fate == Fate::Bitten);
    event!(trace, "corner-moves", {
        fate == Fate::Bitten && around(&colony.cells).corner != colony.bounds.corner
    });
}

pub(crate) fn lined_up(trace: &mut Trace, colonies: &[Colony]) {
    let neighbours = || colonies.array_windows();
    event!(trace, "equal-areas", neighbours().any(|[a, b]| a.area() == b.area()));
    event!(trace, "newer-moves-first", neighbours().any(|[a, b]| a.number > b.number));
    event!(trace, "bite-changes-order", neighbours().any(|[a, b]| a.first_area < b.first_area));
}

/// Looks ahead, from before the colony is in the new dish.
pub(crate) fn placing(
    trace: &mut Trace,
    dish: &Dish,
    colony: &Colony,
    room: Option<Pos>,
    is_after_a_loss: bool,
) {
    if !trace.is_listening() {
        return;
    }
    let Some(corner) = room else {
        event!(trace, "no-room");
        return;
    };
    let (old, new) = (colony.bounds, Rect { corner, ..colony.bounds });
    event!(trace, "room-after-no-room", is_after_a_loss);
    event!(trace, "not-a-rectangle", colony.area() < old.rows * old.cols);
    event!(trace, "lacks-its-corner", colony.cells[0] != old.corner);
    event!(trace, "corner-taken", dish[corner] != EMPTY);
    event!(trace, "box-holds-another", new.cells().any(|pos| dish[pos] != EMPTY));
    event!(trace, "moves-outwards", corner.row > old.corner.row || corner.col > old.corner.col);
    event!(trace, "leaves-least-x", corner.row > 0);
}

pub(crate) fn recorded(trace: &mut Trace, lab: &Lab, pairs: &[[usize; 2]]) {
    let count = lab.colonies.len();
    event!(trace, "pair-touches", !pairs.is_empty());
    event!(trace, "pair-apart", pairs.len() < count * count.saturating_sub(1) / 2);
    event!(trace, "long-border", contacts(&lab.dish).len() > pairs.len());
    event!(trace, "over-9-colonies", count > 9);
}
