//! Programs that are written for Samsung's exam: a count, so many cases, and `#1 answer`.

use serde_json::{Value, json};

use crate::mutants::{CPP, Edit, JAVA, PYTHON, bug, edited};
use crate::pond::POND;
use crate::{Desk, Test, warns};

pub(crate) const TESTS: &[Test] = &[
    ("the_exams_form_in_cpp", "g++", the_exams_form_in_cpp),
    ("the_exams_form_in_python", "python3", the_exams_form_in_python),
    ("the_exams_form_in_java", "javac", the_exams_form_in_java),
    ("state_from_the_case_before", "g++", state_from_the_case_before),
    ("a_crash_before_any_label", "python3", a_crash_before_any_label),
];

const RESET: &str = "memset(pool, 0, sizeof pool);";

fn cpp(more: &[Edit]) -> String {
    let edits = [
        ("int main()", "void solve(int number)"),
        ("\"%d\\n\", total", "\"#%d %d\\n\", number, total"),
        ("int R, C, M;", "int R, C, M; memset(pool, 0, sizeof pool);"),
    ];
    edited(CPP, &[&edits, more].concat())
        + "int main() { int T; scanf(\"%d\", &T); for (int t = 1; t <= T; t++) solve(t); }"
}

fn python(more: &[Edit]) -> String {
    let code = edited(PYTHON, &[&[("print(total)", "print(f'#{number} {total}')")], more].concat());
    let (head, case) = code.split_at(code.find("R, C, M =").unwrap());
    format!("{head}for number in range(1, int(read()) + 1):\n    {}", case.replace('\n', "\n    "))
}

fn check(desk: &Desk, name: &str, code: String, options: &[&str]) -> Value {
    desk.check_code(name, code, &[&["--runs=10", "-t=20"], options].concat())
}

#[track_caller]
fn assert_named(report: &Value) {
    assert!(report["format"] == "exam" && report["mistake"] == "whole-column-caught", "{report}");
    assert_eq!(report["stdin"], format!("1\n{}", report["input"].as_str().unwrap()));
}

fn the_exams_form_in_cpp(desk: &Desk) {
    let right = check(desk, CPP, cpp(&[]), &[]);
    assert!(right["verdict"] == "AC" && right["warnings"] == json!([]), "{right}");
    assert_named(&check(desk, CPP, cpp(&[bug(CPP)]), &[]));
    assert!(desk.text(&["check", POND, CPP]).contains("judged as in Samsung's exam"));
}

/// The exam's own template opens a file.
fn the_exams_form_in_python(desk: &Desk) {
    let edits = [
        ("import sys", "import sys\nsys.stdin = open('input.txt')"),
        ("# after each turn", "print(pool)"),
        bug(PYTHON),
    ];
    let report = check(desk, PYTHON, python(&edits), &[]);
    assert_named(&report);
    assert!(
        ["opens a file", "debug print", "imports sys"].iter().all(|it| warns(&report, it)),
        "{report}"
    );
}

fn the_exams_form_in_java(desk: &Desk) {
    let edits = [
        ("int R =", "for (int T = read(), t = 1; t <= T; t++) { int R ="),
        ("println(total);", "println(\"#\" + t + \" \" + total); }"),
    ];
    let report = check(desk, JAVA, edited(JAVA, &edits), &[]);
    assert!(report["verdict"] == "AC" && warns(&report, "in no package"), "{report}");
}

fn state_from_the_case_before(desk: &Desk) {
    let report = check(desk, CPP, cpp(&[(RESET, "")]), &[]);
    assert!(report["verdict"] == "WA" && warns(&report, "passes alone"), "{report}");
    assert!(report["stdin"].as_str().unwrap().starts_with("2\n") && report["saved"].is_null());
    assert!(report["expected"].as_str().unwrap().contains("\n#2 "));
}

/// The crash to show is the program's own, and not the one of reading three numbers as a count.
fn a_crash_before_any_label(desk: &Desk) {
    let report = check(desk, PYTHON, python(&[("total = 0", "total = zero")]), &[]);
    assert!(
        report["format"] == "exam" && report["stderr"].as_str().unwrap().contains("NameError"),
        "{report}"
    );
}
