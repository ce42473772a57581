//! AC is for a program that answered the whole search rightly and within the limits.

use serde_json::Value;
use turnwise_core::{Random, Stage};

use crate::mutants::{CPP, PYTHON, edited};
use crate::pond::{LIGHT_POND, SHORT_LIMIT};
use crate::{Desk, Test, warns};

pub(crate) const TESTS: &[Test] = &[
    ("verdicts::a_little_slow_on_a_large_input", "g++", a_little_slow_on_a_large_input),
    ("verdicts::near_the_limit_is_not_over_it", "g++", near_the_limit_is_not_over_it),
    ("verdicts::boards_excuse_no_slowness", "g++", boards_excuse_no_slowness),
    ("verdicts::wrong_on_an_untested_kind", "python3", wrong_on_an_untested_kind),
    ("verdicts::too_little_was_tried", "python3", too_little_was_tried),
    ("verdicts::the_deadline_stops_a_run", "python3", the_deadline_stops_a_run),
    ("verdicts::the_deadline_stops_a_build", "g++", the_deadline_stops_a_build),
    ("verdicts::luck_is_no_count_habit", "g++", luck_is_no_count_habit),
];

/// It is true on one saved input, and on none that is generated.
const ON_THE_SAVED_INPUT: &str = "M == 1 && pool[7][7].size == 7777 && pool[7][7].speed == 777";

/// A program that needs so many times the limit on the saved input, by its own clock.
fn write_dawdler(desk: &Desk, limits: f64) {
    desk.write("counterexamples/pond/001.in", "7 7 1\n7 7 777 1 7777\n");
    let dawdle =
        format!("while (clock() < {} * CLOCKS_PER_SEC) {{}}", limits * SHORT_LIMIT.as_secs_f64());
    let start = format!("int total = 0; if ({ON_THE_SAVED_INPUT}) {dawdle}");
    let header = ("#include <cstdio>", "#include <cstdio>\n#include <ctime>");
    desk.write("a.cpp", edited(CPP, &[header, ("int total = 0;", &start)]));
}

fn a_little_slow_on_a_large_input(desk: &Desk) {
    write_dawdler(desk, 2.0);
    let output = desk.run(&["check", LIGHT_POND, "a.cpp", "--runs=0", "--no-line"]);
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("\nSLOW ") && report.contains("may still accept"), "{report}");
    assert!(report.contains("001.in (SLOW)") && output.status.code() == Some(3), "{report}");
}

fn near_the_limit_is_not_over_it(desk: &Desk) {
    write_dawdler(desk, 0.45);
    let args = ["check", LIGHT_POND, "a.cpp", "--runs=0", "--no-line"];
    let report = String::from_utf8(desk.run(&args).stdout).unwrap();
    assert!(report.contains("SLOW  Near or over a limit"), "{report}");
    assert!(report.contains("of 0.25 s; but the judge's machine"), "{report}");

    let code = std::fs::read_to_string(desk.path().join("a.cpp")).unwrap();
    desk.write("a.cpp", code.replace("int total = 0;", "int total = 0;\nputs(\"here\");\n"));
    let report = desk.check(&[LIGHT_POND, "a.cpp", "--runs=0"]);
    assert!(report["verdict"] == "WA" && report["right_otherwise"] == true, "{report}");
}

fn boards_excuse_no_slowness(desk: &Desk) {
    write_dawdler(desk, 2.0);
    let report = desk.check(&[LIGHT_POND, "a.cpp", "--runs=0", "--boards"]);
    assert!(report["verdict"] == "UNDECIDED" && warns(&report, "without --boards"), "{report}");
}

fn wrong_on_an_untested_kind(desk: &Desk) {
    let profiles = turnwise::puzzle("turrets").unwrap().profiles();
    let strict = profiles.iter().filter(|profile| profile.stage() == Stage::Strict);
    let mut inputs =
        strict.cycle().zip(0..100).map(|(it, seed)| it.generate(&mut Random::new(seed, 50)));
    let untested = inputs.find(|it| it.untested().is_some() && it.unsettled().is_none());
    desk.write("a.in", untested.unwrap().text());
    desk.write("a.py", "print(-1)");
    let report = desk.check(&["turrets", "a.py", "--input=a.in"]);
    assert!(
        report["verdict"] == "WA" && warns(&report, "the judge's tests seem to miss it"),
        "{report}"
    );
}

fn undecided(desk: &Desk, file: &str, budget: &str) -> Value {
    let output = desk.run(&["check", "fishing-king", file, "--json", "--budget", budget, "-t=100"]);
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(report["verdict"] == "UNDECIDED" && output.status.code() == Some(3), "{report}");
    report
}

fn too_little_was_tried(desk: &Desk) {
    desk.write("a.py", edited(PYTHON, &[("import sys", "import sys, time; time.sleep(0.2)")]));
    let report = undecided(desk, "a.py", "3");
    let command = report["next_command"].as_str().unwrap();
    let budget = command.strip_prefix("turnwise check fishing-king a.py --json --budget ").unwrap();
    assert!(budget.split(' ').next().unwrap().parse::<u32>().unwrap() >= 60, "{command}");

    let text = desk.text(&["check", "fishing-king", "a.py", "--budget=3"]);
    assert!(text.starts_with("UNDECIDED") && text.contains("Next: turnwise check"), "{text}");
}

/// Without the deadline, this would be TLE after 200 s.
fn the_deadline_stops_a_run(desk: &Desk) {
    desk.write("a.py", "import time; time.sleep(1000)");
    assert_eq!(undecided(desk, "a.py", "2")["passed"], 0);
}

/// Without the deadline, this would be CE.
fn the_deadline_stops_a_build(desk: &Desk) {
    desk.write("a.cpp", "#include <bits/stdc++.h>\nint main() { mistaken }");
    assert_eq!(undecided(desk, "a.cpp", "0.001")["runs"], 0);
}

/// A count shifts the plates, and the commonest answers then come out right now and then.
fn luck_is_no_count_habit(desk: &Desk) {
    let edits = [
        (
            "for (turn[level] = 0;",
            "for (order[level] = 0; order[level] < 5; order[level]++) for (turn[level] = 0;",
        ),
        ("std::next_permutation(order, order + 5)", "false"),
    ];
    desk.write("a.cpp", edited("maze.cpp", &edits));
    let report = desk.check(&["maze", "a.cpp", "-t=20"]);
    assert!(report["mistake"] == "plates-reused" && report["stdin"] == report["input"], "{report}");
    assert_eq!(report["warnings"].to_string(), "[]");
}
