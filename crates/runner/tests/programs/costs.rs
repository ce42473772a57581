//! The line that takes the time or the memory. Each program would go on for minutes, or take gigabytes.

use crate::{Desk, Test};

pub(crate) const TESTS: &[Test] = &[
    ("costs::pythons_time", "python3", pythons_time),
    ("costs::pythons_time_among_calls", "python3", pythons_time_among_calls),
    ("costs::pythons_time_in_a_test_or_a_result", "python3", pythons_time_in_a_test_or_a_result),
    (
        "costs::pythons_time_beside_a_line_that_waits",
        "python3",
        pythons_time_beside_a_line_that_waits,
    ),
    ("costs::pythons_time_in_one_operation", "python3", pythons_time_in_one_operation),
    ("costs::time_where_python_is_pypy", "pypy3", time_where_python_is_pypy),
    ("costs::cpps_time", "g++", cpps_time),
    ("costs::javas_time", "javac", javas_time),
    ("costs::pythons_memory", "python3", pythons_memory),
    ("costs::cpps_memory", "g++", cpps_memory),
    ("costs::javas_memory", "javac", javas_memory),
];

/// The line that is to be blamed has the comment `here`.
#[track_caller]
fn assert_blamed(desk: &Desk, file: &str, text: &str, verdict: &str, evidence: &str) {
    let input = match verdict {
        "TLE" => desk.text(&["gen", "tour", "--profile", "long-road"]),
        _ => "2\n100 1 1 0 0 1\n400\n".to_owned(),
    };
    desk.write("a.in", input);
    desk.write(file, text);
    let limit = if verdict == "TLE" { "-t=0.5" } else { "-t=60" };
    let args =
        ["check", "tour", file, "-i", "a.in", limit, "--budget=600", "--python=cpython", "--json"];
    let report: serde_json::Value = serde_json::from_str(&desk.text(&args)).unwrap();
    let line = text.lines().position(|it| it.ends_with(" here")).unwrap() + 1;
    let location = &report["location"];
    assert!(report["verdict"] == verdict && location["line"] == line, "{}", report["location"]);
    assert!(location["evidence"].as_str().unwrap().contains(evidence), "{location}");
}

/// The search of the list calls nothing, so a sampler is apt to blame the call that follows it.
fn pythons_time(desk: &Desk) {
    let text = "\
seen = list(range(100000))
def add(id):
    is_new = id not in seen  # here
    seen.append(is_new)
for id in range(10 ** 7):
    add(-1 - id)
";
    assert_blamed(desk, "느린 풀이.py", text, "TLE", "from line 6");
}

/// Its stack changes all the time.
const SEARCH: &str = "\
import copy
def search(depth, board):
    if depth == 14:
        return sum(max(row) for row in board)
    best = 0
    for way in range(4):
        moved = copy.deepcopy(board)  # here
        best = max(best, search(depth + 1, moved))
    return best
search(0, [[1] * 5 for _ in range(5)])
";

fn pythons_time_among_calls(desk: &Desk) {
    assert_blamed(desk, "a.py", SEARCH, "TLE", "This line takes");
}

fn time_where_python_is_pypy(desk: &Desk) {
    desk.write("a.in", desk.text(&["gen", "tour", "--profile", "long-road"]));
    desk.write("a.py", SEARCH);
    let args = ["check", "tour", "a.py", "-i", "a.in", "-t=0.5", "--budget=600", "--json"];
    let output = desk.command(&args).env("PYTHON", "pypy3").output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["location"]["line"], 7, "{}", report["location"]);
}

fn pythons_time_in_a_test_or_a_result(desk: &Desk) {
    for body in [
        "if id in seen:  # here\n        return\n    note(id)",
        "note(id)\n    return id in seen  # here",
        "note(id in seen)  # here",
    ] {
        let text = format!(
            "\
'A docstring'
from __future__ import annotations
seen = list(range(100000))
def note(it):
    abs(it)
def add(id):
    {body}
for id in range(10 ** 7):
    add(-1 - id)
"
        );
        assert_blamed(desk, "a.py", &text, "TLE", "This line takes");
    }
}

/// A flush and a generator each give way to another thread on every lap.
fn pythons_time_beside_a_line_that_waits(desk: &Desk) {
    for lap in [
        "print(1, flush=True)\n    found = id in seen  # here",
        "best = max(near(id), key=seen.count)  # here",
    ] {
        let text = format!(
            "\
seen = list(range(-10000, 0))
def near(id):
    for way in range(4):
        yield id + way
for id in range(10 ** 7):
    {lap}
"
        );
        assert_blamed(desk, "a.py", &text, "TLE", "This line takes");
    }
}

/// What comes before the operation is all that a sampler which waits for its end would see.
fn pythons_time_in_one_operation(desk: &Desk) {
    for items in ["range(10 ** 12)", "abs(it) for it in range(10 ** 12)"] {
        let text = format!(
            "import time\nwhile time.process_time() < 0.5: pass\ntotal = sum({items})  # here\nprint(total)\n"
        );
        assert_blamed(desk, "a.py", &text, "TLE", "This line takes");
    }
}

fn cpps_time(desk: &Desk) {
    let text = "\
#include <algorithm>
#include <vector>
std::vector<int> offers(50000);
bool is_better(int a, int b) { return a % 1009 < b % 1009; }
int best() {
    std::sort(offers.begin(), offers.end(), is_better); // here
    return offers[0];
}
int main() {
    for (int id = 0; id < 1000000; id++) offers[id % 50000] = best() + id;
}
";
    assert_blamed(desk, "a.cpp", text, "TLE", "from line 10");
}

fn javas_time(desk: &Desk) {
    let text = "\
import java.util.*;
public class Main {
    static List<Integer> ids = new ArrayList<>();
    public static void main(String[] args) {
        for (int id = 0; id < 3000000; id++) {
            boolean isNew = !ids.contains(id); // here
            if (isNew) ids.add(id);
        }
    }
}
";
    assert_blamed(desk, "Main.java", text, "TLE", "This line takes");
}

fn pythons_memory(desk: &Desk) {
    let text = "\
queue = [[0]]
while queue:
    scratch = [0] * 1000
    queue.append([len(scratch)] * 500)  # here
";
    assert_blamed(desk, "a.py", text, "MLE", "This line took");
}

fn cpps_memory(desk: &Desk) {
    let text = "\
#include <queue>
#include <vector>
int main() {
    std::queue<long long> cells;
    for (cells.push(0); !cells.empty(); cells.pop()) {
        std::vector<int> scratch(100, cells.front());
        for (int way = 0; way < 40; way++) cells.push(scratch[way]); // here
    }
}
";
    assert_blamed(desk, "a.cpp", text, "MLE", "This line took");
}

fn javas_memory(desk: &Desk) {
    let text = "\
import java.util.*;
public class Main {
    public static void main(String[] args) {
        Queue<int[]> cells = new ArrayDeque<>();
        cells.add(new int[] {0, 0});
        while (!cells.isEmpty()) {
            int[] cell = cells.poll();
            for (int way = 0; way < 4; way++) {
                cells.add(new int[] {cell[0], way}); // here
            }
        }
    }
}
";
    assert_blamed(desk, "Main.java", text, "MLE", "The heap ran out");
}
