//! Generated games. Most small uniform ones score nothing, so the profiles aim their spells where
//! runs will join.

use turnwise_core::prelude::*;

use crate::input::{MARBLES, Marble, SIDE, SPELLS, Spell, Storm, capacity};
use crate::solve::{number_at, score};

/// The lengths of runs to choose among, and the number of colours.
type Mix = (&'static [usize], usize);

const ANY_RUNS: Mix = (&[1, 2, 3], 3);
const LONG_RUNS: Mix = (&[1, 2, 2, 3, 3, 3], 2);
const TRIPLES: Mix = (&[2, 3, 3, 3, 3], 2);
const SINGLES: &[usize] = &[1, 1, 1, 1, 2];

pub(crate) fn profiles() -> Vec<Profile<Storm>> {
    Profiles::new()
        .search("scoring", text!("about-scoring"), |random| scoring(random, ANY_RUNS))
        .search("shrinking", text!("about-shrinking"), |random| scoring(random, TRIPLES))
        .search("overflowing", text!("about-overflowing"), |random| {
            let (side, spells) = (2 * random.sized(1..=12) + 1, 1 + random.sized(1..=20));
            let draw = |random: &mut _| game(random, side, capacity(side), (SINGLES, 2), spells);
            random.retry(10, draw, |storm| score(storm) > 0)
        })
        .search("endings", text!("about-endings"), |random| {
            let (side, count) = (2 * random.sized(1..=4) + 1, random.range(0..=8));
            let spells = random.sized(1..=6);
            game(random, side, count, LONG_RUNS, spells)
        })
        .search("neighbouring-blasts", text!("about-neighbouring-blasts"), |random| {
            random.retry(100, joining, happens!("neighbouring-blasts"))
        })
        .limit("empty-for-long", text!("about-empty-for-long"), |random| {
            let (side, count) = (random.pick(&[3, 5, 7, SIDE.most]), random.pick(&[0, 0, 1, 5]));
            game(random, side, count, LONG_RUNS, SPELLS.most)
        })
        .limit("last-cells", text!("about-last-cells"), |random| {
            random.retry(5, last_cells, last_spell_scores)
        })
        .heavy("max-full", text!("about-max-full"), |random| {
            game(random, SIDE.most, MARBLES.most, ANY_RUNS, SPELLS.most)
        })
        .heavy("max-waves", text!("about-max-waves"), max_waves)
        .finish()
}

fn game(random: &mut Random, side: usize, count: usize, mix: Mix, spells: usize) -> Storm {
    let ((lengths, colours), palette) = (mix, random.shuffled(1..=3));
    let (mut marbles, mut colour) = (Vec::new(), 0);
    while marbles.len() < count {
        colour = (colour + random.range(1..=colours - 1)) % colours;
        marbles.extend([palette[colour]].repeat(random.pick(lengths)));
    }
    marbles.truncate(count);
    Storm { side, marbles, spells: (0..spells).map(|_| spell(random, side)).collect() }
}

fn spell(random: &mut Random, side: usize) -> Spell {
    let any_reach = random.range(1..=side / 2);
    Spell { direction: random.pick(&Direction::ALL), reach: random.pick(&[any_reach, side / 2]) }
}

fn scoring(random: &mut Random, mix: Mix) -> Storm {
    let (side, spells) = (2 * random.sized(1..=SIDE.most / 2) + 1, random.sized(1..=SPELLS.most));
    let draw = |random: &mut Random| {
        let count = random.range(capacity(side) / 3..=capacity(side));
        game(random, side, count, mix, spells)
    };
    random.retry(10, draw, |storm| score(storm) > 0)
}

/// Two colours, with each cell of the first strike between two runs of the same one.
fn joining(random: &mut Random) -> Storm {
    let side = 2 * random.sized(2..=5) + 1;
    let first = Spell { direction: random.pick(&Direction::ALL), reach: side / 2 };
    let (struck, palette) = (struck_by(first), random.shuffled(1..=3));
    let mut marbles = Vec::new();
    while marbles.len() < capacity(side) {
        let colour = if marbles.last() == Some(&palette[0]) { palette[1] } else { palette[0] };
        // A run stops short of a struck cell, which is a run of its own.
        let room = (1..=3).position(|ahead| struck.contains(&(marbles.len() + ahead))).unwrap_or(3);
        marbles.extend([colour].repeat(random.pick(LONG_RUNS.0).min(room.max(1))));
    }
    marbles.truncate(capacity(side));
    let later = (0..random.range(0..=1)).map(|_| spell(random, side));
    Storm { side, marbles, spells: [first].into_iter().chain(later).collect() }
}

/// The first spell sets off nested pairs that take in the very last cell.
fn last_cells(random: &mut Random) -> Storm {
    let mut storm = game(random, SIDE.most, MARBLES.most, (SINGLES, 3), SPELLS.most);
    storm.spells[0] = Spell { direction: Direction::Up, reach: SIDE.most / 2 };
    let struck = number_at(Direction::Up, SIDE.most / 2) - 1;
    let arm = MARBLES.most - 1 - struck;
    for away in 1..=arm {
        let colour = 1 + (away.div_ceil(2) % 2) as Marble;
        (storm.marbles[struck - away], storm.marbles[struck + away]) = (colour, colour);
    }
    let before = struck - arm - 1;
    (storm.marbles[struck], storm.marbles[before]) = (3, 3);
    storm.marbles[before - 1] = if storm.marbles[before - 2] == 1 { 2 } else { 1 };
    storm
}

fn last_spell_scores(storm: &Storm) -> bool {
    let spells = storm.spells[..storm.spells.len() - 1].to_vec();
    score(storm) > score(&Storm { spells, ..storm.clone() })
}

/// Pairs of alternating colours, mirrored around the last cell of the first strike.
fn max_waves(random: &mut Random) -> Storm {
    let first = Spell { direction: Direction::Up, reach: 17 };
    let struck = struck_by(first);
    let inner = struck[first.reach - 1] - first.reach;
    let mut places = (0..inner).rev().chain(0..);
    let mut paired = || 1 + (places.next().unwrap_or(0) / 2 % 2) as Marble;
    let colour = |cell| if struck.contains(&cell) { 3 } else { paired() };
    let marbles = (1..=MARBLES.most).map(colour).collect();
    let later = (1..SPELLS.most).map(|_| spell(random, SIDE.most));
    Storm { side: SIDE.most, marbles, spells: [first].into_iter().chain(later).collect() }
}

fn struck_by(spell: Spell) -> Vec<usize> {
    (1..=spell.reach).map(|steps| number_at(spell.direction, steps)).collect()
}
