//! C and C++ programs whose answers are right, and whose indices may not be.

use serde_json::Value;

use crate::mutants::{CPP, edited, line_of};
use crate::pond::POND;
use crate::{Desk, Test};

pub(crate) const TESTS: &[Test] = &[
    ("bounds::a_lucky_write", "g++", a_lucky_write),
    ("bounds::a_lucky_write_in_a_container", "g++", a_lucky_write_in_a_container),
    ("bounds::a_lucky_write_in_c", "g++", a_lucky_write_in_c),
    ("bounds::a_lucky_write_with_macros", "g++", a_lucky_write_with_macros),
    ("bounds::a_read_that_decides", "g++", a_read_that_decides),
    ("bounds::what_is_harmless_passes", "g++", what_is_harmless_passes),
];

#[cfg(unix)]
pub(crate) const SANITIZER_TESTS: &[Test] =
    &[("bounds::a_lucky_write_through_a_pointer", "g++", a_lucky_write_through_a_pointer)];

/// The program with these declarations, and this statement after each turn.
fn check(desk: &Desk, file: &str, declarations: &str, statement: &str) -> (Value, usize) {
    let before_main = format!("{declarations}\nint main");
    let mut code = edited(CPP, &[("int main", &before_main), ("// after each turn", statement)]);
    if file.ends_with(".c") {
        code = code
            .replace("<cstdio>", "<stdio.h>")
            .replace("<cstring>", "<string.h>\ntypedef struct Shark Shark;");
    }
    desk.write(file, &code);
    let report = desk.check(&[POND, file, "--runs=0", "-t=20"]);
    assert_eq!(report["skipped"].to_string(), "[]");
    (report, line_of(&code, statement.lines().next().unwrap()))
}

#[track_caller]
fn strays((report, line): (Value, usize), words: &str) {
    assert!(report["verdict"] == "RE" && report["location"]["line"] == line, "{report}");
    assert!(report["location"]["evidence"].as_str().unwrap().contains(words), "{report}");
    assert!(report["input"].as_str().unwrap().lines().count() <= 3, "{report}");
}

/// The row below takes the write, so no sanitizer of addresses would see it.
fn a_lucky_write(desk: &Desk) {
    strays(
        check(desk, "a.cpp", "int seen[2][100];", "seen[0][angler] = 0;"),
        "index 100 where the length is 100",
    );
}

fn a_lucky_write_in_a_container(desk: &Desk) {
    let declarations =
        "#include <vector>\nstd::vector<std::vector<bool>> seen(1, std::vector<bool>(100));";
    strays(check(desk, "a.cpp", declarations, "seen[0][angler] = true;"), "the write lands");
    let declarations = "#include <bitset>\nstd::bitset<100> seen;";
    strays(check(desk, "b.cpp", declarations, "seen[angler] = true;"), "the write lands");
}

fn a_lucky_write_with_macros(desk: &Desk) {
    let declarations = "#define FOR(i, n) for (int i = 1; i <= (n); i++)\n\
                        #define SET(r, c) \\\n seen[r][c] = 1\nint seen[3][100];";
    for statement in ["FOR(i, 1) FOR(j, C) seen[i][j] = 1;", "FOR(j, C) { SET(0, j); }"] {
        let (report, line) = check(desk, "a.cpp", declarations, statement);
        assert_eq!(report["location"]["function"], "main", "{report}");
        strays((report, line), "index 100 where the length is 100");
    }
}

fn a_lucky_write_in_c(desk: &Desk) {
    strays(check(desk, "a.c", "int seen[2][100];", "seen[0][angler]++;"), "the write lands");
}

#[cfg(unix)]
fn a_lucky_write_through_a_pointer(desk: &Desk) {
    let declarations = "char* seen = new char[99];";
    strays(check(desk, "a.cpp", declarations, "memset(seen, 1, angler);"), "the write lands");
}

fn a_read_that_decides(desk: &Desk) {
    strays(
        check(desk, "a.cpp", "volatile int bonus[2][100];", "total += bonus[0][angler];"),
        "another value there",
    );
}

/// A read that a later test overrules, addresses past the end, a map, a subscript of the program's
/// own, and an array of variable size.
fn what_is_harmless_passes(desk: &Desk) {
    let declarations = "#include <algorithm>\n#include <map>\n#include <string>\n\
                        #include <vector>\n#define CELL(r, c) rows[r][c]\n\
                        struct Ring : std::vector<int> { Ring() : vector(4) {} int& operator[](int i) { return at(i % 4); } } ring;\n\
                        volatile int wall[2][100]; int rows[2][3]; std::map<int, int> counts; std::string name;";
    let statements = "if (wall[0][angler] && angler < 100) total++;\n\
                      std::fill(&rows[0][0], &rows[2][0], 0); std::fill(rows[0], rows[2], name[0]); counts[-angler]++;\n\
                      std::fill(&CELL(0, 0), &CELL(2, 0), 0); ring[angler] = 1;\n\
                      int varied[R][C]; varied[0][0] = 0;";
    let (report, _) = check(desk, "a.cpp", declarations, statements);
    assert_eq!(report["verdict"], "AC", "{report}");
}
