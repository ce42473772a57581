//! The fast solver. The model walks four runs from every cell, and neighbours on a diagonal walk
//! almost the same cells. Here one pass for each direction gives every cell its [`Stretch`]. A run
//! kills its stretch, less the stretch that starts just beyond its reach, if it goes on that far.
//!
//! The board is one flat list with walls all round, so no step needs a test for the edge.

use std::cmp::Reverse;

use crate::input::{Cell, Plan};

/// The unbroken line of cells with trees that starts on a cell.
#[derive(Clone, Copy, Default)]
struct Stretch {
    cells: usize,
    trees: usize,
}

pub(crate) fn killed(plan: &Plan) -> i64 {
    let width = plan.side() + 2;
    let mut trees = vec![0; width * width];
    // A wall is a cell that never opens.
    let mut closed_until = vec![usize::MAX; width * width];
    for (pos, cell) in plan.cells.iter().filter(|&(_, &cell)| cell != Cell::Wall) {
        let at = (pos.row + 1) * width + pos.col + 1;
        (trees[at], closed_until[at]) = (cell.trees(), 0);
    }
    let diagonals = [width - 1, width + 1].map(usize::cast_signed).map(|step| [step, -step]);
    let diagonals = diagonals.as_flattened();

    let mut killed = 0;
    for year in 1..=plan.years {
        trees = grown_and_spread(&trees, width, |at| closed_until[at] < year);
        let mut kills = trees.clone();
        diagonals.iter().for_each(|&step| add_runs(&mut kills, &trees, step, plan.reach));
        let best = kills.into_iter().enumerate().min_by_key(|&(_, kills)| Reverse(kills));
        let Some((centre, most @ 1..)) = best else { break };
        killed += most as i64;

        let mut cover = |at: usize| {
            closed_until[at] = closed_until[at].max(year + plan.duration);
            std::mem::take(&mut trees[at]) > 0
        };
        cover(centre);
        for &step in diagonals {
            let mut run = (1..=plan.reach).map(|steps| ahead(centre, step, steps));
            while run.next().is_some_and(&mut cover) {}
        }
    }
    killed
}

/// Both steps ask only which cells had trees before either, so one pass does them.
fn grown_and_spread(old: &[usize], width: usize, is_clean: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut new = old.to_vec();
    for at in (0..old.len()).filter(|&at| old[at] > 0) {
        let neighbours = [at - width, at - 1, at + 1, at + width];
        new[at] += neighbours.iter().filter(|&&next| old[next] > 0).count();
        let open = || neighbours.into_iter().filter(|&next| old[next] == 0 && is_clean(next));
        if let Some(each) = new[at].checked_div(open().count()) {
            open().for_each(|next| new[next] += each);
        }
    }
    new
}

/// Adds to each cell with trees what its run in one direction kills.
fn add_runs(kills: &mut [usize], trees: &[usize], step: isize, reach: usize) {
    let mut stretches = vec![Stretch::default(); trees.len()];
    for index in 0..trees.len() {
        // The cell ahead must come first.
        let at = if step < 0 { index } else { trees.len() - 1 - index };
        if trees[at] > 0 {
            let run = stretches[ahead(at, step, 1)];
            stretches[at] = Stretch { cells: run.cells + 1, trees: run.trees + trees[at] };
            kills[at] += run.trees;
            if run.cells > reach {
                kills[at] -= stretches[ahead(at, step, reach + 1)].trees;
            }
        }
    }
}

fn ahead(at: usize, step: isize, steps: usize) -> usize {
    at.wrapping_add_signed(step * steps.cast_signed())
}
