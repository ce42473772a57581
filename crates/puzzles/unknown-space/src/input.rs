//! The input, read and written.

use turnwise_core::prelude::*;

use crate::space::Surface::{Floor, Top};
use crate::space::{Anomaly, Maps, Space, Surface};

pub(crate) const SIDE: Quantity = Quantity::new(text!("side-n"), 5..=20);
pub(crate) const EDGE: Quantity = Quantity::new(text!("edge-m"), 2..=10).sets(text!("edge"));
pub(crate) const ANOMALIES: Quantity =
    Quantity::new(text!("anomalies-f"), 1..=10).sets(text!("anomalies"));
pub(crate) const PERIOD: Quantity = Quantity::new(text!("the-period"), 1..=1000);
const WAYS: Codes = Codes::new(0, &[Right, Left, Down, Up]);

const OBSTACLE: u8 = 1;
const START: u8 = 2;
const CUBE: u8 = 3;
const EXIT: u8 = 4;

pub(crate) fn parse(scanner: &mut Scanner) -> Result<Space, InputError> {
    let side = scanner.quantity(SIDE)?;
    let edge = scanner.quantity(EDGE.at_most(side - 2))?;
    let count = scanner.quantity(ANOMALIES)?;
    let mut space = floor(scanner, side, edge)?;
    for face in Surface::SIDES {
        space.obstacles[face] = map(scanner, face, edge, OBSTACLE)?.map(|&cell| cell == OBSTACLE);
    }

    let spot = scanner.spot();
    let top = map(scanner, Top, edge, START)?;
    let starts = top.find_all(|&cell| cell == START);
    let found = starts.len();
    require!(scanner, spot, found == 1, "one-start", found);
    (space.start, space.obstacles[Top]) = (starts[0], top.map(|&cell| cell == OBSTACLE));

    for number in 1..=count {
        let (spot, who) = (scanner.spot(), text!("anomaly-n", number));
        let source = scanner.pos_from(0, side, side, who)?;

        require!(
            scanner,
            spot,
            space.is_empty(source),
            "source-not-empty",
            who,
            cell = source.zero_based()
        );
        let way = scanner.direction(WAYS, text!("direction-of", who))?;
        let period = scanner.number(PERIOD.range(), text!("period-of", who))?;
        space.anomalies.push(Anomaly { source, way, period });
    }
    Ok(space)
}

/// Reads the floor, and leaves the cube bare.
fn floor(scanner: &mut Scanner, side: usize, edge: usize) -> Result<Space, InputError> {
    let spot = scanner.spot();
    let floor = map(scanner, Floor, side, EXIT)?;
    if let Some(index) = floor.cells().iter().position(|&cell| cell == START) {
        return Err(scanner.fault(spot.digit(index), text!("start-on-floor")));
    }
    let exits = floor.find_all(|&cell| cell == EXIT);
    let found = exits.len();
    require!(scanner, spot, found == 1, "one-exit", found);
    let footprint = floor.find_all(|&cell| cell == CUBE);
    let cube = Rect::new(footprint.first().copied().unwrap_or(exits[0]), edge, edge);
    let is_square = cube.cells().eq(footprint);
    require!(scanner, spot, is_square, "not-a-square", edge);

    let mut obstacles = Maps::new(side, edge, false);
    obstacles[Floor] = floor.map(|&cell| cell == OBSTACLE || cell == CUBE);
    let (start, exit) = (Pos::new(0, 0), exits[0]);
    let space = Space { obstacles, cube, start, exit, anomalies: Vec::new() };
    let gaps = space.hem().filter(|&(_, below)| floor[below] != OBSTACLE).count();
    let is_fenced = gaps == 1 && space.gap() != exit;
    require!(scanner, spot, is_fenced, "one-gap");
    Ok(space)
}

fn map(scanner: &mut Scanner, of: Surface, size: usize, most: u8) -> Result<Grid<u8>, InputError> {
    let what = |pos: Pos| text!("map-cell", cell = pos.zero_based(), surface = of.name());
    scanner.digits(size, size, most, what)
}

pub(crate) fn write(space: &Space) -> String {
    let codes = |surface: Surface| space.obstacles[surface].map(|&is_one| u8::from(is_one));
    let footprint = space.cube.cells().map(|pos| (pos, CUBE));
    let mut writer = Writer::new()
        .line([space.side(), space.edge(), space.anomalies.len()])
        .grid(&codes(Floor).with(footprint).with([(space.exit, EXIT)]));
    for side in Surface::SIDES {
        writer = writer.grid(&codes(side));
    }
    let line = |it: &Anomaly| [it.source.row, it.source.col, WAYS.code(it.way), it.period];
    let top = codes(Top).with([(space.start, START)]);
    writer.grid(&top).lines(space.anomalies.iter().map(line)).finish()
}
