//! Where Java opens files and prints.

use std::collections::HashSet;

use tree_sitter::Node;

use super::files::{READERS, WRITERS, is_handle};
use crate::habits::Habits;
use crate::habits::prints::{Print, first_name, head, may_act};
use crate::source::syntax::{ancestors, arguments, children, descendants, last_name};
use crate::source::{Edit, Source};

const OUTPUT_TYPES: [&str; 4] = ["StringBuilder", "StringBuffer", "BufferedWriter", "PrintWriter"];
/// How the names of their methods that print begin.
const PRINTERS: [&str; 4] = ["print", "append", "write", "newLine"];
const CALLS: [&str; 2] = ["object_creation_expression", "method_invocation"];

pub(super) struct JavaHabits;

impl Habits for JavaHabits {
    fn opening<'a>(&self, source: &Source, node: Node<'a>) -> Option<(Node<'a>, bool)> {
        let path = CALLS.contains(&node.kind()).then(|| arguments(node).first().copied())??;
        let kind = |node| last_name(source.field(node, "type"));
        let names_a_path =
            ["Paths.get(", "Path.of("].iter().any(|call| source.text_of(node).starts_with(call));
        let is_name = !CALLS.contains(&path.kind()) && !is_handle(source, path);
        let opens = names_a_path
            || (READERS.contains(&kind(node)) && is_name)
            || (WRITERS.contains(&kind(node)) && path.kind() == "string_literal");
        let mut wrappers = [node].into_iter().chain(ancestors(node).take(2));
        opens.then(|| (path, wrappers.any(|wrapper| WRITERS.contains(&kind(wrapper)))))
    }

    fn other_inputs(&self, source: &Source) -> Vec<Edit> {
        let resources =
            source.nodes().filter(|it| source.field(*it, "name") == "getResourceAsStream");
        resources.map(|resource| Edit::new(resource.byte_range(), "System.in")).collect()
    }

    fn prints<'a>(&self, source: &'a Source) -> Vec<Print<'a>> {
        let outputs = outputs(source);
        let print = |node| {
            let output = source.text_of(receiver(source, node)?);
            let prints = PRINTERS.iter().any(|start| first_name(source, node).starts_with(start));
            (prints && outputs.contains(output))
                .then(|| Print { node, writer: (format!("{output}.append(\""), "\")") })
        };
        source
            .nodes()
            .filter(|node| node.kind() == "expression_statement")
            .filter_map(print)
            .collect()
    }

    fn silencing(&self, source: &Source, print: Node) -> Edit {
        let callee =
            |node: Node| (node.kind() == "method_invocation").then(|| source.field(node, "name"));
        let acts = receiver(source, print).is_some_and(|it| may_act(print, it.end_byte(), callee));
        match first_name(source, print) {
            _ if !acts => Edit::new(print.byte_range(), ";"),
            "append" => Edit::new(head(source, print), "new StringBuilder().append"),
            method => Edit::new(
                head(source, print),
                format!("new java.io.PrintWriter(new java.io.StringWriter()).{method}"),
            ),
        }
    }
}

/// The variables that hold or lead to the output.
fn outputs(source: &Source) -> HashSet<&str> {
    let is_of_output = |node: &Node| OUTPUT_TYPES.contains(&last_name(source.field(*node, "type")));
    let variables = source.nodes().filter(is_of_output).flat_map(children);
    let variables = variables.filter(|it| it.kind() == "variable_declarator");
    variables.map(|it| source.field(it, "name")).chain(["System.out"]).collect()
}

/// What the first call of a statement is made on.
fn receiver<'a>(source: &Source, statement: Node<'a>) -> Option<Node<'a>> {
    let first_call = statement.start_byte() + source.text_of(statement).find('(')?;
    let leading = descendants(statement).take_while(|it| it.start_byte() == statement.start_byte());
    let calls = leading.filter(|node| node.kind() == "method_invocation");
    let mut receivers = calls.filter_map(|call| call.child_by_field_name("object"));
    receivers.find(|it| it.end_byte() < first_call)
}
