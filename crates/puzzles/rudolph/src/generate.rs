//! Generated games. With powers drawn evenly, most collisions throw a Santa out before he can shove
//! anyone. So most games have small powers and a crowd, and are drawn until a rare event happens.

use turnwise_core::prelude::*;

use crate::game::{SANTAS, SIDE, Setup, TURNS};
use crate::model::played;

/// Most games on a small board are over by then, and the others go round in circles.
const SHORT_GAME: usize = 60;
const TRIES: usize = 40;

type HasEvent = fn(&Setup) -> bool;

const SHOVES: [HasEvent; 3] =
    [happens!("row-of-shoves"), happens!("shoved-off"), happens!("diagonal-shove")];
const STUNS: [HasEvent; 3] =
    [happens!("bounce-on-waking"), happens!("hit-while-stunned"), happens!("shoved-while-stunned")];
const TIES: [HasEvent; 3] = [happens!("column-tie"), happens!("row-tie"), happens!("step-tie")];

pub(crate) fn profiles() -> Vec<Profile<Setup>> {
    Profiles::new()
        .search("crowded", text!("about-crowded"), crowded)
        .search("shoves", text!("about-shoves"), |random| crowded_with(random, SHOVES))
        .search("stuns", text!("about-stuns"), |random| crowded_with(random, STUNS))
        .search("ties", text!("about-ties"), |random| crowded_with(random, TIES))
        .search("opposite-corners", text!("about-opposite-corners"), |random| {
            let (side, count) = (random.sized(6..=20), random.sized(1..=6));
            Setup { turns: random.range(1..=3 * side), ..far_apart(random, side, count) }
        })
        .search("any", text!("about-any"), |random| {
            let (side, count) = (random.sized(SIDE.range()), random.sized(SANTAS.range()));
            Setup { turns: random.sized(1..=200), ..scattered(random, side, count, side) }
        })
        .limit("largest", text!("about-largest"), |random| {
            scattered(random, SIDE.most, SANTAS.most, 12)
        })
        .limit("strongest", text!("about-strongest"), |random| {
            let setup = scattered(random, SIDE.most, SANTAS.most, 1);
            Setup { rudolph_power: SIDE.most, santa_power: SIDE.most, ..setup }
        })
        .limit("remote-santas", text!("about-remote-santas"), |random| {
            let mut setup = far_apart(random, SIDE.most, 8);
            setup.santas[0].1 = Pos::new(SIDE.most / 2, SIDE.most / 2);
            setup
        })
        .limit("packed", text!("about-packed"), |random| scattered(random, 6, SANTAS.most, 2))
        .heavy("longest", text!("about-longest"), |random| {
            let draw = |random: &mut Random| scattered(random, SIDE.most, SANTAS.most, 3);
            random.retry(TRIES, draw, |setup| played(setup).turn == TURNS.most)
        })
        .strict("remote-target", text!("about-remote-target"), |random| {
            let count = random.sized(SANTAS.range());
            Setup { turns: random.sized(40..=200), ..far_apart(random, SIDE.most, count) }
        })
        .finish()
}

fn crowded(random: &mut Random) -> Setup {
    let (side, count) = (random.sized(4..=12) - random.range(0..=1), random.sized(4..=SANTAS.most));
    let count = random.range(count / 2..=count + 2).min(SANTAS.most);
    Setup { turns: random.sized(5..=SHORT_GAME), ..scattered(random, side, count, 3) }
}

/// A crowded game in which, most likely, one of these events happens.
fn crowded_with(random: &mut Random, events: [HasEvent; 3]) -> Setup {
    let has_event = random.pick(&events);
    random.retry(TRIES, crowded, has_event)
}

/// Up to `count` Santas anywhere.
fn scattered(random: &mut Random, side: usize, count: usize, strongest: usize) -> Setup {
    let cells = random.sample(count + 1, Pos::all(side, side));
    furnished(random, side, cells[0], &cells[1..], strongest)
}

/// Rudolph in any corner, and the Santas around the opposite one.
fn far_apart(random: &mut Random, side: usize, count: usize) -> Setup {
    let (row, col) = (random.pick(&[0, side - 1]), random.pick(&[0, side - 1]));
    let (rudolph, corner) = (Pos::new(row, col), Pos::new(side - 1 - row, side - 1 - col));
    let mut cells = random.shuffled(Pos::all(side, side));
    cells.sort_by_key(|pos| pos.distance(corner));
    furnished(random, side, rudolph, &cells[..count], 3)
}

/// The longest game from these cells. The Santas are numbered at random, and half of the time they
/// are listed out of order.
fn furnished(
    random: &mut Random,
    side: usize,
    rudolph: Pos,
    at: &[Pos],
    strongest: usize,
) -> Setup {
    let mut santas: Vec<_> = (1..).zip(random.shuffled(at.iter().copied())).collect();
    if random.chance(50) {
        random.shuffle(&mut santas);
    }
    let (rudolph_power, santa_power) = (random.range(1..=strongest), random.range(1..=strongest));
    Setup { side, turns: TURNS.most, rudolph_power, santa_power, rudolph, santas }
}
