//! One program's check: what goes into the judge, and what is kept of its report.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anstyle::Style;
use anyhow::Result;
use turnwise_core::{Entry, Instance, Lang, Text, phrase};
use turnwise_judge::{
    Boards, Build, Failure, Options, Program, Report, Settings, Store, Verdict, Warning,
};

use super::args::MOST_SECONDS;
use super::origins::Origins;
use super::progress::Progress;
use super::{Args, Task};
use crate::input::Source;
use crate::output::{BAD, GOOD, NOTICE};
use crate::shell::own_command_with;
use crate::{Status, output};

/// Of more saved files that cannot be read, only the count is told.
const MOST_SKIPPED: usize = 3;

/// All that there is to tell.
pub(super) struct Findings {
    pub(super) task: Task,
    /// `None` for a command.
    pub(super) file: Option<PathBuf>,
    /// The one input that was asked for.
    pub(super) only: Option<Instance>,
    pub(super) report: Report,
    /// The time that the check took, after the build.
    pub(super) elapsed: Duration,
    /// The time that it was allowed, if more could change its verdict.
    pub(super) budget: Option<Duration>,
    /// The CPU time and the megabytes allowed, unless the build failed.
    pub(super) limits: Option<(Duration, u32)>,
    /// The counterexample's file, and whether it is new.
    pub(super) saved: Option<(PathBuf, bool)>,
    /// Trouble with saved files.
    pub(super) troubles: Vec<String>,
}

impl Findings {
    /// `label` stands before the line of progress.
    pub(super) fn gather(
        task: Task,
        file: Option<&Path>,
        args: &Args,
        label: String,
        lang: Lang,
    ) -> Result<Self> {
        let Task { puzzle, mut limits, .. } = task;
        let only = args.input.as_deref().map(|input| read(task, input, lang)).transpose()?;
        let progress = Progress::start(label, lang);
        let show_progress = |phase, runs| progress.show(phase, runs);
        // Limits that the user sets are meant to be kept.
        limits.has_light_tests &= args.time_limit.is_none() && args.memory.is_none();

        let (store, mut troubles) = (Store::new(&args.save, puzzle), Vec::new());
        let first_saved = OnceLock::new();
        // Trouble with this is told when the same input is saved again at the end.
        let save_early =
            |failure: &Failure| drop(store.save(&failure.input).map(|it| first_saved.set(it)));
        let mut settings = args.settings(args.with_time_to_print(puzzle, limits));
        let line = args.command.as_deref().unwrap_or_default();
        let time_limit = |settings: Settings| {
            file.map_or_else(|| settings.time_for_command(line), |it| settings.time_for_file(it))
        };
        let judges_limit = time_limit(args.settings(limits));
        let budget = args.budget(time_limit(settings));
        settings.deadline = budget.map(|budget| Instant::now() + budget);

        let mut options = Options::default();
        (options.generated, options.seed, options.progress) =
            (args.runs, args.seed, &show_progress);
        (options.boards, options.strict, options.limits) = (args.boards, args.strict, Some(limits));
        (options.format, options.only) = (args.format(), only);
        (options.locates, options.repairs) = (!args.no_line, args.fix);
        options.jobs = args.jobs.unwrap_or(options.jobs);
        (options.deadline, options.found) = (settings.deadline, &save_early);
        if options.only.is_none() {
            (options.saved, troubles) = load(&store, lang);
        }

        let build = match file {
            Some(file) => Program::build(file, &settings)?,
            None => Build::Ready(Program::command(line, &settings)?),
        };
        let start = Instant::now();
        let (mut saved, origins) = (None, Origins::new(&args.save, puzzle));
        let (mut report, limits) = match build {
            Build::Refused(report) => (report, None),
            Build::Ready(program) => {
                let fingerprint = program.fingerprint();
                options.settled = origins.counterexample_of(fingerprint, &options.saved);
                let report = turnwise_judge::check(puzzle, &program, &options)?;
                // A series of cases is no input of the puzzle, and its last case passes alone.
                let is_kept = |failure: &&Failure| options.only.is_none() && failure.cases == 1;
                // A folder that cannot be written to must not cost the user the report.
                let save = |it: &Failure| {
                    first_saved.get().cloned().map_or_else(|| store.save(&it.input), Ok)
                };
                match report.failure.as_ref().filter(is_kept).map(save) {
                    Some(Ok(file)) => origins.note(fingerprint, &saved.insert(file).0),
                    Some(Err(error)) => troubles.push(output::reason(&error, lang)),
                    None => {}
                }
                (report, Some((program.time_limit(), program.memory_limit_mb())))
            }
        };
        let took_the_time_to_print = report.verdict == Verdict::Accepted
            && time_limit(settings) > judges_limit
            && report.slowest.as_ref().is_some_and(|(_, time)| *time > judges_limit);
        if took_the_time_to_print {
            report.verdict = Verdict::Undecided;
            troubles.push(phrase!(lang, "slow-with-boards", limit = judges_limit.as_secs_f64()));
        }
        let (file, only) = (file.map(Path::to_owned), options.only.map(|(_, input)| input));
        Ok(Self {
            task,
            file,
            only,
            report,
            elapsed: start.elapsed(),
            budget: budget.filter(|_| !took_the_time_to_print),
            limits,
            saved,
            troubles,
        })
    }

