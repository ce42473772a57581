//! Programs that are written for Samsung's exam: a count, so many cases, and `#1 answer`.

use serde_json::{Value, json};

use crate::mutants::{CPP, Edit, JAVA, PYTHON, bug, edited, line_of};
use crate::pond::POND;
use crate::{Desk, Test, warns};

pub(crate) const TESTS: &[Test] = &[
    ("the_exams_form_in_cpp", "g++", the_exams_form_in_cpp),
    ("the_exams_form_in_python", "python3", the_exams_form_in_python),
    ("the_exams_form_in_java", "javac", the_exams_form_in_java),
    ("exam::cpp_is_of_2014", "g++", cpp_is_of_2014),
    ("exam::cpp_has_a_small_stack", "g++", cpp_has_a_small_stack),
    ("exam::java_is_of_version_8", "javac", java_is_of_version_8),
    ("exam::java_has_a_small_stack", "javac", java_has_a_small_stack),
    ("exam::python_is_of_version_3_7", "python3", python_is_of_version_3_7),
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
    assert!(desk.text(&["check", POND, CPP, "--no-line"]).contains("judged as in Samsung's exam"));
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
        ["opens a file", "debug print", "the module sys"].iter().all(|it| warns(&report, it)),
        "{report}"
    );
}

fn java(more: &[Edit]) -> String {
    let edits = [
        ("class Main", "class Solution"),
        ("int R =", "for (int T = read(), t = 1; t <= T; t++) { int R ="),
        ("println(total);", "println(\"#\" + t + \" \" + total); }"),
    ];
    edited(JAVA, &[&edits, more].concat())
}

fn the_exams_form_in_java(desk: &Desk) {
    let report = check(desk, JAVA, java(&[]), &[]);
    assert!(report["verdict"] == "AC" && report["warnings"] == json!([]), "{report}");
}

/// On one input, whose answer is right. The verdict is due to the line with `marker`.
#[track_caller]
fn assert_refused(
    desk: &Desk,
    name: &str,
    code: String,
    marker: &str,
    (verdict, words): (&str, &str),
) {
    desk.write("a.in", "2 2 1\n1 1 0 1 77");
    let line = line_of(&code, marker);
    let report = check_one(desk, name, code);
    assert!(report["verdict"] == verdict && report["right_otherwise"] == true, "{report}");
    assert!(report["location"]["line"] == line && warns(&report, words), "line {line} in {report}");
}

fn check_one(desk: &Desk, name: &str, code: String) -> Value {
    desk.check_code(name, code, &["--input=a.in", "--format=exam", "-t=20"])
}

fn cpp_is_of_2014(desk: &Desk) {
    let header = ("<cstring>", "<cstring>\n#include <numeric>");
    let code = cpp(&[header, ("int total = 0", "int total = std::gcd(0, 0)")]);
    assert_refused(desk, CPP, code, "gcd", ("CE", "newer than C++14"));

    let code = cpp(&[("int total = 0;", "int two[2] = {}; auto [total, spare] = two;")]);
    let place = format!("may refuse it as it is. ({CPP}:{}", line_of(&code, "auto"));
    let report = check_one(desk, CPP, code);
    assert!(report["verdict"] == "AC" && warns(&report, &place), "{report}");
}

fn cpp_has_a_small_stack(desk: &Desk) {
    let functions = "int one() { int few[4] = {1}; return few[0]; }\n\
                     int shallow(int n) { return n ? shallow(n - 1) : one(); }\n\
                     int deep(int n) {\nvolatile int pad[20] = {shallow(2)};\n\
                     if (n) deep(n - 1);\nreturn pad[1]; }\nstruct Shark";
    let code = cpp(&[
        ("struct Shark", functions),
        ("int total = 0", "int total = shallow(3) * deep(30000)"),
    ]);
    assert_refused(desk, CPP, code, "deep(n - 1)", ("RE", "1 MB of stack"));

    let array = "int few[4] = {};\nvolatile int many[700][700];\nmany[0][0] = few[0];\nint total = many[0][0]";
    assert_refused(
        desk,
        CPP,
        cpp(&[("int total = 0", array)]),
        "int many",
        ("RE", "1 MB of stack"),
    );
}

fn java_is_of_version_8(desk: &Desk) {
    let code = java(&[("int total = 0", "int total = \"\".repeat(2).length()")]);
    assert_refused(desk, JAVA, code, "repeat", ("CE", "newer than Java 8"));
}

fn java_has_a_small_stack(desk: &Desk) {
    let deep = "static int deep(int n) {\nreturn n == 0 ? 0 : deep(n - 1); }\nstatic int read";
    let code = java(&[("static int read", deep), ("int total = 0", "int total = deep(200000)")]);
    assert_refused(desk, JAVA, code, "deep(n - 1)", ("RE", "1 MB of stack"));
}

fn python_is_of_version_3_7(desk: &Desk) {
    let without_sys = [("import sys", ""), ("sys.stdin.readline", "input")];
    let code = python(&[&without_sys[..], &[("total = 0", "total = (none := 0)")]].concat());
    assert_refused(desk, PYTHON, code, ":=", ("CE", "needs Python 3.8"));

    let deep = "sys.setrecursionlimit(9999)\ndef deep(n):\n    return n and deep(n - 1)\ndef swim";
    let code = python(&[("def swim", deep), ("total = 0", "total = deep(3000)")]);
    let place = format!("global. ({PYTHON}:{})", line_of(&code, "deep(n - 1)"));
    let report = check_one(desk, PYTHON, code);
    assert!(
        report["verdict"] == "CE" && warns(&report, "module sys") && warns(&report, &place),
        "{report}"
    );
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
