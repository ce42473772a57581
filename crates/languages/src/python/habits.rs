//! Where Python opens files and prints.

use tree_sitter::Node;

use crate::habits::Habits;
use crate::habits::prints::{Print, head, may_act};
use crate::source::syntax::{arguments, last_name};
use crate::source::{Edit, Source};

const PRINTERS: [&str; 4] = ["print", "pprint", "pprint.pprint", "sys.stdout.write"];

pub(super) struct PythonHabits;

impl Habits for PythonHabits {
    fn opening<'a>(&self, source: &Source, node: Node<'a>) -> Option<(Node<'a>, bool)> {
        let (callee, arguments) = (callee(source, node)?, arguments(node));
        let path = *arguments.first()?;
        let opens = ["open", "io.open"].contains(&callee)
            || (last_name(callee) == "Path" && source.text_of(path).contains(".txt"));
        let mode = arguments.get(1).map_or("", |mode| source.text_of(*mode));
        let mode = mode.trim_start_matches("mode").trim_start_matches(['=', ' ', '"', '\'']);
        opens.then(|| (path, mode.starts_with(['w', 'a'])))
    }

    fn prints<'a>(&self, source: &'a Source) -> Vec<Print<'a>> {
        let is_print = |node: &Node| callee(source, *node).is_some_and(|it| PRINTERS.contains(&it));
        let writer = || ("__import__('sys').stdout.write('".to_owned(), "')");
        source.nodes().filter(is_print).map(|node| Print { node, writer: writer() }).collect()
    }

    /// A print is an expression, and keeps its value.
    fn around_print(&self, first: &str, last: &str) -> [String; 2] {
        [format!("({first}, "), format!(", {last})[1]")]
    }

    fn silencing(&self, source: &Source, print: Node) -> Edit {
        match may_act(print, print.start_byte(), |node| callee(source, node)) {
            true => Edit::new(head(source, print), "(lambda *_, **__: None)"),
            false => Edit::spanning(print.byte_range(), "(None", ")"),
        }
    }
}

fn callee<'a>(source: &'a Source, node: Node) -> Option<&'a str> {
    (node.kind() == "call").then(|| source.field(node, "function"))
}
