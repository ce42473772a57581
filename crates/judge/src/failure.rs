//! An input on which a program fails, as it is shown.

use turnwise_core::{Instance, Run, Wording};

use crate::session::Trial;
use crate::subject::Stray;
use crate::verdict::Verdict;

/// An input on which the program fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The input.
    pub input: Instance,
    /// The right answer.
    pub expected: String,
    /// What the program did. Of long output, the two ends are kept.
    pub run: Run,
    /// The name of the input on which it first failed.
    pub found_on: Wording,
    /// All that the program was given: the input, after any count and any earlier cases.
    pub stdin: String,
    /// How many cases that is. Of several, `input` is the last, and `expected` answers them all.
    pub cases: usize,
    /// Whether a smaller input was looked for.
    pub is_shrunk: bool,
    /// The limit that it went over, if `run` was then given [`LEEWAY`](crate::LEEWAY) times as much.
    pub overrun: Option<Verdict>,
    /// The index out of bounds that is the failure, in a program that gave no wrong answer.
    pub stray: Option<Stray>,
}

impl Failure {
    pub(crate) fn new(trial: &Trial, first: &Trial) -> Self {
        Self {
            input: trial.input.clone(),
            // Or it would read "expected 0, got 0".
            expected: format!("{}{}", if trial.lacks_label { "#1 " } else { "" }, trial.expected),
            run: trial.run.clone(),
            found_on: first.name.clone(),
            stdin: trial.view.stdin(&trial.input),
            cases: 1,
            is_shrunk: false,
            overrun: None,
            stray: None,
        }
    }
}
