//! What `check` can be pointed at: a file alone, a folder, one input, or a file as it changes.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::mutants::{CPP, bug, edited};
use crate::{Desk, Test};

pub(crate) const TESTS: &[Test] = &[
    ("the_path_names_the_puzzle", "g++", the_path_names_the_puzzle),
    ("a_folder_gets_a_table", "g++", a_folder_gets_a_table),
    ("one_input_shows_both_answers", "g++", one_input_shows_both_answers),
    ("each_save_is_checked", "g++", each_save_is_checked),
];

fn wrong() -> String {
    edited(CPP, &[bug(CPP)])
}

fn the_path_names_the_puzzle(desk: &Desk) {
    let file = "240412/생명과학부 랩 인턴/biology-lab-intern.cpp";
    desk.write(file, wrong());
    let report = desk.check(&[file]);
    assert!(report["mistake"] == "whole-column-caught" && report["memory_limit_mb"] == 80);

    desk.write("sol.cpp", wrong());
    for target in ["sol.cpp", "absent.cpp", "fishing-king"] {
        assert_eq!(desk.run(&["check", target]).status.code(), Some(2), "{target}");
    }
}

fn a_folder_gets_a_table(desk: &Desk) {
    desk.write("study/boj19237.cpp", edited("monopoly.cpp", &[]));
    desk.write("study/낚시왕/again.cpp", wrong());
    desk.write("study/notes.py", "raise SystemExit");
    let output = desk.run(&["check", "study", "--runs=0", "--no-line"]);
    let table = String::from_utf8(output.stdout).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(rows[1], ["boj19237.cpp", "monopoly", "AC"]);
    assert_eq!(rows[2][1..], ["fishing-king", "WA", "whole-column-caught"]);
    assert!(table.contains("solved: 1 of 2") && table.ends_with("(1):\n    notes.py\n"), "{table}");
    assert_eq!(output.status.code(), Some(1));

    let listed = desk.run(&["check", "fishing-king", "study/낚시왕", "--json", "--no-line"]).stdout;
    assert_eq!(serde_json::from_slice::<Value>(&listed).unwrap()[0]["verdict"], "WA");
}

fn one_input_shows_both_answers(desk: &Desk) {
    desk.write("two.txt", "3 3 2\n1 1 0 1 30\n2 1 0 1 40\n");
    desk.write("one.txt", "3 3 1\n1 1 0 1 30\n");
    let report = desk.check_code("a.cpp", wrong(), &["--input", "two.txt"]);
    let fields = ["input", "expected", "actual", "saved"].map(|field| &report[field]);
    assert_eq!(json!(fields), json!([desk.read("two.txt"), "30", "70", null]));
    let passed = desk.text(&["check", "fishing-king", "a.cpp", "--input", "one.txt"]);
    assert!(passed.starts_with("AC") && passed.contains("expected 30, got 30"), "{passed}");
}

fn each_save_is_checked(desk: &Desk) {
    desk.write("a.cpp", wrong());
    let mut command =
        desk.command(&["check", crate::POND, "a.cpp", "--watch", "--runs=0", "--no-line"]);
    let mut watch = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    let has_failed = lines.any(|line| line.starts_with("WA"));
    desk.write("a.cpp", edited(CPP, &[]));
    let next = lines.find(|line| line.starts_with("Saved counterexamples:"));
    watch.kill().unwrap();
    watch.wait().unwrap();
    assert!(has_failed && next.is_some_and(|line| line.ends_with("1 of 1 pass now")));
}
