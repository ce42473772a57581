//! Generated mazes. Nearly every random maze answers 12 or -1, so most profiles plant a route and
//! then shuffle and turn the plates. Dense mazes are slow for learners' programs, and are kept
//! for the last stages.

use turnwise_core::prelude::*;

use crate::input::{ENTRANCE, EXIT, LAST, Plates, Point, SHORTEST, points};
use crate::model::neighbours;
use crate::solve::fewest_moves;
use crate::stack::Route;

/// The longest answer known, 60. It is not proved to be the most.
const LONGEST: &[u8] = include_bytes!("../cases/small-infinity.in");
const SLOWEST: &[u8] = include_bytes!("slowest.in");

pub(crate) fn profiles() -> Vec<Profile<Plates>> {
    Profiles::new()
        .search("planted", text!("about-planted"), |random| {
            disguised(Plates::with_open(route(random)), random)
        })
        .search("decoys", text!("about-decoys"), |random| {
            let (plates, strays) = (Plates::with_open(route(random)), random.sized(1..=20));
            disguised(opened(plates, strays, random), random)
        })
        .search("broken", text!("about-broken"), |random| {
            let mut route = route(random);
            let (last, any) = (route.len() - 1, random.range(0..=route.len() - 1));
            route.remove(random.pick(&[0, last, any]));
            disguised(Plates::with_open(route), random)
        })
        .search("flipped", text!("about-flipped"), |random| {
            let (mut plates, level) = (Plates::with_open(route(random)), random.range(0..=LAST));
            plates.0[level] =
                if random.chance(70) { plates.0[level].flipped() } else { random.pick(&plates.0) };
            disguised(plates, random)
        })
        .search("sparse", text!("about-sparse"), |random| {
            let percent = 15 + random.sized(0..=20);
            Plates::from_fn(|_| random.chance(percent))
        })
        .limit("long-route", text!("about-long-route"), |random| {
            let shortcuts = random.range(0..=3);
            disguised(opened(parsed(LONGEST), shortcuts, random), random)
        })
        .limit("open", text!("about-open"), |random| {
            let percent = random.pick(&[50, 60, 80, 100]);
            Plates::from_fn(|_| random.chance(percent))
        })
        .heavy("dense-detour", text!("about-dense-detour"), |random| {
            densest(parsed(LONGEST), random, |moves| moves > Some(SHORTEST))
        })
        .heavy("dense-no-route", text!("about-dense-no-route"), |random| {
            let corners = Plates::from_fn(|[_, row, col]| row % LAST == 0 && col % LAST == 0);
            densest(corners, random, |moves| moves.is_none())
        })
        .heavy("slowest", text!("about-slowest"), |random| disguised(parsed(SLOWEST), random))
        .finish()
}

fn parsed(text: &[u8]) -> Plates {
    Plates::parse(&mut Scanner::new(text)).expect("an embedded input is valid")
}

/// A route between opposite corners that never touches itself, so that it has no short cut.
fn route(random: &mut Random) -> Route {
    let wandering = 3 * random.sized(0..=30) + random.pick(&[0, 15, 30]);
    loop {
        let mut route = vec![ENTRANCE];
        while let Some(next) = next_cell(&route, wandering, random) {
            route.push(next);
            if next == EXIT {
                return route;
            }
        }
    }
}

/// Moves towards the exit, but for `wandering` times in 100.
fn next_cell(route: &[Point], wandering: usize, random: &mut Random) -> Option<Point> {
    let (&head, body) = route.split_last()?;
    let is_clear =
        |cell: &Point| !body.contains(cell) && neighbours(*cell).all(|next| !body.contains(&next));
    let mut options = random.shuffled(neighbours(head).filter(is_clear));
    if !random.chance(wandering.min(90)) {
        options.sort_by_key(|&cell| cell < head);
    }
    options.first().copied()
}

/// Opens some random cells.
fn opened(mut plates: Plates, count: usize, random: &mut Random) -> Plates {
    for cell in random.sample(count, points()) {
        plates[cell] = true;
    }
    plates
}

/// Opens every cell that can be opened while the answer stays as wanted.
fn densest(
    mut plates: Plates,
    random: &mut Random,
    is_wanted: fn(Option<usize>) -> bool,
) -> Plates {
    for cell in random.shuffled(points()) {
        if !std::mem::replace(&mut plates[cell], true) {
            plates[cell] = is_wanted(fewest_moves(&plates));
        }
    }
    disguised(plates, random)
}

/// The same answer from other-looking plates. Some keep their order or their turns, so that a
/// program that tries too few stackings can be told from one that finds no route at all.
fn disguised(Plates(mut plates): Plates, random: &mut Random) -> Plates {
    if random.chance(75) {
        random.shuffle(&mut plates);
    }
    if random.chance(75) {
        let is_mirrored = random.chance(50);
        plates = plates.map(|plate| {
            if is_mirrored { plate.flipped() } else { plate }.turned(random.range(0..=3))
        });
    }
    Plates(plates)
}
