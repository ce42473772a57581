//! Generated days. Nearly every uniform one fails, and none ends on an empty tank. So most profiles
//! keep everyone within reach, and set the fuel from what the rides take.

use turnwise_core::Stage::{Heavy, Limit, Search};
use turnwise_core::{Direction, Grid, Pos, Profile, Random};

use crate::input::{City, MAX_FUEL, MAX_SIDE, Passenger};
use crate::model::Survey;
use crate::solve::rides;

pub(crate) fn profiles() -> Vec<Profile<City>> {
    vec![
        Profile::new(Search, "least-fuel", "exactly enough fuel, or one short", |random| {
            let city = sized(random);
            with_fuel(least_fuel(&city) - i64::from(random.chance(25)), city)
        }),
        Profile::new(
            Search,
            "dry-at-pickup",
            "the tank is empty just as a passenger is reached",
            |random| {
                let city = sized(random);
                let (at_pickup, _) =
                    needs(&city).max_by_key(|&(_, on_arrival)| on_arrival).unwrap_or_default();
                with_fuel(at_pickup, city)
            },
        ),
        Profile::new(
            Search,
            "overlaps",
            "starts, destinations and the taxi on the same few cells",
            overlaps,
        ),
        Profile::new(Search, "ties", "a ring of equally near passengers", |random| {
            let (side, radius) = (random.sized(3..=MAX_SIDE), random.sized(1..=6));
            let (walls, taxi) = map(random, side, 10);
            let distances = Survey::new(&walls, taxi, Direction::ALL).distances;
            let ring: Vec<Pos> =
                walls.positions().filter(|&pos| distances[pos] == Some(radius as i64)).collect();
            let starts = random.shuffled(ring).into_iter().take(random.range(2..=5)).collect();
            served(random, walls, taxi, starts)
        }),
        Profile::new(
            Search,
            "crooked-tie",
            "a tie that a search meets in the wrong order",
            crooked_tie,
        ),
        Profile::new(
            Search,
            "walled-off",
            "one passenger or one destination behind walls",
            walled_off,
        ),
        Profile::new(
            Limit,
            "wide-tie",
            "a tie between the end of one row and the start of the next",
            |random| {
                let row = random.range(0..=MAX_SIDE - 2);
                let starts = random.shuffled([Pos::new(row, MAX_SIDE - 1), Pos::new(row + 1, 0)]);
                let taxi = Pos::new(random.range(0..=row), MAX_SIDE / 2 - 1);
                served(random, Grid::new(MAX_SIDE, MAX_SIDE, false), taxi, starts)
            },
        ),
        Profile::new(
            Limit,
            "most-fuel",
            "20×20, with 500,000 fuel and an answer above that",
            |random| {
                let (walls, taxi) = map(random, MAX_SIDE, 20);
                let count = random.range(1..=300);
                with_fuel(MAX_FUEL, scattered(random, walls, taxi, count))
            },
        ),
        Profile::new(
            Limit,
            "longest-ride",
            "from end to end of a winding road, on the least fuel",
            |random| {
                let mut city = scattered(random, snake(), Pos::new(0, 0), 1);
                let end = *Survey::new(&city.walls, city.taxi, Direction::ALL)
                    .order
                    .last()
                    .expect("the taxi's own cell");
                city.passengers[0] = random.pick(&[
                    Passenger { start: end, destination: city.taxi },
                    Passenger { start: city.taxi, destination: end },
                ]);
                with_fuel(least_fuel(&city) + random.pick(&[0, 0, 1000]), city)
            },
        ),
        Profile::new(Heavy, "max-open", "400 passengers on an open 20×20 map", |random| {
            scattered(
                random,
                Grid::new(MAX_SIDE, MAX_SIDE, false),
                Pos::new(MAX_SIDE - 1, MAX_SIDE - 1),
                usize::MAX,
            )
        }),
        Profile::new(
            Heavy,
            "max-snake",
            "a passenger on every cell of one winding road",
            |random| scattered(random, snake(), Pos::new(0, 0), usize::MAX),
        ),
    ]
}

/// Walls, and a cell for the taxi that has a road next to it.
fn map(random: &mut Random, side: usize, wall_percent: usize) -> (Grid<bool>, Pos) {
    let mut walls = Grid::from_fn(side, side, |_| random.chance(wall_percent));
    let taxi = Pos::new(random.range(0..=side - 1), random.range(0..=side - 1));
    let way_out = random.pick(&walls.neighbours(taxi).collect::<Vec<_>>());
    (walls[taxi], walls[way_out]) = (false, false);
    (walls, taxi)
}

