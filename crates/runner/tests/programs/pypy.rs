//! Codetree and the exam run Python on PyPy, and Baekjoon let its users choose.

use serde_json::{Value, json};

use crate::mutants::{PYTHON, bug, edited, line_of};
use crate::pond::{LIGHT_POND, POND};
use crate::{Desk, Test, warns};

pub(crate) const TESTS: &[Test] = &[
    ("pypy_takes_over", "pypy3", pypy_takes_over),
    ("pypy_is_no_cure_for_a_loop", "pypy3", pypy_is_no_cure_for_a_loop),
    ("pypy_has_the_last_word", "pypy3", pypy_has_the_last_word),
    ("pypy_is_advised", "python3", pypy_is_advised),
    ("a_sets_order_is_the_judges", "python3", a_sets_order_is_the_judges),
    ("our_sets_have_pypys_order", "pypy3", our_sets_have_pypys_order),
    ("codetrees_library_is_asked_for", "python3", codetrees_library_is_asked_for),
];

/// Never ends on CPython with the saved input, and at once on PyPy.
const SLOW_ON_CPYTHON: &str = "if (R, C, M) == (7, 7, 1) and (7777, 777, 1) in pool.values():\n    while not hasattr(sys, 'pypy_version_info'): pass";

const SAVED: (&str, &str) = ("counterexamples/pond/001.in", "7 7 1\n7 7 777 1 7777\n");

fn pypy_takes_over(desk: &Desk) {
    desk.write(SAVED.0, SAVED.1);
    let code = edited(
        PYTHON,
        &[("# before the first turn", SLOW_ON_CPYTHON), ("sorted(pool.items())", "pool.items()")],
    );
    let report = desk.check_code(PYTHON, &code, &["--runs=0", "-t=1"]);
    assert!(report["verdict"] == "AC" && warns(&report, "Choose PyPy3"), "{report}");
    let report = desk.check(&[LIGHT_POND, PYTHON, "--runs=0", "-t=1"]);
    assert!(report["verdict"] == "AC" && report["warnings"] == json!([]), "{report}");

    let code = edited(
        PYTHON,
        &[("import sys", "import sys, __pypy__\n__pypy__.debug_flush()"), bug(PYTHON)],
    );
    assert_eq!(desk.check_code(PYTHON, code, &["--python=pypy"])["mistake"], "whole-column-caught");
}

fn pypy_is_no_cure_for_a_loop(desk: &Desk) {
    let report = desk.check_code("a.py", "while True: pass", &["-t=0.2"]);
    assert!(report["verdict"] == "TLE" && !warns(&report, "PyPy"), "{report}");
    assert_eq!(report["untried"]["generated"], 500);
}

/// PyPy's usual limit on recursion is the higher.
fn pypy_has_the_last_word(desk: &Desk) {
    desk.write("a.in", "2 2 0\n");
    desk.write("a.py", "def down(n): return n and down(n - 1)\nprint(down(1200))");
    let report = desk.check(&[LIGHT_POND, "a.py", "--input=a.in"]);
    assert!(report["verdict"] == "AC" && warns(&report, "your own interpreter"), "{report}");
    assert_eq!(desk.check(&[POND, "a.py", "--input=a.in"])["verdict"], "RE");
}

fn pypy_is_advised(desk: &Desk) {
    desk.write(SAVED.0, SAVED.1);
    desk.write("a.py", edited(PYTHON, &[("# before the first turn", SLOW_ON_CPYTHON)]));
    let mut check = desk.command(&["check", POND, "a.py", "--runs=0", "-t=0.3", "--no-line"]);
    let python =
        desk.tool(crate::PYTHON_COMMAND).args(["-c", "import sys; print(sys.executable)"]).output();
    check.env("PYTHON", String::from_utf8(python.unwrap().stdout).unwrap().trim());
    let report = check.env("PATH", "").output().unwrap().stdout;
    let report = String::from_utf8_lossy(&report);
    assert!(report.contains("\nTLE ") && report.contains("PyPy is the likely cure"), "{report}");
}

/// The rows are tried from the top only if their set is gone through in the order of its making.
fn a_sets_order_is_the_judges(desk: &Desk) {
    let check = |judge, rows: &str, folder| -> Value {
        let rows = format!(
            "seen = {{0}}\n    rows = {rows}\n    for row in (R - 1 - depth for depth in rows):"
        );
        let code = edited(PYTHON, &[("for row in range(R):", &rows)]);
        desk.write(PYTHON, &code);
        let report = desk.check(&[judge, PYTHON, "--runs=10", "-t=20", "--save", folder]);
        let place = format!(". ({PYTHON}:{})", line_of(&code, "rows ="));
        assert!(warns(&report, &place) && warns(&report, "items in a set"), "{place} in {report}");
        report
    };
    let right_on_pypy = "set(reversed(range(R)))";
    assert_eq!(check(LIGHT_POND, right_on_pypy, "a")["verdict"], "AC");
    assert_eq!(check(POND, right_on_pypy, "b")["verdict"], "WA");

    let rows = "{row for row in reversed(range(R))}";
    let code =
        edited(PYTHON, &[("in range(R)", &format!("in (sorted if R > 8 else list)({rows})"))]);
    desk.write(PYTHON, code);
    for (judge, verdict) in [(LIGHT_POND, "WA"), (POND, "AC")] {
        let report = desk.check(&[judge, PYTHON, "--runs=10", "-t=20", "--save", judge]);
        assert!(report["verdict"] == verdict && warns(&report, "order of the items"), "{report}");
    }
}

fn our_sets_have_pypys_order(desk: &Desk) {
    desk.write(
        "turnwise_sets.py",
        include_str!("../../../languages/src/python/harness/turnwise_sets.py"),
    );
    desk.write("compare.py", include_str!("sources/compare-sets.py"));
    let output = desk.tool("pypy3").args(["-B", "compare.py"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

/// The tests' Python has no packages.
fn codetrees_library_is_asked_for(desk: &Desk) {
    desk.write(
        PYTHON,
        edited(PYTHON, &[("import sys", "import sys\nfrom sortedcontainers import *")]),
    );
    let output = desk.run(&["check", LIGHT_POND, PYTHON]);
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(2) && stderr.contains("pip install sortedcontainers"),
        "{stderr}"
    );
}
