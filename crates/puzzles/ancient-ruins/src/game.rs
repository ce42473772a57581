//! What an input says, and the game as it stands.

use turnwise_core::prelude::*;

use crate::board::{Board, Rotation};

pub(crate) const TURNS: Quantity = Quantity::new(text!("turns-k"), 1..=10).counts(text!("turns"));
pub(crate) const WALL: Quantity =
    Quantity::new(text!("wall-m"), 10..=300).counts(text!("wall-pieces"));

#[derive(Clone, Debug)]
pub(crate) struct Site {
    pub(crate) turns: usize,
    pub(crate) board: Board,
    pub(crate) wall: Vec<u8>,
}

/// The game as it stands.
pub(crate) struct Dig<'a> {
    pub(crate) site: &'a Site,
    pub(crate) board: Board,
    /// The wall's pieces that are still unused.
    pub(crate) wall: &'a [u8],
    pub(crate) worths: OneLine<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub(crate) rotation: Rotation,
    pub(crate) worth: usize,
}

impl Choice {
    /// The rotations among `others` that are worth just as much.
    pub(crate) fn rivals(self, others: &[Self]) -> impl Iterator<Item = Rotation> {
        others.iter().filter(move |other| other.worth == self.worth).map(|other| other.rotation)
    }
}
