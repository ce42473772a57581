//! A learner's program: built once, and run many times within its limits.

mod build;
mod checks;
mod command;
mod desk;
mod diagnostics;
mod java;
mod lab;
mod launch;
mod msvc;
mod native;
mod python;
mod settings;
mod stand_ins;
mod tool;
mod variants;
mod worker;
mod workshop;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::platform::Confinement;
use crate::process::{Bounds, PastDeadline};
use crate::source::{Language, Source};
use crate::{Ending, Remark, Report, Request, Run, Subject, Verdict, Warning, Wording, platform};
use desk::Desk;
pub(crate) use lab::Lab;
use launch::{Built, Launch};
pub use settings::{Python, Settings};
use turnwise_core::text;
use workshop::Workshop;

/// What runtimes print when they are refused memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["java.lang.OutOfMemoryError", "MemoryError", "std::bad_alloc", "memory allocation of"];

/// What they print when confinement refuses them something.
const REFUSALS: [&str; 3] = ["Permission denied", "PermissionError", "AccessDeniedException"];

/// What came of building a source file.
#[allow(clippy::large_enum_variant, reason = "there is one for each check")]
pub enum Build {
    /// It can be run.
    Ready(Program),
    /// The compiler refused it or the deadline came first, and this is the whole report.
    Refused(Report),
}

/// A program that is ready to run. A source file is confined to its temporary folder where the
/// system can do that. Dropping it removes the folder.
pub struct Program {
    /// What the build found.
    pub(crate) remarks: Vec<Remark>,
    /// The compiler's complaint about the file as it is, if only an edited copy could be built.
    pub(crate) refusal: Option<String>,
    /// The compiler's warnings, as it printed them.
    pub(crate) build_log: String,
    launch: Launch,
    dialect: Vec<String>,
    source: Option<Source>,
    code: Option<String>,
    language: Option<Language>,
    settings: Settings,
    idle_desks: Mutex<Vec<Desk>>,
    workshop: Workshop,
}

/// What there is to try when Python is too slow.
pub(crate) enum OnPyPy {
    Ready(Box<Program>),
    /// PyPy is not installed, or the user's command decides.
    OutOfReach,
    /// It is no Python, or PyPy is ruled out, already in use or too old for it.
    NoUse,
}

impl Program {
    /// Builds a C++, C, Python, Java or Rust file. It will run in a temporary folder.
    pub fn build(file: &Path, settings: &Settings) -> Result<Build> {
        match build::with_cures(Source::read(file)?, settings) {
            Err(error) if error.is::<PastDeadline>() => {
                Ok(Build::Refused(Report::new(Verdict::Undecided)))
            }
            build => build,
        }
    }

    /// Whether this is a source file with a start of its own, and not a part of another program.
    pub fn is_in(file: &Path) -> bool {
        let has_start =
            |source: Source| source.language == Language::Python || source.text.contains("main");
        Language::of_file(file).is_some() && Source::read(file).map_or(true, has_start)
    }

    /// A command line for the system's shell. It will run in the current folder.
    pub fn command(line: &str, settings: &Settings) -> Result<Self> {
        let launch = Launch::Shell { line: line.to_owned(), runs_a_copy: false };
        Ok(Self::new(
            launch.into(),
            command::source(line),
            settings,
            Workshop::new(settings.deadline)?,
        ))
    }

    fn new(built: Built, source: Option<Source>, settings: &Settings, workshop: Workshop) -> Self {
        let language = match &built.launch {
            Launch::Shell { line, .. } => Language::of_command(line),
            Launch::Direct(_) => source.as_ref().map(|source| source.language),
        };
        Self {
            remarks: built.remarks,
            refusal: None,
            build_log: built.log,
            launch: built.launch,
            dialect: built.dialect,
            code: source.as_ref().map(Source::code),
            source,
            language,
            settings: *settings,
            idle_desks: Mutex::default(),
            workshop,
        }
    }

    /// The CPU time that each run may take.
    pub fn time_limit(&self) -> Duration {
        self.settings.time(self.language)
    }

    /// The memory that each run may hold.
    pub fn memory_limit_mb(&self) -> u32 {
        self.settings.memory_mb(self.language, self.is_on_pypy())
    }

