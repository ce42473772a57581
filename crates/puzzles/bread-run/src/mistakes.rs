//! The known wrong rules. Each is the model with a step replaced.

use turnwise_core::prelude::*;

use crate::frames;
use crate::game::{CutOff, Game, Town};
use crate::model::{self, RIGHT, Rules, close_stores};
use crate::streets::{Person, Streets};

pub(crate) const FIRST_CAMP_FOUND: Rules = Rules { choose_camp: first_found, ..RIGHT };
pub(crate) const LEFTMOST_CAMP: Rules = Rules { choose_camp: leftmost, ..RIGHT };
pub(crate) const STRAIGHT_DISTANCE: Rules =
    Rules { choose_camp: nearest_in_a_straight_line, ..RIGHT };
pub(crate) const PLANNED_ONCE: Rules = Rules { steer: steer_once, ..RIGHT };
pub(crate) const DOWN_FIRST: Rules = Rules { order: [Up, Down, Left, Right], ..RIGHT };
pub(crate) const CLOSES_EARLY: Rules = Rules { minute: close_after_each_step, ..RIGHT };
pub(crate) const CLOSES_LATE: Rules = Rules { minute: close_last, ..RIGHT };

pub(crate) fn all() -> Vec<Mistake<Town, usize>> {
    let crashes = Rules { when_cut_off: Conduct::Crashes, ..RIGHT };
    let hangs = Rules { when_cut_off: Conduct::Hangs, ..RIGHT };
    let cut_off_camp = Rules { choose_camp: cut_off_camp_first, ..crashes };
    Mistakes::new(include_str!("../mistakes.md"), Rules::answer)
        .add("first-camp-found-wins", FIRST_CAMP_FOUND)
        .add("camp-by-straight-distance", STRAIGHT_DISTANCE)
        .add("cut-off-camp-looks-nearest", cut_off_camp)
        .or(Rules { steer: steer_into_pocket::<0>, ..cut_off_camp })
        .add("cut-off-cell-looks-nearest", Rules { steer: steer_into_pocket::<0>, ..crashes })
        .or(Rules { steer: steer_into_pocket::<-1>, ..crashes })
        .add("route-planned-once", PLANNED_ONCE)
        .add("down-before-sideways", DOWN_FIRST)
        .add("store-closes-mid-move", CLOSES_EARLY)
        .add("store-closes-after-camp-choice", CLOSES_LATE)
        .add("camp-tie-column-overrides-row", LEFTMOST_CAMP)
        .or(Rules { choose_camp: by_row_or_column, ..RIGHT })
        // Real programs then stand still for ever, or wander off.
        .add("least-distance-starts-at-2n", Rules { steer: steer_within_2n, ..hangs })
        .clue_only()
        .finish()
}

fn first_found(rules: &Rules, streets: &Streets, store: Pos) -> Option<Pos> {
    streets.nearest_camps(&streets.search(store, rules.order)).next()
}

fn leftmost(rules: &Rules, streets: &Streets, store: Pos) -> Option<Pos> {
    let search = streets.search(store, rules.order);
    streets.nearest_camps(&search).min_by_key(|camp| (camp.col, camp.row))
}

/// In the search's order, a camp replaces the best so far if its row or its column is smaller.
fn by_row_or_column(rules: &Rules, streets: &Streets, store: Pos) -> Option<Pos> {
    streets
        .nearest_camps(&streets.search(store, rules.order))
        .reduce(|best, camp| if camp.row < best.row || camp.col < best.col { camp } else { best })
}

fn nearest_in_a_straight_line(_: &Rules, streets: &Streets, store: Pos) -> Option<Pos> {
    streets.camps().into_iter().min_by_key(|camp| camp.distance(store))
}

fn cut_off_camp_first(rules: &Rules, streets: &Streets, store: Pos) -> Option<Pos> {
    let search = streets.search(store, rules.order);
    streets.camps().into_iter().min_by_key(|&camp| search.distance(camp).unwrap_or(0))
}

/// Cells that the search did not reach keep the distance `UNSET`. There is no way back from one, so
/// the walk ends here.
fn steer_into_pocket<const UNSET: isize>(rules: &Rules, streets: &Streets, person: &mut Person) {
    let apparent = |distance: &Option<usize>| distance.map_or(UNSET, usize::cast_signed);
    let chosen =
        || streets.options(person).into_iter().map(|(_, steps)| steps).min_by_key(apparent);
    match streets.is_beside_pocket(person) && chosen() == Some(None) {
        true => person.route.clear(),
        false => model::steer(rules, streets, person),
    }
}

/// A step is chosen only if it leaves fewer than 2n to go.
fn steer_within_2n(rules: &Rules, streets: &Streets, person: &mut Person) {
    model::steer(rules, streets, person);
    if person.route.len() > 2 * streets.cells.rows() {
        person.route.clear();
    }
}

fn steer_once(rules: &Rules, streets: &Streets, person: &mut Person) {
    if person.route.is_empty() {
        model::steer(rules, streets, person);
    }
}

fn close_after_each_step(rules: &Rules, game: &mut Game, trace: &mut Trace) -> Result<(), CutOff> {
    for index in 0..game.people.len() {
        rules.walk(game, index, trace)?;
        close_stores(game, trace);
    }
    if !game.is_over() {
        frames::walked(trace, game);
    }
    rules.set_out(game, trace)
}

fn close_last(rules: &Rules, game: &mut Game, trace: &mut Trace) -> Result<(), CutOff> {
    rules.walk_all(game, trace)?;
    rules.set_out(game, trace)?;
    close_stores(game, trace);
    Ok(())
}
