//! Generated games. In a uniform one the seeker never turns back, or has by then caught everyone
//! that it can. So most profiles use small boards, with trees that keep the hiders in the game.

use turnwise_core::prelude::*;

use crate::input::{FIRST_WAYS, SIDE, Setup, TURNS, Walker, centre};

/// The largest board on which the seeker gets to (1,1).
const LARGEST_FINISHED: usize = 9;
/// How often a profile draws for a game with its event.
const TRIES: usize = 30;

pub(crate) fn profiles() -> Vec<Profile<Setup>> {
    Profiles::new()
        .search("scattered", text!("about-scattered"), |random| {
            let side = odd_side(random, 15);
            let (hiders, tree_percent) = (random.sized(1..=side * side), random.range(0..=50));
            Setup { turns: random.sized(TURNS.range()), ..game(random, side, hiders, tree_percent) }
        })
        .search("crowds", text!("about-crowds"), |random| {
            random.retry(TRIES, crowded, happens!("crowd-caught"))
        })
        .search("way-back", text!("about-way-back"), |random| {
            random.retry(TRIES, wooded, happens!("late-catch"))
        })
        .search("about-turn", text!("about-about-turn"), |random| {
            random.retry(TRIES, wooded, happens!("catch-from-corner"))
        })
        .search("second-trip", text!("about-second-trip"), |random| {
            let draw = |random: &mut Random| dense_wood(random, SIDE.least);
            random.retry(TRIES, draw, happens!("second-trip-catch"))
        })
        .limit("round-trip", text!("about-round-trip"), |random| dense_wood(random, 7))
        .limit("last-way-back", text!("about-last-way-back"), |random| {
            dense_wood(random, LARGEST_FINISHED)
        })
        .limit("largest-board", text!("about-largest-board"), largest)
        .heavy("max-hiders", text!("about-max-hiders"), |random| {
            game(random, SIDE.most, usize::MAX, 50)
        })
        .finish()
}

fn crowded(random: &mut Random) -> Setup {
    let (side, tree_percent) = (odd_side(random, LARGEST_FINISHED), random.range(10..=60));
    Setup { turns: random.sized(8..=60), ..game(random, side, side * side * 3 / 4, tree_percent) }
}

/// A game that goes on at least until the seeker is on (1,1).
fn wooded(random: &mut Random) -> Setup {
    let side = random.pick(&[SIDE.least, SIDE.least, SIDE.least, 7]);
    Setup { turns: random.range(side * side - 1..=TURNS.most), ..dense_wood(random, side) }
}

fn dense_wood(random: &mut Random, side: usize) -> Setup {
    let (hiders, tree_percent) =
        (random.range(side * side / 2..=side * side), random.range(50..=85));
    game(random, side, hiders, tree_percent)
}

/// Only the middle matters to the answer. The corners use the first and last indices.
fn largest(random: &mut Random) -> Setup {
    let (side, last) = (SIDE.most, SIDE.most - 1);
    let is_corner = |pos: Pos| [0, last].contains(&pos.row) && [0, last].contains(&pos.col);
    let is_kept = |pos: Pos| is_corner(pos) || pos.distance(centre(side)) <= 12;
    let mut setup = game(random, side, usize::MAX, 50);
    setup.hiders.retain(|hider| is_kept(hider.pos));
    setup.trees.retain(|&tree| is_kept(tree));
    setup
}

fn odd_side(random: &mut Random, most: usize) -> usize {
    2 * random.sized(SIDE.least / 2..=most / 2) + 1
}

/// The most turns, with as many of `hiders` as there is room for.
fn game(random: &mut Random, side: usize, hiders: usize, tree_percent: usize) -> Setup {
    let starts = random.sample(hiders, Pos::all(side, side).filter(|&pos| pos != centre(side)));
    let hider = |pos| Walker { pos, facing: random.pick(&FIRST_WAYS) };
    let hiders = starts.into_iter().map(hider).collect();
    let trees = random.sample((side * side * tree_percent / 100).max(1), Pos::all(side, side));
    Setup { side, turns: TURNS.most, hiders, trees }
}
