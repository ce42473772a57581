//! Workers and PyPy: what makes a check quick must not change what it says.

use serde_json::json;

use crate::mutants::{JAVA, PYTHON, bug, edited};
use crate::pond::POND;
use crate::{Desk, Test, warns};

pub(crate) const TESTS: &[Test] = &[
    (
        "a_failure_in_a_worker_alone_does_not_count",
        "python3",
        a_failure_in_a_worker_alone_does_not_count,
    ),
    ("javas_statics_start_anew", "javac", javas_statics_start_anew),
    ("pypy_takes_over", "pypy3", pypy_takes_over),
    ("pypy_is_no_cure_for_a_loop", "pypy3", pypy_is_no_cure_for_a_loop),
    ("pypy_is_advised", "python3", pypy_is_advised),
];

/// Never ends on CPython with the saved input, and at once on PyPy.
const SLOW_ON_CPYTHON: &str = "if (R, C, M) == (7, 7, 1) and (7777, 777, 1) in pool.values():\n    while not hasattr(sys, 'pypy_version_info'): pass";

const SAVED: (&str, &str) = ("counterexamples/pond/001.in", "7 7 1\n7 7 777 1 7777\n");

/// A worker loads `heapq` before the program starts.
fn a_failure_in_a_worker_alone_does_not_count(desk: &Desk) {
    let tells = "import sys\nif 'heapq' in sys.modules and 'run_to_end' in str(sys._getframe(2)): print(-1)\nimport heapq";
    let report =
        desk.check_code(PYTHON, edited(PYTHON, &[("import sys", tells)]), &["--runs=0", "-t=20"]);
    assert!(report["verdict"] == "AC" && report["warnings"] == json!([]), "{report}");
    assert!(report["runs"].as_u64() > report["passed"].as_u64(), "{report}");
}

/// Each run that a worker got wrong would be made twice.
fn javas_statics_start_anew(desk: &Desk) {
    let edits = [
        ("static int read", "static int total;\nstatic int read"),
        ("int total = 0;", ""),
        ("println(total);", "println(total); System.out.close(); if (M == 1) System.exit(0);"),
    ];
    let report = desk.check_code(JAVA, edited(JAVA, &edits), &["--runs=10", "-t=20", "-j=1"]);
    assert!(report["verdict"] == "AC" && report["runs"] == report["passed"], "{report}");
}

fn pypy_takes_over(desk: &Desk) {
    desk.write(SAVED.0, SAVED.1);
    let code = edited(
        PYTHON,
        &[("# before the first turn", SLOW_ON_CPYTHON), ("sorted(pool.items())", "pool.items()")],
    );
    let report = desk.check_code(PYTHON, &code, &["--runs=0", "-t=1"]);
    assert!(report["verdict"] == "AC" && warns(&report, "Choose PyPy3"), "{report}");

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

fn pypy_is_advised(desk: &Desk) {
    desk.write(SAVED.0, SAVED.1);
    desk.write("a.py", edited(PYTHON, &[("# before the first turn", SLOW_ON_CPYTHON)]));
    let mut check = desk.command(&["check", POND, "a.py", "--runs=0", "-t=0.3"]);
    let python =
        desk.tool(crate::PYTHON_COMMAND).args(["-c", "import sys; print(sys.executable)"]).output();
    check.env("PYTHON", String::from_utf8(python.unwrap().stdout).unwrap().trim());
    let report = check.env("PATH", "").output().unwrap().stdout;
    let report = String::from_utf8_lossy(&report);
    assert!(report.contains("\nTLE ") && report.contains("PyPy is the likely cure"), "{report}");
}