fn snake() -> Grid<bool> {
    Grid::from_fn(MAX_SIDE, MAX_SIDE, |Pos { row, col }| {
        row % 2 == 1 && col != if row % 4 == 1 { MAX_SIDE - 1 } else { 0 }
    })
}

fn sized(random: &mut Random) -> City {
    let (side, wall_percent) = (random.sized(2..=MAX_SIDE), random.pick(&[0, 15, 30]));
    let (walls, taxi) = map(random, side, wall_percent);
    let count = random.sized(1..=side * side / 2);
    scattered(random, walls, taxi, count)
}

/// Up to `count` passengers, wherever the taxi can get to.
fn scattered(random: &mut Random, walls: Grid<bool>, taxi: Pos, count: usize) -> City {
    let starts = random
        .shuffled(Survey::new(&walls, taxi, Direction::ALL).order)
        .into_iter()
        .take(count)
        .collect();
    served(random, walls, taxi, starts)
}

/// Gives each start a destination within reach, and the taxi fuel to spare.
fn served(random: &mut Random, walls: Grid<bool>, taxi: Pos, mut starts: Vec<Pos>) -> City {
    let roads = Survey::new(&walls, taxi, Direction::ALL).order;
    if starts.is_empty() {
        starts.push(random.pick(&roads));
    }
    let passengers = starts.into_iter().map(|start| bound_for_any(random, start, &roads)).collect();
    let city = City { walls, taxi, fuel: 0, passengers };
    with_fuel(least_fuel(&city) + random.sized(0..=5000) as i64, city)
}

/// `cells` must hold one that is not `start`.
fn bound_for_any(random: &mut Random, start: Pos, cells: &[Pos]) -> Passenger {
    Passenger {
        start,
        destination: random.retry(usize::MAX, |random| random.pick(cells), |&cell| cell != start),
    }
}

/// For each ride, the starting fuel that is just used up at its pickup, and on its arrival.
fn needs(city: &City) -> impl Iterator<Item = (i64, i64)> {
    rides(city).into_iter().flatten().scan(0, |spent, ride| {
        let at_pickup = *spent + ride.to_pickup;
        *spent = at_pickup - ride.length;
        Some((at_pickup, at_pickup + ride.length))
    })
}

fn least_fuel(city: &City) -> i64 {
    needs(city).map(|(_, on_arrival)| on_arrival).max().unwrap_or(1)
}

fn with_fuel(fuel: i64, city: City) -> City {
    City { fuel: fuel.clamp(1, MAX_FUEL), ..city }
}

fn overlaps(random: &mut Random) -> City {
    let mut city = sized(random);
    let mut cells: Vec<Pos> = city.passengers.iter().map(|passenger| passenger.start).collect();
    cells.push(city.passengers[0].destination);
    city.taxi = random.pick(&cells);
    city.passengers
        .iter_mut()
        .for_each(|passenger| *passenger = bound_for_any(random, passenger.start, &cells));
    with_fuel(least_fuel(&city) + 10, city)
}

/// One passenger is below and left of the taxi and one further right, both at the same distance.
fn crooked_tie(random: &mut Random) -> City {
    let side = random.sized(4..=MAX_SIDE);
    let (down, left) = (random.range(1..=(side - 2) / 2), 1);
    let taxi =
        Pos::new(random.range(0..=side - 1 - down), random.range(left..=side - 1 - down - left));
    let starts = random.shuffled([
        Pos::new(taxi.row + down, taxi.col - left),
        Pos::new(taxi.row, taxi.col + down + left),
    ]);
    served(random, Grid::new(side, side, false), taxi, starts)
}

/// A wall across the map, with a last passenger who starts behind it or wants to go there.
fn walled_off(random: &mut Random) -> City {
    let side = random.sized(3..=MAX_SIDE);
    let barrier = random.range(1..=side - 2);
    let walls = Grid::from_fn(side, side, |pos| pos.row == barrier);
    let behind: Vec<Pos> = walls.positions().filter(|pos| pos.row > barrier).collect();
    let count = random.sized(1..=side);
    let mut city = scattered(random, walls, Pos::new(0, 0), count);
    let (last, start) = (city.passengers.len() - 1, random.pick(&behind));
    let start = random.pick(&[start, city.passengers[last].start]);
    city.passengers[last] = bound_for_any(random, start, &behind);
    with_fuel(random.pick(&[city.fuel, 100, 1000]), city)
}
