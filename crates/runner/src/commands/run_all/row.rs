//! Runs one case.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use anyhow::Result;
use serde::Serialize;
use turnwise_core::decode;

use super::cases::Case;
use super::difference;
use crate::output::microseconds;

#[derive(Default, Serialize)]
pub(super) struct Row {
    pub(super) puzzle: String,
    pub(super) case: String,
    pub(super) answer: Option<String>,
    pub(super) expected: Option<String>,
    pub(super) microseconds: Option<f64>,
    pub(super) status: Outcome,
    pub(super) reason: Option<String>,
    /// Where `answer` first differs from `expected`. The JSON has both in full instead.
    #[serde(skip)]
    pub(super) difference: Option<String>,
}

/// From best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Outcome {
    Passed,
    #[default]
    Unchecked,
    /// The input is bad, or a file cannot be read.
    Refused,
    Failed,
}

impl Row {
    pub(super) fn run(case: &Case) -> Self {
        let row = Self { case: case.name.clone(), ..Self::default() };
        match &case.puzzle {
            Ok(puzzle) => Self { puzzle: puzzle.info().id.to_owned(), ..row }
                .judged(case, |bytes| Ok(puzzle.solve(bytes)?.value)),
            Err(folder) => {
                Self { puzzle: folder.clone(), reason: Some("unknown puzzle".to_owned()), ..row }
            }
        }
    }

    fn judged(mut self, case: &Case, solve: impl Fn(&[u8]) -> Result<String>) -> Self {
        let attempt = catch_unwind(AssertUnwindSafe(|| -> Result<()> {
            let expected = case.answer.as_ref().map(|answer| answer.bytes()).transpose()?;
            self.expected = expected.map(|bytes| decode(&bytes).trim().to_owned());
            let bytes = case.input.bytes()?;
            let start = Instant::now();
            self.answer = Some(solve(&bytes)?);
            self.microseconds = Some(microseconds(start.elapsed()));
            Ok(())
        }));
        (self.status, self.reason) = match (attempt, &self.answer, &self.expected) {
            (Err(panic), ..) => {
                let message = panic
                    .downcast_ref::<String>()
                    .map(String::as_str)
                    .or(panic.downcast_ref().copied());
                (
                    Outcome::Failed,
                    Some(format!("the solver panicked: {}", message.unwrap_or("no message"))),
                )
            }
            (Ok(Err(error)), ..) => (Outcome::Refused, Some(format!("{error:#}"))),
            (_, Some(answer), Some(expected)) => {
                self.difference = difference::first(answer, expected);
                (if self.difference.is_some() { Outcome::Failed } else { Outcome::Passed }, None)
            }
            _ => (Outcome::Unchecked, Some("no .out file".to_owned())),
        };
        self
    }
}

#[cfg(test)]
mod tests {
    use super::super::cases::Content;
    use super::*;

    #[test]
    fn a_panic_fails_its_own_row() {
        let case = Case {
            puzzle: Err(String::new()),
            name: String::new(),
            input: Content::Embedded(b"1"),
            answer: None,
        };
        let row = Row::default().judged(&case, |bytes| panic!("{} is too many", bytes.len()));
        assert_eq!(row.status, Outcome::Failed);
        assert_eq!(row.reason.unwrap(), "the solver panicked: 1 is too many");
    }
}
