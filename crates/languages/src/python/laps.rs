//! Gives Python's loops the counters of `harness/turnwise_laps.py`.

use tree_sitter::Node;

use crate::laps::Laps;
use crate::source::syntax::last_name;
use crate::source::{Edit, Source};

const COUNTER: &str = include_str!("harness/turnwise_laps.py");

pub(super) struct PythonLaps;

impl Laps for PythonLaps {
    fn counter(
        &self,
        source: &Source,
        node: Node,
        _: &[Node],
        arguments: &str,
    ) -> Option<Vec<Edit>> {
        match node.kind() {
            "while_statement" => of_while(source, node, arguments),
            _ => of_for(source, node, arguments),
        }
    }

    fn definition(&self, source: &Source) -> Edit {
        let futures = source.nodes().filter(|node| node.kind() == "future_import_statement");
        // In a namespace of its own, where the learner's names hide no built-in.
        let script = serde_json::Value::from(COUNTER);
        let text = format!("\nturnwise_laps = {{}}; exec({script}, turnwise_laps)\n");
        Edit::insert(futures.last().map_or(0, |node| node.end_byte()), text)
    }
}

/// As a `for`, the loop has somewhere to keep its counter.
fn of_while(source: &Source, node: Node, arguments: &str) -> Option<Vec<Edit>> {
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
fn of_for(source: &Source, node: Node, arguments: &str) -> Option<Vec<Edit>> {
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
