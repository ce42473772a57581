//! What the caller asks of the judge.

use std::num::NonZero;

use turnwise_core::{Entry, Instance, Limits, Stop};

use crate::format::Format;

/// How to search.
#[non_exhaustive]
pub struct Options<'a> {
    /// How many inputs of growing size to generate, if not the puzzle's own number.
    pub generated: Option<usize>,
    /// Decides those inputs.
    pub seed: u64,
    /// How many copies of the program may run at once.
    pub jobs: NonZero<usize>,
    /// Earlier counterexamples with their names, which are tried first.
    pub saved: Vec<(String, Instance)>,
    /// The saved counterexample that this very program was shown before. If it still fails, it is
    /// shown again.
    pub settled: Option<Instance>,
    /// One input with its name, to try in place of a search. It is not shrunk.
    pub only: Option<(String, Instance)>,
    /// The form of input and output, if it is not to be found out.
    pub format: Option<Format>,
    /// When the check ends early. What does not fit is [left untried](crate::Coverage::untried).
    /// The subject must cut its own runs off by the same.
    pub stop: Stop,
    /// Whether to shrink an input on which the program goes over a limit, or else to time smaller ones.
    /// Either takes seconds.
    pub shrinks_hangs: bool,
    /// Whether to compare the boards that the program prints to stderr.
    pub boards: bool,
    /// Whether a failure counts also where the rules do not settle the input, and an overrun also
    /// where the judge's tests may be lighter.
    pub strict: bool,
    /// Whether the program is built and run as the judge would, so that its time tells of the judge's.
    pub is_timed_as_judged: bool,
    /// The limits under which the program runs, if not the puzzle's own.
    pub limits: Option<Limits>,
    /// Is told the phase and the number of runs so far, whenever the program is started.
    pub progress: &'a (dyn Fn(Phase, usize) + Sync),
}

impl Options<'_> {
    pub(crate) fn limits_for(&self, puzzle: &Entry) -> Limits {
        self.limits.unwrap_or(puzzle.info().limits)
    }
}

impl Default for Options<'_> {
    fn default() -> Self {
        // Beyond a few, more jobs mostly add runs that are thrown away.
        const MOST_JOBS: NonZero<usize> = NonZero::new(8).unwrap();
        let jobs = std::thread::available_parallelism()
            .map_or(NonZero::<usize>::MIN, |cores| cores.min(MOST_JOBS));
        Self {
            generated: None,
            seed: 0,
            jobs,
            saved: Vec::new(),
            settled: None,
            only: None,
            format: None,
            stop: Stop::default(),
            shrinks_hangs: true,
            boards: false,
            strict: false,
            is_timed_as_judged: true,
            limits: None,
            progress: &|_, _| {},
        }
    }
}

/// What a check is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Saved counterexamples and the fixed suite.
    Suite,
    /// Generated inputs of growing size.
    Search,
    /// Inputs at the limits, and the slowest ones.
    Limits,
    /// Inputs that the judge does not seem to test.
    Untested,
    /// Looking for an index out of bounds in a program that has passed.
    Bounds,
    /// Looking for a smaller failing input.
    Shrink,
    /// Telling mistakes apart, or gathering clues.
    Explain,
}
