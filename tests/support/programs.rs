use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;
use turnwise_core::{Conduct, Ending, Entry, Instance, Rendition, Run, Trace, Wording};
use turnwise_languages::{Program, Settings};

/// What a program that makes a mistake in this way does, and whether that can be known.
pub fn play(rendition: &Rendition, input: &Instance) -> (Run, Conduct) {
    let mut trace = Trace::silent();
    let answer = rendition.play(input, &mut trace);
    let run = match trace.conduct() {
        conduct if conduct.crashes() => {
            Run::new(Ending::Crashed(Wording::of("as modelled")), String::new())
        }
        _ => Run::new(Ending::Finished, answer),
    };
    (run, trace.conduct())
}

/// A puzzle's `tests/reference.cpp`, built. See `reference.h`.
pub struct Reference {
    folder: TempDir,
}

impl Reference {
    /// Whether `g++` is installed, or must be.
    pub fn can_be_built() -> bool {
        let version = Command::new("g++").arg("--version").stdout(Stdio::null()).status();
        version.is_ok() || std::env::var_os("TURNWISE_REQUIRE_TOOLS").is_some()
    }

    /// Where its source is.
    pub fn source(puzzle: &Entry) -> PathBuf {
        crate::folder(puzzle).join("tests/reference.cpp")
    }

    /// Builds it at an optimisation level, such as `-O1`.
    pub fn build(puzzle: &Entry, optimisation: &str) -> Self {
        let source = Self::source(puzzle);
        assert!(source.exists(), "add tests/reference.cpp, an independent solution");
        let reference = Self { folder: tempfile::tempdir().unwrap() };
        let built = Command::new("g++")
            .args(["-std=c++17", optimisation, "-I"])
            .args([&Path::new(env!("CARGO_MANIFEST_DIR")).join("support"), &source])
            .arg("-o")
            .arg(reference.program())
            .output()
            .expect("g++ is installed");
        assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
        reference
    }

    /// Runs it, right or with a mistake. Its stderr ends with the microseconds that it took.
    pub fn run(&self, mistake: Option<&str>, input: &str) -> Run {
        let mut stdin = tempfile::tempfile_in(&self.folder).unwrap();
        stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).unwrap();
        let mut command = Command::new(self.program());
        command.env("TURNWISE_MISTAKE", mistake.unwrap_or_default()).current_dir(&self.folder);
        let output = command.stdin(stdin).output().unwrap();
        let ending = match output.status.success() {
            true => Ending::Finished,
            false => Ending::Crashed(Wording::of(output.status)),
        };
        let mut run = Run::new(ending, String::from_utf8_lossy(&output.stdout).into_owned());
        run.stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        run
    }

    /// The same as a program that `check` holds to limits, for an input that it may not survive.
    pub fn within_limits(&self, mistake: &str, puzzle: &Entry) -> Program {
        let executable = self.program().display().to_string();
        let line = match cfg!(windows) {
            true => format!("set TURNWISE_MISTAKE={mistake}&& \"{executable}\""),
            false => format!("TURNWISE_MISTAKE={mistake} exec '{executable}'"),
        };
        let mut settings = Settings::new(puzzle.info().limits);
        settings.time = Some(Duration::from_millis(200));
        Program::command(&line, &settings).unwrap()
    }

    fn program(&self) -> PathBuf {
        self.folder.path().join("reference").with_extension(std::env::consts::EXE_EXTENSION)
    }
}
