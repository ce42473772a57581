//! The game as it stands, and what can be read from it.

use turnwise_core::prelude::*;

/// The game as it stands.
pub(crate) struct Table {
    pub(crate) mark_turns: usize,
    pub(crate) marks: Grid<Option<Mark>>,
    /// The players still in the game, in order of number.
    pub(crate) walkers: Vec<Walker>,
}

#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub(crate) owner: usize,
    pub(crate) turns_left: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Walker {
    pub(crate) number: usize,
    pub(crate) pos: Pos,
    pub(crate) facing: Direction,
    pub(crate) priorities: [[Direction; 4]; 4],
}

/// What a player sees in one direction.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sight {
    Edge,
    Free,
    Own,
    MarkOf(usize),
}

impl Table {
    pub(crate) fn mark(&mut self, walker: &Walker) {
        self.marks[walker.pos] = Some(Mark { owner: walker.number, turns_left: self.mark_turns });
    }

    pub(crate) fn marks_on_their_last_turn(&self) -> usize {
        self.marks.cells().iter().flatten().filter(|mark| mark.turns_left == 1).count()
    }

    pub(crate) fn look(&self, walker: &Walker, direction: Direction) -> Sight {
        match self.marks.step(walker.pos, direction).map(|next| self.marks[next]) {
            None => Sight::Edge,
            Some(None) => Sight::Free,
            Some(Some(mark)) if mark.owner == walker.number => Sight::Own,
            Some(Some(mark)) => Sight::MarkOf(mark.owner),
        }
    }

    /// The directions in which a player sees `wanted`, in its order of priority.
    pub(crate) fn ways(&self, walker: &Walker, wanted: Sight) -> impl Iterator<Item = Direction> {
        walker.order().into_iter().filter(move |&direction| self.look(walker, direction) == wanted)
    }
}

impl Walker {
    /// The order of priority for the current facing.
    pub(crate) fn order(&self) -> [Direction; 4] {
        self.priorities[self.facing as usize]
    }

    /// The directions that come before `way` in that order.
    pub(crate) fn preferred_to(&self, way: Direction) -> impl Iterator<Item = Direction> {
        self.order().into_iter().take_while(move |&other| other != way)
    }
}

/// What a program prints.
pub(crate) fn answer(winning_turn: Option<usize>) -> i32 {
    winning_turn.map_or(-1, |turn| turn as i32)
}
