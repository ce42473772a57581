//! Source files as learners have them.

use crate::mutants::{CPP, JAVA, PYTHON, bug, edited, line_of};
use crate::pond::POND;
use crate::{Desk, Test, warns};

pub(crate) const TESTS: &[Test] = &[
    ("java_with_a_korean_class_name", "javac", java_with_a_korean_class_name),
    ("python_in_cp949", "python3", python_in_cp949),
    ("cpp_in_utf16_with_an_odd_name", "g++", cpp_in_utf16_with_an_odd_name),
    ("a_missing_header_is_a_warning", "g++", a_missing_header_is_a_warning),
    ("another_standard_is_named", "g++", another_standard_is_named),
    ("a_stray_import_in_python_is_a_warning", "python3", a_stray_import_in_python_is_a_warning),
    ("java_has_siblings_and_properties", "javac", java_has_siblings_and_properties),
    ("no_file_hides_pythons_modules", "python3", no_file_hides_pythons_modules),
    ("a_threads_crash_is_shown", "python3", a_threads_crash_is_shown),
    ("a_missing_return_is_shown", "g++", a_missing_return_is_shown),
    ("a_varying_answer_gets_no_clue", "g++", a_varying_answer_gets_no_clue),
    ("a_notebook_is_judged_by_its_code", "python3", a_notebook_is_judged_by_its_code),
    ("c_is_built", "gcc", c_is_built),
    ("rust_is_built", "rustc", rust_is_built),
    ("compile_errors_are_shown", "python3", compile_errors_are_shown),
    ("sanitize_names_the_line", "g++", sanitize_names_the_line),
    ("what_cannot_be_run_is_bad_usage", "cargo", what_cannot_be_run_is_bad_usage),
];

fn java_with_a_korean_class_name(desk: &Desk) {
    let code = edited("fishing-king.java", &[("Main", "낚시왕_17143"), ("break;", "")]);
    assert_eq!(desk.check_code("풀이 1.java", code, &[])["mistake"], "whole-column-caught");
}

fn python_in_cp949(desk: &Desk) {
    let code = edited("fishing-king.py", &[("            break\n", "")]);
    let code =
        [b"# -*- coding: cp949 -*-\n\xb0\xaa = '\xbb\xf3\xbe\xee'\n", code.as_bytes()].concat();
    assert_eq!(desk.check_code("풀이.py", code, &[])["mistake"], "whole-column-caught");
}

fn cpp_in_utf16_with_an_odd_name(desk: &Desk) {
    desk.write("own.h", "// beside the source\n");
    let code = "\u{feff}#include \"own.h\"\r\n".to_owned()
        + &edited("fishing-king.cpp", &[("break;", "")]);
    let bytes: Vec<u8> = code.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(desk.check_code("-o $(it's) 풀이.cc", bytes, &[])["mistake"], "whole-column-caught");
}

fn a_missing_header_is_a_warning(desk: &Desk) {
    let edits = [("#include <cstring>", "#include <absent.h>\nstd::vector<int> spare;")];
    let report = desk.check_code(CPP, edited(CPP, &edits), &["--runs=0"]);
    assert!(report["verdict"] == "AC" && warns(&report, "Nothing uses this import"), "{report}");
    assert!(
        warns(&report, "#include <cstring>") && warns(&report, "#include <vector>"),
        "{report}"
    );
}

fn another_standard_is_named(desk: &Desk) {
    let code = edited(CPP, &[("struct Shark", "constinit int zero = 0;\nstruct Shark")]);
    let report = desk.check_code(CPP, code, &["--runs=0"]);
    assert!(report["verdict"] == "AC" && warns(&report, "(C++20)"), "{report}");
}

fn a_stray_import_in_python_is_a_warning(desk: &Desk) {
    let code = edited(PYTHON, &[("import sys", "import sys\nfrom turtle import (start,\n end)")]);
    let report = desk.check_code(PYTHON, code, &["--runs=0", "-t=20"]);
    assert!(report["verdict"] == "AC" && warns(&report, "(fishing-king.py:3)"), "{report}");
}

fn java_has_siblings_and_properties(desk: &Desk) {
    let shark = "class Shark {\n    int speed, direction, size;\n}";
    // In CP949, beside a file that does not compile.
    desk.write(
        "Shark.java",
        [b"package study.week3; // \xbb\xf3\xbe\xee\n", shark.as_bytes()].concat(),
    );
    desk.write("Draft.java", "class {");
    let judged = "if (System.getProperty(\"ONLINE_JUDGE\") == null || System.getProperty(\"BOJ\") == null) return;\nint total";
    let package = ("import java", "package study.week3;\nimport java");
    let code = edited(
        JAVA,
        &[package, (shark, "import no.such.Stray;"), ("int total", judged), bug(JAVA)],
    );
    let report = desk.check_code("Main.java", code, &[]);
    assert!(warns(&report, "lacks the files of Shark"), "{report}");
    assert_eq!(
        (&report["mistake"], &report["memory_limit_mb"]),
        (&"whole-column-caught".into(), &1040.into()),
        "{report}"
    );
}

