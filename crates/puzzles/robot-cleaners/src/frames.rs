//! The steps, with their states and captions. A robot hides its cell, so it shows the dust there.

use turnwise_core::prelude::*;

use crate::events::rivals;
use crate::floor::{Floor, GROWTH};
use crate::input::OBJECT;

const OBSTACLE: Kind = Kind::new("#", Shape::Block, Colour::Grey, text!("object"));
const DUST: Kind = Kind::new("", Shape::Tint, Colour::Yellow, text!("dust"));
const ROBOT: Kind = Kind::new("R", Shape::Disc, Colour::Blue, text!("robot"));

pub(crate) fn start(trace: &mut Trace, floor: &Floor) {
    trace.start(|| state(floor, &[]).board(&floor.dust));
}

/// Before the robot moves.
#[inline]
pub(crate) fn drives(trace: &mut Trace, floor: &Floor, robot: usize, target: Option<Pos>) {
    if !trace.is_watched() {
        return;
    }
    let (number, from) = (robot + 1, floor.robots[robot]);
    match target {
        None => say!(trace, "finds-none", number, from),
        Some(to) if to == from => say!(trace, "stays", number, from),
        Some(to) => match rivals(floor, from, to) {
            (steps, 0 | 1) => say!(trace, "goes", number, from, to, steps = count(steps, "step")),
            (steps, ties) => {
                say!(trace, "goes-tied", number, from, to, steps = count(steps, "step"), ties);
            }
        },
    }
}

pub(crate) fn drive(trace: &mut Trace, floor: &Floor) {
    trace.step(text!("move"), || state(floor, &[]));
}

#[inline]
pub(crate) fn cleans(trace: &mut Trace, robot: usize, worths: [i32; 4], way: Direction) {
    let (number, [right, down, left, up]) = (robot + 1, worths);
    match worths {
        [0, 0, 0, 0] => say!(trace, "cleans-nothing", number),
        _ => say!(trace, "cleans", number, way, right, down, left, up),
    }
}

/// `facings` has the robots that cleaned.
pub(crate) fn clean(trace: &mut Trace, floor: &Floor, facings: &[(usize, Direction)]) {
    let cells = |&(robot, way): &(usize, _)| floor.within_reach(floor.robots[robot], way);
    trace.step(text!("clean"), || {
        let cleaned = facings.iter().flat_map(cells).filter(|&pos| floor.dust[pos] != OBJECT);
        state(floor, facings).highlight(cleaned)
    });
}

pub(crate) fn grow(trace: &mut Trace, floor: &Floor, cells: usize) {
    match cells {
        0 => say!(trace, "nothing-grows"),
        _ => say!(trace, "grows", cells = count(cells, "cell"), growth = GROWTH),
    }
    trace.step(text!("grow"), || state(floor, &[]));
}

/// `before` is the dust before it spread.
pub(crate) fn spread(trace: &mut Trace, floor: &Floor, before: &Grid<i32>) {
    let caught: Vec<Pos> =
        before.positions().filter(|&pos| before[pos] != floor.dust[pos]).collect();
    match caught.len() {
        0 => say!(trace, "nothing-spreads"),
        cells => say!(trace, "spreads", cells = count(cells, "clean cell")),
    }
    say!(trace, "prints", total = floor.total());
    trace.step(text!("spread"), || state(floor, &[]).highlight(caught).board(&floor.dust));
}

fn state(floor: &Floor, facings: &[(usize, Direction)]) -> State {
    let robots = floor.robots.iter().enumerate().map(|(robot, &pos)| {
        let mut token = ROBOT.numbered(robot + 1);
        if let Some(&(_, way)) = facings.iter().find(|(other, _)| *other == robot) {
            token = token.facing(way);
        }
        if floor.dust[pos] > 0 {
            token = token.note(floor.dust[pos] as usize);
        }
        token.at(pos)
    });
    State::new(floor.dust.rows(), floor.dust.cols())
        .grid("dust", &floor.dust, |_, amount| match amount {
            OBJECT => Some(OBSTACLE.token()),
            0 => None,
            _ => Some(DUST.token().label(amount as usize)),
        })
        .pieces("robots", robots)
        .number(text!("total"), floor.total())
}
