//! Inputs that attack the rules.

use std::ops::RangeInclusive;

use turnwise_core::prelude::*;

use crate::forest::{Forest, Golem, START_ROW};
use crate::input::{COLS, Expedition, GOLEMS, ROWS, Start};
use crate::model::RIGHT;

/// How many piles are drawn in search of a rare situation.
const MOST_DRAWS: usize = 60;

pub(crate) fn profiles() -> Vec<Profile<Expedition>> {
    Profiles::new()
        .search("scattered", text!("about-scattered"), |random| {
            let (rows, cols) = (random.sized(ROWS.range()), random.sized(COLS.range()));
            let count = random.sized(1..=200);
            scattered(random, rows, cols, count)
        })
        .search("overflowing", text!("about-overflowing"), |random| {
            let (rows, cols) = (random.sized(5..=9), random.sized(5..=12));
            let count = random.sized(8..=200);
            scattered(random, rows, cols, count)
        })
        .search("slopes", text!("about-slopes"), |random| {
            let (rows, cols) = (random.sized(6..=30), random.sized(7..=30));
            let count = random.sized(5..=150);
            let columns: Vec<usize> =
                (0..random.range(1..=3)).map(|_| random.range(1..=cols - 2)).collect();
            from_columns(random, (rows, cols), count, &columns)
        })
        .search("full-to-the-top", text!("about-full-to-the-top"), |random| {
            pile_with(random, happens!("first-move-rolls"), 5..=8)
        })
        .search("overhangs", text!("about-overhangs"), |random| {
            pile_with(random, happens!("overhang"), 8..=13)
        })
        .search("staircases", text!("about-staircases"), |random| {
            pile_with(random, happens!("roll-drop-roll"), 8..=13)
        })
        .search("detours", text!("about-detours"), |random| {
            pile_with(random, happens!("needs-north"), 8..=13)
        })
        .limit("tallest", text!("about-tallest"), |random| {
            let cols = random.range(5..=9);
            scattered(random, ROWS.most, cols, GOLEMS.most)
        })
        .limit("widest", text!("about-widest"), |random| {
            let rows = random.range(5..=9);
            scattered(random, rows, COLS.most, GOLEMS.most)
        })
        .limit("corners", text!("about-corners"), |random| {
            from_columns(random, (ROWS.most, COLS.most), GOLEMS.most, &[1, COLS.most - 2])
        })
        .heavy("largest", text!("about-largest"), |random| {
            scattered(random, ROWS.most, COLS.most, GOLEMS.most)
        })
        .heavy("long-walks", text!("about-long-walks"), long_walks)
        .finish()
}

/// Each exit leads into the longest chain of golems that it can. A search that marks a cell only
/// when it leaves the queue doubles its work wherever an exit touches two cells of the next golem.
fn long_walks(random: &mut Random) -> Expedition {
    let mut expedition = scattered(random, ROWS.most, COLS.most, GOLEMS.most);
    let mut forest = Forest::new(expedition.rows, expedition.cols);
    // The length of the chain that starts at each golem, by its number.
    let mut chains = vec![0];
    for (number, start) in (1..).zip(&mut expedition.starts) {
        let landings = random.shuffled(Direction::CLOCKWISE).into_iter().map(|exit| {
            let golem = Golem { number, centre: Pos::new(START_ROW, start.col), exit };
            let golem = RIGHT.bring_down(&forest, golem, 0, &mut Trace::silent());
            let beside = forest.cells.neighbours(golem.exit_cell()).flat_map(|at| forest.cells[at]);
            (exit, golem, beside.map(|part| chains[usize::from(part.golem)]).max().unwrap_or(0))
        });
        let (exit, golem, chain) = landings.max_by_key(|&(.., chain)| chain).expect("four exits");
        start.exit = exit;
        chains.push(chain + 1);
        if (RIGHT.sticks_out)(golem.centre) { forest.empty() } else { forest.settle(golem) }
    }
    expedition
}

/// About enough golems to fill a forest, and a few more to show where the last ones went wrong.
/// Whether a pile has an overhang or a detour is hard to arrange, and cheap to find out.
fn pile_with(
    random: &mut Random,
    has_event: fn(&Expedition) -> bool,
    sides: RangeInclusive<usize>,
) -> Expedition {
    let pile = |random: &mut Random| {
        let (rows, cols) = (random.range(sides.clone()), random.range(sides.clone()));
        let count = rows * cols / 8 + random.sized(1..=40);
        scattered(random, rows, cols, count)
    };
    random.retry(MOST_DRAWS, pile, has_event)
}

fn scattered(random: &mut Random, rows: usize, cols: usize, count: usize) -> Expedition {
    from_columns(random, (rows, cols), count, &Vec::from_iter(1..cols - 1))
}

fn from_columns(
    random: &mut Random,
    (rows, cols): (usize, usize),
    count: usize,
    columns: &[usize],
) -> Expedition {
    let start = |_| Start { col: random.pick(columns), exit: random.pick(&Direction::CLOCKWISE) };
    Expedition { rows, cols, starts: (0..count).map(start).collect() }
}
