//! The game as it stands, and what can be read from it.

use std::collections::BinaryHeap;

use turnwise_core::prelude::*;

use crate::input::{Entrant, Setup};

/// A gun is known by its power.
pub(crate) type Gun = usize;
/// The guns on a cell, the strongest on top.
pub(crate) type Pile = BinaryHeap<Gun>;
/// A free cell beside a fight, and the way to it.
pub(crate) type Exit = (Pos, Direction);

/// The game as it stands. Players are known by their index.
pub(crate) struct Game {
    pub(crate) piles: Grid<Pile>,
    pub(crate) standing: Grid<Option<usize>>,
    pub(crate) players: Vec<Player>,
}

#[derive(Clone, Copy)]
pub(crate) struct Player {
    pub(crate) pos: Pos,
    pub(crate) facing: Direction,
    pub(crate) skill: usize,
    pub(crate) gun: Option<Gun>,
    pub(crate) points: usize,
}

pub(crate) struct Fight {
    pub(crate) cell: Pos,
    /// The cell from which the mover came.
    pub(crate) vacated: Pos,
    pub(crate) mover: usize,
    pub(crate) winner: usize,
    pub(crate) loser: usize,
    /// The difference of the totals.
    pub(crate) margin: usize,
}

impl Game {
    pub(crate) fn new(setup: &Setup) -> Self {
        let unarmed =
            |&Entrant { pos, facing, skill }| Player { pos, facing, skill, gun: None, points: 0 };
        let places = setup.entrants.iter().enumerate().map(|(index, who)| (who.pos, Some(index)));
        Self {
            piles: setup.guns.map(|&gun| (gun > 0).then_some(gun).into_iter().collect()),
            standing: setup.guns.map(|_| None).with(places),
            players: setup.entrants.iter().map(unarmed).collect(),
        }
    }

    /// The free cells that the loser finds by so many quarter turns clockwise from its facing.
    pub(crate) fn exits(
        &self,
        fight: &Fight,
        turns: impl IntoIterator<Item = usize>,
    ) -> impl Iterator<Item = Exit> {
        turns.into_iter().filter_map(move |quarters| {
            let way = self.players[fight.loser].facing.turned(quarters);
            let pos = self.standing.step(fight.cell, way)?;
            self.standing[pos].is_none().then_some((pos, way))
        })
    }
}

impl Player {
    pub(crate) fn power(&self) -> usize {
        self.gun.unwrap_or(0)
    }

    pub(crate) fn total(&self) -> usize {
        self.skill + self.power()
    }
}
