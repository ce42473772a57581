//! The known wrong rules. Each is the model with a step replaced.

use turnwise_core::prelude::*;

use crate::game::Forest;
use crate::input::{Cell, Plan};
use crate::model::{RIGHT, Rules, poison};

pub(crate) const CROSSES_POISON: Rules = Rules {
    kills: |forest, centre| forest.kills(centre, has_trees_or_poison),
    covered: |forest, centre| forest.covered(centre, has_trees_or_poison),
    ..RIGHT
};
pub(crate) const CROSSES_EMPTY: Rules = Rules {
    kills: |forest, centre| forest.kills(centre, is_ground),
    covered: |forest, centre| forest.covered(centre, is_ground),
    ..RIGHT
};
pub(crate) const SPARES_STOP: Rules = Rules { poison: poison_only_trees, ..RIGHT };
pub(crate) const ERASES_WALLS: Rules = Rules { poison: poison_walls_too, ..RIGHT };

pub(crate) fn all() -> Vec<Mistake<Plan, i64>> {
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("no-trees-left-crashes", Rules { idle: crash, ..RIGHT })
        .add("no-trees-adds-minus-one", Rules { idle: |years, _| -(years as i64), ..RIGHT })
        .add_each("spray-crosses-poisoned-cells", in_either_loop(CROSSES_POISON))
        .add_each("spray-crosses-empty-cells", in_either_loop(CROSSES_EMPTY))
        .add("poison-ends-a-year-early", Rules { poison: poison_a_year_less, ..RIGHT })
        .add("stopping-cell-not-poisoned", SPARES_STOP)
        .add("spray-erases-walls", ERASES_WALLS)
        .add("poisoned-cells-take-a-share", Rules { shares: empty_neighbours, ..RIGHT })
        .finish()
}

/// Programs walk the diagonals once to count and once to spray, and may err in only one of them.
fn in_either_loop(both: Rules) -> [Rules; 3] {
    [both, Rules { kills: both.kills, ..RIGHT }, Rules { covered: both.covered, ..RIGHT }]
}

fn crash(_: usize, trace: &mut Trace) -> i64 {
    trace.derail(Conduct::Crashes);
    0
}

fn has_trees_or_poison(forest: &Forest, pos: Pos) -> bool {
    forest.has_trees(pos) || forest.is_poisoned(pos)
}

fn is_ground(forest: &Forest, pos: Pos) -> bool {
    !forest.is_wall(pos)
}

fn empty_neighbours(forest: &Forest, of: Pos) -> usize {
    forest.cells.neighbours(of).filter(|&pos| forest.is_empty(pos)).count()
}

fn poison_a_year_less(forest: &mut Forest, pos: Pos) {
    if !forest.is_wall(pos) {
        poison(forest, pos);
        forest.poisoned_until[pos] -= 1;
    }
}

fn poison_only_trees(forest: &mut Forest, pos: Pos) {
    if forest.has_trees(pos) {
        poison(forest, pos);
    }
}

fn poison_walls_too(forest: &mut Forest, pos: Pos) {
    forest.cells[pos] = Cell::EMPTY;
    poison(forest, pos);
}
