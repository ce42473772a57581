//! Source files as learners have them.

use crate::mutants::edited;
use crate::{Desk, Test};

pub(crate) const TESTS: &[Test] = &[
    ("java_with_a_korean_class_name", "javac", java_with_a_korean_class_name),
    ("python_in_cp949", "python3", python_in_cp949),
    ("cpp_in_utf16_with_an_odd_name", "g++", cpp_in_utf16_with_an_odd_name),
    ("c_and_rust_are_built", "gcc", c_and_rust_are_built),
    ("compile_errors_are_shown", "python3", compile_errors_are_shown),
    ("sanitize_names_the_line", "g++", sanitize_names_the_line),
    ("what_cannot_be_run_is_bad_usage", "cargo", what_cannot_be_run_is_bad_usage),
];

fn java_with_a_korean_class_name(desk: &Desk) {
    let code = edited("fishing-king.java", &[("Solution", "낚시왕_17143"), ("break;", "")]);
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

fn c_and_rust_are_built(desk: &Desk) {
    for (name, code) in [
        ("a.c", "#include <stdio.h>\nint main(void) { int class = 0; printf(\"%d\", class); }"),
        ("내 풀이.rs", "fn main() { println!(\"0\"); }"),
    ] {
        let report = desk.check_code(name, code, &[]);
        assert!(
            report["clues"][0]
                .as_str()
                .unwrap()
                .starts_with("your program printed 0 on every one of"),
            "{report}"
        );
    }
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
        let output =
            desk.command(&[&["check", "maze"], args].concat()).env("PATH", "").output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && output.stdout.is_empty() && stderr.contains(advice),
            "{stderr}"
        );
    }
}
