//! What a check found.

use std::time::Duration;

use turnwise_core::{Instance, Text};

use crate::session::Trial;
use crate::{Boards, Clue, Ending, Run, Warning};

/// The outcome of a check.
#[derive(Debug)]
#[non_exhaustive]
pub struct Report {
    /// The verdict on the failing input, if there is one.
    pub verdict: Verdict,
    /// How often the program was started.
    pub runs: usize,
    /// How many different inputs it answered rightly.
    pub passed: usize,
    /// The CPU time of all its runs.
    pub program_time: Duration,
    /// The name of the input that took the most CPU time, and that time.
    pub slowest: Option<(String, Duration)>,
    /// The smallest failing input found.
    pub failure: Option<Failure>,
    /// What the compiler said when it refused the program.
    pub compiler_output: Option<String>,
    /// The mistake, if the program matches exactly one.
    pub mistake: Option<Named>,
    /// Counted facts about a mistake that has no name.
    pub clues: Vec<Clue>,
    /// Leftovers that explain the failure.
    pub warnings: Vec<Warning>,
    /// Failures that do not count, because the judge does not seem to test such inputs.
    pub excused: Vec<Excused>,
    /// What its boards say, if they were asked for and it kept within the limits.
    pub boards: Option<Boards>,
}

impl Report {
    pub(crate) fn new(verdict: Verdict) -> Self {
        Self {
            verdict,
            runs: 0,
            passed: 0,
            program_time: Duration::ZERO,
            slowest: None,
            failure: None,
            compiler_output: None,
            mistake: None,
            clues: Vec::new(),
            warnings: Vec::new(),
            excused: Vec::new(),
            boards: None,
        }
    }
}

/// An input on which the program fails.
#[derive(Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The input.
    pub input: Instance,
    /// The right answer.
    pub expected: String,
    /// What the program did. Of long output, the two ends are kept.
    pub run: Run,
    /// The name of the input on which it first failed.
    pub found_on: String,
}

impl Failure {
    pub(crate) fn new(trial: &Trial, first: &Trial) -> Self {
        Self {
            input: trial.input.clone(),
            expected: trial.expected.clone(),
            run: trial.run.clone(),
            found_on: first.name.clone(),
        }
    }
}

/// A failure that counts only in a strict check.
#[derive(Debug)]
#[non_exhaustive]
pub struct Excused {
    /// The verdict that it would get.
    pub verdict: Verdict,
    /// The name of the input.
    pub found_on: String,
    /// What is unusual about the input. Without it, the input is only large, and the program went
    /// over a limit.
    pub untested: Option<Text>,
}

impl Excused {
    pub(crate) fn new(trial: &Trial) -> Self {
        let untested = trial.input.untested();
        Self { verdict: trial.verdict, found_on: trial.name.clone(), untested }
    }
}

/// A known mistake that the program matches, and the evidence.
#[derive(Debug)]
#[non_exhaustive]
pub struct Named {
    /// The mistake's name.
    pub name: &'static str,
    /// Its hint.
    pub hint: Text,
    /// Which of the mistake's renditions the program matches, from 0.
    pub rendition: usize,
    /// On how many inputs the two were compared. They agreed on all.
    pub inputs: usize,
    /// On how many of those both were wrong.
    pub wrong_inputs: usize,
}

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
}

impl Verdict {
    pub(crate) fn of(run: &Run, expected: &str) -> Self {
        match run.ending {
            Ending::Finished if same_tokens(&run.stdout, expected) => Self::Accepted,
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

    /// AC, WA, RE, TLE, MLE, OLE or CE.
    pub fn code(self) -> &'static str {
        self.words().0
    }

    /// The verdict in words.
    pub fn name(self) -> Text {
        self.words().1
    }

    fn words(self) -> (&'static str, Text) {
        match self {
            Self::Accepted => ("AC", Text::new("Accepted", "맞았습니다")),
            Self::WrongAnswer => ("WA", Text::new("Wrong answer", "틀렸습니다")),
            Self::RuntimeError => ("RE", Text::new("Runtime error", "런타임 에러")),
            Self::TimeLimit => ("TLE", Text::new("Time limit exceeded", "시간 초과")),
            Self::MemoryLimit => ("MLE", Text::new("Memory limit exceeded", "메모리 초과")),
            Self::OutputLimit => ("OLE", Text::new("Output limit exceeded", "출력 초과")),
            Self::CompileError => ("CE", Text::new("Compile error", "컴파일 에러")),
        }
    }
}

pub(crate) fn same_tokens(a: &str, b: &str) -> bool {
    a.split_ascii_whitespace().eq(b.split_ascii_whitespace())
}
