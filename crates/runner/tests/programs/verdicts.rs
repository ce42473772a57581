//! AC is for a program that answered the whole search rightly and within the limits.

use serde_json::Value;

use crate::mutants::{CPP, PYTHON, edited};
use crate::{Desk, Test, warns};

pub(crate) const TESTS: &[Test] = &[
    ("verdicts::endless_on_a_large_input", "g++", endless_on_a_large_input),
    ("verdicts::a_little_slow_on_a_large_input", "g++", a_little_slow_on_a_large_input),
    ("verdicts::boards_excuse_no_slowness", "g++", boards_excuse_no_slowness),
    ("verdicts::slowness_hides_no_wrong_answer", "g++", slowness_hides_no_wrong_answer),
    ("verdicts::slow_and_wrong_on_one_input", "g++", slow_and_wrong_on_one_input),
    ("verdicts::wrong_on_an_untested_kind", "python3", wrong_on_an_untested_kind),
    ("verdicts::too_little_was_tried", "python3", too_little_was_tried),
    ("verdicts::the_deadline_stops_a_run", "python3", the_deadline_stops_a_run),
    ("verdicts::the_deadline_stops_a_build", "g++", the_deadline_stops_a_build),
    ("verdicts::luck_is_no_count_habit", "g++", luck_is_no_count_habit),
];

/// Codetree's name for fishing-king, under which a large input may be slow.
const LIGHT: &str = "biology-lab-intern";
/// It is true on one saved input, and on none that is generated.
const ON_THE_SAVED_INPUT: &str = "M == 1 && pool[7][7].size == 7777 && pool[7][7].speed == 777";

/// A program that first does something on the saved input.
fn with_prelude(desk: &Desk, prelude: &str, edits: &[(&str, &str)]) {
    desk.write("counterexamples/fishing-king/001.in", "7 7 1\n7 7 777 1 7777\n");
    let start = format!("int total = 0; if ({ON_THE_SAVED_INPUT}) {{ {prelude} }}");
    let header = ("#include <cstdio>", "#include <cstdio>\n#include <ctime>");
    desk.write("a.cpp", edited(CPP, &[&[header, ("int total = 0;", &start)], edits].concat()));
}

/// Twice the limit, by the program's own clock.
const DAWDLE: &str = "while (clock() < 2 * CLOCKS_PER_SEC) {}";
const HANG: &str = "for (volatile int x = 0;;) x = 1;";

fn endless_on_a_large_input(desk: &Desk) {
    let endless = format!("if (M == 10000) {HANG} int total");
    desk.write("a.cpp", edited(CPP, &[("int total", &endless)]));
    let report = desk.check(&[LIGHT, "a.cpp", "--runs=0"]);
    assert!(report["verdict"] == "TLE" && report["untried"]["limits"] == 0, "{report}");
    assert!(report["input"].as_str().unwrap().lines().count() == 10_001);
}

fn a_little_slow_on_a_large_input(desk: &Desk) {
    with_prelude(desk, DAWDLE, &[]);
    let output = desk.run(&["check", LIGHT, "a.cpp", "--runs=0"]);
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("\nSLOW ") && report.contains("may still accept"), "{report}");
    assert!(report.contains("001.in (SLOW)") && output.status.code() == Some(3), "{report}");
    assert_eq!(desk.check(&["fishing-king", "a.cpp", "--runs=0"])["verdict"], "TLE");
}

fn boards_excuse_no_slowness(desk: &Desk) {
    with_prelude(desk, DAWDLE, &[]);
    let report = desk.check(&["fishing-king", "a.cpp", "--runs=0", "--boards"]);
    assert!(report["verdict"] == "UNDECIDED" && warns(&report, "without --boards"), "{report}");
}

fn slowness_hides_no_wrong_answer(desk: &Desk) {
    with_prelude(desk, HANG, &[(", total);", ", total + (R == 100 && C == 100));")]);
    for name in [LIGHT, "fishing-king"] {
        assert_eq!(desk.check(&[name, "a.cpp", "--runs=0"])["verdict"], "WA", "{name}");
    }
}

fn slow_and_wrong_on_one_input(desk: &Desk) {
    with_prelude(desk, &format!("{DAWDLE} total++;"), &[]);
    let report = desk.check(&[LIGHT, "a.cpp", "--runs=0"]);
    assert!(report["verdict"] == "WA" && report["actual"] != report["expected"], "{report}");
}

fn wrong_on_an_untested_kind(desk: &Desk) {
    let edit = (
        "    power[ar][ac] += N + M",
        "    if power[ar][ac] > 5000: print(-1); exit()\n    power[ar][ac] += N + M",
    );
    desk.write("a.py", edited("turrets.py", &[edit]));
    let report = desk.check(&["turrets", "a.py", "--runs=10"]);
    assert!(report["verdict"] == "WA" && report["actual"] == "-1", "{report}");
    assert!(warns(&report, "the judge's tests seem to miss it"), "{report}");
    assert!(report["untried"]["limits"] == 0 && report["untried"]["generated"] == 0, "{report}");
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
