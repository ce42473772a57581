//! The laser's route. A board has at most 100 cells, so a set of them is one number with a bit for
//! each, and a search takes a step from all of them at once.

use turnwise_core::prelude::*;

#[derive(Clone, Copy)]
pub(crate) struct Aim {
    pub(crate) attacker: Pos,
    pub(crate) target: Pos,
}

/// Cells in reading order, from the lowest bit.
type Cells = u128;

/// The shortest route over standing turrets that comes first in this order of directions.
pub(crate) fn shortest(power: &Grid<usize>, aim: Aim, order: [Direction; 4]) -> Option<Vec<Pos>> {
    let only = |pos: Pos| -> Cells { 1 << (pos.row * power.cols() + pos.col) };
    let standing = power.cells().iter().rfold(0, |set, &power| set << 1 | Cells::from(power > 0));
    let spread = spreader(power.rows(), power.cols());

    // For each distance below the attacker's, the turrets that are no further from the target.
    let mut within = Vec::with_capacity(power.rows() + power.cols());
    let mut reached = only(aim.target);
    while reached & only(aim.attacker) == 0 {
        within.push(reached);
        let further = spread(reached) & standing & !reached;
        if further == 0 {
            return None;
        }
        reached |= further;
    }

    let mut route = Vec::with_capacity(within.len() + 1);
    let mut pos = aim.attacker;
    route.push(pos);
    for nearer in within.into_iter().rev() {
        let mut steps = order.into_iter().map(|way| power.wrapping_step(pos, way));
        pos = steps.find(|&next| nearer & only(next) != 0)?;
        route.push(pos);
    }
    Some(route)
}

/// Gives the side neighbours of a set of cells, across the edges too. Bits beyond the board may
/// be set as well.
fn spreader(rows: usize, cols: usize) -> impl Fn(Cells) -> Cells {
    let first_col = (0..rows).fold(0, |set: Cells, _| set << cols | 1);
    let (last_col, to_last_row) = (first_col << (cols - 1), (rows - 1) * cols);
    move |cells| {
        let right = (cells & !last_col) << 1 | (cells & last_col) >> (cols - 1);
        let left = (cells & !first_col) >> 1 | (cells & first_col) << (cols - 1);
        let down = cells << cols | cells >> to_last_row;
        let up = cells >> cols | cells << to_last_row;
        right | down | left | up
    }
}
