//! Generated days. Nearly every uniform one fails, and none ends on an empty tank. So most profiles
//! keep everyone within reach, and set the fuel from what the rides take.

use turnwise_core::prelude::*;

use crate::input::{City, FUEL, Passenger, SIDE};
use crate::solve::rides;

const LAST: usize = SIDE.most - 1;

pub(crate) fn profiles() -> Vec<Profile<City>> {
    Profiles::new()
        .search("least-fuel", text!("about-least-fuel"), |random| {
            sized(random).with_spare_fuel(-i64::from(random.chance(25)))
        })
        .search("dry-at-pickup", text!("about-dry-at-pickup"), |random| {
            let city = sized(random);
            let tightest = city.needs().max_by_key(|&(_, on_arrival)| on_arrival);
            city.with_fuel(tightest.map_or(0, |(at_pickup, _)| at_pickup))
        })
        .search("overlaps", text!("about-overlaps"), overlaps)
        .search("ties", text!("about-ties"), ties)
        .search("crooked-tie", text!("about-crooked-tie"), crooked_tie)
        .search("walled-off", text!("about-walled-off"), walled_off)
        .limit("wide-tie", text!("about-wide-tie"), |random| {
            let row = random.range(0..=LAST - 1);
            let starts = random.shuffled([Pos::new(row, LAST), Pos::new(row + 1, 0)]);
            open(SIDE.most, Pos::new(random.range(0..=row), LAST / 2)).serving(random, starts)
        })
        .limit("most-fuel", text!("about-most-fuel"), |random| {
            let (city, count) = (walled(random, SIDE.most, 20), random.range(1..=300));
            City { fuel: FUEL.most, ..city.scattered(random, count) }
        })
        .limit("longest-ride", text!("about-longest-ride"), longest_ride)
        .heavy("max-open", text!("about-max-open"), |random| {
            open(SIDE.most, Pos::new(LAST, LAST)).scattered(random, usize::MAX)
        })
        .heavy("max-snake", text!("about-max-snake"), |random| {
            snake().scattered(random, usize::MAX)
        })
        .finish()
}

fn overlaps(random: &mut Random) -> City {
    let mut city = sized(random);
    let mut cells: Vec<Pos> = city.passengers.iter().map(|who| who.start).collect();
    cells.push(city.passengers[0].destination);
    city.taxi = random.pick(&cells);
    city.passengers.iter_mut().for_each(|who| *who = bound_for_any(random, who.start, &cells));
    city.with_spare_fuel(10)
}

fn ties(random: &mut Random) -> City {
    let (side, radius) = (random.sized(3..=SIDE.most), random.sized(1..=6));
    let city = walled(random, side, 10);
    let roads = city.roads();
    let ring = city.walls.positions().filter(|&pos| roads.distance(pos) == Some(radius));
    let starts = random.shuffled(ring).into_iter().take(random.range(2..=5)).collect();
    city.serving(random, starts)
}

/// One passenger is below and left of the taxi and one further right, both at the same distance.
fn crooked_tie(random: &mut Random) -> City {
    let side = random.sized(4..=SIDE.most);
    let down = random.range(1..=(side - 2) / 2);
    let (row, col) = (random.range(0..=side - 1 - down), random.range(1..=side - 2 - down));
    let starts = random.shuffled([Pos::new(row + down, col - 1), Pos::new(row, col + down + 1)]);
    open(side, Pos::new(row, col)).serving(random, starts)
}

/// A wall across the map, with a last passenger who starts behind it or wants to go there.
fn walled_off(random: &mut Random) -> City {
    let side = random.sized(3..=SIDE.most);
    let (barrier, count) = (random.range(1..=side - 2), random.sized(1..=side));
    let walls = Grid::from_fn(side, side, |pos| pos.row == barrier);
    let behind: Vec<Pos> = walls.positions().filter(|pos| pos.row > barrier).collect();
    let mut city = City { walls, ..open(side, Pos::new(0, 0)) }.scattered(random, count);
    let (last, start) = (city.passengers.len() - 1, random.pick(&behind));
    let start = random.pick(&[start, city.passengers[last].start]);
    city.passengers[last] = bound_for_any(random, start, &behind);
    City { fuel: random.pick(&[city.fuel, 100, 1000]), ..city }
}

fn longest_ride(random: &mut Random) -> City {
    let city = snake();
    let ends = random.shuffled([city.taxi, *city.roads().reached().last().expect("a road")]);
    let passengers = vec![Passenger { start: ends[0], destination: ends[1] }];
    City { passengers, ..city }.with_spare_fuel(random.pick(&[0, 0, 1000]))
}

fn sized(random: &mut Random) -> City {
    let (side, wall_percent) = (random.sized(SIDE.range()), random.pick(&[0, 15, 30]));
    let (city, count) = (walled(random, side, wall_percent), random.sized(1..=side * side / 2));
    city.scattered(random, count)
}

fn open(side: usize, taxi: Pos) -> City {
    City { walls: Grid::new(side, side, false), taxi, fuel: 0, passengers: Vec::new() }
}

/// The taxi has a road next to it.
fn walled(random: &mut Random, side: usize, wall_percent: usize) -> City {
    let walls = Grid::from_fn(side, side, |_| random.chance(wall_percent));
    let taxi = random.pos(side, side);
    let way_out = random.pick(&walls.neighbours(taxi).collect::<Vec<_>>());
    City { walls: walls.with([(taxi, false), (way_out, false)]), ..open(side, taxi) }
}

fn snake() -> City {
    City { walls: Grid::serpentine(SIDE.most), ..open(SIDE.most, Pos::new(0, 0)) }
}

/// `cells` must hold one that is not `start`.
fn bound_for_any(random: &mut Random, start: Pos, cells: &[Pos]) -> Passenger {
    let destination = random.retry(usize::MAX, |random| random.pick(cells), |&cell| cell != start);
    Passenger { start, destination }
}

impl City {
    fn roads(&self) -> Search {
        self.walls.search(self.taxi, Direction::ALL, |pos| !self.walls[pos])
    }

    /// With up to `count` passengers, wherever the taxi can get to.
    fn scattered(self, random: &mut Random, count: usize) -> Self {
        let starts = random.sample(count, self.roads().reached().to_vec());
        self.serving(random, starts)
    }

    /// Gives each start a destination within reach, and the taxi fuel to spare.
    fn serving(self, random: &mut Random, mut starts: Vec<Pos>) -> Self {
        let roads = self.roads();
        if starts.is_empty() {
            starts.push(random.pick(roads.reached()));
        }
        let passenger = |start| bound_for_any(random, start, roads.reached());
        let city = Self { passengers: starts.into_iter().map(passenger).collect(), ..self };
        city.with_spare_fuel(random.sized(0..=5000) as i64)
    }

    /// For each ride, the starting fuel that is just used up at its pickup, and on its arrival.
    fn needs(&self) -> impl Iterator<Item = (i64, i64)> {
        rides(self).into_iter().flatten().scan(0, |spent, ride| {
            let at_pickup = *spent + ride.to_pickup;
            *spent = at_pickup - ride.length;
            Some((at_pickup, at_pickup + ride.length))
        })
    }

    fn with_spare_fuel(self, spare: i64) -> Self {
        let least = self.needs().map(|(_, on_arrival)| on_arrival).max().unwrap_or(1);
        self.with_fuel(least + spare)
    }

    fn with_fuel(self, fuel: i64) -> Self {
        Self { fuel: fuel.clamp(1, FUEL.most as i64) as usize, ..self }
    }
}
