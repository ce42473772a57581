//! The line of a crash, a hang or undefined behaviour.

use serde_json::Value;

use crate::mutants::{CPP, Edit, JAVA, PYTHON, edited, line_of};
use crate::pond::POND;
use crate::{Desk, Test};

pub(crate) const TESTS: &[Test] = &[
    ("an_index_in_python", "python3", an_index_in_python),
    ("a_missing_global", "python3", a_missing_global),
    ("values_are_read_without_running_code", "python3", values_are_read_without_running_code),
    ("a_global_is_not_taken_for_a_local", "python3", a_global_is_not_taken_for_a_local),
    ("a_long_list_is_no_endless_loop", "python3", a_long_list_is_no_endless_loop),
    ("an_index_in_java", "javac", an_index_in_java),
    ("a_null_in_java", "javac", a_null_in_java),
    ("a_division_in_cpp", "g++", a_division_in_cpp),
    ("endless_recursion_in_python", "python3", endless_recursion_in_python),
    ("an_endless_loop_in_python", "python3", an_endless_loop_in_python),
    ("an_endless_loop_in_cpp", "g++", an_endless_loop_in_cpp),
    ("an_endless_loop_in_java", "javac", an_endless_loop_in_java),
    ("a_variable_without_a_value", "g++", a_variable_without_a_value),
    ("a_slow_program_is_not_stuck", "python3", a_slow_program_is_not_stuck),
];

/// These need the address sanitizer, which MinGW lacks.
#[cfg(unix)]
pub(crate) const SANITIZER_TESTS: &[Test] = &[
    ("endless_recursion_in_cpp", "g++", endless_recursion_in_cpp),
    ("an_index_behind_a_wrong_answer", "g++", an_index_behind_a_wrong_answer),
    ("a_harmless_index_is_not_blamed", "g++", a_harmless_index_is_not_blamed),
];

/// The first shark is caught, and is large enough for every fault here.
const INPUT: &str = "2 6 2\n1 1 0 1 9\n2 3 3 1 1\n";
/// A failure that is given needs no search and no shrinking.
const GIVEN: &[&str] = &["--input=a.in", "-t=20"];
const SEARCHED: &[&str] = &["--runs=40", "-t=20"];

fn check(desk: &Desk, source: &str, edits: &[Edit], options: &[&str]) -> Value {
    desk.write("a.in", INPUT);
    desk.write(source, edited(source, edits));
    desk.check_in_full(&[&[POND, source], options].concat())
}

#[track_caller]
fn locates(desk: &Desk, source: &str, edits: &[Edit], place: &str, words: &str) -> Value {
    locates_with(desk, GIVEN, (source, edits), place, words)
}

/// The report must point to the line with the text `place`, and its evidence must hold `words`.
#[track_caller]
fn locates_with(
    desk: &Desk,
    options: &[&str],
    (source, edits): (&str, &[Edit]),
    place: &str,
    words: &str,
) -> Value {
    let report = check(desk, source, edits, options);
    let location = &report["location"];
    assert!(location["line"] == line_of(&edited(source, edits), place), "{report}");
    assert!(location["evidence"].as_str().unwrap().contains(words), "{report}");
    assert_eq!(location["file"], source);
    report
}

fn an_index_in_python(desk: &Desk) {
    let edit = ("    pool = moved", "    pool = moved; seen = [0] * 5; seen[angler] = 1");
    locates_with(desk, SEARCHED, (PYTHON, &[edit]), "seen", "index 5 of `seen`, whose length is 5");
}

fn a_missing_global(desk: &Desk) {
    let edits = [
        ("total = 0", "total = 0\ndef add(size):\n    total += size"),
        ("total += pool.pop((row, angler))[0]", "add(pool.pop((row, angler))[0])"),
    ];
    let report = locates(desk, PYTHON, &edits, "total += size", "`global total`");
    assert_eq!(report["location"]["function"], "add");
}

/// A second `pop` would show an emptier list than the program saw.
fn values_are_read_without_running_code(desk: &Desk) {
    let edit = ("print(total)", "places = [0, 9]\nprint([total][places.pop()])");
    let report = locates(desk, PYTHON, &[edit], "places.pop", "IndexError");
    assert!(!report["location"]["evidence"].as_str().unwrap().contains("index 0"), "{report}");
}

fn a_global_is_not_taken_for_a_local(desk: &Desk) {
    let code =
        "i = 77\ndef fill(i, out):\n    out[i] = sum(out[j] for j in range(3))\nfill(1, [0, 0])";
    let report = locates(desk, PYTHON, &[("print(total)", code)], "out[i] =", "index 2");
    assert!(!report["location"]["evidence"].as_str().unwrap().contains("77"), "{report}");
}

#[track_caller]
fn assert_slow_and_not_stuck(report: &Value) {
    let evidence = report["location"]["evidence"].as_str().unwrap_or_default();
    assert!(report["verdict"] == "TLE" && evidence.contains("% of the time"), "{report}");
}

