//! `run-all`.

use serde_json::json;

use crate::{Ran, TWO_SHARKS, turnwise, write};

fn run_on(files: &[(&str, &str)]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(path, content)| write(folder.path(), path, content));
    turnwise(&["run-all", "--json", "--cases", folder.path().to_str().unwrap()], "")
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
