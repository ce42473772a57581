//! Generated plans. Seedlings soon fill every gap, and what poison does shows only years later. So
//! most profiles draw again until the wrong rule that they attack would change the answer.

use turnwise_core::prelude::*;

use crate::input::{Cell, DURATION, MOST_TREES, Plan, REACH, SIDE, YEARS};
use crate::mistakes::{CROSSES_EMPTY, CROSSES_POISON, ERASES_WALLS, SPARES_STOP};
use crate::model::{RIGHT, Rules, poison};

/// Longer games are left to the limit profiles, because Python takes long over them.
const MOST_SEARCH_YEARS: usize = 40;
const MOST_DRAWS: usize = 40;
const NOT_RENEWED: Rules = Rules {
    poison: |forest, pos| {
        if !forest.is_poisoned(pos) {
            poison(forest, pos);
        }
    },
    ..RIGHT
};

pub(crate) fn profiles() -> Vec<Profile<Plan>> {
    Profiles::new()
        .search("scattered", text!("about-scattered"), scattered)
        .search("extinction", text!("about-extinction"), |random| {
            let draw = |random: &mut Random| {
                let (side, walls) = (random.sized(SIDE.range()), random.pick(&[0, 60, 85]));
                let most = if walls == 0 { 3 } else { MOST_TREES };
                let cells = board(random, side, walls, 15, most);
                plan(random, cells)
            };
            random.retry(MOST_DRAWS, draw, happens!("no-trees-left"))
        })
        .search("gaps", text!("about-gaps"), |random| decisive(random, CROSSES_EMPTY))
        .search("old-poison", text!("about-old-poison"), |random| decisive(random, CROSSES_POISON))
        .search("run-ends", text!("about-run-ends"), |random| {
            let other = random.pick(&[SPARES_STOP, NOT_RENEWED]);
            decisive(random, other)
        })
        .search("walls", text!("about-walls"), |random| decisive(random, ERASES_WALLS))
        .search("ties", text!("about-ties"), ties)
        .limit("longest-run", text!("about-longest-run"), longest_run)
        .limit("longest-poison", text!("about-longest-poison"), |random| {
            let cells = board(random, 12, 10, 60, MOST_TREES);
            Plan { cells, years: random.range(25..=40), reach: 1, duration: DURATION.most }
        })
        .limit("most-years", text!("about-most-years"), |random| {
            let draw = |random: &mut Random| {
                let cells = board(random, 8, 10, 60, MOST_TREES);
                Plan { cells, years: YEARS.most, reach: random.range(1..=3), duration: 1 }
            };
            random.retry(MOST_DRAWS, draw, |plan| !happens!(plan, "no-trees-left"))
        })
        .heavy("full-forest", text!("about-full-forest"), |random| {
            let cells = board(random, SIDE.most, 0, 100, MOST_TREES);
            Plan { cells, years: YEARS.most, reach: REACH.most, duration: 1 }
        })
        .strict("treeless", text!("about-treeless"), |random| {
            let side = random.sized(SIDE.range());
            let cells = board(random, side, 20, 0, MOST_TREES);
            plan(random, cells)
        })
        .finish()
}

/// Draws until the other rules give another answer.
fn decisive(random: &mut Random, other: Rules) -> Plan {
    random.retry(MOST_DRAWS, scattered, exposes!(other))
}

fn scattered(random: &mut Random) -> Plan {
    let side = random.sized(SIDE.range());
    let (walls, wooded) = (random.pick(&[0, 10, 20, 35]), random.pick(&[15, 30, 60, 90]));
    let most = random.pick(&[3, 20, MOST_TREES, MOST_TREES]);
    let cells = board(random, side, walls, wooded, most);
    plan(random, cells)
}

/// Two stray walls break the symmetry, so that the choice between mirrored cells matters.
fn ties(random: &mut Random) -> Plan {
    let (side, most) = (random.sized(SIDE.range()), random.pick(&[1, 2, 12]));
    let half = board(random, side, 15, 50, most);
    let mirror: fn(Pos, usize) -> Pos = match random.chance(50) {
        true => |pos, _| Pos::new(pos.col, pos.row),
        false => |pos, side| Pos::new(pos.row, side - 1 - pos.col),
    };
    let mirrored = Grid::from_fn(side, side, |pos| half[pos.min(mirror(pos, side))]);
    let cells = mirrored.with([(); 2].map(|()| (random.pos(side, side), Cell::Wall)));
    plan(random, cells)
}

/// The first spray kills the whole diagonal only if it runs 19 cells, from corner to corner.
fn longest_run(random: &mut Random) -> Plan {
    let diagonal = (0..SIDE.most).map(|index| (Pos::new(index, index), Cell::Ground(MOST_TREES)));
    let cells = Grid::new(SIDE.most, SIDE.most, Cell::Wall).with(diagonal);
    let stray = (Pos::new(SIDE.most - 1, 0), Cell::Ground(random.range(1..=MOST_TREES)));
    Plan { cells: cells.with([stray]), years: random.range(1..=2), reach: REACH.most, duration: 1 }
}

/// About `walls` cells in 100 are walls, and about `wooded` in 100 of the others have trees.
fn board(random: &mut Random, side: usize, walls: usize, wooded: usize, most: usize) -> Grid<Cell> {
    Grid::from_fn(side, side, |_| match random.chance(walls) {
        true => Cell::Wall,
        false if random.chance(wooded) => Cell::Ground(random.range(1..=most)),
        false => Cell::EMPTY,
    })
}

fn plan(random: &mut Random, cells: Grid<Cell>) -> Plan {
    let years = random.sized(1..=MOST_SEARCH_YEARS) + random.range(0..=4);
    let longest = random.pick(&[2, 4, REACH.most]);
    let slowest = random.pick(&[2, 3, DURATION.most]);
    Plan { cells, years, reach: random.range(1..=longest), duration: random.range(1..=slowest) }
}
