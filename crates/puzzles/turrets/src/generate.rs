//! Generated battles. Uniform ones almost never have a shell or a tie, and the answer is a single
//! power, which hides most wrong choices. So profiles build the situation, and some draw again
//! until the other choice would change the answer.

use turnwise_core::prelude::*;

use crate::input::{Battle, MOST_POWER, SIDE, TURNS, standing};
use crate::mistakes::{
    COLUMN_REVERSED, RECENCY_REVERSED, SPLASH_REPAIRED, TURNS_FROM_ZERO, UP_BEFORE_DOWN,
};
use crate::model::{RIGHT, Rules};

/// Rows and columns.
type Size = (usize, usize);

const LARGEST: Size = (SIDE.most, SIDE.most);
/// Longer games are left to the limit profiles, because Python takes long over them.
const MOST_SEARCH_TURNS: usize = 100;
const MOST_DRAWS: usize = 60;
const LEFT_FIRST: Rules =
    Rules { route: |field, aim| field.route(aim, [Left, Down, Right, Up]), ..RIGHT };

pub(crate) fn profiles() -> Vec<Profile<Battle>> {
    Profiles::new()
        .search("scattered", text!("about-scattered"), |random| {
            let (size, most) = (size(random), random.pick(&[30, 100, 300, MOST_POWER]));
            scattered(random, size, |random| random.range(1..=most))
        })
        .search("shells", text!("about-shells"), |random| {
            decisive(random, chequered, SPLASH_REPAIRED)
        })
        .search("diagonal", text!("about-diagonal"), diagonal)
        .search("last-standing", text!("about-last-standing"), last_standing)
        .search("close-powers", text!("about-close-powers"), |random| {
            let (size, least) = (size(random), random.sized(1..=4000));
            scattered(random, size, |random| least + random.range(0..=size.0 + size.1))
        })
        .search("routes", text!("about-routes"), |random| {
            let other = random.pick(&[UP_BEFORE_DOWN, UP_BEFORE_DOWN, LEFT_FIRST]);
            decisive(random, crowded, other)
        })
        .search("recency-ties", text!("about-recency-ties"), |random| {
            let other = random.pick(&[TURNS_FROM_ZERO, RECENCY_REVERSED]);
            decisive(random, ties, other)
        })
        .search("place-ties", text!("about-place-ties"), |random| {
            decisive(random, ties, COLUMN_REVERSED)
        })
        .limit("corridor", text!("about-corridor"), corridor)
        .limit("oblong", text!("about-oblong"), |random| {
            let size = random.pick(&[(SIDE.least, SIDE.most), (SIDE.most, SIDE.least)]);
            let battle = scattered(random, size, |random| random.range(1..=MOST_POWER));
            let last = Pos::new(size.0 - 1, size.1 - 1);
            Battle { power: battle.power.with([(last, MOST_POWER)]), ..battle }
        })
        .limit("most-power", text!("about-most-power"), |random| {
            let power = filled(random, LARGEST, 80, |_| MOST_POWER);
            let weak = (random.pos(SIDE.most, SIDE.most), random.range(1..=100));
            Battle { power: power.with([weak]), turns: random.range(1..=20) }
        })
        .heavy("longest-game", text!("about-longest-game"), |random| {
            let draw = |random: &mut Random| Battle {
                power: filled(random, LARGEST, 100, |random| random.range(1..=MOST_POWER)),
                turns: TURNS.most,
            };
            random.retry(MOST_DRAWS, draw, happens!("last-possible-turn"))
        })
        .strict("all-strong", text!("about-all-strong"), all_strong)
        .finish()
}

/// Draws until the other rules give another answer.
fn decisive(random: &mut Random, draw: fn(&mut Random) -> Battle, other: Rules) -> Battle {
    random.retry(MOST_DRAWS, draw, exposes!(other))
}

fn chequered(random: &mut Random) -> Battle {
    let ((rows, cols), most) = (size(random), random.pick(&[60, 200, 1000]));
    let colour = random.range(0..=1);
    let power = Grid::from_fn(rows, cols, |pos| match (pos.row + pos.col) % 2 == colour {
        true => random.range(1..=most),
        false => 0,
    });
    Battle { power, turns: turns(random) }
}

