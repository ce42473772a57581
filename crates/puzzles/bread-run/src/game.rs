//! What an input says, and the game as it stands.

use turnwise_core::prelude::*;

use crate::streets::{Person, Streets};

pub(crate) const SIDE: Quantity = Quantity::new(text!("side-n"), 2..=15);
pub(crate) const PEOPLE: Quantity =
    Quantity::new(text!("people-m"), 1..=30).counts(text!("people"));

#[derive(Clone, Debug)]
pub(crate) struct Town {
    pub(crate) camps: Grid<bool>,
    /// One for each person, in the order in which they set out.
    pub(crate) stores: Vec<Pos>,
    /// The parser has to play the game, and keeps the answer. A changed town is parsed again.
    pub(crate) known_answer: Option<usize>,
}

impl Town {
    pub(crate) fn side(&self) -> usize {
        self.camps.rows()
    }
}

/// The game as it stands.
pub(crate) struct Game<'a> {
    pub(crate) town: &'a Town,
    pub(crate) minute: usize,
    pub(crate) streets: Streets,
    /// Those who have set out, by number.
    pub(crate) people: Vec<Person>,
}

/// Somebody has no way to their store, which a valid input rules out.
pub(crate) struct CutOff {
    pub(crate) number: usize,
    pub(crate) minute: usize,
}

impl Game<'_> {
    /// Those who are on their way.
    pub(crate) fn walkers(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(|person| !person.has_arrived())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.people.len() == self.town.stores.len() && self.walkers().next().is_none()
    }
}