fn a_long_list_is_no_endless_loop(desk: &Desk) {
    let code = "import time\nitems = [0] * 10**6\nfor item in items:\n    sum(range(3000))\n";
    desk.write("a.py", code.to_owned() + "    if time.process_time() > 1: break");
    desk.write("a.in", "2 2 0");
    let options = ["--input=a.in", "-t=0.2", "--python=cpython"];
    let report = desk.check_in_full(&[&[POND, "a.py"], &options[..]].concat());
    assert_slow_and_not_stuck(&report);
}

fn an_index_in_java(desk: &Desk) {
    let edit = ("row < R;", "row <= R;");
    let report = locates(desk, JAVA, &[edit], "if (pool[row]", "index 2 where the length is 2");
    assert_eq!(report["location"]["function"], "main");
}

fn a_null_in_java(desk: &Desk) {
    locates(desk, JAVA, &[("if (shark == null) continue;", "")], "int r = i", "null");
}

fn a_division_in_cpp(desk: &Desk) {
    locates_with(
        desk,
        SEARCHED,
        (CPP, &[("(length - 1) * 2", "(length - 2) * 2")]),
        "int steps",
        "divides by 0",
    );
}

fn endless_recursion_in_python(desk: &Desk) {
    let edit = ("print(total)", "def up(n):\n    return n if n < 7 else up(n)\nprint(up(total))");
    locates(desk, PYTHON, &[edit], "else up(n)", "again and again");
}

#[cfg(unix)]
fn endless_recursion_in_cpp(desk: &Desk) {
    let edits = [
        (
            "int main",
            "int deep(int n) { volatile int pad[64] = {n}; return deep(n + 1) + pad[0]; }\nint main",
        ),
        ("    printf(", "    if (total > 7) total = deep(0);\n    printf("),
    ];
    locates(desk, CPP, &edits, "int deep", "again and again");
}

/// The loop around it is sound, and the input is shrunk to the one shark that is needed.
fn is_stuck(desk: &Desk, source: &str, edit: Edit) {
    let report = locates_with(
        desk,
        &["--runs=40", "-t=0.5", "--python=cpython"],
        (source, &[edit]),
        "total > 7",
        "gone round",
    );
    assert_eq!(report["verdict"], "TLE");
    assert!(report["input"].as_str().unwrap().lines().count() <= 3, "{report}");
}

fn an_endless_loop_in_python(desk: &Desk) {
    is_stuck(desk, PYTHON, ("    # after each turn", "    while total > 7: pass"));
}

fn an_endless_loop_in_cpp(desk: &Desk) {
    is_stuck(desk, CPP, ("// after each turn", "for (volatile int i = 0; total > 7;) i = 1;"));
}

fn an_endless_loop_in_java(desk: &Desk) {
    is_stuck(desk, JAVA, ("// after each turn", "again: while (total > 7) continue again;"));
}

fn a_variable_without_a_value(desk: &Desk) {
    let edits = [("int total = 0;", "int total;"), ("total);", "total + (M == 0));")];
    locates_with(desk, SEARCHED, (CPP, &edits), "int total", "`total` is declared without a value");
}

/// Every loop of it ends.
fn a_slow_program_is_not_stuck(desk: &Desk) {
    let edit = ("    # after each turn", "    i = 0\n    while M > 2000 and i < M * M: i += 1");
    desk.write(PYTHON, edited(PYTHON, &[edit]));
    desk.write("a.in", desk.text(&["gen", "fishing-king", "--profile=random-full"]));
    let report = desk.check_in_full(&[POND, PYTHON, "--input=a.in", "-t=0.5", "--python=cpython"]);
    assert_slow_and_not_stuck(&report);
}

#[cfg(unix)]
fn an_index_behind_a_wrong_answer(desk: &Desk) {
    let edits = [
        ("int main", "struct { int seen[5], extra; } tally;\nint main"),
        ("// after each turn", "for (volatile int i = 0; i < C && i < 6; i++) tally.seen[i] = 1;"),
        ("total);", "total + *(volatile int *)&tally.extra);"),
    ];
    let report = locates_with(
        desk,
        SEARCHED,
        (CPP, &edits),
        "tally.seen[i]",
        "index 5 where the length is 5",
    );
    assert_eq!(report["verdict"], "WA");
}

/// It is read on every input, and decides nothing.
#[cfg(unix)]
fn a_harmless_index_is_not_blamed(desk: &Desk) {
    let stray = ("int total = 0;", "int total = 0; volatile int at = 101, it = pool[0][at].size;");
    let edits = [stray, ("total);", "total + (total == 10));")];
    let report = check(desk, CPP, &edits, GIVEN);
    assert!(report["verdict"] == "WA" && report["mistake"].is_null(), "{report}");
    assert_ne!(report["location"]["line"], line_of(&edited(CPP, &edits), "at = 101"));
}
