//! A learner's program: built once, and run many times within its limits.

mod java;
mod language;
mod source;
mod toolchain;

use std::ffi::OsString;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tempfile::TempDir;
use turnwise_core::Limits;

use crate::process::{Bounds, execute};
use crate::{Ending, Report, Request, Run, Subject, Verdict, platform, warning};
use language::Language;
use source::Source;

/// What runtimes print when they are refused memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["java.lang.OutOfMemoryError", "MemoryError", "std::bad_alloc", "memory allocation of"];

/// How to build and limit a program.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The puzzle's limits, to which a slow language's extra time is added.
    pub limits: Limits,
    /// The exact CPU time, in place of the puzzle's.
    pub time: Option<Duration>,
    /// The exact memory, in place of the puzzle's.
    pub memory_mb: Option<u32>,
    /// Builds C and C++ so that an index out of bounds is a crash that names its line.
    pub sanitize: bool,
}

impl Settings {
    /// A puzzle's limits as they are.
    pub fn new(limits: Limits) -> Self {
        Self { limits, time: None, memory_mb: None, sanitize: false }
    }

    fn time(&self, language: Option<Language>) -> Duration {
        let allowed = self.limits.time;
        let usual = match language.filter(|_| self.limits.extra_time) {
            Some(Language::Java) => 2 * allowed + Duration::from_secs(1),
            Some(Language::Python) => 3 * allowed + Duration::from_secs(2),
            _ => allowed,
        };
        self.time.or(self.own_limits(language).map(|(time, _)| time)).unwrap_or(usual)
    }

    fn memory_mb(&self, language: Option<Language>) -> u32 {
        let own = self.own_limits(language).map(|(_, megabytes)| megabytes);
        self.memory_mb.or(own).unwrap_or(self.limits.memory_mb)
    }

    fn own_limits(&self, language: Option<Language>) -> Option<(Duration, u32)> {
        match language? {
            Language::Java => self.limits.java,
            Language::Python => self.limits.python,
            _ => None,
        }
    }
}

/// What came of building a source file.
#[allow(clippy::large_enum_variant, reason = "there is one for each check")]
pub enum Build {
    /// It can be run.
    Ready(Program),
    /// The compiler refused it, and this is the whole report.
    Refused(Report),
}

/// A program that is ready to run. It runs unsandboxed, with the user's rights. Dropping it
/// removes its temporary folder.
pub struct Program {
    launch: Launch,
    code: Option<String>,
    language: Option<Language>,
    settings: Settings,
    folder: TempDir,
}

enum Launch {
    Shell(String),
    Direct { executable: PathBuf, args: Vec<OsString>, env: Vec<(&'static str, OsString)> },
}

impl Program {
    /// Builds a C++, C, Python, Java or Rust file. It will run in an empty temporary folder.
    pub fn build(file: &Path, settings: &Settings) -> Result<Build> {
        let source = Source::read(file)?;
        let folder = temporary_folder()?;
        Ok(match toolchain::build(&source, folder.path(), settings)? {
            Ok(launch) => Build::Ready(Self {
                launch,
                code: Some(source.code()),
                language: Some(source.language),
                settings: *settings,
                folder,
            }),
            Err(output) => Build::Refused(Report {
                warnings: warning::of_compiler(&output),
                compiler_output: Some(output),
                ..Report::new(Verdict::CompileError)
            }),
        })
    }

    /// A command line for the system's shell. It will run in the current folder.
    pub fn command(line: &str, settings: &Settings) -> Result<Self> {
        Ok(Self {
            launch: Launch::Shell(line.to_owned()),
            code: None,
            language: Language::of_command(line),
            settings: *settings,
            folder: temporary_folder()?,
        })
    }

    /// The CPU time that each run may take.
    pub fn time_limit(&self) -> Duration {
        self.settings.time(self.language)
    }

    /// The memory that each run may hold.
    pub fn memory_limit_mb(&self) -> u32 {
        self.settings.memory_mb(self.language)
    }

    fn to_command(&self) -> Command {
        let scratch = scratch(self.folder.path());
        let mut command = match &self.launch {
            Launch::Shell(line) => platform::shell(line),
            Launch::Direct { executable, args, env } => {
                let mut command = Command::new(executable);
                command
                    .args(args)
                    .envs(env.iter().map(|(name, value)| (name, value)))
                    .current_dir(&scratch);
                command
            }
        };
        keep_temporary_files_in(&mut command, &scratch);
        command
    }
}

impl Subject for Program {
    fn run(&self, request: &Request) -> Result<Run> {
        // A file, as on a judge: some programs ask for its size, and none can block us by not reading.
        let mut stdin =
            tempfile::tempfile_in(self.folder.path()).context("cannot store an input")?;
        stdin
            .write_all(request.input.as_bytes())
            .and_then(|()| stdin.rewind())
            .context("cannot store an input")?;
        let bounds = Bounds {
            time: self.time_limit(),
            memory_bytes: u64::from(self.memory_limit_mb()) << 20,
            stderr_bytes: if request.whole_stderr { 12 << 20 } else { 2 << 10 },
        };
        let mut run = execute(self.to_command(), stdin.into(), bounds, request.is_abandoned)?;

        if let Ending::Crashed(how) = &run.ending {
            let is_unknown_command = ["exit code 126", "exit code 127"].contains(&how.as_str())
                && run.stderr.starts_with("sh: ");
            if is_unknown_command && matches!(self.launch, Launch::Shell(_)) {
                bail!("cannot run the command: {}", run.stderr.trim_end());
            }
            if OUT_OF_MEMORY.iter().any(|message| run.stderr.contains(message)) {
                run.ending = Ending::OutOfMemory;
            }
        }
        Ok(run)
    }

    fn starts_slowly(&self) -> bool {
        matches!(self.language, Some(Language::Java | Language::Python))
    }

    fn code(&self) -> Option<&str> {
        self.code.as_deref()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        platform::sweep();
    }
}

fn temporary_folder() -> Result<TempDir> {
    let folder = tempfile::Builder::new().prefix("turnwise-").tempdir();
    let folder =
        folder.and_then(|folder| std::fs::create_dir(scratch(folder.path())).map(|()| folder));
    folder.context("cannot make a temporary folder")
}

fn scratch(folder: &Path) -> PathBuf {
    folder.join("scratch")
}

/// Whatever a killed process leaves behind then goes with our folder.
fn keep_temporary_files_in(command: &mut Command, folder: &Path) {
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_takes_its_own_limits_where_the_judge_sets_them() {
        let settings = Settings::new(Limits::CODETREE.python(2, 300));
        let limits = ["./a.out", "java Main", "python3 sol.py"]
            .map(Language::of_command)
            .map(|language| (settings.time(language).as_secs(), settings.memory_mb(language)));
        assert_eq!(limits, [(1, 80), (3, 176), (2, 300)]);
    }

    #[test]
    fn slow_languages_get_extra_time_unless_it_is_ruled_out() {
        let seconds = |settings: Settings| {
            ["./a.out", "java -cp . Main", "/usr/bin/pypy3 sol.py"]
                .map(|line| settings.time(Language::of_command(line)).as_secs())
        };
        let limits = Limits::new(Duration::from_secs(2), 512);
        assert_eq!(seconds(Settings::new(limits)), [2, 5, 8]);
        assert_eq!(seconds(Settings::new(limits.without_extra_time())), [2, 2, 2]);
        assert_eq!(
            seconds(Settings { time: Some(Duration::from_secs(7)), ..Settings::new(limits) }),
            [7, 7, 7]
        );
    }
}
