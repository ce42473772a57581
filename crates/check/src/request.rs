//! What to check, and what that asks of the judge and of the build.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use turnwise_core::{Instance, Limits, Stop};
use turnwise_judge::{Format, Judgement, LEEWAY, Options, Verdict};
use turnwise_languages::{Python, Settings, Target};
use turnwise_locate::Goal;

use crate::lookup::Task;

/// Printing every board can take longer than playing the game.
const TIME_FACTOR_WITH_BOARDS: u32 = 5;
const USUAL_BUDGET: Duration = Duration::from_secs(30);

/// One check. Its fields are the options of `turnwise check`, which the README describes.
#[derive(Clone)]
#[non_exhaustive]
pub struct Request {
    /// The puzzle.
    pub task: Task,
    /// The program.
    pub target: Target,
    /// How far to look for what is wrong.
    pub goal: Goal,
    /// One input with its name, to try in place of a search.
    pub only: Option<(String, Instance)>,
    /// Whether a failure on that input is explained as a counterexample is, which takes other inputs.
    pub explains_only: bool,
    /// The form of input and output, if it is not to be found out.
    pub format: Option<Format>,
    /// Which Python runs a `.py` file.
    pub python: Python,
    /// How long the check may take, if not as long as usual.
    pub budget: Option<Duration>,
    /// The exact CPU time of a run, in place of the puzzle's.
    pub time_limit: Option<Duration>,
    /// The exact memory of a run, in place of the puzzle's.
    pub memory_mb: Option<u32>,
    /// How many inputs to generate, if not the puzzle's own number.
    pub generated: Option<usize>,
    /// Decides those inputs.
    pub seed: u64,
    /// How many copies of the program may run at once, if not one for each core.
    pub jobs: Option<NonZero<usize>>,
    /// The folder in which counterexamples are kept.
    pub save: PathBuf,
    /// Whether to build C and C++ with sanitizers.
    pub sanitize: bool,
    /// Whether to fail also on inputs that the rules do not settle, and on every overrun.
    pub strict: bool,
    /// Whether to compare the boards that the program prints to stderr.
    pub boards: bool,
}

impl Request {
    /// With the options that the command has by default.
    pub fn new(task: Task, target: Target) -> Self {
        Self {
            task,
            target,
            goal: Goal::Line,
            only: None,
            explains_only: false,
            format: None,
            python: Python::Either,
            budget: None,
            time_limit: None,
            memory_mb: None,
            generated: None,
            seed: 0,
            jobs: None,
            save: PathBuf::from("counterexamples"),
            sanitize: false,
            strict: false,
            boards: false,
        }
    }

    /// Whether an AC would mean less than it does by default.
    pub fn is_lenient(&self) -> bool {
        let own_limits = self.time_limit.is_some() || self.memory_mb.is_some();
        self.only.is_some() || self.generated.is_some() || own_limits
    }

    /// Someone who asks for so many inputs means to wait for them.
    pub(crate) fn budget(&self) -> Option<Duration> {
        let time_limit = self.target.allowance(&self.settings(Stop::default())).time;
        // Enough to tell a slow program from an endless one.
        let usual = USUAL_BUDGET + LEEWAY * time_limit;
        // A repair is checked as a program is.
        let usual = if self.goal == Goal::Repair { 3 * usual } else { usual };
        self.budget.or(self.generated.is_none().then_some(usual))
    }

    pub(crate) fn settings(&self, stop: Stop) -> Settings {
        let mut settings = self.judges_settings();
        settings.stop = stop;
        if self.prints_boards() {
            let Limits { time, python, java, .. } = &mut settings.limits;
            let own_times = [python, java].into_iter().flatten().map(|(time, _)| time);
            own_times.chain([time]).for_each(|time| *time *= TIME_FACTOR_WITH_BOARDS);
        }
        settings
    }

    pub(crate) fn options<'a>(&self, stop: Stop) -> Options<'a> {
        let mut limits = self.task.limits;
        // Limits that the user sets are meant to be kept.
        limits.has_light_tests &= self.time_limit.is_none() && self.memory_mb.is_none();
        let mut options = Options::default();
        (options.generated, options.seed, options.stop) = (self.generated, self.seed, stop);
        (options.boards, options.strict, options.limits) = (self.boards, self.strict, Some(limits));
        (options.format, options.only) = (self.format, self.only.clone());
        if self.task.puzzle.info().has_own_cases {
            options.format = Some(Format::Plain);
        }
        let is_a_command = matches!(self.target, Target::Command(_));
        options.is_timed_as_judged = !(is_a_command
            || self.sanitize
            || self.python == Python::CPython
            || self.prints_boards());
        options.shrinks_hangs = self.goal != Goal::Verdict;
        options.jobs = self.jobs.unwrap_or(options.jobs);
        options
    }

    /// The judge's own time limit, if a program passed only by the extra time for printing boards.
    pub(crate) fn limit_exceeded_for_boards(&self, judgement: &Judgement) -> Option<Duration> {
        let limit = self.target.allowance(&self.judges_settings()).time;
        let (_, slowest) = judgement.effort.slowest.as_ref()?;
        (self.boards && judgement.verdict == Verdict::Accepted && *slowest > limit).then_some(limit)
    }

    fn prints_boards(&self) -> bool {
        self.boards && self.task.puzzle.board_format().is_some()
    }

    fn judges_settings(&self) -> Settings {
        let mut settings = Settings::new(self.task.limits);
        (settings.time, settings.memory_mb) = (self.time_limit, self.memory_mb);
        (settings.sanitize, settings.python) = (self.sanitize, self.python);
        settings
    }
}
