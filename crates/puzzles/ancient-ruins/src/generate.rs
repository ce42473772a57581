//! Generated sites. Only playing shows whether one is valid or hard, so each is drawn with the
//! longest wall until its game is as wanted, and the wall is then cut down.

use turnwise_core::prelude::*;

use crate::board::{Board, Rotation, SIDE, relic_cells, rotated};
use crate::game::{Site, TURNS, WALL};
use crate::input::{KINDS, Survey};
use crate::model::RIGHT;

/// How often a profile draws for its hard situation before it does without.
const TRIES: usize = 60;

pub(crate) fn profiles() -> Vec<Profile<Survey>> {
    Profiles::new()
        .search("plain", text!("about-plain"), |random| {
            let turns = random.sized(2..=TURNS.most);
            roomy(survey(random, turns, KINDS, 0), random)
        })
        .search("column-or-row", text!("about-column-or-row"), |random| {
            with_event(random, happens!("column-beats-row"))
        })
        .search("angle-or-place", text!("about-angle-or-place"), |random| {
            with_event(random, happens!("angle-beats-column"))
        })
        .search("same-column", text!("about-same-column"), |random| {
            with_event(random, happens!("tie-of-rows"))
        })
        .search("early-end", text!("about-early-end"), early_end)
        .search("chains", text!("about-chains"), |random| {
            let (turns, kinds) = (random.sized(TURNS.range()), random.pick(&[4, 5]));
            let repeats = random.pick(&[0, 40]);
            roomy(survey(random, turns, kinds, repeats), random)
        })
        .search("exact-wall", text!("about-exact-wall"), |random| {
            let turns = random.sized(2..=TURNS.most);
            survey(random, turns, KINDS, 20).with_spare(0)
        })
        .limit("huge-relic", text!("about-huge-relic"), |random| {
            let draw = |random: &mut Random| survey(random, 2, KINDS, 85);
            random.retry(TRIES, draw, |survey| happens!(survey.site(), "large-relic"))
        })
        .limit("whole-wall", text!("about-whole-wall"), whole_wall)
        .heavy("longest-game", text!("about-longest-game"), |random| longest(random, 5))
        .finish()
}

fn with_event(random: &mut Random, has_event: fn(&Site) -> bool) -> Survey {
    let turns = random.sized(TURNS.range());
    let draw = |random: &mut Random| survey(random, turns, KINDS, 0);
    roomy(random.retry(TRIES, draw, |survey| has_event(survey.site())), random)
}

fn early_end(random: &mut Random) -> Survey {
    let turns = random.sized(3..=TURNS.most);
    let draw = |random: &mut Random| survey(random, turns, KINDS, 0);
    roomy(random.retry(TRIES, draw, |survey| survey.worths().0.len() < turns), random)
}

fn longest(random: &mut Random, kinds: u8) -> Survey {
    let draw = |random: &mut Random| survey(random, TURNS.most, kinds, 0);
    random.retry(usize::MAX, draw, |survey| survey.worths().0.len() == TURNS.most)
}

/// Putting back the very pieces that were taken makes the same relics again, so a chain can be
/// lengthened without changing the rest of the game.
fn whole_wall(random: &mut Random) -> Survey {
    loop {
        let survey = longest(random, KINDS);
        let (site, spare) = (survey.site(), WALL.most - survey.used());
        let first_taken = first_taken(&site.board);
        if spare % first_taken.len() == 0 {
            let repeats = first_taken.iter().cycle().take(spare);
            let wall = repeats.chain(&site.wall).take(WALL.most).copied().collect();
            if let Ok(lengthened) = (Site { wall, ..site.clone() }).survey() {
                return lengthened;
            }
        }
    }
}

/// The pieces of the first turn's first relics, in the order in which their holes are filled.
fn first_taken(board: &Board) -> Vec<u8> {
    let rank = |&rotation: &Rotation| {
        let worth = relic_cells(&rotated(board, rotation)).count();
        (std::cmp::Reverse(worth), rotation.rank())
    };
    let board = rotated(board, Rotation::all().min_by_key(rank).expect("27 rotations"));
    let mut holes: Vec<Pos> = relic_cells(&board).collect();
    holes.sort_by_key(|&hole| (RIGHT.fill_order)(hole));
    holes.into_iter().map(|hole| board[hole]).collect()
}

/// Leaves enough of the wall that a program that goes astray prints an answer, and does not crash.
fn roomy(survey: Survey, random: &mut Random) -> Survey {
    let spare = survey.used() + random.sized(20..=WALL.most);
    survey.with_spare(spare)
}

/// A valid site with so many kinds of piece, whose wall repeats a piece `repeats` times in 100.
fn survey(random: &mut Random, turns: usize, kinds: u8, repeats: usize) -> Survey {
    let kinds = random.sample(kinds.into(), 1..=KINDS);
    loop {
        let board = without_relics(random, &kinds);
        let mut piece = random.pick(&kinds);
        let next_piece = |_| {
            if !random.chance(repeats) {
                piece = random.pick(&kinds);
            }
            piece
        };
        let wall = (0..WALL.most).map(next_piece).collect();
        if let Ok(survey) = (Site { turns, board, wall }).survey() {
            return survey;
        }
    }
}

fn without_relics(random: &mut Random, kinds: &[u8]) -> Board {
    let mut board = Grid::from_fn(SIDE, SIDE, |_| random.pick(kinds));
    while let Some(pos) = random.shuffled(relic_cells(&board)).pop() {
        board[pos] = random.pick(kinds);
    }
    board
}
