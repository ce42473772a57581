//! The game as it stands, and what can be read from it.

use turnwise_core::prelude::*;

use crate::input::Sea;
use crate::water::Water;

pub(crate) const LAST_TURN: usize = 100;
pub(crate) const DEADLY_HEAT: usize = 20;

/// The game as it stands.
pub(crate) struct Dive<'a> {
    pub(crate) sea: &'a Sea,
    pub(crate) water: Water,
    pub(crate) turtles: Vec<Turtle>,
    pub(crate) pressures: Vec<usize>,
    /// The indices of the volcanoes that have erupted in this turn.
    pub(crate) erupted: Vec<usize>,
    pub(crate) heat: Grid<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Turtle {
    pub(crate) pos: Pos,
    pub(crate) fate: Fate,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fate {
    Swimming,
    Fossil,
    /// In this turn.
    Arrived(usize),
}

impl<'a> Dive<'a> {
    pub(crate) fn new(sea: &'a Sea) -> Self {
        Self {
            sea,
            water: Water::new(sea),
            turtles: sea.turtles.iter().map(|&pos| Turtle { pos, fate: Fate::Swimming }).collect(),
            pressures: vec![0; sea.volcanoes.len()],
            erupted: Vec::new(),
            heat: sea.coral.map(|_| 0),
        }
    }

    /// Heat helps a volcano to its threshold, but never becomes pressure.
    pub(crate) fn is_ready(&self, index: usize) -> bool {
        let volcano = self.sea.volcanoes[index];
        self.pressures[index] + self.heat[volcano.pos] >= volcano.threshold
            && !self.erupted.contains(&index)
    }

    pub(crate) fn has_swimmers(&self) -> bool {
        self.turtles.iter().any(|turtle| turtle.fate == Fate::Swimming)
    }

    pub(crate) fn has_fossil(&self, pos: Pos) -> bool {
        self.turtles.iter().any(|turtle| turtle.pos == pos && turtle.fate == Fate::Fossil)
    }
}