fn no_file_hides_pythons_modules(desk: &Desk) {
    for name in ["heapq.py", "path/queue.py"] {
        desk.write(name, "raise SystemExit(3)");
    }
    desk.write("own.py", "ZERO = 0");
    let uses =
        "import sys, heapq, queue, copy, own\ncopy.copy([heapq.heapify, queue.Queue, own.ZERO])";
    desk.write("copy.py", edited(PYTHON, &[("import sys", uses), bug(PYTHON)]));
    let mut check = desk.command(&["check", POND, "copy.py", "--no-line"]);
    let report = check.env("PYTHONPATH", desk.path().join("path")).output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&report).contains("whole-column-caught"));
}

fn a_threads_crash_is_shown(desk: &Desk) {
    desk.write(
        "a.py",
        "import threading\ndef main():\n    [][1]\nthreading.Thread(target=main).start()",
    );
    desk.write("a.in", "2 2 0");
    let report = desk.text(&["check", POND, "a.py", "--input=a.in"]);
    assert!(
        report.starts_with("RE")
            && report.contains("a.py:3, in main()")
            && report.contains("IndexError"),
        "{report}"
    );
}

fn a_missing_return_is_shown(desk: &Desk) {
    let edits = [
        ("int main", "volatile int calls;\nint count() { calls = calls + 1; }\nint main"),
        ("int total", "count(); int total"),
    ];
    let code = edited(CPP, &edits);
    desk.write("a.in", "2 2 0");
    let report = desk.check_code(CPP, &code, &["--input=a.in", "-t=0.3"]);
    let place = format!("({CPP}:{}: ", line_of(&code, "int count()"));
    assert!(report["verdict"] != "AC" && warns(&report, &place), "{report}");
}

fn a_varying_answer_gets_no_clue(desk: &Desk) {
    // Old MinGW's random_device is not random.
    let chance = ", total + int(std::mt19937(std::chrono::steady_clock::now() \
                  .time_since_epoch().count())() % 1000000));";
    let edits = [
        ("struct Shark", "#include <chrono>\n#include <random>\nstruct Shark"),
        (", total);", chance),
    ];
    let report = desk.check_code(CPP, edited(CPP, &edits), &[]);
    assert!(
        warns(&report, "varies between runs") && report["clues"] == serde_json::json!([]),
        "{report}"
    );
}

fn a_notebook_is_judged_by_its_code(desk: &Desk) {
    let code = edited(PYTHON, &[("total = 0", "total = zero")]);
    let (first, second) = code.split_at(code.find("def swim").unwrap());
    let cell = |kind, text: &str| serde_json::json!({ "cell_type": kind, "source": text });
    let cells = [cell("markdown", "# 낚시왕"), cell("code", first), cell("code", second)];
    desk.write("a.ipynb", serde_json::json!({ "cells": cells }).to_string());
    let report = desk.check_in_full(&[POND, "a.ipynb"]);
    assert_eq!(report["location"]["line"], line_of(&code, "zero"), "{report}");
    assert!(warns(&report, "line numbers count through them"), "{report}");
}

fn c_is_built(desk: &Desk) {
    let code = "#include <stdio.h>\nint main(void) { int class = 0; printf(\"%d\", class); }";
    prints_0(desk, "a.c", code);
}

fn rust_is_built(desk: &Desk) {
    prints_0(desk, "내 풀이.rs", "fn main() { println!(\"0\"); }");
}

fn prints_0(desk: &Desk, name: &str, code: &str) {
    let report = desk.check_code(name, code, &[]);
    let clue = report["clues"][0].as_str().unwrap();
    assert!(clue.starts_with("your program printed 0 on every one of"), "{report}");
}

fn compile_errors_are_shown(desk: &Desk) {
    let report = desk.check_code("a.py", "print(1\n", &[]);
    assert!(report["verdict"] == "CE" && report["runs"] == 0 && report["input"].is_null());
    assert!(desk.text(&["check", "maze", "a.py"]).contains("SyntaxError"));
}

fn sanitize_names_the_line(desk: &Desk) {
    let code =
        edited("fishing-king.cpp", &[("back[5] = {0, 2, 1, 4, 3}", "back[4] = {0, 2, 1, 4}")]);
    let report = desk.check_code("a.cpp", code, &["--sanitize"]);
    assert!(
        report["verdict"] == "RE" && report["stderr"].as_str().unwrap().contains("a.cpp:39"),
        "{report}"
    );
}

fn what_cannot_be_run_is_bad_usage(desk: &Desk) {
    desk.write("a.java", "");
    desk.write("a.go", "");
    for (args, advice) in [
        (&["a.java"][..], "Install a JDK"),
        (&["a.go"], "or a command with -c"),
        (&["absent.py"], "cannot read absent.py"),
        (&["a.java", "-t", "-1"], "-1"),
        (&["a.java", "-j", "0"], "zero"),
    ] {
        let mut check = desk.command(&[&["check", "maze"], args].concat());
        let output = check.env("PATH", "").env_remove("JAVAC").output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && output.stdout.is_empty() && stderr.contains(advice),
            "{stderr}"
        );
    }
}
