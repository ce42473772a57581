//! A verdict follows the judge whose name for the puzzle is used.

use serde_json::{Value, json};

use crate::mutants::edited;
use crate::{Desk, Test};

pub(crate) const TESTS: &[Test] = &[
    ("an_unsettled_input_is_a_warning", "g++", an_unsettled_input_is_a_warning),
    ("an_unsettled_input_is_no_counterexample", "g++", an_unsettled_input_is_no_counterexample),
    ("only_a_large_input_excuses_an_overrun", "g++", only_a_large_input_excuses_an_overrun),
    ("a_long_answer_shows_where_it_differs", "python3", a_long_answer_shows_where_it_differs),
    ("line_breaks_count_on_codetree", "g++", line_breaks_count_on_codetree),
];

fn outcome(report: &Value) -> (&str, String) {
    (report["verdict"].as_str().unwrap(), report["warnings"].to_string())
}

/// The program follows Baekjoon, and so plays one turn more than Codetree's rules do.
fn an_unsettled_input_is_a_warning(desk: &Desk) {
    desk.write("a.cpp", edited("monopoly.cpp", &[]));
    let strict = desk.check(&["odd-monopoly", "a.cpp", "--strict"]);
    assert_eq!(strict["mistake"], "runs-a-turn-late");
    assert!(outcome(&strict).1.contains("The rules do not settle"), "{strict}");

    // The counterexample that was just saved does not count either.
    let usual = desk.check(&["odd-monopoly", "a.cpp", "--runs", "20"]);
    let (verdict, warnings) = outcome(&usual);
    assert!(verdict == "AC" && warnings.contains("turn 1000 or 1001"), "{usual}");
}

/// With that edge set aside, the program's other mistake is its only one.
fn an_unsettled_input_is_no_counterexample(desk: &Desk) {
    desk.write("a.cpp", edited("monopoly.cpp", &[(" && own < 0", "")]));
    let report = desk.check(&["odd-monopoly", "a.cpp"]);
    assert_eq!(
        (&report["mistake"], &report["warnings"]),
        (&json!("own-last-candidate"), &json!([]))
    );
}

fn only_a_large_input_excuses_an_overrun(desk: &Desk) {
    let check = |name, sharks: usize, options: &[&str]| {
        // The memory is held for a while, as Wine forgets the peak of a process that has ended.
        let greedy = format!(
            "if (M >= {sharks}) {{ volatile char* heap = new char[100 << 20]; \
             for (int at = 0; at < 100 << 20; at += 512) heap[at] = 1; \
             for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 5;) {{}} }} int total"
        );
        let code = edited("fishing-king.cpp", &[("int total", &greedy)]);
        desk.write("a.cpp", format!("#include <ctime>\n{code}"));
        let folder = format!("{name} {sharks} {}", options.len());
        desk.check(&[&[name, "a.cpp", "--runs", "20", "--save", &folder], options].concat())
    };
    let address = "https://www.codetree.ai/problems/biology-lab-intern/description?page=1";
    let slow = check("생명과학부 랩 인턴", 10_000, &[]);
    assert_eq!((outcome(&slow).0, &slow["memory_limit_mb"]), ("SLOW", &json!(80)));
    assert_eq!(check("biology-lab-intern", 10_000, &["--strict"])["verdict"], "MLE");
    // That check saved its input, in the folder that these options share.
    let again = check("biology-lab-intern", 10_000, &["--seed=1"]);
    assert!(
        again["verdict"] == "SLOW" && again["saved_verdicts"][0]["verdict"] == "SLOW",
        "{again}"
    );
    assert_eq!(check("biology-lab-intern", 2, &[])["verdict"], "MLE");
    assert_eq!(desk.check(&[address, "a.cpp"])["memory_limit_mb"], 80);
    assert_eq!(outcome(&check("fishing-king", 10_000, &[])), ("AC", "[]".to_owned()));
}

fn line_breaks_count_on_codetree(desk: &Desk) {
    desk.write("a.cpp", edited("fishing-king.cpp", &[("int total", "puts(\"\"); int total")]));
    let check = |name| desk.check(&[name, "a.cpp", "--runs", "20"]);
    let tolerated = check("fishing-king");
    let (verdict, warnings) = outcome(&tolerated);
    assert!(verdict == "AC" && warnings.contains("A judge may reject that"), "{tolerated}");
    let rejected = check("biology-lab-intern");
    let (verdict, warnings) = outcome(&rejected);
    assert!(verdict == "WA" && warnings.contains("the line breaks are not"), "{rejected}");
}

/// One block scores nothing, and leaves a tile on each board.
fn a_long_answer_shows_where_it_differs(desk: &Desk) {
    desk.write("a.py", "print(0)\nprint(1)\n");
    let meaning = "the tiles left on both boards";
    assert_eq!(
        desk.check(&["monomino-domino", "a.py"])["first_difference"],
        json!({ "line": 2, "value": 1, "expected": "2", "actual": "1", "meaning": meaning })
    );
    let text = desk.text(&["check", "monomino-domino", "a.py"]);
    assert!(text.contains(&format!("line 2, value 1 ({meaning}): expected 2, got 1")), "{text}");
}
