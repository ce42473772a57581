//! The map and the passengers, read and written.

use std::fmt::Display;

use turnwise_core::{Grid, InputError, Pos, Scanner, spaced};

pub(crate) const MAX_SIDE: usize = 20;
pub(crate) const MAX_FUEL: i64 = 500_000;

#[derive(Clone, Debug)]
pub(crate) struct City {
    pub(crate) walls: Grid<bool>,
    pub(crate) taxi: Pos,
    pub(crate) fuel: i64,
    pub(crate) passengers: Vec<Passenger>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Passenger {
    pub(crate) start: Pos,
    pub(crate) destination: Pos,
}

impl City {
    pub(crate) fn side(&self) -> usize {
        self.walls.rows()
    }

    pub(crate) fn parse(scanner: &mut Scanner) -> Result<Self, InputError> {
        let side = scanner.number(2..=MAX_SIDE, "the map's side N")?;
        let count = scanner.number(1..=side * side, "the number of passengers M")?;
        let fuel = scanner.number(1..=MAX_FUEL, "the fuel")?;
        let walls = scanner
            .digit_grid(side, side, 1, |pos| format!("cell {pos} of the map"))?
            .map(|&cell| cell == 1);
        let taxi = parse_road(scanner, &walls, "the taxi")?;

        let first_passenger = scanner.spot();
        let spot = |number: usize| first_passenger.plus(4 * (number - 1));
        let mut waiting = Grid::new(side, side, None);
        let mut passengers = Vec::with_capacity(count);
        for number in 1..=count {
            let start =
                parse_road(scanner, &walls, format_args!("the start of passenger {number}"))?;
            let destination =
                parse_road(scanner, &walls, format_args!("the destination of passenger {number}"))?;
            if start == destination {
                let message = format!(
                    "the destination of passenger {number} must differ from its start, {start}"
                );
                return Err(scanner.refuse(spot(number).plus(2), message));
            }
            if let Some(other) = waiting[start].replace(number) {
                let line = scanner.line(spot(other));
                let message = format!(
                    "passenger {number} starts on {start}, and so does passenger {other} (line {line})"
                );
                return Err(scanner.refuse(spot(number), message));
            }
            passengers.push(Passenger { start, destination });
        }
        Ok(Self { walls, taxi, fuel, passengers })
    }

    pub(crate) fn write(&self) -> String {
        let line = |cells: &[Pos]| spaced(cells.iter().flat_map(|pos| [pos.row + 1, pos.col + 1]));
        let mut text = spaced([self.side() as i64, self.passengers.len() as i64, self.fuel]);
        text += &self.walls.map(|&is_wall| u8::from(is_wall)).to_string();
        text += &line(&[self.taxi]);
        text.extend(
            self.passengers.iter().map(|passenger| line(&[passenger.start, passenger.destination])),
        );
        text
    }
}

fn parse_road(
    scanner: &mut Scanner,
    walls: &Grid<bool>,
    what: impl Display,
) -> Result<Pos, InputError> {
    let spot = scanner.spot();
    let row = scanner.number(1..=walls.rows(), format_args!("the row of {what}"))?;
    let col = scanner.number(1..=walls.cols(), format_args!("the column of {what}"))?;
    let pos = Pos::new(row - 1, col - 1);
    match walls[pos] {
        true => Err(scanner.refuse(spot, format!("{what} must be on a road, but {pos} is a wall"))),
        false => Ok(pos),
    }
}
