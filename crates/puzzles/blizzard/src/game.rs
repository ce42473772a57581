//! The game as it stands, and what can be read from it.

use turnwise_core::prelude::*;

use crate::input::{Marble, Spell};

/// The game as it stands.
pub(crate) struct Board {
    pub(crate) side: usize,
    /// The cells by their number.
    pub(crate) spiral: Vec<Pos>,
    /// What lies on cells 1, 2, 3 and so on, up to the last marble.
    pub(crate) line: Vec<Option<Marble>>,
    pub(crate) score: usize,
}

/// The places in the line of a stretch of one colour.
pub(crate) type Run = std::ops::Range<usize>;

impl Board {
    pub(crate) fn marbles(&self) -> Vec<Marble> {
        self.line.iter().flatten().copied().collect()
    }

    /// The places in the line of the cells that a spell hits.
    pub(crate) fn targets(&self, spell: Spell) -> Vec<usize> {
        let cells = (1..=spell.reach).flat_map(|steps| self.spiral[0].jump(spell.direction, steps));
        cells.flat_map(|cell| self.spiral[1..].iter().position(|&other| other == cell)).collect()
    }
}

/// The longest stretches of one colour, from the centre outwards.
pub(crate) fn runs(marbles: &[Marble]) -> impl Iterator<Item = Run> {
    marbles.chunk_by(|a, b| a == b).scan(0, |end, run| {
        *end += run.len();
        Some(*end - run.len()..*end)
    })
}
