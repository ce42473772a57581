//! A copy of the source whose loops count their laps.
//!
//! Each entry into a loop has a counter of its own, which ends the program on a lap once that
//! entry has lasted a given span. An inner loop that ends never gets that old, and an outer loop
//! that waits for a stuck one makes no lap.

use std::time::Duration;

use tree_sitter::Node;

use crate::source::syntax::{Descent, last_name, line_of};
use crate::source::{Edit, Language, Source};

const PYTHON_COUNTER: &str = include_str!("../../program/harness/turnwise_laps.py");
const C_COUNTER: &str = include_str!("../../program/harness/turnwise_laps.h");
const JAVA_COUNTER: &str = include_str!("../../program/harness/TurnwiseLaps.java");
/// A counter prints this, its loop's line and its laps.
const MARK: &str = "turnwise-stuck ";
/// More than the puzzles have turns, so that a slow main loop is not taken for a stuck one.
const LEAST_LAPS: usize = 2048;

/// `None` if there is no loop that could be endless.
pub(super) fn with_counters(source: &Source, span: Duration) -> Option<Source> {
    let mut edits = Vec::new();
    source.walk(|node, ancestors| {
        let line = line_of(node);
        let arguments = || format!("{line}, {LEAST_LAPS}, {}", span.as_secs_f64());
        let counter = match (source.language, node.kind()) {
            (Language::Python, "while_statement") => python_while(source, node, &arguments()),
            (Language::Python, "for_statement") => python_for(source, node, &arguments()),
            (_, "while_statement" | "for_statement" | "do_statement") => {
                braced(source.language, node, ancestors, &arguments())
            }
            _ => None,
        };
        edits.extend(counter.into_iter().flatten());
        Descent::Enter
    });
    if edits.is_empty() {
        return None;
    }
    edits.insert(0, definition(source)?);
    Some(source.edited(edits))
}

/// The line and the laps of the loop whose counter ended the run.
pub(super) fn stuck_loop(stderr: &str) -> Option<(usize, u64)> {
    let (line, laps) = stderr.rsplit_once(MARK)?.1.lines().next()?.split_once(' ')?;
    Some((line.parse().ok()?, laps.parse().ok()?))
}

/// It may move the lines, because each counter is told its own.
fn definition(source: &Source) -> Option<Edit> {
    Some(match source.language {
        Language::Python => {
            let futures = source.nodes().filter(|node| node.kind() == "future_import_statement");
            // In a namespace of its own, where the learner's names hide no built-in.
            let script = serde_json::to_string(PYTHON_COUNTER).ok()?;
            let text = format!("\nturnwise_laps = {{}}; exec({script}, turnwise_laps)\n");
            Edit::insert(futures.last().map_or(0, |node| node.end_byte()), text)
        }
        Language::Java => Edit::insert(source.text.len(), format!("\n{JAVA_COUNTER}")),
        _ => Edit::insert(0, C_COUNTER),
    })
}

/// As a `for`, the loop has somewhere to keep its counter.
fn python_while(source: &Source, node: Node, arguments: &str) -> Option<Vec<Edit>> {
    // An assignment would stay inside the lambda.
    let condition =
        node.child_by_field_name("condition").filter(|it| !source.text_of(*it).contains(":="))?;
    let start = format!("for turnwise_lap in turnwise_laps['until_false']({arguments}, lambda: (");
    Some(vec![
        Edit::new(node.start_byte()..condition.start_byte(), start),
        Edit::insert(condition.end_byte(), "))"),
    ])
}

/// Only a list that grows or an endless iterator keeps a `for` from ending.
fn python_for(source: &Source, node: Node, arguments: &str) -> Option<Vec<Edit>> {
    let items = node.child_by_field_name("right")?;
    let function = last_name(source.field(items, "function"));
    (items.kind() == "identifier" || ["count", "cycle", "enumerate"].contains(&function)).then(
        || {
            vec![
                Edit::insert(items.start_byte(), format!("turnwise_laps['each']({arguments}, ")),
                Edit::insert(items.end_byte(), ")"),
            ]
        },
    )
}

fn braced(
    language: Language,
    node: Node,
    ancestors: &[Node],
    arguments: &str,
) -> Option<Vec<Edit>> {
    let (body, name) =
        (node.child_by_field_name("body")?, format!("turnwise{}", node.start_byte()));
    let (declaration, lap) = match language {
        Language::Java => (
            format!("TurnwiseLaps {name} = new TurnwiseLaps({arguments})"),
            format!("{name}.lap()"),
        ),
        _ => (
            format!("struct turnwise_laps {name} = {{{arguments}}}"),
            format!("turnwise_lap(&{name})"),
        ),
    };
    // Java's `continue` needs its label on the loop itself.
    let is_label = |it: &Node| language == Language::Java && it.kind() == "labeled_statement";
    let whole = ancestors.iter().rev().copied().take_while(is_label).last().unwrap_or(node);
    Some(vec![
        Edit::insert(whole.start_byte(), format!("{{ {declaration}; ")),
        Edit::insert(body.start_byte(), format!("{{ {lap}; ")),
        Edit::insert(body.end_byte(), "}"),
        Edit::insert(whole.end_byte(), "}"),
    ])
}
