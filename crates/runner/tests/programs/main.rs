//! `turnwise check` on real programs. A test whose tool is missing shows as ignored, unless
//! `TURNWISE_REQUIRE_TOOLS` is set, as it is in CI.

mod boards;
#[cfg(unix)]
mod conduct;
mod judges;
mod leftovers;
mod mutants;
mod page;
mod saving;
mod sources;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use libtest_mimic::{Arguments, Trial};
use mutants::{Finding, MUTANTS, Mutant};
use serde_json::Value;

/// A test's name, the command that it needs, and the test.
type Test = (&'static str, &'static str, fn(&Desk));

fn main() -> std::process::ExitCode {
    let tests =
        [sources::TESTS, leftovers::TESTS, saving::TESTS, boards::TESTS, judges::TESTS].concat();
    #[cfg(unix)]
    let tests = [&tests, conduct::TESTS].concat();

    let mut trials: Vec<Trial> =
        tests.into_iter().map(|(name, tool, test)| trial(name.to_owned(), tool, test)).collect();
    for mutant in MUTANTS {
        let tool = match mutant.source.rsplit('.').next() {
            Some("py") => "python3",
            Some("java") => "javac",
            _ => "g++",
        };
        trials.push(trial(format!("{}::{}", mutant.source, mutant.name), tool, |desk| {
            is_found(desk, mutant)
        }));
    }
    trials.push(trial_if(
        "page".to_owned(),
        page::browser().is_some(),
        page::NEEDS,
        page::works_in_a_browser,
    ));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trial(name: String, tool: &str, test: impl FnOnce(&Desk) + Send + 'static) -> Trial {
    trial_if(name, which::which(tool).is_ok(), tool, test)
}

fn trial_if(
    name: String,
    can_run: bool,
    needs: &str,
    test: impl FnOnce(&Desk) + Send + 'static,
) -> Trial {
    let is_skipped = !can_run && std::env::var_os("TURNWISE_REQUIRE_TOOLS").is_none();
    let trial = Trial::test(name, || {
        test(&Desk::new());
        Ok(())
    });
    if is_skipped {
        trial.with_ignored_flag(true).with_kind(format!("needs {needs}"))
    } else {
        trial
    }
}

fn is_found(desk: &Desk, mutant: &Mutant) {
    desk.write(mutant.source, mutant.code());
    // Generous, because speed is for the benchmark to judge.
    let mut args = vec![mutant.puzzle(), mutant.source, "-t", "20"];
    if mutant.finding == Finding::Accepted {
        args.extend(["--runs", "20"]);
    }
    let report = desk.check(&args);
    let numbers = report["input"].as_str().unwrap_or_default().split_whitespace().count();
    let is_as_expected = match mutant.finding {
        Finding::Accepted => report["verdict"] == "AC" && report["slowest"]["seconds"].is_f64(),
        Finding::Named(name, most) => report["mistake"] == name && numbers <= most,
        Finding::Clue(words, most) => {
            report["mistake"].is_null()
                && report["clues"].to_string().contains(words)
                && numbers <= most
        }
    };
    let summary = format!("{} {} {}", report["verdict"], report["mistake"], report["clues"]);
    assert!(is_as_expected, "expected {:?}, got {summary} on {numbers} numbers", mutant.finding);
    assert_eq!(report["warnings"].to_string(), "[]");
}

/// A learner's folder, with a temporary folder of its own.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::Builder::new().prefix("내 풀이 ").tempdir().unwrap());
        fs::create_dir(desk.path().join("tmp")).unwrap();
        desk
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_turnwise"));
        command.args(args).current_dir(self.path()).env("LC_ALL", "C").env_remove("CLICOLOR_FORCE");
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.path().join("tmp"))));
        command
    }

    fn run(&self, args: &[&str]) -> Output {
        let output = self.command(args).output().unwrap();
        self.assert_no_temporary_file();
        output
    }

    fn text(&self, args: &[&str]) -> String {
        String::from_utf8(self.run(args).stdout).unwrap()
    }

    /// The JSON of `check`, whose exit code must go with its verdict.
    fn check(&self, args: &[&str]) -> Value {
        let output = self.run(&[&["check", "--json"], args].concat());
        let report: Value = serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
        assert_eq!(output.status.code(), Some(i32::from(report["verdict"] != "AC")));
        report
    }

    /// Checks a program for fishing-king.
    fn check_code(&self, name: &str, code: impl AsRef<[u8]>, options: &[&str]) -> Value {
        self.write(name, code);
        self.check(&[&["fishing-king"], options, &["--", name]].concat())
    }

    fn assert_no_temporary_file(&self) {
        assert_eq!(self.path().join("tmp").read_dir().unwrap().count(), 0);
    }
}
