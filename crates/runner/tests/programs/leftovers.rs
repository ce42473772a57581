//! Warnings about what local testing and other judges leave in a program.

use crate::mutants::edited;
use crate::{Desk, Test};

pub(crate) const TESTS: &[Test] = &[
    ("warns_of_input_txt", "g++", warns_of_input_txt),
    ("warns_of_debug_prints", "g++", warns_of_debug_prints),
    ("warns_of_a_test_count", "python3", warns_of_a_test_count),
    ("warns_of_scanf_s", "g++", warns_of_scanf_s),
    ("harmless_leftovers_get_no_warning", "g++", harmless_leftovers_get_no_warning),
    (
        "a_file_that_is_opened_only_if_it_exists_is_harmless",
        "python3",
        a_file_that_is_opened_only_if_it_exists_is_harmless,
    ),
];

fn warnings(desk: &Desk, source: &str, edits: &[(&str, &str)]) -> String {
    let report = desk.check_code(source, edited(source, edits), &[]);
    assert_ne!(report["verdict"], "AC");
    report["warnings"].as_array().unwrap().iter().map(|warning| warning.as_str().unwrap()).collect()
}

fn warns_of_input_txt(desk: &Desk) {
    let edit = ("int R, C, M;", "int R = 0, C = 0, M = 0; freopen(\"input.txt\", \"r\", stdin);");
    assert!(warnings(desk, "fishing-king.cpp", &[edit]).starts_with("Your program opens a file"));
}

fn warns_of_debug_prints(desk: &Desk) {
    let edit = ("// after each turn", "printf(\"column %d done\\n\", angler);");
    assert!(warnings(desk, "fishing-king.cpp", &[edit]).starts_with("The right answer is there"));
}

fn warns_of_a_test_count(desk: &Desk) {
    let edits =
        [("R, C, M =", "T = int(read())\nR, C, M ="), ("print(total)", "print(f'#1 {total}')")];
    assert!(
        warnings(desk, "fishing-king.py", &edits).starts_with("Your program expects a test count")
    );
}

fn warns_of_scanf_s(desk: &Desk) {
    assert!(warnings(desk, "fishing-king.cpp", &[("scanf", "scanf_s")]).starts_with("scanf_s"));
}

fn harmless_leftovers_get_no_warning(desk: &Desk) {
    let unused = "// freopen(\"input.txt\", \"r\", stdin);\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nint R, C, M;";
    assert_eq!(
        warnings(desk, "fishing-king.cpp", &[("int R, C, M;", unused), ("total +=", "total *=")]),
        ""
    );
}

fn a_file_that_is_opened_only_if_it_exists_is_harmless(desk: &Desk) {
    let guarded = "import os, sys\nif os.path.exists('input.txt'): sys.stdin = open('input.txt')";
    assert_eq!(
        warnings(
            desk,
            "fishing-king.py",
            &[("import sys", guarded), ("print(total)", "print(total + 1)")]
        ),
        ""
    );
}
