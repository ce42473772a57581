//! Generated towns. Scattered warriors seldom share a cell or hide each other on a large board, so
//! most profiles gather them, and all but one keep a route open.

use turnwise_core::prelude::*;

use crate::input::{SIDE, Town, WARRIORS};
use crate::mistakes::SWEPT_ALONG;
use crate::model::route;

/// A turn costs Python programs a few sweeps of the board, so searches stay on smaller ones.
const MOST_SEARCHED_SIDE: usize = 20;
const MOST_CROWDED_SIDE: usize = 14;
const WINDING_SIDE: usize = 23;
const LAST: usize = SIDE.most - 1;

pub(crate) fn profiles() -> Vec<Profile<Town>> {
    Profiles::new()
        .search("scattered", text!("about-scattered"), |random| {
            let (town, count) = (sized(random), random.sized(0..=60));
            town.scattered(random, count)
        })
        .search("shadows", text!("about-shadows"), crowded)
        .search("stacks", text!("about-stacks"), stacks)
        .search("queues", text!("about-queues"), |random| {
            random.retry(8, crowded, exposes!(SWEPT_ALONG))
        })
        .search("no-walk", text!("about-no-walk"), no_walk)
        .limit("far-corner", text!("about-far-corner"), far_corner)
        .limit("one-stack", text!("about-one-stack"), |random| {
            let town = sized(random).scattered(random, 1);
            Town { warriors: town.warriors.repeat(WARRIORS.most), ..town }
        })
        .limit("winding-road", text!("about-winding-road"), winding_road)
        .heavy("max-open", text!("about-max-open"), |random| {
            open(SIDE.most, Pos::new(0, 0), Pos::new(LAST, LAST)).scattered(random, WARRIORS.most)
        })
        .finish()
}

fn crowded(random: &mut Random) -> Town {
    let side = random.sized(5..=MOST_CROWDED_SIDE);
    let town = connected(random, side);
    let count = random.range(side..=3 * side);
    town.scattered(random, count)
}

fn stacks(random: &mut Random) -> Town {
    let (town, cells) = (sized(random), random.sized(2..=12));
    let mut town = town.scattered(random, cells);
    let route = route(&town).expect("a connected town");
    town.warriors.push(random.pick(&route[1..route.len().min(4)]));
    let stacked = town.warriors.iter().flat_map(|&pos| vec![pos; random.range(1..=3)]);
    let warriors: Vec<Pos> = stacked.collect();
    Town { warriors: random.shuffled(warriors), ..town }
}

fn no_walk(random: &mut Random) -> Town {
    let (mut town, count) = (sized(random), random.sized(0..=10));
    if random.chance(35) {
        town.park = route(&town).expect("a connected town")[1];
    } else {
        // Every route crosses the cells at each distance from the house that is below the park's.
        let radius = random.range(1..=town.house.distance(town.park).max(2) - 1);
        let is_barrier = |&pos: &Pos| pos != town.park && pos.distance(town.house) == radius;
        let barrier: Vec<Pos> = town.off_road.positions().filter(is_barrier).collect();
        town.off_road = town.off_road.with(barrier.into_iter().map(|pos| (pos, true)));
    }
    town.scattered(random, count)
}

/// Medusa starts on the last row and column, and can look across the whole town.
fn far_corner(random: &mut Random) -> Town {
    let park = Pos::new(LAST - random.range(3..=8), LAST - random.range(0..=8));
    open(SIDE.most, Pos::new(LAST, LAST), park).scattered(random, WARRIORS.most)
}

fn winding_road(random: &mut Random) -> Town {
    let last = WINDING_SIDE - 1;
    let off_road = Grid::serpentine(WINDING_SIDE);
    Town { off_road, ..open(WINDING_SIDE, Pos::new(0, 0), Pos::new(last, 0)) }.scattered(random, 20)
}

fn sized(random: &mut Random) -> Town {
    let side = random.sized(SIDE.least..=MOST_SEARCHED_SIDE);
    connected(random, side)
}

/// A town with no warriors yet, whose park is among the farther cells that Medusa can reach.
fn connected(random: &mut Random, side: usize) -> Town {
    let (house, percent) = (random.pos(side, side), random.pick(&[0, 15, 30]));
    let rough = Grid::from_fn(side, side, |_| random.chance(percent));
    let way_out = random.pick(&rough.neighbours(house).collect::<Vec<_>>());
    let off_road = rough.with([(house, false), (way_out, false)]);
    let town = Town { off_road, ..open(side, house, way_out) };
    let roads = town.roads_from(house);
    Town { park: random.pick(&roads.reached()[roads.reached().len() / 2..]), ..town }
}

fn open(side: usize, house: Pos, park: Pos) -> Town {
    Town { off_road: Grid::new(side, side, false), house, park, warriors: Vec::new() }
}

impl Town {
    /// With `count` warriors, anywhere but in the house.
    fn scattered(self, random: &mut Random, count: usize) -> Self {
        let cells: Vec<Pos> = self.off_road.positions().filter(|&pos| pos != self.house).collect();
        Self { warriors: (0..count).map(|_| random.pick(&cells)).collect(), ..self }
    }
}
