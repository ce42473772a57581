//! `turnwise check` on real programs. A test whose tool is missing shows as ignored, unless
//! `TURNWISE_REQUIRE_TOOLS` is 1 or lists that tool.

mod advice;
mod bench;
mod boards;
mod bounds;
mod classics;
mod code_page;
#[cfg(unix)]
mod conduct;
mod confinement;
mod costs;
mod exam;
mod faults;
mod guards;
mod judges;
mod leftovers;
mod library;
mod lines;
mod mutants;
mod pace;
mod page;
mod pond;
mod practice;
mod pypy;
mod queries;
mod saving;
#[cfg(target_os = "linux")]
mod signals;
mod sizes;
mod sources;
mod steps;
mod systems;
mod targets;
mod toolchains;
mod tools;
mod trouble;
mod verdicts;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use libtest_mimic::{Arguments, Trial};
use mutants::{Finding, MUTANTS, Mutant};
use pond::{LIGHT_POND, POND};
use serde_json::Value;
use tools::{BARE_PYTHON, PYTHON_COMMAND, QUICK_JAVAC};

/// A test's name, the command that it needs, and the test.
type Test = (&'static str, &'static str, fn(&Desk));

fn main() -> std::process::ExitCode {
    if let Some(code) = pond::play_the_command() {
        return code;
    }
    let tests = [
        sources::TESTS,
        leftovers::TESTS,
        advice::TESTS,
        pypy::TESTS,
        toolchains::TESTS,
        saving::TESTS,
        boards::TESTS,
        judges::TESTS,
        exam::TESTS,
        faults::TESTS,
        guards::TESTS,
        practice::TESTS,
        library::TESTS,
        lines::TESTS,
        steps::TESTS,
        costs::TESTS,
        queries::TESTS,
        classics::TESTS,
        sizes::TESTS,
        pace::TESTS,
        code_page::TESTS,
        systems::TESTS,
        targets::TESTS,
        trouble::TESTS,
        verdicts::TESTS,
        bounds::TESTS,
        confinement::TESTS,
    ]
    .concat();
    #[cfg(unix)]
    let tests = [
        &tests,
        conduct::TESTS,
        faults::SANITIZER_TESTS,
        systems::STAND_IN_TESTS,
        bounds::SANITIZER_TESTS,
    ]
    .concat();
    #[cfg(target_os = "linux")]
    let tests = [&tests, signals::TESTS, confinement::LANDLOCK_TESTS].concat();
    #[cfg(target_os = "linux")]
    signals::pass_on_defaults();

    // The browsers take longest, so the other tests run beside them.
    let mut trials = Vec::new();
    for (name, commands) in page::BROWSERS {
        let needs = format!("{name}, and `npm ci` in crates");
        let files = ("page", page::files_work_in as fn(&Path, &Desk));
        for (suite, test) in
            [("workbench", page::the_workbench_works_in as fn(&Path, &Desk)), files]
        {
            let browser = page::browser(commands);
            trials.push(trial_if(
                format!("{suite}::{name}"),
                browser.is_some(),
                &needs,
                move |desk| test(&browser.expect(name), desk),
            ));
        }
    }
    trials.extend(tests.into_iter().map(|(name, tool, test)| trial(name.to_owned(), tool, test)));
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
    let mut arguments = Arguments::from_args();
    // Many tests wait for a browser or a sleeping program, so one more keeps the cores busy.
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    arguments.test_threads.get_or_insert(cores + 1);
    libtest_mimic::run(&arguments, trials).exit_code()
}

fn trial(name: String, tool: &str, test: impl FnOnce(&Desk) + Send + 'static) -> Trial {
    let command = if tool == "python3" { PYTHON_COMMAND } else { tool };
    trial_if(name, which::which(command).is_ok(), tool, test)
}

fn trial_if(
    name: String,
    can_run: bool,
    needs: &str,
    test: impl FnOnce(&Desk) + Send + 'static,
) -> Trial {
    let required = std::env::var("TURNWISE_REQUIRE_TOOLS").unwrap_or_default();
    let is_skipped = !can_run && !required.split(',').any(|tool| tool == "1" || tool == needs);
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
    // The slowest inputs take the interpreters many seconds, and the C++ programs show that they work.
    if mutant.finding == Finding::Accepted && !mutant.source.ends_with(".cpp") {
        args[0] = POND;
    }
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
    // Stopping a turn early is all that Codetree's edition does otherwise.
    let is_other_edition = mutant.name == "stops-a-turn-early";
    assert_eq!(warns(&report, "`monopoly-codetree`"), is_other_edition);
    assert_eq!(
        report["warnings"].as_array().unwrap().len(),
        usize::from(is_other_edition),
        "{report}"
    );
}

fn warns(report: &Value, words: &str) -> bool {
    report["warnings"].as_array().unwrap().iter().any(|it| it.as_str().unwrap().contains(words))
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
        let mut command = match args.iter().any(|arg| [POND, LIGHT_POND].contains(arg)) {
            true => pond::command(),
            false => Command::new(env!("CARGO_BIN_EXE_turnwise")),
        };
        command.envs(BARE_PYTHON.as_ref().map(|python| ("PYTHON", python)));
        command.envs(QUICK_JAVAC.as_ref().map(|javac| ("JAVAC", javac)));
        command.args(args).current_dir(self.path()).env("LC_ALL", "C").env_remove("CLICOLOR_FORCE");
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.path().join("tmp"))));
        command.env("TURNWISE_DATA", self.path().join("data"));
        command
    }

    /// Another program, in this folder.
    fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.current_dir(self.path());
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

    /// Without the search for a line, which takes seconds.
    fn check(&self, args: &[&str]) -> Value {
        self.check_in_full(&[&["--no-line"], args].concat())
    }

    /// The JSON of `check`, whose exit code must go with its verdict. The budget is generous, so that a
    /// slow machine finds the same.
    fn check_in_full(&self, args: &[&str]) -> Value {
        let output = self.run(&[&["check", "--json", "--budget=600"], args].concat());
        let report: Value = serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
        let code = match report["verdict"].as_str().unwrap() {
            "AC" => 0,
            "SLOW" | "UNDECIDED" => 3,
            _ => 1,
        };
        assert_eq!(output.status.code(), Some(code));
        report
    }

    /// Checks a program for the pond.
    fn check_code(&self, name: &str, code: impl AsRef<[u8]>, options: &[&str]) -> Value {
        self.write(name, code);
        self.check(&[&[POND], options, &["--", name]].concat())
    }

    /// The command that starts Python, in quotes.
    fn python(&self) -> String {
        format!("\"{}\"", BARE_PYTHON.as_deref().unwrap_or(PYTHON_COMMAND.as_ref()).display())
    }

    fn assert_no_temporary_file(&self) {
        assert_eq!(self.path().join("tmp").read_dir().unwrap().count(), 0);
    }
}
