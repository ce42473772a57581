//! The options of `check`, and what they ask of the judge.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;
use turnwise_core::{Entry, Limits, text};
use turnwise_judge::{Format, LEEWAY, Python, Settings, Wording};

use crate::cli::help;

/// Printing every board can take longer than playing the game.
const TIME_FACTOR_WITH_BOARDS: u32 = 5;
pub(super) const MOST_SECONDS: f64 = 86_400.0;
const USUAL_BUDGET: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
#[command(override_usage = "turnwise check [OPTIONS] [PUZZLE] <FILE|FOLDER>\n       \
                            turnwise check [OPTIONS] <PUZZLE> -c <COMMAND>")]
pub(crate) struct Args {
    #[arg(help = help!("help-check-puzzle"))]
    pub(super) puzzle: PathBuf,
    #[arg(help = help!("help-program"))]
    pub(super) file: Option<PathBuf>,
    #[arg(short, long, conflicts_with = "file", value_parser = clap::builder::NonEmptyStringValueParser::new(), help = help!("help-shell-command"))]
    pub(super) command: Option<String>,
    #[arg(long, help = help!("help-fix"))]
    pub(super) fix: bool,
    #[arg(long, conflicts_with = "fix", help = help!("help-no-line"))]
    pub(super) no_line: bool,
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["runs", "seed"], help = help!("help-input"))]
    pub(super) input: Option<PathBuf>,
    #[arg(short, long, conflicts_with = "command", help = help!("help-watch"))]
    pub(super) watch: bool,
    #[arg(long, ignore_case = true, help = help!("help-format"))]
    format: Option<FormatName>,
    #[arg(long, ignore_case = true, conflicts_with = "command", help = help!("help-python"))]
    python: Option<PythonName>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = help!("help-budget"))]
    budget: Option<Duration>,
    #[arg(short, long, value_name = "SECONDS", value_parser = seconds, help = help!("help-time-limit"))]
    pub(super) time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..), help = help!("help-memory"))]
    pub(super) memory: Option<u32>,
    #[arg(long, value_name = "N", help = help!("help-runs"))]
    pub(super) runs: Option<usize>,
    #[arg(long, value_name = "N", default_value_t = 0, help = help!("help-seed"))]
    pub(super) seed: u64,
    #[arg(short, long, value_name = "N", help = help!("help-jobs"))]
    pub(super) jobs: Option<NonZero<usize>>,
    #[arg(long, value_name = "DIR", default_value = "counterexamples", help = help!("help-save"))]
    pub(super) save: PathBuf,
    #[arg(long, conflicts_with = "command", help = help!("help-sanitize"))]
    pub(super) sanitize: bool,
    #[arg(long, help = help!("help-strict"))]
    pub(super) strict: bool,
    #[arg(long, help = help!("help-boards"))]
    pub(super) boards: bool,
    #[arg(long, value_name = "OUT", help = help!("help-check-html"))]
    pub(super) html: Option<PathBuf>,
    #[arg(long, help = help!("help-json"))]
    pub(super) json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum FormatName {
    #[value(help = help!("help-exam"))]
    Exam,
    #[value(help = help!("help-plain"))]
    Plain,
}

#[derive(Clone, Copy, ValueEnum)]
enum PythonName {
    Cpython,
    #[value(alias = "pypy3")]
    Pypy,
}

impl Args {
    pub(super) fn settings(&self, limits: Limits) -> Settings {
        let mut settings = Settings::new(limits);
        (settings.time, settings.memory_mb) = (self.time_limit, self.memory);
        settings.sanitize = self.sanitize;
        settings.python = self.python.map_or(Python::Either, |name| match name {
            PythonName::Cpython => Python::CPython,
            PythonName::Pypy => Python::PyPy,
        });
        settings
    }

    /// The limits within which a run must end. Printing boards takes long.
    pub(super) fn with_time_to_print(&self, puzzle: &Entry, mut limits: Limits) -> Limits {
        if self.boards && puzzle.board_format().is_some() {
            let Limits { time, python, java, .. } = &mut limits;
            let own_times = [python, java].into_iter().flatten().map(|(time, _)| time);
            own_times.chain([time]).for_each(|time| *time *= TIME_FACTOR_WITH_BOARDS);
        }
        limits
    }

    pub(super) fn format(&self) -> Option<Format> {
        self.format.map(|name| match name {
            FormatName::Exam => Format::Exam,
            FormatName::Plain => Format::Plain,
        })
    }

    /// Someone who asks for so many inputs means to wait for them.
    pub(super) fn budget(&self, time_limit: Duration) -> Option<Duration> {
        // Enough to tell a slow program from an endless one.
        let usual = USUAL_BUDGET + LEEWAY * time_limit;
        // A repair is checked as a program is.
        let usual = if self.fix { 3 * usual } else { usual };
        self.budget.or(self.runs.is_none().then_some(usual))
    }
}

fn seconds(text: &str) -> Result<Duration, Wording> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=MOST_SECONDS).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| Wording::of(text!("bad-seconds")))
}
