//! The known wrong rules. Each is the model with a step replaced.

use turnwise_core::prelude::*;

use crate::game::{ROUTE_ORDER, Voyage, route};
use crate::input::Sea;
use crate::model::{RIGHT, Rules};

pub(crate) const FIRST_FOUND: Rules =
    Rules { trip: |voyage| first_found(voyage, ROUTE_ORDER), ..RIGHT };
pub(crate) const LAST_STEP_ALONE: Rules = Rules { facing_after: way_in, ..RIGHT };
pub(crate) const OTHER_ROUTE: Rules = Rules { trip: |voyage| voyage.trip(Direction::ALL), ..RIGHT };

pub(crate) fn all() -> Vec<Mistake<Sea, Lines<Pos>>> {
    let crash = |trace: &mut Trace| trace.derail(Conduct::CrashesAtTheEnd);
    let clockwise = |sea: &Sea| Direction::CLOCKWISE[sea.facing as usize];
    let right_first =
        |ahead: Direction| [ahead, ahead.clockwise(), ahead.anticlockwise(), ahead.opposite()];
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("first-found-is-taken", FIRST_FOUND)
        .or(Rules { trip: |voyage| first_found(voyage, [Up, Left, Right, Down]), ..RIGHT })
        .or(Rules { trip: |voyage| first_found(voyage, Direction::ALL), ..RIGHT })
        .or(Rules { trip: |voyage| first_found(voyage, Direction::CLOCKWISE), ..RIGHT })
        .add("column-before-row", Rules { trip: by_column, ..RIGHT })
        // A search in clockwise order nearly always ends as the last step chosen alone does, so
        // answers cannot tell these causes apart, and they share a name.
        .add("trip-ends-facing-wrong", LAST_STEP_ALONE)
        .or(OTHER_ROUTE)
        .or(Rules { trip: |voyage| voyage.trip(Direction::CLOCKWISE), ..RIGHT })
        .add("searches-after-last-cell", Rules { nothing_left: crash, ..RIGHT })
        .add("nearest-ignores-reefs", Rules { trip: as_the_crow_flies, ..RIGHT })
        .or(Rules { trip: as_the_crow_flies, travel: visit_new_cells, ..RIGHT })
        .add("facing-kept-after-trip", Rules { facing_after: |voyage, _| voyage.facing, ..RIGHT })
        .add("right-before-left", Rules { preferences: right_first, ..RIGHT })
        .add("facing-read-clockwise", Rules { first_facing: clockwise, ..RIGHT })
        .add("revisits-printed", Rules { travel: visit_every_cell, ..RIGHT })
        .finish()
}

fn first_found(voyage: &Voyage, order: [Direction; 4]) -> Vec<Pos> {
    let (routes, nearest) = voyage.nearest(order);
    route(&routes, nearest.first().copied())
}

fn by_column(voyage: &Voyage) -> Vec<Pos> {
    let (routes, nearest) = voyage.nearest(ROUTE_ORDER);
    route(&routes, nearest.into_iter().min_by_key(|pos| (pos.col, pos.row)))
}

/// The first way that ends some shortest route, whether or not the whale takes that route.
fn way_in(voyage: &Voyage, route: &[Pos]) -> Direction {
    let (routes, steps) = (voyage.sea.routes(voyage.whale, ROUTE_ORDER), route.len() - 1);
    let ends_a_route = |way: &Direction| {
        let before = voyage.sea.reefs.step(route[steps], way.opposite());
        before.and_then(|pos| routes.distance(pos)) == Some(steps - 1)
    };
    ROUTE_ORDER.into_iter().find(ends_a_route).expect("the route's own last step")
}

fn as_the_crow_flies(voyage: &Voyage) -> Vec<Pos> {
    let new_cells = voyage.is_new.find_all(|&is_new| is_new);
    let target = new_cells.into_iter().min_by_key(|pos| pos.distance(voyage.whale));
    route(&voyage.sea.routes(voyage.whale, ROUTE_ORDER), target)
}

fn visit_new_cells(voyage: &mut Voyage, route: &[Pos]) {
    for &pos in route {
        if voyage.is_new[pos] {
            voyage.visit(pos);
        }
    }
}

fn visit_every_cell(voyage: &mut Voyage, route: &[Pos]) {
    route[1..].iter().for_each(|&pos| voyage.visit(pos));
}
