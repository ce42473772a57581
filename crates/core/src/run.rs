//! What a learner's program did on one input. It is here so that the code that starts programs and
//! the code that judges them need not know each other.

use std::mem::discriminant;
use std::time::Duration;

use crate::wording::Wording;

/// What a program did on one input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// The code with which it exited, unless a signal or a limit ended it.
    pub exit_code: Option<i32>,
    /// What it printed. This and `stderr` may hold control characters.
    pub stdout: String,
    /// What it printed to stderr.
    pub stderr: String,
    /// Its CPU time.
    pub time: Duration,
    /// What its language's runtime complained of.
    pub symptoms: Symptoms,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With exit code 0, within every limit.
    Finished,
    /// With another exit code or a signal, which the words name.
    Crashed(Wording),
    /// It used too much CPU time.
    OutOfTime,
    /// It used little CPU time and still did not end: it sleeps or waits.
    Stalled,
    /// It used too much memory.
    OutOfMemory,
    /// It printed too much.
    Flooded,
}

/// The complaints of a runtime that bear on a verdict.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Symptoms {
    /// A thread died of an exception, which need not change the exit code.
    pub thread_crashed: bool,
    /// A file that it tried to open does not exist.
    pub misses_a_file: bool,
    /// It crashed over something that turnwise forbade, and not by a fault of its own.
    pub was_hindered: bool,
}

impl Run {
    /// A run that took no time and printed nothing to stderr.
    pub fn new(ending: Ending, stdout: String) -> Self {
        Self {
            ending,
            exit_code: None,
            stdout,
            stderr: String::new(),
            time: Duration::ZERO,
            symptoms: Symptoms::default(),
        }
    }

    /// Whether a judge who expects this answer would accept it.
    pub fn answers(&self, answer: &str) -> bool {
        self.ending == Ending::Finished && same_tokens(&self.stdout, answer)
    }

    /// Whether a judge would see no difference between the two.
    pub fn is_like(&self, other: &Self) -> bool {
        match (&self.ending, &other.ending) {
            (Ending::Finished, Ending::Finished) => same_tokens(&self.stdout, &other.stdout),
            (ending, other) => discriminant(ending) == discriminant(other),
        }
    }

    /// Whether it came to an end of its own, and was not stopped at a limit.
    pub fn ended_by_itself(&self) -> bool {
        matches!(self.ending, Ending::Finished | Ending::Crashed(_))
    }
}

/// Whether two outputs differ in white space at most.
pub fn same_tokens(a: &str, b: &str) -> bool {
    a.split_ascii_whitespace().eq(b.split_ascii_whitespace())
}
