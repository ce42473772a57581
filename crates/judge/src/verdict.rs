//! What a judge can say of a program.

use turnwise_core::{Ending, Run, Text, text};

/// Where the judge's tests may be lighter than ours, a program that needs at most so many times
/// the limits is only [slow](Verdict::Slow).
pub const LEEWAY: u32 = 4;

/// A judge's verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    /// Right, but near or somewhat over a limit on a large input, where the judge's tests may be lighter.
    Slow,
    /// Nothing failed, but too little was tried.
    Undecided,
}

impl Verdict {
    pub(crate) fn of(run: &Run, expected: &str) -> Self {
        match run.ending {
            Ending::Finished if run.answers(expected) => Self::Accepted,
            Ending::Finished => Self::WrongAnswer,
            Ending::Crashed(_) => Self::RuntimeError,
            Ending::OutOfTime | Ending::Stalled => Self::TimeLimit,
            Ending::OutOfMemory => Self::MemoryLimit,
            Ending::Flooded => Self::OutputLimit,
        }
    }

    /// Whether it is a wrong answer or a crash: the failures that are shrunk and explained.
    pub fn is_explained(self) -> bool {
        matches!(self, Self::WrongAnswer | Self::RuntimeError)
    }

    /// Whether the judge may still accept the program, though it has not earned AC.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Slow | Self::Undecided)
    }

    /// AC, WA, RE, TLE, MLE, OLE, CE, SLOW or UNDECIDED.
    pub fn code(self) -> &'static str {
        self.words().0
    }

    /// The verdict in words.
    pub fn name(self) -> Text {
        self.words().1
    }

    fn words(self) -> (&'static str, Text) {
        match self {
            Self::Accepted => ("AC", text!("accepted")),
            Self::WrongAnswer => ("WA", text!("wrong-answer")),
            Self::RuntimeError => ("RE", text!("runtime-error")),
            Self::TimeLimit => ("TLE", text!("time-limit")),
            Self::MemoryLimit => ("MLE", text!("memory-limit")),
            Self::OutputLimit => ("OLE", text!("output-limit")),
            Self::CompileError => ("CE", text!("compile-error")),
            Self::Slow => ("SLOW", text!("slow")),
            Self::Undecided => ("UNDECIDED", text!("undecided")),
        }
    }
}
