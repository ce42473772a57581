//! Generated games. Most small uniform ones score nothing, so the profiles aim their spells where
//! runs will join.

use turnwise_core::Stage::{Heavy, Limit, Search};
use turnwise_core::{Direction, Profile, Random, Trace};

use crate::events::NEIGHBOURING_BLASTS;
use crate::input::{Colour, MAX_SIDE, MAX_SPELLS, Spell, Storm, capacity};
use crate::model::RIGHT;
use crate::solve::score;
use crate::spiral::number_at;

/// The lengths of runs to choose among.
const ANY_RUNS: &[usize] = &[1, 2, 3];
const LONG_RUNS: &[usize] = &[1, 2, 2, 3, 3, 3];
const TRIPLES: &[usize] = &[2, 3, 3, 3, 3];
const SINGLES: &[usize] = &[1, 1, 1, 1, 2];

pub(crate) fn profiles() -> Vec<Profile<Storm>> {
    vec![
        Profile::new(Search, "scoring", "any marbles, in a game that scores", |random| {
            scoring(random, ANY_RUNS, 3)
        }),
        Profile::new(
            Search,
            "shrinking",
            "mostly triples, so that regrouping shortens the line",
            |random| scoring(random, TRIPLES, 2),
        ),
        Profile::new(Search, "overflowing", "a full board of mostly single marbles", |random| {
            let (side, spells) = (2 * random.sized(1..=12) + 1, 1 + random.sized(1..=20));
            random.retry(
                10,
                |random| game(random, side, capacity(side), SINGLES, 2, spells),
                |storm| score(storm) > 0,
            )
        }),
        Profile::new(Search, "endings", "few marbles, of which one or none is left", |random| {
            let (side, count, spells) =
                (2 * random.sized(1..=4) + 1, random.range(0..=8), random.sized(1..=6));
            game(random, side, count, LONG_RUNS, 2, spells)
        }),
        Profile::new(
            Search,
            "neighbouring-blasts",
            "two runs next to each other explode in one wave",
            |random| {
                random.retry(100, joining, |storm| {
                    let mut trace = Trace::default();
                    RIGHT.play(storm, &mut trace);
                    trace.events().contains(&NEIGHBOURING_BLASTS)
                })
            },
        ),
        Profile::new(
            Limit,
            "empty-for-long",
            "100 spells, on a line that is empty or soon will be",
            |random| {
                let (side, count) = (random.pick(&[3, 5, 7, MAX_SIDE]), random.pick(&[0, 0, 1, 5]));
                game(random, side, count, LONG_RUNS, 2, MAX_SPELLS)
            },
        ),
        Profile::new(
            Limit,
            "last-cells",
            "49×49, where the outermost ring and the 100th spell score",
            last_cells,
        ),
        Profile::new(Heavy, "max-full", "2,400 marbles and 100 spells", |random| {
            game(random, MAX_SIDE, capacity(MAX_SIDE), ANY_RUNS, 3, MAX_SPELLS)
        }),
        Profile::new(
            Heavy,
            "max-waves",
            "nested pairs that explode in hundreds of waves",
            max_waves,
        ),
    ]
}

fn game(
    random: &mut Random,
    side: usize,
    count: usize,
    lengths: &[usize],
    colours: usize,
    spells: usize,
) -> Storm {
    let palette = random.shuffled(1..=3);
    let mut marbles: Vec<Colour> = Vec::new();
    let mut colour = 0;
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

fn scoring(random: &mut Random, lengths: &[usize], colours: usize) -> Storm {
    let (side, spells) = (2 * random.sized(1..=MAX_SIDE / 2) + 1, random.sized(1..=MAX_SPELLS));
    let draw = |random: &mut Random| {
        let count = random.range(capacity(side) / 3..=capacity(side));
        game(random, side, count, lengths, colours, spells)
    };
    random.retry(10, draw, |storm| score(storm) > 0)
}

/// Two colours, with each cell of the first strike between two runs of the same one.
fn joining(random: &mut Random) -> Storm {
    let side = 2 * random.sized(2..=5) + 1;
    let first = Spell { direction: random.pick(&Direction::ALL), reach: side / 2 };
    let is_struck =
        |cell: usize| (1..=first.reach).any(|steps| number_at(first.direction, steps) == cell);
    let mut marbles: Vec<Colour> = Vec::new();
    for colour in random.shuffled(1..=3)[..2].iter().copied().cycle() {
        let cell = marbles.len() + 1;
        let most = if is_struck(cell) {
            1
        } else {
            (1..3).find(|&ahead| is_struck(cell + ahead)).unwrap_or(3)
        };
        marbles.extend([colour].repeat(random.pick(LONG_RUNS).min(most)));
        if marbles.len() >= capacity(side) {
            break;
        }
    }
    marbles.truncate(capacity(side));
    let later = (0..random.range(0..=1)).map(|_| spell(random, side)).collect();
    Storm { side, marbles, spells: [vec![first], later].concat() }
}

/// The first spell sets off nested pairs that take in the very last cell.
fn last_cells(random: &mut Random) -> Storm {
    let draw = |random: &mut Random| {
        let mut storm = game(random, MAX_SIDE, capacity(MAX_SIDE), SINGLES, 3, MAX_SPELLS);
        storm.spells[0] = Spell { direction: Direction::Up, reach: MAX_SIDE / 2 };
        let struck = number_at(Direction::Up, MAX_SIDE / 2) - 1;
        let arm = capacity(MAX_SIDE) - 1 - struck;
        for away in 1..=arm {
            let colour = 1 + (away.div_ceil(2) % 2) as Colour;
            (storm.marbles[struck - away], storm.marbles[struck + away]) = (colour, colour);
        }
        let before = struck - arm - 1;
        (storm.marbles[struck], storm.marbles[before]) = (3, 3);
        storm.marbles[before - 1] = if storm.marbles[before - 2] == 1 { 2 } else { 1 };
        storm
    };
    let without_last_spell =
        |storm: &Storm| Storm { spells: storm.spells[..MAX_SPELLS - 1].to_vec(), ..storm.clone() };
    random.retry(5, draw, |storm| score(storm) > score(&without_last_spell(storm)))
}

/// Pairs of alternating colours, mirrored around the last cell of the first strike.
fn max_waves(random: &mut Random) -> Storm {
    let first = Spell { direction: Direction::Up, reach: 17 };
    let struck: Vec<usize> =
        (1..=first.reach).map(|steps| number_at(first.direction, steps)).collect();
    let inner = struck[first.reach - 1] - first.reach;
    let mut places = (0..inner).rev().chain(0..);
    let colour = |cell| {
        if struck.contains(&cell) { 3 } else { 1 + (places.next().unwrap_or(0) / 2 % 2) as Colour }
    };
    let marbles = (1..=capacity(MAX_SIDE)).map(colour).collect();
    let later = (1..MAX_SPELLS).map(|_| spell(random, MAX_SIDE));
    Storm { side: MAX_SIDE, marbles, spells: [first].into_iter().chain(later).collect() }
}
