//! Simpler versions of a day.

use turnwise_core::shrink::{lower, replacing, sublists};
use turnwise_core::{Grid, Pos};

use crate::input::{City, Passenger};

pub(crate) fn smaller(city: &City) -> impl Iterator<Item = City> {
    let with_passengers = |passengers| City { passengers, ..city.clone() };
    let fewer_passengers = sublists(&city.passengers).map(with_passengers);
    let lines = move || [city.side() - 1].into_iter().chain(0..city.side() - 1);
    let smaller_maps = lines().flat_map(move |row| {
        lines().filter_map(move |col| without_lines(city, Pos::new(row, col)))
    });
    let walls: Vec<Pos> =
        city.walls.iter().filter(|(_, is_wall)| **is_wall).map(|(pos, _)| pos).collect();
    let fewer_walls = sublists(&walls).collect::<Vec<_>>().into_iter().map(|kept| City {
        walls: Grid::from_fn(city.side(), city.side(), |pos| kept.contains(&pos)),
        ..city.clone()
    });
    let less_fuel =
        lower(city.fuel as usize, 1).map(|fuel| City { fuel: fuel as i64, ..city.clone() });
    let shorter_rides = replacing(&city.passengers, nearer_the_corner).map(with_passengers);
    fewer_passengers
        .chain(smaller_maps.take(60))
        .chain(fewer_walls)
        .chain(less_fuel)
        .chain(shorter_rides)
}

/// The map without one row and one column. Whatever stood on them moves to the next.
fn without_lines(city: &City, cut: Pos) -> Option<City> {
    let side = Some(city.side() - 1).filter(|&side| side >= 2)?;
    let moved = |pos: Pos| {
        let closed_up = |at: usize, cut: usize| (at - usize::from(at > cut)).min(side - 1);
        Pos::new(closed_up(pos.row, cut.row), closed_up(pos.col, cut.col))
    };
    let source = |pos: Pos| {
        Pos::new(
            pos.row + usize::from(pos.row >= cut.row),
            pos.col + usize::from(pos.col >= cut.col),
        )
    };
    let passengers = city
        .passengers
        .iter()
        .map(|who| Passenger { start: moved(who.start), destination: moved(who.destination) });
    Some(City {
        walls: Grid::from_fn(side, side, |pos| city.walls[source(pos)]),
        taxi: moved(city.taxi),
        fuel: city.fuel,
        passengers: passengers.collect(),
    })
}

fn nearer_the_corner(passenger: &Passenger) -> impl Iterator<Item = Passenger> {
    let Pos { row, col } = passenger.destination;
    let destinations = lower(row, 0)
        .map(move |row| Pos::new(row, col))
        .chain(lower(col, 0).map(move |col| Pos::new(row, col)));
    destinations.map(|destination| Passenger { destination, ..*passenger })
}
