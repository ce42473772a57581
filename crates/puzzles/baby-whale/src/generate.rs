//! Generated seas. The route of a trip shows in the answer only if it can end in two ways, on a cell
//! that can be left in two ways. That is rare, so some profiles draw until it matters.

use turnwise_core::prelude::*;

use crate::input::{SIDE, Sea};
use crate::mistakes::{FIRST_FOUND, LAST_STEP_ALONE, OTHER_ROUTE};
use crate::model::Rules;

/// Most programs search the whole sea twice for each trip, so searches stay on smaller ones.
const MOST_SEARCHED_SIDE: usize = 16;
const LAST: usize = SIDE.most - 1;

pub(crate) fn profiles() -> Vec<Profile<Sea>> {
    Profiles::new()
        .search("scattered", text!("about-scattered"), |random| {
            let (side, percent) = (random.sized(2..=MOST_SEARCHED_SIDE), random.range(0..=40));
            scattered(random, side, percent)
        })
        .search("ties", text!("about-ties"), |random| exposing(random, FIRST_FOUND))
        .search("routes", text!("about-routes"), |random| exposing(random, OTHER_ROUTE))
        .search("last-steps", text!("about-last-steps"), |random| exposing(random, LAST_STEP_ALONE))
        .search("channels", text!("about-channels"), |random| {
            let side = random.sized(3..=MOST_SEARCHED_SIDE);
            channels(random, side)
        })
        .limit("far-corner", text!("about-far-corner"), |random| {
            let reefs = scattered(random, SIDE.most, 10).reefs;
            let edge = (0..SIDE.most).map(|col| (Pos::new(LAST, col), false));
            launched(random, reefs.with(edge), Pos::new(LAST, LAST))
        })
        .limit("long-way-back", text!("about-long-way-back"), long_way_back)
        .heavy("max-reefs", text!("about-max-reefs"), |random| scattered(random, SIDE.most, 25))
        .strict("one-cell", text!("about-one-cell"), |random| {
            let side = random.sized(SIDE.least..=5);
            let start = random.pos(side, side);
            launched(random, Grid::new(side, side, true), start)
        })
        .finish()
}

fn exposing(random: &mut Random, mistake: Rules) -> Sea {
    let draw = |random: &mut Random| {
        let (side, percent) = (random.sized(5..=12), random.range(5..=25));
        scattered(random, side, percent)
    };
    random.retry(30, draw, exposes!(mistake))
}

/// The whale starts in the largest stretch of water, so that little has to be filled in.
fn scattered(random: &mut Random, side: usize, percent: usize) -> Sea {
    let spared = random.pos(side, side);
    let reefs = Grid::from_fn(side, side, |pos| random.chance(percent) && pos != spared);
    let waters = reefs.regions(|a, b| a == b).into_iter().filter(|cells| !reefs[cells[0]]);
    let start = random.pick(&waters.max_by_key(Vec::len).expect("the spared cell"));
    launched(random, reefs, start)
}

/// Opens each cell that would touch the water on one side only, and a few that make loops.
fn channels(random: &mut Random, side: usize) -> Sea {
    let start = random.pos(side, side);
    let mut reefs = Grid::new(side, side, true).with([(start, false)]);
    let mut shore: Vec<Pos> = reefs.neighbours(start).collect();
    while !shore.is_empty() {
        let pos = shore.swap_remove(random.range(0..=shore.len() - 1));
        let wet_sides = reefs.neighbours(pos).filter(|&next| !reefs[next]).count();
        if reefs[pos] && (wet_sides == 1 || random.chance(5)) {
            reefs[pos] = false;
            shore.extend(reefs.neighbours(pos));
        }
    }
    launched(random, reefs, start)
}

/// One winding channel. The whale starts half way, and has to come back for the other half.
fn long_way_back(random: &mut Random) -> Sea {
    let start = Pos::new(24, random.range(0..=LAST));
    launched(random, Grid::serpentine(SIDE.most), start)
}

fn launched(random: &mut Random, reefs: Grid<bool>, start: Pos) -> Sea {
    Sea { reefs, start, facing: random.pick(&Direction::ALL) }.connected()
}