    /// The first turn that was seen to go wrong, and its step if that is known. A replay beside a
    /// named mistake finds a better place by itself than a trace does.
    pub(super) fn wrong_turn(&self) -> Option<(usize, Option<Text>)> {
        match self.report.boards {
            Some(Boards::Wrong { turn, .. }) => Some((turn, None)),
            _ if self.report.mistake.is_some() => None,
            _ => self.report.parting.as_ref().map(|parting| (parting.turn, Some(parting.step))),
        }
    }

    pub(super) fn status(&self) -> Status {
        match self.report.verdict {
            Verdict::Accepted => Status::Fine,
            verdict if verdict.is_open() => Status::Open,
            _ => Status::Wrong,
        }
    }

    pub(super) fn style(&self) -> Style {
        match self.status() {
            Status::Fine => GOOD,
            Status::Open => NOTICE,
            _ => BAD,
        }
    }

    /// The same check with time enough, if the deadline kept it from a verdict.
    pub(super) fn longer_command(&self) -> Option<String> {
        let is_late = self.report.verdict == Verdict::Undecided
            && !self.report.warnings.contains(&Warning::Confined);
        let spent = self.budget.filter(|_| is_late)?.as_secs_f64();
        // Later inputs are larger, so twice what the pace so far suggests.
        let needed = (2.0 * spent / self.report.progress.max(0.01)).clamp(60.0, MOST_SECONDS);
        Some(own_command_with("--budget", (needed / 60.0).ceil() * 60.0))
    }
}

fn read(
    Task { puzzle, retelling, .. }: Task,
    file: &Path,
    lang: Lang,
) -> Result<(String, Instance)> {
    let source = Source::new(Some(file), lang).retold(retelling);
    Ok((source.name(), source.read(puzzle, Entry::read)?))
}

/// The saved inputs with their names, and what there is to say of the files that hold none.
fn load(store: &Store, lang: Lang) -> (Vec<(String, Instance)>, Vec<String>) {
    let (mut saved, mut skipped) = (Vec::new(), Vec::new());
    for (file, input) in store.load() {
        match input {
            Ok(input) => saved.push((file.display().to_string(), input)),
            Err(error) => {
                let (file, reason) = (file.display(), output::reason(&error, lang));
                skipped.push(phrase!(lang, "skipped-file", file, reason));
            }
        }
    }
    if skipped.len() > MOST_SKIPPED + 1 {
        let count = skipped.split_off(MOST_SKIPPED).len();
        skipped.push(phrase!(lang, "more-skipped", count));
    }
    (saved, skipped)
}
