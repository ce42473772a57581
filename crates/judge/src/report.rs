//! What a check found.

use std::time::Duration;

use turnwise_core::caption::Worded;
use turnwise_core::{Instance, Text, text};

use crate::session::Trial;
use crate::{
    Boards, Clue, Ending, Format, Location, Parting, Phase, Remark, Repair, Run, Warning, Wording,
};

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
    /// A mistake that gives the counterexample's wrong answer but not every one. Its `inputs` are
    /// the program's failures, and its `wrong_inputs` those that it accounts for.
    pub partial_mistake: Option<Named>,
    /// Counted facts about a mistake that has no name.
    pub clues: Vec<Clue>,
    /// The line at which it goes wrong, if one was found.
    pub location: Option<Location>,
    /// Where its state first parts from the rules, if that was seen.
    pub parting: Option<Parting>,
    /// A small change with which it passes, if one was asked for and found.
    pub repair: Option<Repair>,
    /// The kind of each remark.
    pub warnings: Vec<Warning>,
    /// What is amiss beside the program's rules, and where.
    pub remarks: Vec<Remark>,
    /// Whether the verdict is due to the remarks alone. With those set aside, the program was right
    /// on the inputs that count as `passed`.
    pub is_right_otherwise: bool,
    /// Whether the failure is an index out of bounds, in a program that gave no wrong answer.
    pub is_right_by_luck: bool,
    /// The form in which it was judged.
    pub format: Format,
    /// The verdict on each saved input that was tried.
    pub saved: Vec<(String, Verdict)>,
    /// How many inputs of each phase the search did not get to.
    pub untried: Vec<(Phase, usize)>,
    /// The share of the least that AC needs which was tried, from 0 to 1.
    pub progress: f64,
    /// Each method that was not used or did not get to its end, and why.
    pub skipped: Vec<Wording>,
    /// Whether changes were tried in search of a [`repair`](Self::repair).
    pub has_sought_repair: bool,
    /// Whether the deadline came while the failure was shrunk or explained.
    pub is_cut_short: bool,
    /// A failure that does not count, because the rules do not settle such inputs.
    pub excused: Option<Excused>,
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
            location: None,
            partial_mistake: None,
            parting: None,
            repair: None,
            warnings: Vec::new(),
            remarks: Vec::new(),
            is_right_otherwise: false,
            is_right_by_luck: false,
            format: Format::Plain,
            saved: Vec::new(),
            untried: Vec::new(),
            is_cut_short: false,
            excused: None,
            progress: 0.0,
            skipped: Vec::new(),
            has_sought_repair: false,
            boards: None,
        }
    }

    pub(crate) fn add(&mut self, remarks: impl IntoIterator<Item = impl Into<Remark>>) {
        self.remarks.extend(remarks.into_iter().map(Into::into));
        self.warnings = self.remarks.iter().map(|remark| remark.warning).collect();
    }

    pub(crate) fn skip(&mut self, reason: impl Worded) {
        self.skipped.push(Wording::of(reason));
    }

    pub(crate) fn fail(&mut self, trial: &Trial, first: &Trial) {
        self.verdict = trial.verdict;
        self.failure = Some(Failure::new(trial, first));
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
    /// All that the program was given: the input, after any count and any earlier cases.
    pub stdin: String,
    /// How many cases that is. Of several, `input` is the last, and `expected` answers them all.
    pub cases: usize,
    /// Whether a smaller input was looked for.
    pub is_shrunk: bool,
    /// The limit that it went over, if `run` was then given [`LEEWAY`](crate::LEEWAY) times as much.
    pub overrun: Option<Verdict>,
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
        }
    }
}

/// A failure that counts only in a strict check.
#[derive(Debug)]
#[non_exhaustive]
pub struct Excused {
    /// What is unusual about the input.
    pub reason: Text,
}

/// A known mistake that the program matches, and the evidence.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Named {
    /// The mistake's name.
    pub name: &'static str,
    /// What a program that makes it does.
    pub effect: Text,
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
    /// Right, but somewhat over a limit on a large input, where the judge's tests may be lighter.
    Slow,
    /// Nothing failed, but too little was tried.
    Undecided,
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

pub(crate) fn same_tokens(a: &str, b: &str) -> bool {
    a.split_ascii_whitespace().eq(b.split_ascii_whitespace())
}
