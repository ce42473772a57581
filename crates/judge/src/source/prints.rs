//! Finds the statements that print, and which of them printed what.
//!
//! A statement is known by its place among them, from 0.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use super::syntax::{children, descendants, last_name};
use super::{Edit, Language, Mend, Source};
use crate::Warning;

/// In tagged output, a statement's text follows `OPEN`, its number and `NAMED`, and ends at `CLOSE`.
const OPEN: char = '\x01';
const NAMED: char = '\x02';
const CLOSE: char = '\x03';

const JAVA_WRITERS: [&str; 4] = ["StringBuilder", "StringBuffer", "BufferedWriter", "PrintWriter"];
const PURE_CALLS: [&str; 12] = [
    "len",
    "str",
    "map",
    "join",
    "format",
    "list",
    "sum",
    "max",
    "size",
    "get",
    "toString",
    "deepToString",
];

/// A copy whose output says which statement printed what. `None` if no statement prints.
pub(crate) fn tagged(source: &Source) -> Option<Source> {
    let macros = printing_macros(source);
    let edits = statements(source).enumerate().flat_map(|(index, statement)| {
        let name = first_name(source, statement);
        let is_to_cout = name == "cout" || macros.get(name) == Some(&true);
        // Each tag goes through the statement's own stream, or buffers would reorder them.
        let write = |tag: &str| match source.language {
            Language::Python => format!("__import__('sys').stdout.write('{tag}')"),
            Language::Java => format!(
                "{}.append(\"{tag}\");",
                receiver(source, statement).map_or("", |it| source.text_of(it))
            ),
            _ if is_to_cout => format!("std::cout << \"{tag}\";"),
            _ => format!("printf(\"{tag}\");"),
        };
        let (open, close) = (write(&format!("\\001{index}\\002")), write("\\003"));
        let (before, after) = match source.language {
            Language::Python => (format!("({open}, "), format!(", {close})[1]")),
            _ => (format!("{{ {open} "), format!(" {close} }}")),
        };
        [Edit::insert(statement.start_byte(), before), Edit::insert(statement.end_byte(), after)]
    });
    let edits: Vec<Edit> = edits.collect();
    (!edits.is_empty()).then(|| source.edited(edits))
}

/// Tagged output in pieces, each with its statement if a tagged one printed it.
pub(crate) fn pieces(output: &str) -> Vec<(Option<usize>, &str)> {
    // A statement's arguments may print too, so tags nest.
    let (mut open, mut pieces) = (Vec::new(), Vec::new());
    for chunk in output.split_inclusive([OPEN, NAMED, CLOSE]) {
        if let Some(number) = chunk.strip_suffix(NAMED) {
            open.push(number.parse().ok());
            continue;
        }
        pieces.push((open.last().copied().flatten(), chunk.trim_end_matches([OPEN, CLOSE])));
        if chunk.ends_with(CLOSE) {
            open.pop();
        }
    }
    pieces.retain(|(_, text)| !text.is_empty());
    pieces
}

/// Tagged output as the program itself would print it.
pub(crate) fn untagged(output: &str) -> String {
    pieces(output).into_iter().map(|(_, text)| text).collect()
}

pub(crate) fn without(source: &Source, indices: &[usize]) -> Option<Mend> {
    let indices: HashSet<usize> = indices.iter().copied().collect();
    let chosen = statements(source).enumerate().filter(|(index, _)| indices.contains(index));
    let edits =
        chosen.map(|(_, print)| muting(source, print).unwrap_or_else(|| source.removal(print)));
    source.mended(Warning::DebugPrint, edits.collect())
}

