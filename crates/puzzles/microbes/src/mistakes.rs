//! The known wrong rules. Each is the model with a step replaced.

use std::cmp::Reverse;

use turnwise_core::prelude::*;

use crate::game::{Colony, Dish, EMPTY, contacts};
use crate::input::Study;
use crate::model::{RIGHT, Rules};

pub(crate) const NEEDS_ITS_CORNER: Rules = Rules { find_room: with_empty_corner, ..RIGHT };

pub(crate) fn all() -> Vec<Mistake<Study, Lines<usize>>> {
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("corner-must-be-empty", NEEDS_ITS_CORNER)
        .add("box-must-be-empty", Rules { find_room: with_empty_box, ..RIGHT })
        .add("y-before-x", Rules { find_room: by_least_y, ..RIGHT })
        .add("split-search-goes-two-ways", Rules { survives: is_joined_upwards, ..RIGHT })
        .or(Rules { survives: is_joined_downwards, ..RIGHT })
        .add("split-colony-survives", Rules { survives: |_, _| true, ..RIGHT })
        .add("order-by-first-area", Rules { line_up: by_first_area, ..RIGHT })
        .add("newer-wins-ties", Rules { line_up: newer_first, ..RIGHT })
        .add("no-room-stops-the-move", Rules { goes_on: false, ..RIGHT })
        .add("pair-scores-for-each-side", Rules { pairs: contacts, ..RIGHT })
        .finish()
}

fn with_empty_corner(dish: &Dish, colony: &Colony) -> Option<Pos> {
    colony.corners(dish).find(|&corner| dish[corner] == EMPTY && colony.fits(dish, corner))
}

fn with_empty_box(dish: &Dish, colony: &Colony) -> Option<Pos> {
    let is_empty = |part: Rect| part.cells().all(|pos| dish[pos] == EMPTY);
    colony.corners(dish).find(|&corner| is_empty(Rect { corner, ..colony.bounds }))
}

fn by_least_y(dish: &Dish, colony: &Colony) -> Option<Pos> {
    let places = colony.corners(dish).filter(|&corner| colony.fits(dish, corner));
    places.min_by_key(|corner| (corner.col, corner.row))
}

/// Searches towards greater x and greater y.
fn is_joined_upwards(dish: &Dish, colony: &Colony) -> bool {
    colony.is_joined(dish, colony.cells[0], [Down, Right, Down, Right])
}

/// Searches towards greater x and less y, as a program does that keeps the dish as it is pictured.
fn is_joined_downwards(dish: &Dish, colony: &Colony) -> bool {
    let start = colony.cells.iter().min_by_key(|pos| (pos.row, Reverse(pos.col)));
    start.is_some_and(|&start| colony.is_joined(dish, start, [Down, Left, Down, Left]))
}

fn by_first_area(colonies: &mut [Colony]) {
    colonies.sort_by_key(|colony| (Reverse(colony.first_area), colony.number));
}

fn newer_first(colonies: &mut [Colony]) {
    colonies.sort_by_key(|colony| Reverse((colony.area(), colony.number)));
}
