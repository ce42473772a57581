//! Where C++ and C open files and print.

use std::collections::HashMap;

use tree_sitter::Node;

use super::grammar::is_c;
use crate::habits::Habits;
use crate::habits::prints::{Print, first_name, head, may_act};
use crate::source::syntax::{arguments, children, last_name};
use crate::source::{Edit, Source};

const PRINTERS: [&str; 3] = ["printf", "puts", "putchar"];

pub(super) struct CppHabits;

impl Habits for CppHabits {
    fn opening<'a>(&self, source: &Source, node: Node<'a>) -> Option<(Node<'a>, bool)> {
        if node.kind() == "init_declarator" {
            let kind = last_name(source.field(node.parent()?, "type"));
            let path = *children(node.child_by_field_name("value")?).first()?;
            return kind.ends_with("fstream").then_some((path, kind == "ofstream"));
        }
        let (callee, arguments) = (callee(source, node)?, arguments(node));
        let (path, call) = (*arguments.first()?, source.text_of(node));
        match last_name(callee) {
            "freopen" | "fopen" if !call.contains("stderr") => {
                let mode = arguments.get(1).and_then(|it| source.text_of(*it).strip_prefix('"'));
                Some((path, mode.is_some_and(|mode| mode.starts_with(['w', 'a']))))
            }
            "open" if path.kind() == "string_literal" && !is_c(source) => {
                Some((path, call.contains("out")))
            }
            _ => None,
        }
    }

    fn prints<'a>(&self, source: &'a Source) -> Vec<Print<'a>> {
        let macros = printing_macros(source);
        let print = |node| {
            let is_to_cout = match first_name(source, node) {
                "cout" => true,
                name => macros.get(name).copied().or(PRINTERS.contains(&name).then_some(false))?,
            };
            let (start, end) =
                if is_to_cout { ("std::cout << \"", "\"") } else { ("printf(\"", "\")") };
            Some(Print { node, writer: (start.to_owned(), end) })
        };
        source
            .nodes()
            .filter(|node| node.kind() == "expression_statement")
            .filter_map(print)
            .collect()
    }

    fn silencing(&self, source: &Source, print: Node) -> Edit {
        match first_name(source, print) {
            _ if !may_act(print, print.start_byte(), |node| callee(source, node)) => {
                Edit::new(print.byte_range(), ";")
            }
            "cout" => Edit::new(head(source, print), "std::ostream(nullptr) "),
            _ => Edit::new(head(source, print), "(void)"),
        }
    }
}

fn callee<'a>(source: &'a Source, node: Node) -> Option<&'a str> {
    (node.kind() == "call_expression").then(|| source.field(node, "function"))
}

/// Each with whether it prints to `cout`.
fn printing_macros(source: &Source) -> HashMap<&str, bool> {
    let mut macros = HashMap::new();
    for definition in source.nodes().filter(|node| node.kind() == "preproc_function_def") {
        let body = source.field(definition, "value");
        if body.contains("cout") || body.contains("printf(") {
            *macros.entry(source.field(definition, "name")).or_default() |= body.contains("cout");
        }
    }
    macros
}
