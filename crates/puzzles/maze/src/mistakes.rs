//! The known wrong rules. Each is a typical program with a choice replaced.

use std::cell::RefCell;

use turnwise_core::prelude::*;

use crate::input::{ENTRANCE, Plates};
use crate::model::{MOVES, Rules, best_stacking, neighbours, walk};
use crate::program::{Program, RIGHT, is_unused};
use crate::stack::{Placed, has_open_ends};

pub(crate) fn all() -> Vec<Mistake<Plates, i32>> {
    // Much lower, and it would answer like a search that cannot double back.
    let infinities = (20..=60).rev().step_by(2).map(|infinity| Program { infinity, ..RIGHT });
    Mistakes::new(include_str!("../mistakes.md"), Program::play)
        .add_each("small-infinity", infinities)
        .add("order-kept", Program { allows: |above, next| next.index == above.len(), ..RIGHT })
        .add("plates-reused", Program { allows: |_, _| true, ..RIGHT })
        .add("never-rotates", Program { allows: is_unturned, ..RIGHT })
        .add("three-rotations", Program { allows: is_not_turned_by::<3>, ..RIGHT })
        .or(Program { allows: is_not_turned_by::<1>, ..RIGHT })
        .add("top-never-turns", Program { allows: is_unturned_if_on_top, ..RIGHT })
        .add(
            "flips-plates",
            Program { lays: |turns| [turns, turns.map(Placed::flipped)].concat(), ..RIGHT },
        )
        // Turning by either diagonal's mirror image, over and over, gives only two positions.
        .or(Program { lays: |turns| vec![turns[0], turns[1].flipped()], ..RIGHT })
        .or(Program { lays: |turns| vec![turns[0], turns[3].flipped()], ..RIGHT })
        .add("corner-not-checked", Program { checks_entrance: false, ..RIGHT })
        .add("never-goes-back-up", Program { moves: &MOVES[..5], ..RIGHT })
        .add("walls-inverted", Program { read: inverted, ..RIGHT })
        .add("visited-not-cleared", Program { search: keep_visited_cells, ..RIGHT })
        .clue_only()
        .add("wrong-axis", Program { read: rows_for_plates, ..RIGHT })
        .clue_only()
        .finish()
}

fn is_unturned(above: &[Placed], next: &Placed) -> bool {
    is_unused(above, next) && next.quarter_turns == 0
}

fn is_not_turned_by<const QUARTERS: usize>(above: &[Placed], next: &Placed) -> bool {
    is_unused(above, next) && next.quarter_turns != QUARTERS
}

fn is_unturned_if_on_top(above: &[Placed], next: &Placed) -> bool {
    if above.is_empty() { is_unturned(above, next) } else { is_unused(above, next) }
}

fn inverted(plates: &Plates) -> Plates {
    Plates::from_fn(|point| !plates[point])
}

fn rows_for_plates(plates: &Plates) -> Plates {
    Plates::from_fn(|[plate, row, col]| plates[[row, plate, col]])
}

/// Even a stacking with no route leaves its marks, so none with open ends can be left out.
fn keep_visited_cells(_: &Program, plates: &Plates, trace: &mut Trace) -> Option<usize> {
    let visited = RefCell::new(Plates::default());
    let explore = |cube: &Plates| {
        let mut visited = visited.borrow_mut();
        // Most cubes are spent by then: nothing new lies beside the entrance.
        if neighbours(ENTRANCE).all(|next| !cube[next] || visited[next]) {
            return None;
        }
        let fresh = Plates::from_fn(|point| cube[point] && !visited[point]);
        let mut pending = vec![ENTRANCE];
        while let Some(cell) = pending.pop() {
            let open = neighbours(cell).filter(|&next| fresh[next]);
            pending.extend(open.filter(|&next| !std::mem::replace(&mut visited[next], true)));
        }
        walk(&fresh, ENTRANCE, &MOVES)
    };
    let rules = Rules {
        stack: &|plates, explore| best_stacking(plates, explore, |stack, _| has_open_ends(stack)),
        explore: &explore,
    };
    rules.play(plates, trace)
}
