use std::ffi::OsStr;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

use turnwise_core::{Conduct, Ending, Entry, Instance, Rendition, Run, Trace, Wording};
use turnwise_languages::{Program, Settings};

/// What a program that makes a mistake in this way does, and whether that can be known.
pub fn play(rendition: &Rendition, input: &Instance) -> (Run, Conduct) {
    let mut trace = Trace::silent();
    let answer = rendition.play(input, &mut trace);
    let run = match trace.conduct() {
        // A reference aborts where a real program would hang.
        conduct if conduct.crashes() || conduct == Conduct::Hangs => {
            Run::new(Ending::Crashed(Wording::of("as modelled")), String::new())
        }
        _ => Run::new(Ending::Finished, answer),
    };
    (run, trace.conduct())
}

/// What `g++ --version` prints, if it is installed.
static COMPILER: LazyLock<Option<Vec<u8>>> =
    LazyLock::new(|| Some(Command::new("g++").arg("--version").output().ok()?.stdout));

/// A puzzle's `tests/reference.cpp`, built. See `reference.h`.
pub struct Reference {
    program: PathBuf,
}

impl Reference {
    /// Whether `g++` is installed, or must be.
    pub fn can_be_built() -> bool {
        COMPILER.is_some() || std::env::var_os("TURNWISE_REQUIRE_TOOLS").is_some()
    }

    /// Where its source is.
    pub fn source(puzzle: &Entry) -> PathBuf {
        crate::folder(puzzle).join("tests/reference.cpp")
    }

    /// Builds it at an optimisation level, such as `-O1`, unless the folder `cache` has a build of
    /// the same sources by the same compiler.
    pub fn build(puzzle: &Entry, optimisation: &str, cache: &str) -> Self {
        let source = Self::source(puzzle);
        assert!(source.exists(), "add tests/reference.cpp, an independent solution");
        let compile = |flags: &[&OsStr]| {
            let support = Path::new(env!("CARGO_MANIFEST_DIR")).join("support");
            let mut compiler = Command::new("g++");
            compiler.args(["-std=c++17", optimisation, "-I"]).args([&support, &source]);
            let output = compiler.args(flags).output().expect("g++ is installed");
            match output.status.success() {
                true => Ok(output.stdout),
                false => Err(String::from_utf8_lossy(&output.stderr).into_owned()),
            }
        };
        // The preprocessed text has all that the source includes, such as a twin's reference.
        let mut hasher = DefaultHasher::new();
        (compile(&["-E".as_ref()]), optimisation, &*COMPILER).hash(&mut hasher);
        let name = format!("{}-{:016x}", puzzle.info().id, hasher.finish());
        let folder = Path::new(cache).join("references");
        let program = folder.join(name).with_extension(std::env::consts::EXE_EXTENSION);
        if !program.exists() {
            // Built aside, so that a test run beside this one never finds half a program.
            fs::create_dir_all(&folder).unwrap();
            let aside = tempfile::tempdir_in(&folder).unwrap();
            let fresh = aside.path().join(program.file_name().unwrap());
            // Loading libraries is most of a short run, but not every system can link them in.
            let (to, fresh_path) = ("-o".as_ref(), fresh.as_ref());
            compile(&["-static".as_ref(), to, fresh_path])
                .or_else(|_| compile(&[to, fresh_path]))
                .unwrap_or_else(|errors| panic!("{errors}"));
            fs::rename(fresh, &program).unwrap();
        }
        Self { program }
    }

    /// Runs it, right or with a mistake. Its stderr ends with the microseconds that it took.
    pub fn run(&self, mistake: Option<&str>, input: &str) -> Run {
        let folder = self.program.parent().unwrap();
        let mut stdin = tempfile::tempfile_in(folder).unwrap();
        stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).unwrap();
        let mut command = Command::new(&self.program);
        command.env("TURNWISE_MISTAKE", mistake.unwrap_or_default()).current_dir(folder);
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
        let executable = self.program.display().to_string();
        let line = match cfg!(windows) {
            true => format!("set TURNWISE_MISTAKE={mistake}&& \"{executable}\""),
            false => format!("TURNWISE_MISTAKE={mistake} exec '{executable}'"),
        };
        let mut settings = Settings::new(puzzle.info().limits);
        settings.time = Some(Duration::from_millis(200));
        Program::command(&line, &settings).unwrap()
    }
}
