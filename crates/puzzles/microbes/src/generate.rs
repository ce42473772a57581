//! Generated studies. Rectangles of any size soon wipe the dish, so most profiles keep them small
//! enough for colonies to last and be bitten into odd shapes.

use std::ops::RangeInclusive;

use turnwise_core::prelude::*;

use crate::input::{EXPERIMENTS, SIDE, Study};
use crate::mistakes::NEEDS_ITS_CORNER;

/// Python programs try every place for every colony, so searches stay on smaller studies.
const MOST_SEARCHED_SIDE: usize = 10;
const MOST_SEARCHED_EXPERIMENTS: usize = 20;

pub(crate) fn profiles() -> Vec<Profile<Study>> {
    Profiles::new()
        .search("any-rectangles", text!("about-any-rectangles"), |random| {
            let (side, count) = (random.sized(SIDE.range()), random.sized(EXPERIMENTS.range()));
            study(random, side, count, 1..=side)
        })
        .search("bites", text!("about-bites"), bites)
        .search("jigsaw", text!("about-jigsaw"), |random| {
            random.retry(8, bites, exposes!(NEEDS_ITS_CORNER))
        })
        .search("ties", text!("about-ties"), |random| {
            let (side, count) = sizes(random);
            study(random, side, count, 1..=2)
        })
        .search("knives", text!("about-knives"), knives)
        .limit("largest", text!("about-largest"), |random| {
            study(random, SIDE.most, EXPERIMENTS.most, 2..=8)
        })
        .limit("crumbs", text!("about-crumbs"), |random| {
            study(random, SIDE.most, EXPERIMENTS.most, 1..=2)
        })
        .limit("whole-dish", text!("about-whole-dish"), |random| {
            let mut study = study(random, SIDE.most, 12, 1..=9);
            study.drops[2] = Rect::new(Pos::new(0, 0), SIDE.most, SIDE.most);
            study
        })
        .heavy("max-crowded", text!("about-max-crowded"), |random| {
            study(random, SIDE.most, EXPERIMENTS.most, 1..=4)
        })
        .finish()
}

fn sizes(random: &mut Random) -> (usize, usize) {
    (random.sized(3..=MOST_SEARCHED_SIDE), random.sized(3..=MOST_SEARCHED_EXPERIMENTS))
}

fn bites(random: &mut Random) -> Study {
    let (side, count) = sizes(random);
    study(random, side, count, 1..=side / 2 + 1)
}

fn knives(random: &mut Random) -> Study {
    let (side, count) = sizes(random);
    let drop = |index: usize| {
        let length = random.range(1..=side);
        let (rows, cols) = match index % 4 {
            0 => (random.range(2..=side), random.range(2..=side)),
            _ => random.pick(&[(1, length), (length, 1)]),
        };
        anywhere(random, side, rows, cols)
    };
    Study { side, drops: (0..count).map(drop).collect() }
}

fn study(random: &mut Random, side: usize, count: usize, lengths: RangeInclusive<usize>) -> Study {
    let drop = |_| {
        let (rows, cols) = (random.range(lengths.clone()), random.range(lengths.clone()));
        anywhere(random, side, rows, cols)
    };
    Study { side, drops: (0..count).map(drop).collect() }
}

fn anywhere(random: &mut Random, side: usize, rows: usize, cols: usize) -> Rect {
    Rect::new(random.pos(side + 1 - rows, side + 1 - cols), rows, cols)
}
