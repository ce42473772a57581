//! Generated towns. Only the last arrival is printed, and in a uniform town hardly any rule changes
//! it. So most profiles bring the walkers together, and draw until the rule in question decides.

use turnwise_core::prelude::*;

use crate::game::{PEOPLE, SIDE, Town};
use crate::mistakes::{
    CLOSES_EARLY, CLOSES_LATE, DOWN_FIRST, FIRST_CAMP_FOUND, LEFTMOST_CAMP, PLANNED_ONCE,
    STRAIGHT_DISTANCE,
};
use crate::model::{RIGHT, Rules};

const MOST_DRAWS: usize = 100;

pub(crate) fn profiles() -> Vec<Profile<Town>> {
    Profiles::new()
        .search("scattered", text!("about-scattered"), scattered)
        .search("crowded", text!("about-crowded"), crowded)
        .search("camp-tie", text!("about-camp-tie"), |random| {
            decided_against(random, &FIRST_CAMP_FOUND, huddled)
        })
        .search("row-or-column", text!("about-row-or-column"), |random| {
            decided_against(random, &LEFTMOST_CAMP, huddled)
        })
        .search("camp-detour", text!("about-camp-detour"), |random| {
            decided_against(random, &STRAIGHT_DISTANCE, huddled)
        })
        .search("route-closes", text!("about-route-closes"), |random| {
            decided_against(random, &PLANNED_ONCE, convoy)
        })
        .search("step-tie", text!("about-step-tie"), |random| {
            decided_against(random, &DOWN_FIRST, convoy)
        })
        .search("close-shave", text!("about-close-shave"), |random| {
            decided_against(random, &CLOSES_EARLY, convoy)
        })
        .search("fresh-closure", text!("about-fresh-closure"), |random| {
            decided_against(random, &CLOSES_LATE, huddled)
        })
        .search("winding", text!("about-winding"), |random| {
            let side = random.sized(5..=SIDE.most);
            winding(random, side)
        })
        .limit("most-people", text!("about-most-people"), most_people)
        .limit("longest-walk", text!("about-longest-walk"), |random| winding(random, SIDE.most))
        .heavy("max-crossing", text!("about-max-crossing"), crossing)
        .finish()
}

/// Draws until a wrong rule gives another answer than the right one.
fn decided_against(random: &mut Random, wrong: &Rules, draw: fn(&mut Random) -> Town) -> Town {
    let tells = |town: &Town| {
        minutes(&RIGHT, town)
            .is_some_and(|right| minutes(wrong, town).is_some_and(|it| it != right))
    };
    playable(random.retry(MOST_DRAWS, draw, tells))
}

fn scattered(random: &mut Random) -> Town {
    let side = random.sized(SIDE.range());
    let count = random.sized(PEOPLE.at_most(side * side / 2).range());
    let camps = count + random.sized(0..=side * side - 2 * count);
    playable(dealt(side, &random.shuffled(Pos::all(side, side)), count, camps))
}

fn crowded(random: &mut Random) -> Town {
    let side = random.sized(3..=9);
    let count = random.range(side..=PEOPLE.most.min(side * side / 2));
    let camps = (count + random.range(0..=side)).min(side * side - count);
    playable(dealt(side, &random.shuffled(Pos::all(side, side)), count, camps))
}

/// A few stores close together, with the camps anywhere. Somebody may be cut off.
fn huddled(random: &mut Random) -> Town {
    let (side, count) = (random.sized(4..=7), random.range(2..=5));
    let centre = random.pos(side, side);
    let mut cells = around(random, side, centre);
    random.shuffle(&mut cells[..count + 2]);
    random.shuffle(&mut cells[count..]);
    dealt(side, &cells, count, count + random.range(0..=1))
}

/// A few stores close together, with the camps far off. Somebody may be cut off.
fn convoy(random: &mut Random) -> Town {
    let (side, count) = (random.sized(5..=8), random.range(2..=4));
    let centre = random.pos(side, side);
    let mut cells = around(random, side, centre);
    random.shuffle(&mut cells[..count + 1]);
    cells[count..].reverse();
    random.shuffle(&mut cells[count..count + 2 * side]);
    dealt(side, &cells, count, count)
}

/// Every third row is a wall with a gap, at alternate ends. People whose camp is beside their store
/// build the walls, and then the last person walks from the bottom row to the top one.
fn winding(random: &mut Random, side: usize) -> Town {
    let mut walks = Vec::new();
    for (wall, row) in (2..side - 1).step_by(3).enumerate() {
        let cell = |col| Pos::new(row, if wall % 2 == 0 { col } else { side - 1 - col });
        walks.extend((0..(side - 1) / 2).map(|pair| (cell(2 * pair + 1), cell(2 * pair))));
    }
    let mut end = |row| Pos::new(row, random.range(0..=side - 1));
    walks.push((end(side - 1), end(0)));
    let mut town = Town {
        known_answer: None,
        camps: Grid::new(side, side, false).with(walks.iter().map(|&(camp, _)| (camp, true))),
        stores: walks.into_iter().map(|(_, store)| store).collect(),
    };
    let board = town.camps.bounds();
    for _ in 0..random.range(0..=3) {
        town.camps.turn_clockwise(board);
        town.stores.iter_mut().for_each(|store| *store = board.turned(*store));
    }
    playable(town)
}

fn most_people(random: &mut Random) -> Town {
    let draw = |random: &mut Random| {
        let cells = random.shuffled(Pos::all(SIDE.most, SIDE.most));
        dealt(SIDE.most, &cells, PEOPLE.most, PEOPLE.most + random.pick(&[0, 5, 150]))
    };
    let needs_everybody = |town: &Town| {
        let fewer = Town { stores: town.stores[..PEOPLE.most - 1].to_vec(), ..town.clone() };
        minutes(&RIGHT, town) > minutes(&RIGHT, &fewer)
    };
    playable(random.retry(MOST_DRAWS, draw, needs_everybody))
}

/// Camps and stores are on every other cell of every other row, where they can cut nobody off.
fn crossing(random: &mut Random) -> Town {
    let is_spaced = |pos: &Pos| pos.row.is_multiple_of(2) && pos.col.is_multiple_of(2);
    let mut cells: Vec<Pos> = Pos::all(SIDE.most, SIDE.most).filter(is_spaced).collect();
    cells.sort_by_key(|pos| pos.row + pos.col);
    cells[PEOPLE.most..].reverse();
    random.shuffle(&mut cells[..PEOPLE.most]);
    dealt(SIDE.most, &cells, PEOPLE.most, PEOPLE.most)
}

/// The first `count` cells become the stores, and the next ones the camps.
fn dealt(side: usize, cells: &[Pos], count: usize, camps: usize) -> Town {
    let (stores, rest) = cells.split_at(count);
    let camps = Grid::new(side, side, false).with(rest[..camps].iter().map(|&pos| (pos, true)));
    Town { camps, stores: stores.to_vec(), known_answer: None }
}

/// Every cell, the nearest to `centre` first.
fn around(random: &mut Random, side: usize, centre: Pos) -> Vec<Pos> {
    let mut cells = random.shuffled(Pos::all(side, side));
    cells.sort_by_key(|pos| pos.distance(centre));
    cells
}

/// Leaves out whoever is cut off. Somebody who is alone never is.
fn playable(mut town: Town) -> Town {
    while let Err(cut_off) = RIGHT.play(&town, &mut Trace::silent()) {
        town.stores.remove(cut_off.number - 1);
    }
    town
}

fn minutes(rules: &Rules, town: &Town) -> Option<usize> {
    rules.play(town, &mut Trace::silent()).ok()
}