/// For a print whose arguments may do a part of the program's work, as `print(queue.pop())` does:
/// an edit with which they are still worked out.
fn muting(source: &Source, print: Node) -> Option<Edit> {
    let own_calls =
        if source.language == Language::Java { receiver(source, print)?.end_byte() } else { 0 };
    let may_act = |node: Node| match node.kind() {
        "call" | "call_expression" => {
            node.start_byte() > print.start_byte()
                && !PURE_CALLS.contains(&last_name(source.field(node, "function")))
        }
        "method_invocation" => {
            node.start_byte() > own_calls && !PURE_CALLS.contains(&source.field(node, "name"))
        }
        kind => ["update_expression", "assignment_expression", "named_expression"].contains(&kind),
    };
    descendants(print).any(may_act).then_some(())?;
    let name = print.start_byte()..print.start_byte() + source.text_of(print).find(['(', '<'])?;
    Some(match (source.language, first_name(source, print)) {
        (Language::Python, _) => Edit::new(name, "(lambda *_, **__: None)"),
        (Language::Java, "append") => Edit::new(name, "new StringBuilder().append"),
        (Language::Java, method) => {
            Edit::new(name, format!("new java.io.PrintWriter(new java.io.StringWriter()).{method}"))
        }
        (_, "cout") => Edit::new(name, "std::ostream(nullptr) "),
        _ => Edit::new(name, "(void)"),
    })
}

fn statements(source: &Source) -> impl Iterator<Item = Node<'_>> {
    let (writers, macros) = (java_writers(source), printing_macros(source));
    source.nodes().filter(move |&node| match (source.language, node.kind()) {
        (Language::Python, "call") => {
            let callee = source.field(node, "function");
            ["print", "pprint", "pprint.pprint", "sys.stdout.write"].contains(&callee)
        }
        (Language::Java, "expression_statement") => {
            receiver(source, node).is_some_and(|it| writers.contains(source.text_of(it)))
                && ["print", "append", "write", "newLine"]
                    .iter()
                    .any(|it| first_name(source, node).starts_with(it))
        }
        (Language::Cpp | Language::C, "expression_statement") => {
            let name = first_name(source, node);
            ["cout", "printf", "puts", "putchar"].contains(&name) || macros.contains_key(name)
        }
        _ => false,
    })
}

fn java_writers(source: &Source) -> HashSet<&str> {
    let nodes = source.nodes().take_while(|_| source.language == Language::Java);
    let declarations =
        nodes.filter(|node| JAVA_WRITERS.contains(&last_name(source.field(*node, "type"))));
    let variables = declarations.flat_map(children).filter(|it| it.kind() == "variable_declarator");
    variables.map(|it| source.field(it, "name")).chain(["System.out"]).collect()
}

/// Each with whether it prints to `cout`.
fn printing_macros(source: &Source) -> HashMap<&str, bool> {
    let nodes =
        source.nodes().take_while(|_| matches!(source.language, Language::Cpp | Language::C));
    let mut macros = HashMap::new();
    for definition in nodes.filter(|node| node.kind() == "preproc_function_def") {
        let body = source.field(definition, "value");
        if body.contains("cout") || body.contains("printf(") {
            *macros.entry(source.field(definition, "name")).or_default() |= body.contains("cout");
        }
    }
    macros
}

/// What the first call of a Java statement is made on.
fn receiver<'a>(source: &Source, statement: Node<'a>) -> Option<Node<'a>> {
    let first_call = statement.start_byte() + source.text_of(statement).find('(')?;
    let leading = descendants(statement).take_while(|it| it.start_byte() == statement.start_byte());
    let calls = leading.filter(|node| node.kind() == "method_invocation");
    let mut receivers = calls.filter_map(|call| call.child_by_field_name("object"));
    receivers.find(|it| it.end_byte() < first_call)
}

fn first_name<'a>(source: &'a Source, statement: Node) -> &'a str {
    last_name(source.text_of(statement).split(['(', '<']).next().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_print_within_a_print_keeps_its_own_text() {
        assert_eq!(
            pieces("a\x010\x02\x0111\x02turn 1\n\x037\n\x03b"),
            [(None, "a"), (Some(11), "turn 1\n"), (Some(0), "7\n"), (None, "b")]
        );
    }

    #[test]
    fn a_tagged_statement_is_still_one_statement() {
        let source = Source::of(Language::Cpp, "void f() { if (a) std::cout << 1; else g(); }");
        assert_eq!(
            tagged(&source).unwrap().text,
            r#"void f() { if (a) { std::cout << "\0010\002"; std::cout << 1; std::cout << "\003"; } else g(); }"#
        );
    }
}
