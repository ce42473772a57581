//! `turnwise check`

mod answers;
mod boards;
mod caveats;
mod json;
mod page;
mod progress;
mod text;

use std::num::NonZero;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use turnwise_core::{Entry, Lang, Limits};
use turnwise_judge::{Build, Options, Program, Report, Settings, Store, Verdict};

use crate::page::Destination;
use crate::{Status, lookup, output};
use progress::Progress;

/// Printing every board can take longer than playing the game.
const TIME_FACTOR_WITH_BOARDS: u32 = 5;

#[derive(clap::Args)]
#[command(
    override_usage = "turnwise check [OPTIONS] <PUZZLE> <FILE>\n       turnwise check [OPTIONS] <PUZZLE> -c <COMMAND>"
)]
pub(crate) struct Args {
    /// A puzzle's id, title or alias
    puzzle: String,
    /// Your program: a .cpp, .cc, .c, .py, .java or .rs file
    #[arg(required_unless_present = "command")]
    file: Option<PathBuf>,
    /// Check a shell command instead of a file
    #[arg(short, long, conflicts_with = "file", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    command: Option<String>,
    /// The exact CPU time for one input [default: the puzzle's, with extra for Java and Python]
    #[arg(short, long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The exact memory for one input [default: the puzzle's]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory: Option<u32>,
    /// How many inputs to generate, beside the fixed suite and those at the limits [default: the puzzle's, a quarter of it for Java and Python]
    #[arg(long, value_name = "N")]
    runs: Option<usize>,
    /// Decides the generated inputs
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many copies of the program run at once [default: one for each core, up to 8]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Keep counterexamples in DIR/ID/
    #[arg(long, value_name = "DIR", default_value = "counterexamples")]
    save: PathBuf,
    /// Build C or C++ so that an index out of bounds is a crash that names its line
    #[arg(long, conflicts_with = "command")]
    sanitize: bool,
    /// Also fail on inputs that the judge does not seem to test, in place of a warning
    #[arg(long)]
    strict: bool,
    /// Find the first turn whose board, printed to stderr, is wrong (see `rules`)
    #[arg(long)]
    boards: bool,
    /// Also write the report and a replay as one page
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

/// All that there is to tell.
struct Findings {
    puzzle: &'static Entry,
    report: Report,
    /// The time that the check took, after the build.
    elapsed: Duration,
    /// The CPU time and the megabytes allowed, unless the build failed.
    limits: Option<(Duration, u32)>,
    /// The counterexample's file, and whether it is new.
    saved: Option<(PathBuf, bool)>,
    /// The judge's warnings, and trouble with saved files.
    warnings: Vec<String>,
}

pub(crate) fn run(args: &Args, lang: Lang) -> Result<Status> {
    let puzzle = lookup::puzzle(&args.puzzle)?;
    let destination = args.html.as_deref().map(Destination::new).transpose()?;
    turnwise_judge::supervise()?;
    let findings = investigate(args, puzzle, lang)?;
    match args.json {
        true => output::print_json(&json::object(&findings, lang))?,
        false => output::print(&text::report(&findings, args, lang))?,
    }
    if let Some(destination) = destination {
        destination.write(&page::of(&findings, args, lang), lang)?;
    }
    Ok(if findings.report.verdict == Verdict::Accepted { Status::Fine } else { Status::Wrong })
}

fn investigate(args: &Args, puzzle: &'static Entry, lang: Lang) -> Result<Findings> {
    let progress = Progress::start(lang);
    let store = Store::new(&args.save, puzzle);
    let mut troubles = Vec::new();

    let show_progress = |phase, runs| progress.show(phase, runs);
    let mut options = Options::default();
    (options.generated, options.seed, options.progress) = (args.runs, args.seed, &show_progress);
    (options.boards, options.strict) = (args.boards, args.strict);
    let mut limits = lookup::limits(puzzle, &args.puzzle);
    // Limits that the user sets are meant to be kept.
    limits.has_light_tests &= args.time_limit.is_none() && args.memory.is_none();
    options.limits = Some(limits);
    options.jobs = args.jobs.unwrap_or(options.jobs);
    for (file, input) in store.load() {
        match input {
            Ok(input) => options.saved.push((file.display().to_string(), input)),
            Err(error) => troubles.push(format!("skipped {}: {error:#}", file.display())),
        }
    }

    let build = build(args, puzzle, limits)?;
    let start = Instant::now();
    let (report, limits) = match build {
        Build::Ready(program) => (
            turnwise_judge::check(puzzle, &program, &options)?,
            Some((program.time_limit(), program.memory_limit_mb())),
        ),
        Build::Refused(report) => (report, None),
    };
    let elapsed = start.elapsed();

    // A folder that cannot be written to must not cost the user the report.
    let saved = report.failure.as_ref().map(|failure| store.save(&failure.input));
    let saved =
        saved.and_then(|saved| saved.map_err(|error| troubles.push(format!("{error:#}"))).ok());
    let warnings = report
        .warnings
        .iter()
        .map(|warning| warning.text().get(lang).to_owned())
        .chain(caveats::of(&report, lang))
        .chain(troubles)
        .collect();
    Ok(Findings { puzzle, report, elapsed, limits, saved, warnings })
}

fn build(args: &Args, puzzle: &Entry, limits: Limits) -> Result<Build> {
    let mut settings = Settings::new(limits);
    (settings.time, settings.memory_mb, settings.sanitize) =
        (args.time_limit, args.memory, args.sanitize);
    if args.boards && puzzle.board_format().is_some() {
        let Limits { time, python, java, .. } = &mut settings.limits;
        let own_times = [python, java].into_iter().flatten().map(|(time, _)| time);
        own_times.chain([time]).for_each(|time| *time *= TIME_FACTOR_WITH_BOARDS);
    }
    match (&args.file, &args.command) {
        (Some(file), _) => Program::build(file, &settings),
        (None, Some(line)) => Program::command(line, &settings).map(Build::Ready),
        (None, None) => bail!("give a file, or a command with -c"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected seconds from 0.001 to 86400, such as 2 or 0.5")
}
