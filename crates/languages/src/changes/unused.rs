//! Functions that cannot run, because nothing that runs names them.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use crate::source::Source;
use crate::source::syntax::{children, is_of_a_name};

/// Only outermost ones, with their prototypes. Any word counts as naming one, as a macro or a
/// string may call it.
pub(super) fn unused_functions(source: &Source) -> HashSet<Node<'_>> {
    let (mut unused, mut reached) = (HashMap::<&str, Vec<Node>>::new(), Vec::new());
    for statement in source.nodes().take(1).flat_map(children) {
        match function_name(source, statement) {
            Some(name) if name != "main" => unused.entry(name).or_default().push(statement),
            _ => reached.push(statement),
        }
    }
    while let Some(statement) = reached.pop() {
        let words = source.text_of(statement).split(|character| !is_of_a_name(character));
        reached.extend(words.filter_map(|word| unused.remove(word)).flatten());
    }
    unused.into_values().flatten().collect()
}

/// `None` for an operator or a method too, which can be called by no such name.
fn function_name<'a>(source: &'a Source, statement: Node) -> Option<&'a str> {
    let declarator = statement.child_by_field_name("declarator");
    let is_function = match statement.kind() {
        "declaration" => {
            declarator?.kind() == "function_declarator" && statement.named_child_count() == 2
        }
        kind => kind == "function_definition",
    };
    let name = source.name_of_function(statement).filter(|_| is_function)?;
    name.chars().all(is_of_a_name).then_some(name)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::source::Grammar;
    use crate::source::syntax::line_of;
    use crate::{cpp, python};

    fn unused_lines(grammar: &'static Grammar, lines: &[&str]) -> Vec<usize> {
        let source = Source::of(grammar, &lines.join("\n"));
        unused_functions(&source).into_iter().map(line_of).sorted().collect()
    }

    #[test]
    fn a_call_from_an_unused_function_is_no_use() {
        let lines = ["def a(): b()", "def b(): a()", "def c(): d()", "def d(): pass", "c()"];
        assert_eq!(unused_lines(&python::GRAMMAR, &lines), [1, 2]);
    }

    #[test]
    fn a_macro_uses_a_function_and_a_prototype_does_not() {
        let lines = [
            "#define GO b()",
            "void a();",
            "void a() {}",
            "void b() {}",
            "bool operator<(P p, P q) { return 0; }",
            "P::P() {}",
            "int main() { GO; }",
        ];
        assert_eq!(unused_lines(&cpp::GRAMMAR, &lines), [2, 3]);
    }
}
