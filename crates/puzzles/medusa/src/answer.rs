//! What a program prints, and what each value stands for.

use std::fmt::{self, Display};

use turnwise_core::prelude::*;

pub(crate) struct Answer(pub(crate) Vec<Line>);

#[derive(Clone, Copy)]
pub(crate) enum Line {
    Turn(Tally),
    Arrival,
    NoRoute,
}

/// The three numbers of a turn.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) steps: usize,
    pub(crate) stones: usize,
    pub(crate) attackers: usize,
}

impl Answer {
    pub(crate) fn meaning(&self, line: usize, value: usize, lang: Lang) -> Option<String> {
        let turn = line + 1;
        Some(match (self.0.get(line)?, value) {
            (Line::Turn(_), 0) => phrase!(lang, "means-steps", turn),
            (Line::Turn(_), 1) => phrase!(lang, "means-stones", turn),
            (Line::Turn(_), 2) => phrase!(lang, "means-attackers", turn),
            (Line::Arrival, 0) => phrase!(lang, "means-arrival", turn),
            (Line::NoRoute, 0) => phrase!(lang, "means-no-route"),
            _ => return None,
        })
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, line) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_str("\n")?;
            }
            match line {
                Line::Turn(turn) => write!(f, "{} {} {}", turn.steps, turn.stones, turn.attackers)?,
                Line::Arrival => f.write_str("0")?,
                Line::NoRoute => f.write_str("-1")?,
            }
        }
        Ok(())
    }
}
