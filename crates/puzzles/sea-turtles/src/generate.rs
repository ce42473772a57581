//! Generated seas. An answer tells little: a slip in the heat shows only if it decides a turtle's
//! fate. So volcanoes stand in each other's lines, and some profiles draw until a rule matters.

use turnwise_core::prelude::*;

use crate::game::LAST_TURN;
use crate::input::{MOST_USUAL_THRESHOLD, PRESSURE_RISE, SIDE, Sea, TURTLES, VOLCANOES, Volcano};
use crate::mistakes::{BY_PRESSURE, FLOODS, FOSSILS_SHIELD, ONE_RECHECK, ONE_SWEEP, THROUGH_CORAL};
use crate::model::Rules;

const LAST: usize = SIDE.most - 1;

pub(crate) fn profiles() -> Vec<Profile<Sea>> {
    Profiles::new()
        .search("scattered", text!("about-scattered"), scattered)
        .search("traffic", text!("about-traffic"), |random| {
            let sea = reef(random, 4..=12);
            let turtles = random.range(2..=TURTLES.most);
            sea.with_turtles(random, turtles).with_volcanoes(random, 1, 1)
        })
        .search("shelter", text!("about-shelter"), |random| exposing(random, THROUGH_CORAL))
        .search("chains", text!("about-chains"), |random| exposing(random, BY_PRESSURE))
        .search("long-chains", text!("about-long-chains"), |random| {
            let mistake = random.pick(&[ONE_SWEEP, ONE_RECHECK]);
            exposing(random, mistake)
        })
        .limit("full", text!("about-full"), |random| {
            let sea = reef(random, SIDE.most..=SIDE.most).with_turtles(random, TURTLES.most);
            sea.with_volcanoes(random, VOLCANOES.most, 5)
        })
        .limit("last-turn", text!("about-last-turn"), |random| winding(random, LAST_TURN))
        .limit("too-late", text!("about-too-late"), |random| winding(random, LAST_TURN + 1))
        .heavy("max-stuck", text!("about-max-stuck"), walled_off)
        .strict("any-threshold", text!("about-any-threshold"), |random| {
            let mut sea = scattered(random);
            for volcano in &mut sea.volcanoes {
                volcano.threshold -= random.range(1..=PRESSURE_RISE - 1);
                volcano.threshold += if random.chance(10) { MOST_USUAL_THRESHOLD } else { 0 };
            }
            sea
        })
        .strict("no-volcano", text!("about-no-volcano"), |random| Sea {
            volcanoes: Vec::new(),
            ..scattered(random)
        })
        .strict("corners", text!("about-corners"), |random| exposing(random, FLOODS))
        .strict("behind-fossils", text!("about-behind-fossils"), |random| {
            exposing(random, FOSSILS_SHIELD)
        })
        .finish()
}

fn scattered(random: &mut Random) -> Sea {
    let sea = reef(random, 3..=14);
    let (turtles, volcanoes) = (random.sized(TURTLES.range()), random.sized(1..=VOLCANOES.most));
    let most_rises = random.pick(&[4, 8, 16]);
    sea.with_turtles(random, turtles).with_volcanoes(random, volcanoes, most_rises)
}

/// A small sea where a mistake changes the answer, if a few draws find one.
fn exposing(random: &mut Random, mistake: Rules) -> Sea {
    let draw = |random: &mut Random| {
        let (turtles, volcanoes) = (random.range(1..=4), random.range(2..=6));
        reef(random, 4..=8).with_turtles(random, turtles).with_volcanoes(random, volcanoes, 6)
    };
    random.retry(40, draw, exposes!(mistake))
}

/// Coral alone. The cells next to the haven are clear, so there is room for a turtle and a volcano.
fn reef(random: &mut Random, sides: std::ops::RangeInclusive<usize>) -> Sea {
    let (side, percent) = (random.sized(sides), random.pick(&[0, 15, 25]));
    let haven = Pos::new(side - 1, side - 1);
    bare(Grid::from_fn(side, side, |pos| random.chance(percent) && pos.distance(haven) > 1))
}

/// One winding channel, with a turtle so many steps along it, and a volcano at its far end.
fn winding(random: &mut Random, steps: usize) -> Sea {
    let is_coral = |Pos { row, col }| row % 2 == 0 && col != if row % 4 == 2 { 0 } else { LAST };
    let sea = bare(Grid::from_fn(SIDE.most, SIDE.most, is_coral));
    let channel = sea.reachable();
    let volcano = Volcano { pos: random.pick(&channel[2 * LAST_TURN..]), threshold: 50 };
    Sea { turtles: vec![channel[steps]], volcanoes: vec![volcano], ..sea }
}

/// A wall halves the sea, so a search from either side covers half of it and finds nothing.
fn walled_off(random: &mut Random) -> Sea {
    let wall = SIDE.most / 2;
    let sea = bare(Grid::from_fn(SIDE.most, SIDE.most, |pos| pos.row == wall));
    let turtles = random.sample(TURTLES.most, Pos::all(wall, SIDE.most));
    Sea { turtles, ..sea }.with_volcanoes(random, VOLCANOES.most, 8)
}

fn bare(coral: Grid<bool>) -> Sea {
    Sea { coral, turtles: Vec::new(), volcanoes: Vec::new() }
}

impl Sea {
    /// The cells with a way to the haven, from the haven itself to the farthest.
    fn reachable(&self) -> Vec<Pos> {
        self.coral.search(self.haven(), Direction::ALL, |pos| !self.coral[pos]).reached().to_vec()
    }

    /// Up to `count` turtles, now and then where coral cuts them off. One cell is left free.
    fn with_turtles(self, random: &mut Random, count: usize) -> Self {
        let anywhere = random.chance(20);
        let cells = if anywhere { self.coral.find_all(|&is| !is) } else { self.reachable() };
        let is_free = |&pos: &Pos| pos != self.haven();
        let count = count.min(self.reachable().len() - 2);
        Self { turtles: random.sample(count, cells.into_iter().filter(is_free)), ..self }
    }

    /// Up to `count` volcanoes, most of them within reach of another's heat.
    fn with_volcanoes(mut self, random: &mut Random, count: usize, most_rises: usize) -> Self {
        let mut free = random.shuffled(self.reachable().split_off(1));
        free.retain(|pos| !self.turtles.contains(pos));
        for _ in 0..count.min(free.len()) {
            let is_in_line = |pos: &Pos| {
                self.volcanoes.iter().map(|volcano| volcano.pos).any(|other| {
                    pos.distance(other) <= 2 && (pos.row == other.row || pos.col == other.col)
                })
            };
            let place = free.iter().position(is_in_line).filter(|_| random.chance(60));
            let pos = free.swap_remove(place.unwrap_or(0));
            let threshold = PRESSURE_RISE * random.range(1..=most_rises);
            self.volcanoes.push(Volcano { pos, threshold });
        }
        random.shuffle(&mut self.volcanoes);
        self
    }
}