fn diagonal(random: &mut Random) -> Battle {
    let (size, percent) = (size(random), random.range(10..=60));
    let power = filled(random, size, percent, |random| random.range(20..=60));
    let attacker = random.pos(size.0, size.1);
    let target = power.wrapping_step(attacker, random.pick(&Compass::DIAGONALS));
    let moat = Direction::ALL.map(|way| (power.wrapping_step(attacker, way), 0));
    let ends = [(attacker, random.range(1..=19)), (target, random.range(61..=90))];
    Battle { power: power.with(moat).with(ends), turns: turns(random) }
}

fn last_standing(random: &mut Random) -> Battle {
    let ((rows, cols), turrets) = (size(random), random.range(2..=3));
    let cells = random.sample(turrets, Pos::all(rows, cols));
    let most = random.pick(&[20, 100]);
    let turrets = cells.into_iter().map(|pos| (pos, random.range(1..=most)));
    Battle { power: Grid::new(rows, cols, 0).with(turrets), turns: random.range(2..=12) }
}

/// A weak attacker among turrets that are about as strong as its target, so that the answer
/// depends on which of them the laser passes.
fn crowded(random: &mut Random) -> Battle {
    let (size, least) = (size(random), random.range(20..=200));
    let power = filled(random, size, 80, |random| least + random.range(0..=15));
    let weak = (random.pos(size.0, size.1), random.range(1..=10));
    Battle { power: power.with([weak]), turns: turns(random) }
}

/// A few values, which meet when one turret gains N + M and another gains 1.
fn ties(random: &mut Random) -> Battle {
    let (size, least) = (size(random), random.range(1..=20));
    let boost = size.0 + size.1;
    let strong = random.range(2 * boost..=10 * boost);
    let gaps = [0, boost - 1, boost - 1, boost, 2 * boost - 2, strong, strong, strong];
    scattered(random, size, |random| least + random.pick(&gaps))
}

/// The last row and column stay broken, so that no edge offers a short cut. The second strongest
/// turret is in the middle, where only a laser hurts it.
fn corridor(random: &mut Random) -> Battle {
    let last = SIDE.most - 2;
    let is_open = |Pos { row, col }| match row % 4 {
        1 => row < last && col == last,
        3 => col == 0,
        _ => col <= last,
    };
    let power = Grid::from_fn(SIDE.most, SIDE.most, |pos| match is_open(pos) {
        true => random.range(1000..=2000),
        false => 0,
    });
    let ends = random.shuffled([Pos::new(0, 0), Pos::new(last, last)]);
    let middle = Pos::new(last / 2, last / 2);
    let marked = [(ends[0], random.range(200..=900)), (ends[1], 3000), (middle, 2990)];
    Battle { power: power.with(marked), turns: random.range(1..=3) }
}

/// The first target is beside its attacker, so no turret is left with half its power.
fn all_strong(random: &mut Random) -> Battle {
    let (rows, cols) = size(random);
    let attacker = (Pos::new(0, 1), MOST_POWER - random.range(1..=5));
    let power = Grid::new(rows, cols, MOST_POWER).with([attacker]);
    Battle { power, turns: random.sized(2..=10) }
}

fn scattered(random: &mut Random, size: Size, power: impl Fn(&mut Random) -> usize) -> Battle {
    let percent = random.pick(&[25, 40, 55, 70, 100]);
    Battle { power: filled(random, size, percent, power), turns: turns(random) }
}

/// A board on which about so many turrets in 100 stand, and at least two.
fn filled(
    random: &mut Random,
    (rows, cols): Size,
    percent: usize,
    power: impl Fn(&mut Random) -> usize,
) -> Grid<usize> {
    loop {
        let cell = |_| if random.chance(percent) { power(random) } else { 0 };
        let board = Grid::from_fn(rows, cols, cell);
        if standing(&board) >= 2 {
            return board;
        }
    }
}

fn size(random: &mut Random) -> Size {
    (random.sized(SIDE.range()), random.sized(SIDE.range()))
}

fn turns(random: &mut Random) -> usize {
    random.sized(1..=MOST_SEARCH_TURNS) + random.range(0..=3)
}
