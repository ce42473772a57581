//! Generated cargoes. A few parcels of any size would fill the truck, so each profile draws small
//! shapes, and passes over those that no longer fit.

use turnwise_core::prelude::*;

use crate::input::{Cargo, MOST_NUMBER, PARCELS, Parcel, SIDE};
use crate::mistakes::ONE_PASS;

/// Python programs often move a parcel cell by cell, so searches stay in smaller trucks.
const MOST_SEARCHED_SIDE: usize = 16;
const MOST_SEARCHED_PARCELS: usize = 40;
const TRIES_FOR_EACH: usize = 20;

/// Draws a height and a width, for a truck of the given side.
type Shapes = fn(&mut Random, usize) -> (usize, usize);

pub(crate) fn profiles() -> Vec<Profile<Cargo>> {
    Profiles::new()
        .search("mixed", text!("about-mixed"), |random| {
            sized(random, SIDE.least, |random, side| {
                let most = random.range(1..=side);
                (random.range(1..=most), random.range(1..=most))
            })
        })
        .search("towers", text!("about-towers"), |random| {
            sized(random, 4, |random, side| (random.range(1..=side / 2 + 1), random.range(1..=2)))
        })
        .search("shelves", text!("about-shelves"), |random| sized(random, 4, shelf))
        .search("chains", text!("about-chains"), |random| {
            random.retry(8, |random| sized(random, 5, small), exposes!(ONE_PASS))
        })
        .limit("brim-full", text!("about-brim-full"), |random| {
            let wall = Parcel { number: 0, height: SIDE.most, width: 1, left: SIDE.most - 1 };
            largest(random, vec![wall], |random, _| (random.range(1..=6), random.range(1..=6)))
        })
        .limit("one-parcel", text!("about-one-parcel"), |_| {
            let (number, side) = (MOST_NUMBER, SIDE.most);
            Cargo { side, parcels: vec![Parcel { number, height: side, width: side, left: 0 }] }
        })
        .heavy("max-piles", text!("about-max-piles"), two_piles)
        .heavy("max-mixed", text!("about-max-mixed"), |random| {
            largest(random, Vec::new(), |random, _| (random.range(1..=5), random.range(1..=6)))
        })
        .finish()
}

fn small(random: &mut Random, _side: usize) -> (usize, usize) {
    (random.range(1..=2), random.range(1..=3))
}

fn shelf(random: &mut Random, side: usize) -> (usize, usize) {
    if random.chance(35) { (1, random.range(2..=side - 1)) } else { (random.range(1..=3), 1) }
}

/// Often numbered 1 to M, so that a program which counts on that fails on some inputs only.
fn sized(random: &mut Random, least_side: usize, shapes: Shapes) -> Cargo {
    let side = random.sized(least_side..=MOST_SEARCHED_SIDE);
    let count = random.sized(least_side - 1..=MOST_SEARCHED_PARCELS);
    let parcels = piled(random, side, Vec::new(), count, shapes);
    let most = random.pick(&[parcels.len(), parcels.len(), parcels.len() + 3, MOST_NUMBER]);
    numbered(random, side, parcels, most)
}

fn largest(random: &mut Random, first: Vec<Parcel>, shapes: Shapes) -> Cargo {
    let parcels = piled(random, SIDE.most, first, PARCELS.most, shapes);
    numbered(random, SIDE.most, parcels, MOST_NUMBER)
}

/// The lowest numbers are at the bottom, so a whole pile falls in every turn.
fn two_piles(random: &mut Random) -> Cargo {
    let (side, split) = (SIDE.most, random.range(20..=30));
    let plank = |number| {
        let (left, width) = if number % 2 == 1 { (0, split) } else { (split, side - split) };
        Parcel { number, height: 1, width, left }
    };
    Cargo { side, parcels: (1..=PARCELS.most).map(plank).collect() }
}

/// Adds to parcels that stand on the floor until there are `count`, or too many have not fitted.
fn piled(
    random: &mut Random,
    side: usize,
    mut parcels: Vec<Parcel>,
    count: usize,
    shapes: Shapes,
) -> Vec<Parcel> {
    let mut skyline = vec![0; side];
    parcels.iter().for_each(|parcel| skyline[parcel.cols()].fill(parcel.height));
    for _ in 0..TRIES_FOR_EACH * count {
        if parcels.len() == count {
            break;
        }
        let (height, width) = shapes(random, side);
        let parcel = Parcel { number: 0, height, width, left: random.range(0..=side - width) };
        let reach = parcel.reach(&skyline);
        if reach <= side {
            skyline[parcel.cols()].fill(reach);
            parcels.push(parcel);
        }
    }
    parcels
}

fn numbered(random: &mut Random, side: usize, parcels: Vec<Parcel>, most: usize) -> Cargo {
    let numbers = random.sample(parcels.len(), 1..=most);
    let parcels = parcels.into_iter().zip(numbers).map(|(it, number)| Parcel { number, ..it });
    Cargo { side, parcels: parcels.collect() }
}