    /// A number that changes when the program does.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.source.as_ref().map(|source| &source.text).hash(&mut hasher);
        if let Launch::Shell { line, .. } = &self.launch {
            (line, command::contents(line).collect::<Vec<_>>()).hash(&mut hasher);
        }
        hasher.finish()
    }

    pub(crate) fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    pub(crate) fn is_a_command(&self) -> bool {
        matches!(self.launch, Launch::Shell { .. })
    }

    /// Whether a run crashed over what we forbade, and not by a fault of the program's.
    pub(crate) fn was_hindered(&self, run: &Run) -> bool {
        matches!(run.ending, Ending::Crashed(_))
            && !self.is_a_command()
            && platform::confines_programs()
            && REFUSALS.iter().any(|message| run.stderr.contains(message))
    }

    /// Whether every stray index ends a run already.
    pub(crate) fn is_sanitized(&self) -> bool {
        self.settings.sanitize
    }

    /// Whether Visual Studio built it, whose compiler makes none of our diagnostic builds.
    pub(crate) fn is_of_visual_studio(&self) -> bool {
        self.remarks.iter().any(|remark| remark.warning == Warning::VisualStudioBuild)
    }

    pub(crate) fn has_worker(&self) -> bool {
        matches!(&self.launch, Launch::Direct(direct) if direct.worker.is_some())
    }

    /// Whether the name of a text file is compiled into what a command runs.
    pub(crate) fn names_a_text_file(&self) -> bool {
        let Launch::Shell { line, .. } = &self.launch else { return false };
        command::contents(line).any(|bytes| bytes.windows(4).any(|part| part == b".txt"))
    }

    /// The same program from an edited copy of its source, if that can be built.
    pub(crate) fn rebuilt(&self, source: Source) -> Result<Option<Self>> {
        let Launch::Shell { line, .. } = &self.launch else {
            return Ok(build::as_it_is(&source, &self.settings)?.ok());
        };
        let workshop = Workshop::new(self.settings.deadline)?;
        let copy = workshop.place(&source.name, &python::without_coding_line(&source.text))?;
        let launch =
            command::with_copy(line, &copy).map(|line| Launch::Shell { line, runs_a_copy: true });
        Ok(launch.map(|launch| Self::new(launch.into(), Some(source), &self.settings, workshop)))
    }

    /// A copy whose logic we have changed, if that can be built. It never goes through the user's
    /// command, which could do anything with it.
    pub(crate) fn changed(&self, source: &Source) -> Result<Option<Self>> {
        let python = if self.is_on_pypy() { Python::PyPy } else { self.settings.python };
        Ok(build::as_it_is(source, &Settings { is_changed: true, python, ..self.settings })?.ok())
    }

    /// A changed C++ text in place of this program's, built in haste, or the compiler's complaint.
    pub(crate) fn hasty_copy(&self, text: &str) -> Result<Result<Self, String>> {
        let home = self.source.as_ref().map_or(Path::new("."), |source| &source.home);
        let workshop = Workshop::new(self.settings.deadline)?;
        let outcome = native::hasty_cpp(text, home, &self.dialect, &workshop)?;
        let settings = Settings { is_changed: true, ..self.settings };
        Ok(outcome.map(|built| Self::new(built, None, &settings, workshop)))
    }

    pub(crate) fn on_pypy(&self) -> Result<OnPyPy> {
        let is_open =
            self.language == Some(Language::Python) && self.settings.python == Python::Either;
        if !is_open || self.is_on_pypy() {
            return Ok(OnPyPy::NoUse);
        }
        let source = self.source.as_ref().filter(|_| !self.is_a_command());
        let (Some(source), true) = (source, python::has_pypy(&self.workshop)?) else {
            return Ok(OnPyPy::OutOfReach);
        };
        let built = build::as_it_is(source, &Settings { python: Python::PyPy, ..self.settings })?;
        Ok(built.map_or(OnPyPy::NoUse, |program| OnPyPy::Ready(Box::new(program))))
    }

    fn is_on_pypy(&self) -> bool {
        match &self.launch {
            Launch::Shell { line, .. } => line.contains("pypy"),
            Launch::Direct(_) => self.settings.python == Python::PyPy,
        }
    }

    fn idle_desks(&self) -> MutexGuard<'_, Vec<Desk>> {
        self.idle_desks.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Subject for Program {
    fn run(&self, request: &Request) -> Result<Run> {
        let bounds = Bounds {
            time: self.time_limit().min(request.patience.unwrap_or(Duration::MAX)),
            memory_bytes: u64::from(self.memory_limit_mb()) << 20,
            stderr_bytes: if request.whole_stderr { 12 << 20 } else { 2 << 10 },
            deadline: self.settings.deadline,
        };
        let is_users = matches!(self.launch, Launch::Shell { runs_a_copy: false, .. });
        let confinement =
            Confinement { folder: self.workshop.path(), is_changed: self.settings.is_changed };
        let idle = self.idle_desks().pop();
        let mut desk = idle.map_or_else(|| Desk::new(self.workshop.path()), Ok)?;
        let mut run =
            desk.run(&self.launch, request, bounds, (!is_users).then_some(confinement))?;
        self.idle_desks().push(desk);

        run.stderr = self.workshop.without_path(&run.stderr);
        ensure!(
            !(is_users && command::is_unknown(&run)),
            Wording::of(text!("cannot-run-command", reason = run.stderr.trim_end()))
        );
        let is_refused_memory = OUT_OF_MEMORY.iter().any(|message| run.stderr.contains(message));
        if matches!(run.ending, Ending::Crashed(_)) && is_refused_memory {
            run.ending = Ending::OutOfMemory;
        }
        Ok(run)
    }

    fn starts_slowly(&self) -> bool {
        matches!(self.language, Some(Language::Java | Language::Python))
    }

    fn code(&self) -> Option<&str> {
        self.code.as_deref()
    }

    fn as_program(&self) -> Option<&Program> {
        Some(self)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.idle_desks().clear();
        platform::sweep();
    }
}
