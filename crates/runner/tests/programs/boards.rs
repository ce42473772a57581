//! `check --boards`, with the snippets that `rules` offers.

use crate::mutants::edited;
use crate::pond::POND;
use crate::{Desk, Test};

pub(crate) const TESTS: &[Test] = &[
    ("boards_show_the_first_wrong_turn", "python3", boards_show_the_first_wrong_turn),
    ("boards_in_cpp_that_are_all_right", "g++", boards_in_cpp_that_are_all_right),
    ("boards_in_java", "javac", boards_in_java),
    ("boards_that_cannot_be_compared", "g++", boards_that_cannot_be_compared),
    ("boards_of_lists_are_not_read", "python3", boards_of_lists_are_not_read),
];

const EACH_TURN: &str = "// after each turn";

/// The code below a language's name in `rules`.
fn snippet(desk: &Desk, language: &str) -> String {
    let rules = desk.text(&["rules", "fishing-king"]);
    let lines = rules
        .lines()
        .skip_while(|line| *line != language)
        .skip(2)
        .take_while(|line| line.starts_with("    "));
    lines.map(|line| format!("{line}\n")).collect()
}

/// The sharks of the counterexample meet on turn 1, and the winner goes the wrong way on turn 2.
fn boards_show_the_first_wrong_turn(desk: &Desk) {
    let show = "def show():\n    board = [[pool.get((r, c), [0])[0] for c in range(C)] for r in range(R)]\n";
    let show = format!("{show}{}    print('done', 1, file=sys.stderr)\n", snippet(desk, "Python"));
    for start in ["", "show()"] {
        let edits = [
            ("d)  # the newcomer wins", "moved[r, c][2])"),
            ("# before the first turn", &*format!("{show}{start}")),
            ("# after each turn", "show()"),
        ];
        let report = desk.check_code("a.py", edited("fishing-king.py", &edits), &["--boards"]);
        assert!(
            report["first_wrong_turn"] == 2 && report["mistake"] == "winner-keeps-losers-direction",
            "{report}"
        );
    }
    let text = desk.text(&["check", POND, "a.py", "--boards", "--no-line"]);
    assert!(
        text.contains("turn 2 is the first that is wrong") && text.matches("*2*").count() == 2,
        "{text}"
    );
    assert!(text.trim_end().ends_with(" --turns 2"), "{text}");

    desk.write("calm.in", "2 2 1\n1 2 0 1 4\n");
    let report = desk.check(&[POND, "a.py", "--boards", "--input", "calm.in"]);
    assert!(report["verdict"] == "AC" && report["first_wrong_turn"].is_null(), "{report}");
}

fn boards_in_cpp_that_are_all_right(desk: &Desk) {
    let show =
        format!("const int ROWS = N, COLS = N; auto& board = standing;\n{}", snippet(desk, "C++"));
    let edits = [
        ("#include <cstdio>", "#include <cstdio>\n#include <string>"),
        (EACH_TURN, &*show),
        ("\\n\", turn)", "\\n\", turn + 1)"),
    ];
    desk.write("a.cpp", edited("monopoly.cpp", &edits));
    let report = desk.check(&["monopoly", "a.cpp", "--boards"]);
    assert!(report["verdict"] == "WA" && report["first_wrong_turn"].is_null(), "{report}");
    assert!(
        desk.text(&["check", "monopoly", "a.cpp", "--boards", "--no-line"])
            .contains("every board is right")
    );
}

fn boards_in_java(desk: &Desk) {
    let board = "int[][] board = new int[R][C];\nfor (int i = 0; i < R * C; i++) if (pool[i / C][i % C] != null) board[i / C][i % C] = pool[i / C][i % C].size;\n";
    let edits = [("break;", ""), (EACH_TURN, &*format!("{board}{}", snippet(desk, "Java")))];
    assert_eq!(
        desk.check_code("a.java", edited("fishing-king.java", &edits), &["--boards"])["first_wrong_turn"],
        1
    );
}

fn boards_that_cannot_be_compared(desk: &Desk) {
    desk.write("a.cpp", edited("fishing-king.cpp", &[("break;", "")]));
    desk.write("b.cpp", edited("maze.cpp", &[("d < 6", "d < 5")]));
    let told = |puzzle, file| desk.text(&["check", puzzle, file, "--boards", "--no-line"]);
    assert!(told("fishing-king", "a.cpp").contains("found none on stderr"));
    assert!(told("maze", "b.cpp").contains("maze has no turns to compare"));
}

fn boards_of_lists_are_not_read(desk: &Desk) {
    let show = "for r in range(R * (R < 50)): print([list(pool.get((r, c), [])) or 0 for c in range(C)], file=sys.stderr)";
    desk.write("a.py", edited("fishing-king.py", &[("# after each turn", show)]));
    let text = desk.text(&["check", POND, "a.py", "--boards", "--runs=0", "-t=60"]);
    assert!(text.starts_with("AC ") && text.contains("found none on stderr"), "{text}");
}
