//! Generated rooms. Where dust is thick no robot goes further than next door, so the profiles for
//! moving have little of it, and those for cleaning have much.

use turnwise_core::prelude::*;

use crate::input::{MOST_DUST, OBJECT, ROBOTS, Room, SIDE, TURNS};
use crate::mistakes::{FIRST_FOUND, IDLE_ON_CLEAN, UNCAPPED};
use crate::model::turns_with_work;

/// Python programs often search the whole room for each robot, so searches stay in smaller ones.
const MOST_SEARCHED_SIDE: usize = 12;
const MOST_SEARCHED_ROBOTS: usize = 10;
const MOST_SEARCHED_TURNS: usize = 15;
const TRIES: usize = 8;
const LAST: usize = SIDE.most - 1;

/// What a floor is made of: how many cells in 100 have an object, how many of the others have
/// dust, and how much of it.
#[derive(Clone, Copy)]
struct Mix {
    objects: usize,
    dusty: usize,
    amount: fn(&mut Random) -> i32,
}

const ANY: Mix = Mix { objects: 15, dusty: 50, amount: |random| up_to(random, MOST_DUST) };

pub(crate) fn profiles() -> Vec<Profile<Room>> {
    Profiles::new()
        .search("mixed", text!("about-mixed"), |random| {
            let (objects, dusty) = (random.pick(&[0, 10, 30]), random.pick(&[20, 50, 80]));
            sized(random, SIDE.least, Mix { objects, dusty, ..ANY })
        })
        .search("ties", text!("about-ties"), |random| {
            let mix = Mix { objects: 15, dusty: 15, ..ANY };
            random.retry(TRIES, |random| sized(random, 6, mix), exposes!(FIRST_FOUND))
        })
        .search("facings", text!("about-facings"), |random| {
            random.retry(TRIES, surrounded, exposes!(UNCAPPED))
        })
        .search("thresholds", text!("about-thresholds"), |random| {
            let amount = |random: &mut Random| random.pick(&[4, 5, 15, 19, 20, 21, 25, 40, 100]);
            sized(random, 3, Mix { objects: 0, dusty: 100, amount })
        })
        .search("crowded", text!("about-crowded"), |random| {
            random.retry(TRIES, crowded, exposes!(IDLE_ON_CLEAN))
        })
        .search("walled", text!("about-walled"), |random| {
            sized(random, 3, Mix { objects: 40, dusty: 40, ..ANY })
        })
        .limit("far-corner", text!("about-far-corner"), far_corner)
        .limit("thick-dust", text!("about-thick-dust"), |random| {
            largest(random, Mix { objects: 0, dusty: 100, amount: |_| MOST_DUST })
        })
        .heavy("max-mixed", text!("about-max-mixed"), |random| largest(random, ANY))
        .heavy("max-sealed", text!("about-max-sealed"), |random| {
            let walls = [(Pos::new(0, 1), OBJECT), (Pos::new(1, 0), OBJECT)];
            let dust = Grid::new(SIDE.most, SIDE.most, 0).with(walls).with([(Pos::new(0, 0), 1)]);
            let robots = random.sample(ROBOTS.most, dust.find_all(|&amount| amount == 0));
            Room { dust, robots, turns: TURNS.most }
        })
        .strict("clean-early", text!("about-clean-early"), |random| {
            let mix = Mix { objects: 5, dusty: 15, amount: |random| up_to(random, 25) };
            let room = sized(random, SIDE.least, mix);
            Room { turns: room.turns + random.range(1..=5), ..room }
        })
        .finish()
}

fn up_to(random: &mut Random, most: i32) -> i32 {
    random.range(1..=most as usize) as i32
}

fn sized(random: &mut Random, least_side: usize, mix: Mix) -> Room {
    let side = random.sized(least_side..=MOST_SEARCHED_SIDE);
    let robots = random.sized(1..=MOST_SEARCHED_ROBOTS.min(side));
    let turns = random.sized(1..=MOST_SEARCHED_TURNS);
    room(random, side, robots, turns, mix)
}

fn crowded(random: &mut Random) -> Room {
    let side = random.sized(3..=7);
    let (robots, turns) = (random.range(side..=side * side / 2), random.sized(1..=6));
    room(random, side, robots, turns, ANY)
}

/// A robot arrives with a clean cell behind it, which settles its facing. Only when thick dust has
/// spread there do the ties and the limit of 20 matter, and the total shows it some turns later.
fn surrounded(random: &mut Random) -> Room {
    let (side, robots, turns) = (random.sized(4..=8), random.sized(1..=4), random.sized(5..=12));
    let amount = |random: &mut Random| 45 + up_to(random, MOST_DUST - 45);
    room(random, side, robots, turns, Mix { objects: 0, dusty: 100, amount })
}

fn largest(random: &mut Random, mix: Mix) -> Room {
    room(random, SIDE.most, ROBOTS.most, TURNS.most, mix)
}

/// The longest walk on an open floor, to the last row and column.
fn far_corner(random: &mut Random) -> Room {
    let is_dusty = |pos: Pos| pos.distance(Pos::new(LAST, LAST)) <= 2;
    let amount = |pos| if is_dusty(pos) { up_to(random, MOST_DUST / 2) + MOST_DUST / 2 } else { 0 };
    let dust = Grid::from_fn(SIDE.most, SIDE.most, amount);
    Room { dust, robots: vec![Pos::new(0, 0)], turns: 5 }
}

/// It ends early if the room gets clean, because turns after that are unsettled.
fn room(random: &mut Random, side: usize, robots: usize, turns: usize, mix: Mix) -> Room {
    let dust = Grid::from_fn(side, side, |_| {
        match (random.chance(mix.objects), random.chance(mix.dusty)) {
            (true, _) => OBJECT,
            (_, true) => (mix.amount)(random),
            _ => 0,
        }
    });
    let robots = random.sample(robots, dust.positions());
    let room = Room { dust: dust.with(robots.iter().map(|&pos| (pos, 0))), robots, turns };
    Room { turns: turns_with_work(&room), ..room }
}
