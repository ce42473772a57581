//! `run-all`.

use serde_json::json;

use crate::{Ran, TWO_SHARKS, turnwise, write};

const MIXED: [(&str, &str); 10] = [
    ("17143/right.in", TWO_SHARKS),
    ("17143/right.out", "7"),
    ("chess/1.in", "1"),
    ("chess/2.in", "1"),
    ("fishing-king/no-answer.in", TWO_SHARKS),
    ("fishing-king/short.in", TWO_SHARKS),
    ("fishing-king/short.out", "7\n8\n"),
    ("fishing-king/wrong.in", TWO_SHARKS),
    ("fishing-king/wrong.out", "8"),
    ("maze/bad.in", "2"),
];

fn run_with(flags: &[&str], files: &[(&str, &str)]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(path, content)| write(folder.path(), path, content));
    turnwise(&[&["run-all", "--cases", folder.path().to_str().unwrap()], flags].concat(), "")
}

fn run_on(files: &[(&str, &str)]) -> Ran {
    run_with(&["--json"], files)
}

/// The lines of stdout without padding, times and the parser's wording, all of which vary.
fn lines(ran: &Ran) -> Vec<String> {
    let steady = |line: &str| {
        let cells = line.split("  ").map(str::trim);
        let cells = cells.filter(|cell| !cell.is_empty() && !cell.ends_with(" µs"));
        let cells =
            cells.map(|cell| if cell.starts_with("REFUSED: ") { "REFUSED: …" } else { cell });
        cells.collect::<Vec<_>>().join(" | ")
    };
    ran.stdout.lines().map(steady).collect()
}

#[test]
fn a_puzzle_that_passes_is_one_line() {
    assert_eq!(
        lines(&run_with(&[], &MIXED[..2])),
        ["puzzle | cases | time | status", "fishing-king | 1 | passed", "", "1 passed, 0 failed"]
    );
}

#[test]
fn only_failed_and_refused_cases_get_a_line() {
    assert_eq!(
        lines(&run_with(&[], &MIXED)),
        [
            "puzzle | cases | time | status",
            "chess | 2 | unchecked: unknown puzzle",
            "fishing-king | 4 | 2 FAILED, 1 passed, 1 unchecked: no .out file",
            "maze | 1 | REFUSED",
            "",
            "puzzle | case | answer | time | status",
            "fishing-king | short | 7 | FAILED: line 2, word 1: expected 8, got nothing",
            "fishing-king | wrong | 7 | FAILED: expected 8, got 7",
            "maze | bad | REFUSED: …",
            "",
            "1 passed, 2 failed, 1 refused, 3 unchecked",
        ]
    );
}

#[test]
fn verbose_adds_every_case_that_was_run() {
    let brief = lines(&run_with(&[], &MIXED));
    let mut added = lines(&run_with(&["-v"], &MIXED));
    added.retain(|line| !brief.contains(line));
    assert_eq!(
        added,
        [
            "fishing-king | right | 7 | passed",
            "fishing-king | no-answer | 7 | unchecked: no .out file",
        ]
    );
}

#[test]
fn json_has_every_case_and_only_the_documented_fields() {
    let report = run_on(&MIXED).json();
    assert_eq!(report["cases"].as_array().unwrap().len(), 7);
    let mut wrong = report["cases"][5].clone();
    assert!(wrong["microseconds"].take().is_number());
    assert_eq!(
        wrong,
        json!({
            "puzzle": "fishing-king", "case": "wrong", "answer": "7", "expected": "8",
            "microseconds": null, "status": "failed", "reason": null,
        })
    );
}

#[test]
fn embedded_cases_pass_and_can_be_filtered() {
    let ran = turnwise(&["run-all", "16985"], "");
    assert_eq!(ran.code, 0);
    assert!(
        ran.stdout.ends_with(" passed, 0 failed\n") && !ran.stdout.contains("monopoly"),
        "{}",
        ran.stdout
    );
}

#[test]
fn what_cannot_be_compared_is_unchecked() {
    let ran = run_on(&[
        ("fishing-king/right.in", TWO_SHARKS),
        ("fishing-king/right.out", "\u{feff}7\r\n"),
        ("fishing-king/no-answer.in", TWO_SHARKS),
        ("chess/1.in", "1"),
        ("chess/1.out", "1"),
    ]);
    assert_eq!(ran.code, 0);
    assert_eq!(
        ran.json()["summary"],
        json!({ "passed": 1, "failed": 0, "refused": 0, "unchecked": 2 })
    );
}

#[test]
fn a_wrong_answer_exits_1_and_bad_input_2() {
    let ran = run_on(&[
        ("fishing-king/a.in", TWO_SHARKS),
        ("fishing-king/a.out", "8"),
        ("maze/b.in", "2"),
    ]);
    let row = &ran.json()["cases"][0];
    assert_eq!(
        (ran.code, &row["status"], &row["answer"], &row["expected"]),
        (1, &json!("failed"), &json!("7"), &json!("8"))
    );
    assert_eq!(run_on(&[("maze/b.in", "2")]).code, 2);
    assert_eq!(run_on(&[("misplaced.in", "2")]).code, 2);
}
