//! A check harms no file of the learner's, and still judges the logic and finds the line.

use serde_json::Value;

use crate::mutants::{CPP, Edit, JAVA, PYTHON, edited, line_of};
use crate::pond::POND;
use crate::{Desk, Test};

pub(crate) const TESTS: &[Test] = &[
    ("confinement::a_python_copy_swaps_no_path", "python3", a_python_copy_swaps_no_path),
    ("confinement::a_slip_in_cpp_beside_paths", "g++", a_slip_in_cpp_beside_paths),
    ("confinement::harmless_python_gets_its_line", "python3", harmless_python_gets_its_line),
    (
        "confinement::what_is_not_listed_is_not_changed",
        "python3",
        what_is_not_listed_is_not_changed,
    ),
    ("confinement::python_keeps_its_log_to_itself", "python3", python_keeps_its_log_to_itself),
    ("confinement::each_run_finds_an_empty_folder", "python3", each_run_finds_an_empty_folder),
    ("confinement::java_keeps_its_log_to_itself", "javac", java_keeps_its_log_to_itself),
];

#[cfg(target_os = "linux")]
pub(crate) const LANDLOCK_TESTS: &[Test] = &[
    ("confinement::cpp_keeps_its_log_to_itself", "g++", cpp_keeps_its_log_to_itself),
    ("confinement::a_refusal_is_no_accusation", "python3", a_refusal_is_no_accusation),
];

const PYTHON_SLIP: Edit = ("(z, s, d)  # the newcomer", "(z, z, d)  # the newcomer");

/// `@` in the edits stands for a folder of the learner's with `notes.txt`, which must stay as it is.
fn check(desk: &Desk, source: &str, edits: &[Edit], options: &[&str]) -> (Value, String) {
    desk.write("mine/notes.txt", "my notes");
    let folder = desk.path().join("mine");
    let code = edited(source, edits).replace('@', &folder.to_string_lossy().replace('\\', "/"));
    desk.write(source, &code);
    let report = desk.check_in_full(&[&[POND, source, "--runs=30", "-t=20"], options].concat());
    assert_eq!(desk.read("mine/notes.txt"), "my notes");
    assert_eq!(folder.read_dir().unwrap().count(), 1);
    (report, code)
}

fn a_python_copy_swaps_no_path(desk: &Desk) {
    let files = "import sys\nfrom os import remove, path\nLOG, NOTES = '@/debug.log', '@/notes.txt'\n\
                 if path.exists(LOG): remove(LOG)\nif False: open(NOTES, 'w')";
    let stdin = ("sys.stdin.readline", "open(NOTES if False else 0).readline");
    let (report, code) =
        check(desk, PYTHON, &[("import sys", files), stdin, PYTHON_SLIP], &["--fix"]);
    assert_eq!(report["repair"]["line"], line_of(&code, PYTHON_SLIP.1), "{report}");
}

fn a_slip_in_cpp_beside_paths(desk: &Desk) {
    let files = "const char *LOG = \"@/debug.log\", *NOTES = \"@/notes.txt\";\n\
                 remove(LOG);\nif (R < 0) fopen(NOTES, \"w\");\nif (R < 0) system(\"pause\");\nint total";
    let slip = ("j <= C; j++", "j <= R; j++");
    let edits = [("<cstring>", "<cstring>\n#include <cstdlib>"), ("int total", files), slip];
    let (report, code) = check(desk, CPP, &edits, &["--fix"]);
    let (line, location) = (line_of(&code, slip.1), &report["location"]);
    assert!(location["line"] == line && location["function"] == "main", "{report}");
    assert_eq!(report["repair"]["line"], line, "{report}");
    assert_eq!(report["repair"]["after"], "for (int j = 1; j <= C; j++) {");
}

fn harmless_python_gets_its_line(desk: &Desk) {
    let reading = "import io, os  # system(\"pause\")\npos = []\npos.append(0)\nhere = os.path.dirname(__file__)\n\
                   read = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline";
    let edits = [
        ("read = sys.stdin.readline", reading),
        ("print(total)", "os.write(1, b'%d' % total)"),
        PYTHON_SLIP,
    ];
    let (report, code) = check(desk, PYTHON, &edits, &[]);
    assert_eq!(report["location"]["line"], line_of(&code, PYTHON_SLIP.1), "{report}");
}

fn what_is_not_listed_is_not_changed(desk: &Desk) {
    let edits = [("import sys", "import sys, os\nif False: os.truncate('@', 0)"), PYTHON_SLIP];
    let (report, _) = check(desk, PYTHON, &edits, &["--fix"]);
    assert!(report["verdict"] == "WA" && report["location"].is_null(), "{report}");
    assert!(
        report["skipped"][0].as_str().unwrap().contains("line 3 uses `os.truncate`"),
        "{report}"
    );
    let text = desk.text(&["check", POND, PYTHON, "--fix", "--budget=600"]);
    assert!(text.contains("could not be made") && !text.contains("was found"), "{text}");
}

fn each_run_finds_an_empty_folder(desk: &Desk) {
    let edit = ("import sys", "import os, sys\nos.mkdir('logs')");
    assert_accepted(check(desk, PYTHON, &[edit], &[]));
}

fn assert_accepted((report, _): (Value, String)) {
    assert!(report["verdict"] == "AC" && report["warnings"] == serde_json::json!([]), "{report}");
}

fn python_keeps_its_log_to_itself(desk: &Desk) {
    let files = "import sys, os, pathlib\nos.remove('@/notes.txt')\nos.makedirs('@/logs', exist_ok=True)\n\
                 pathlib.Path('@/logs/a').write_text('7')\nassert open('@/logs/a').read() == '7'";
    assert_accepted(check(desk, PYTHON, &[("import sys", files)], &[]));
}

fn java_keeps_its_log_to_itself(desk: &Desk) {
    let files = "new java.io.FileWriter(\"@/debug.log\").close(); new java.io.File(\"@/notes.txt\").delete();\n\
                 java.nio.file.Files.delete(java.nio.file.Paths.get(\"@/notes.txt\")); int total = 0;";
    assert_accepted(check(desk, JAVA, &[("int total = 0;", files)], &[]));
}

#[cfg(target_os = "linux")]
fn cpp_keeps_its_log_to_itself(desk: &Desk) {
    let files = "fputs(\"turn\", fopen(\"@/debug.log\", \"w\")); std::ofstream notes(\"@/notes.txt\");\n\
                 if (!notes || remove(\"@/notes.txt\")) return 1; int total";
    let edits = [("<cstring>", "<cstring>\n#include <fstream>"), ("int total", files)];
    assert_accepted(check(desk, CPP, &edits, &[]));
}

/// `FileIO` has no stand-in.
#[cfg(target_os = "linux")]
fn a_refusal_is_no_accusation(desk: &Desk) {
    let edit = ("import sys", "import sys, io\nio.FileIO('@/notes.txt', 'w')");
    let (report, _) = check(desk, PYTHON, &[edit], &[]);
    assert!(report["verdict"] == "UNDECIDED" && report["saved"].is_null(), "{report}");
    assert!(crate::warns(&report, "outside its temporary folder"), "{report}");
}
