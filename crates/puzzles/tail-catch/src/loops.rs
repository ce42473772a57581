//! The shapes of loops. One is built as the outline of the cells that it encloses:
//!
//! ```text
//! o o o o
//! o x x o
//! o x o o
//! o o o
//! ```

use std::iter::successors;

use turnwise_core::prelude::*;

/// A cell that keeps the track from being separate, closed loops, and how many others it touches.
pub(crate) fn first_flaw(is_track: &Grid<bool>) -> Option<(Pos, usize)> {
    let cells = is_track.positions().filter(|&pos| is_track[pos]);
    cells.map(|pos| (pos, links(is_track, pos).count())).find(|&(_, count)| count != 2)
}

/// The cells of a flawless loop in order, from two that are neighbours.
pub(crate) fn follow(is_track: &Grid<bool>, first: Pos, second: Pos) -> Vec<Pos> {
    let onwards = |&(from, to): &(Pos, Pos)| {
        let next = links(is_track, to).find(|&next| next != from)?;
        (to != first).then_some((to, next))
    };
    successors(Some((first, second)), onwards).map(|(from, _)| from).collect()
}

/// The cells around `inside` in order, if they make one flawless loop on the board.
pub(crate) fn outline(side: usize, inside: &[Pos]) -> Option<Vec<Pos>> {
    let mut is_track = Grid::new(side, side, false);
    for pos in inside {
        for way in Compass::CLOCKWISE {
            let next = is_track.jump(*pos, way, 1)?;
            is_track[next] = true;
        }
    }
    let is_track = is_track.with(inside.iter().map(|&pos| (pos, false)));
    if first_flaw(&is_track).is_some() {
        return None;
    }
    let cells = is_track.find_all(|&is_track| is_track);
    let first = *cells.first()?;
    let track = follow(&is_track, first, links(&is_track, first).next()?);
    (track.len() == cells.len()).then_some(track)
}

fn links(is_track: &Grid<bool>, of: Pos) -> impl Iterator<Item = Pos> {
    is_track.neighbours(of).filter(|&next| is_track[next])
}
