//! Generated games. The hard situations arise only after some turns of play, so most profiles draw
//! games until one has its event. Many programs keep each monster apart, so all but the heavy
//! games end early enough for those to be quick.

use std::ops::RangeInclusive;

use turnwise_core::prelude::*;

use crate::game::{MONSTERS, Setup, TURNS};
use crate::input::MOST_ALIVE;
use crate::model::survivors;
use crate::monsters::{FACINGS, Monster, SIDE};

/// The most monsters with which a search input ends.
const MOST_IN_SEARCH: usize = 1500;
/// How many games are drawn in the hope of an event.
const TRIES: usize = 60;

pub(crate) fn profiles() -> Vec<Profile<Setup>> {
    Profiles::new()
        .search("scattered", text!("about-scattered"), |random| sized(random, MONSTERS.most, 1))
        .search("nothing-to-eat", text!("about-nothing-to-eat"), |random| {
            having(random, happens!("idle-then-more"), 2, 2)
        })
        .search("turning-back", text!("about-turning-back"), |random| {
            having(random, happens!("cell-twice"), 4, 2)
        })
        .search("shut-in", text!("about-shut-in"), |random| having(random, happens!("stuck"), 6, 3))
        .search("old-corpses", text!("about-old-corpses"), |random| sized(random, 4, 5))
        .search("piled-up", text!("about-piled-up"), piled_up)
        .limit("most-monsters", text!("about-most-monsters"), |random| {
            scattered(random, MONSTERS.most, TURNS.most).ended_within(5000)
        })
        .limit("most-turns", text!("about-most-turns"), |random| longest(random, 1..=2, 2..=20_000))
        .heavy("swarm", text!("about-swarm"), |random| {
            longest(random, 2..=MONSTERS.most, MOST_ALIVE / 10 * 9..=MOST_ALIVE)
        })
        .strict("eaten-on-start", text!("about-eaten-on-start"), |random| {
            having(random, happens!("eats-on-start"), 6, 3)
        })
        .finish()
}

fn scattered(random: &mut Random, count: usize, turns: usize) -> Setup {
    let monster = |_| Monster { pos: random.pos(SIDE, SIDE), facing: random.pick(&FACINGS) };
    let monsters = (0..count).map(monster).collect();
    Setup { turns, pacman: random.pos(SIDE, SIDE), monsters, known_answer: None }
}

fn sized(random: &mut Random, most_monsters: usize, least_turns: usize) -> Setup {
    let (count, turns) = (random.sized(1..=most_monsters), random.sized(least_turns..=12));
    scattered(random, count, turns).ended_within(MOST_IN_SEARCH)
}

fn having(
    random: &mut Random,
    has_event: fn(&Setup) -> bool,
    most_monsters: usize,
    least_turns: usize,
) -> Setup {
    random.retry(TRIES, |random| sized(random, most_monsters, least_turns), has_event)
}

fn piled_up(random: &mut Random) -> Setup {
    let (count, turns) = (random.sized(2..=MONSTERS.most), random.sized(1..=7));
    let mut setup = scattered(random, count, turns);
    let Monster { pos, facing } = setup.monsters[0];
    for monster in &mut setup.monsters {
        monster.pos = random.pick(&[pos, setup.pacman]);
        monster.facing = random.pick(&[facing, monster.facing]);
    }
    setup
}

/// A game of the most turns. Few such games keep even the promise of a million monsters.
fn longest(
    random: &mut Random,
    monsters: RangeInclusive<usize>,
    answers: RangeInclusive<usize>,
) -> Setup {
    let draw = |random: &mut Random| {
        let count = random.range(monsters.clone());
        scattered(random, count, TURNS.most)
    };
    random.retry(usize::MAX, draw, |setup| answers.contains(&survivors(setup)))
}

impl Setup {
    /// Without the turns that take the monsters above `most`.
    fn ended_within(mut self, most: usize) -> Self {
        while self.monsters.len() << self.turns > most && survivors(&self) > most {
            self.turns -= 1;
        }
        self
    }
}
