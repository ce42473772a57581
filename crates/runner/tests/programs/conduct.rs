//! Programs that misbehave.

use std::process::{Command, Stdio};
use std::time::Duration;

use crate::{Desk, Test};

pub(crate) const TESTS: &[Test] = &[
    ("a_busy_program_is_run_twice", "sh", a_busy_program_is_run_twice),
    ("a_sleeper_that_ignores_sigterm_is_stopped", "sh", a_sleeper_that_ignores_sigterm_is_stopped),
    ("one_slow_run_is_forgiven", "sh", one_slow_run_is_forgiven),
    ("floods_are_cut_off", "yes", floods_are_cut_off),
    ("output_stays_text", "sh", output_stays_text),
    ("a_crash_is_named", "sh", a_crash_is_named),
    ("an_unknown_command_is_bad_usage", "sh", an_unknown_command_is_bad_usage),
    ("no_child_is_left", "setsid", no_child_is_left),
    ("ctrl_c_leaves_nothing", "ps", ctrl_c_leaves_nothing),
    ("a_failure_outlives_what_follows", "sh", a_failure_outlives_what_follows),
];

fn check(desk: &Desk, command: &str, options: &[&str]) -> serde_json::Value {
    desk.check(&[&["fishing-king", "-c", command], options].concat())
}

/// The processes, of those whose numbers are in the file `pids`, that still run.
fn survivors(desk: &Desk) -> Vec<String> {
    let pids = desk.read("pids").split_whitespace().collect::<Vec<_>>().join(",");
    let states = Command::new("ps").args(["-o", "stat=", "-p", &pids]).output().unwrap().stdout;
    String::from_utf8(states)
        .unwrap()
        .lines()
        .filter(|state| !state.starts_with('Z'))
        .map(str::to_owned)
        .collect()
}

fn a_busy_program_is_run_twice(desk: &Desk) {
    let report = check(desk, "cat >> inputs; while :; do :; done", &["-t", "0.1", "-j", "1"]);
    assert!(report["verdict"] == "TLE" && report["time_limit_seconds"] == 0.1, "{report}");
    assert!(desk.read("inputs").starts_with(&report["input"].as_str().unwrap().repeat(2)));
}

fn a_sleeper_that_ignores_sigterm_is_stopped(desk: &Desk) {
    assert_eq!(
        check(desk, "trap '' TERM; echo $$ >> pids; exec >&- 2>&-; sleep 100", &["-t", "0.1"])["verdict"],
        "TLE"
    );
    assert_eq!(survivors(desk), [""; 0]);
}

fn one_slow_run_is_forgiven(desk: &Desk) {
    let command = format!(
        "mkdir once 2>&- && sleep 100; '{}' solve fishing-king",
        env!("CARGO_BIN_EXE_turnwise")
    );
    assert_eq!(check(desk, &command, &["--runs", "0"])["verdict"], "AC");
}

fn floods_are_cut_off(desk: &Desk) {
    for command in ["yes", "yes >&2"] {
        let report = check(desk, command, &["-t", "30"]);
        assert!(report["verdict"] == "OLE" && report.to_string().len() < 20_000, "{command}");
    }
    assert!(desk.text(&["check", "fishing-king", "-c", "yes"]).lines().count() < 30);
}

fn output_stays_text(desk: &Desk) {
    let report = desk
        .command(&["check", "fishing-king", "-c", r"printf '\033[2J\302\233\r\0'"])
        .env("CLICOLOR_FORCE", "1")
        .output()
        .unwrap();
    let report = String::from_utf8(report.stdout).unwrap();
    assert!(report.contains("got \\u{1b}[2J\\u{9b} \\u{0}\n"), "{report:?}");
}

fn a_crash_is_named(desk: &Desk) {
    let report = desk.text(&["check", "fishing-king", "-c", "echo oops >&2; kill -SEGV $$"]);
    assert!(
        report.starts_with("RE ")
            && report.contains("segmentation fault")
            && report.contains("| oops"),
        "{report}"
    );
}

fn an_unknown_command_is_bad_usage(desk: &Desk) {
    assert_eq!(desk.run(&["check", "maze", "-c", "./absent"]).status.code(), Some(2));
}

fn no_child_is_left(desk: &Desk) {
    let command = "sleep 100 & echo $! >> pids; setsid sleep 100 & echo $! >> pids; touch \"$TMPDIR/litter\"; echo 0";
    assert_eq!(check(desk, command, &[])["verdict"], "WA");
    assert_eq!(survivors(desk), [""; 0]);
}

fn ctrl_c_leaves_nothing(desk: &Desk) {
    let args = ["check", "maze", "-t", "100", "-c", "sleep 100 & echo $! $$ >> pids; wait"];
    let mut check = desk.command(&args).stdout(Stdio::null()).spawn().unwrap();
    while !desk.path().join("pids").metadata().is_ok_and(|file| file.len() > 0) {
        assert_eq!(check.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", check.id())]).status().unwrap();
    assert_eq!(check.wait().unwrap().code(), Some(130));
    assert_eq!(survivors(desk), [""; 0]);
    desk.assert_no_temporary_file();
}

/// The first answer is wrong. The second run interrupts the check, or cannot be made.
fn a_failure_outlives_what_follows(desk: &Desk) {
    for (name, trouble, code, words) in [
        ("stopped", "kill -TERM $PPID; sleep 100", 130, "was interrupted"),
        ("broken", "./absent", 1, "cannot run the command"),
    ] {
        let command = format!("if mkdir {name}-once 2>&-; then echo -1; else {trouble}; fi");
        let output = desk.run(&["check", "fishing-king", "-j=1", "--save", name, "-c", &command]);
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(report.starts_with("WA ") && report.contains(words), "{output:?}");
        assert_eq!(output.status.code(), Some(code));
        assert!(
            report.contains(
                desk.read(&format!("{name}/fishing-king/001.in")).lines().next().unwrap()
            )
        );
    }
}
