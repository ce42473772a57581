//! Saved counterexamples, and repeatable results.

use crate::mutants::{CPP, edited};
use crate::pond::POND;
use crate::{Desk, Test};

pub(crate) const TESTS: &[Test] = &[
    ("saves_once_and_overwrites_nothing", "g++", saves_once_and_overwrites_nothing),
    ("saved_inputs_come_first_and_are_cleaned", "g++", saved_inputs_come_first_and_are_cleaned),
    ("a_failed_save_keeps_the_report", "g++", a_failed_save_keeps_the_report),
    ("unchanged_code_keeps_its_counterexample", "g++", unchanged_code_keeps_its_counterexample),
    ("many_corrupt_files_get_a_few_lines", "g++", many_corrupt_files_get_a_few_lines),
];

fn wrong() -> String {
    edited("fishing-king.cpp", &[("break;", "")])
}

fn saves_once_and_overwrites_nothing(desk: &Desk) {
    desk.write("kept/pond/001.in", "my notes");
    desk.write("kept/pond/002.out", "mine too");
    let report = desk.check_code("a.cpp", wrong(), &["--save", "kept"]);
    assert_eq!(report["input"], desk.read("kept/pond/003.in"));
    assert_eq!(report["expected"], desk.read("kept/pond/003.out").trim());
    assert!(report["warnings"][0].as_str().unwrap().contains("001.in"));

    let again = desk.text(&["check", POND, "a.cpp", "--save", "kept", "--no-line"]);
    assert!(again.contains("Already saved as"), "{again}");
    assert_eq!(desk.path().join("kept/pond").read_dir().unwrap().count(), 4);
    assert_eq!(desk.read("kept/pond/001.in") + &desk.read("kept/pond/002.out"), "my notesmine too");
}

fn saved_inputs_come_first_and_are_cleaned(desk: &Desk) {
    desk.write("counterexamples/pond/mine.in", "\u{feff}예제\r\n7, 7, 1\r\n7, 7, 777, 1, 7777\r\n");
    let code = edited("fishing-king.cpp", &[("size = z;", "size = z + (z == 7777 && s == 777);")]);
    let report = desk.check_code("a.cpp", code, &["--runs", "0"]);
    assert_eq!(report["input"], "2 2 1\n1 1 777 1 7777\n");
}

fn a_failed_save_keeps_the_report(desk: &Desk) {
    desk.write("counterexamples", "a file where the folder would be");
    let report = desk.check_code("a.cpp", wrong(), &[]);
    assert!(report["mistake"] == "whole-column-caught" && report["saved"].is_null());
    assert!(report["warnings"][0].as_str().unwrap().starts_with("cannot save"));
}

/// This failure is too large to be shrunk to the end in one check.
fn unchanged_code_keeps_its_counterexample(desk: &Desk) {
    let code = edited(CPP, &[(", total);", ", total + (M > 150 && total % 3 == 1));")]);
    let [first, second] = [(); 2].map(|()| desk.check_code("a.cpp", &code, &["--runs=200"]));
    assert_eq!((&first["input"], &first["saved"]), (&second["input"], &second["saved"]));
    assert_eq!(second["saved_verdicts"][0]["verdict"], "WA");

    desk.write("a.cpp", edited(CPP, &[]));
    let mended = desk.text(&["check", POND, "a.cpp", "--runs=0"]);
    assert!(mended.starts_with("Saved counterexamples: 1 of 1 pass now\nAC"), "{mended}");
}

fn many_corrupt_files_get_a_few_lines(desk: &Desk) {
    (0..50).for_each(|number| desk.write(&format!("counterexamples/pond/{number}.in"), "?"));
    let warnings = desk.check_code("a.cpp", wrong(), &[])["warnings"].clone();
    assert_eq!(warnings.as_array().unwrap().len(), 4);
    assert!(warnings[3].as_str().unwrap().contains("47 more"));
}
