//! Imports that a judge may not have, or does not allow.

use std::cell::LazyCell;
use std::collections::HashSet;

use tree_sitter::Node;
use turnwise_core::text;
use turnwise_judge::Warning;

use crate::source::syntax::{Descent, beyond_patterns, children, descendants, line_of};
use crate::source::{Edit, Mend, Source};

const STATEMENTS: [&str; 2] = ["import_statement", "import_from_statement"];

/// Modules that every Python has, and that solutions import from habit.
const USUAL: [&str; 36] = [
    "__future__",
    "abc",
    "array",
    "atexit",
    "bisect",
    "calendar",
    "collections",
    "copy",
    "dataclasses",
    "datetime",
    "decimal",
    "enum",
    "fractions",
    "functools",
    "gc",
    "heapq",
    "io",
    "itertools",
    "json",
    "logging",
    "math",
    "operator",
    "os",
    "pathlib",
    "pprint",
    "queue",
    "random",
    "re",
    "statistics",
    "string",
    "sys",
    "threading",
    "time",
    "traceback",
    "types",
    "typing",
];

pub(super) fn without_strays(source: &Source) -> Option<Mend> {
    let is_unusual = |module: &str| {
        !USUAL.contains(&module) && !source.home.join(module).with_extension("py").exists()
    };
    let unusual = statements(source).filter(|import| modules(source, *import).any(is_unusual));
    let used = LazyCell::new(|| used_names(source));
    let strays = unusual.filter(|import| {
        let bound = bound_names(source, *import);
        !bound.is_empty() && bound.iter().all(|name| !used.contains(name))
    });
    let edits = strays.map(|import| Edit::spanning(import.byte_range(), "(None", ")"));
    source.mended(Warning::Advice(text!("stray-import")), edits.collect())
}

/// The names that the program takes from elsewhere.
fn used_names(source: &Source) -> HashSet<&str> {
    // An editor imports a name as it is typed, and the learner then gives it a meaning of their own.
    let defines = |owner: Node, name: Node| {
        let part = match owner.kind() {
            "assignment" | "for_statement" | "for_in_clause" => owner.child_by_field_name("left"),
            "function_definition" | "class_definition" => owner.child_by_field_name("name"),
            kind => (kind == "parameters").then_some(owner),
        };
        part.is_some_and(|part| part.byte_range().contains(&name.start_byte()))
    };
    let (mut mentioned, mut defined) = (HashSet::new(), HashSet::new());
    source.walk(|node, ancestors| {
        if node.kind().ends_with("identifier") {
            mentioned.insert(source.text_of(node));
        }
        if node.kind() == "identifier"
            && beyond_patterns(ancestors).is_some_and(|owner| defines(owner, node))
        {
            defined.insert(source.text_of(node));
        }
        if STATEMENTS.contains(&node.kind()) { Descent::Skip } else { Descent::Enter }
    });
    &mentioned - &defined
}

/// The lines that import this module, or from it.
pub(super) fn lines_importing(source: &Source, module: &str) -> Vec<usize> {
    let imports = statements(source).filter(|&it| modules(source, it).any(|name| name == module));
    imports.map(line_of).collect()
}

fn statements(source: &Source) -> impl Iterator<Item = Node<'_>> {
    source.nodes().filter(|node| STATEMENTS.contains(&node.kind()))
}

/// The top-level modules that a statement loads.
fn modules<'a>(source: &'a Source, import: Node<'a>) -> impl Iterator<Item = &'a str> {
    let paths =
        import.child_by_field_name("module_name").map_or_else(|| children(import), |it| vec![it]);
    paths.into_iter().map(|path| first_name(source, path))
}

/// None are known for `import *`.
fn bound_names<'a>(source: &'a Source, import: Node<'a>) -> Vec<&'a str> {
    let mut cursor = import.walk();
    let names = import.children_by_field_name("name", &mut cursor);
    names
        .map(|name| first_name(source, name.child_by_field_name("alias").unwrap_or(name)))
        .collect()
}

fn first_name<'a>(source: &'a Source, path: Node) -> &'a str {
    descendants(path).find(|node| node.kind() == "identifier").map_or("", |it| source.text_of(it))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::python::GRAMMAR;

    #[test]
    fn a_stray_import_is_unusual_and_unused() {
        let text = "import sys, math\nimport numpy as np\nfrom a.b import (c,\n d)\nimport e.f\n\
                    from g import *\nfrom h import i as j\nprint(f'{np.x}', e.f, i)";
        let mend = without_strays(&Source::of(&GRAMMAR, text)).unwrap();
        assert_eq!(mend.remark.lines.iter().map(|line| line.number).collect::<Vec<_>>(), [3, 7]);
        assert_eq!(mend.source.text.lines().count(), 8);
    }

    #[test]
    fn every_way_to_import_a_module_is_found() {
        let text = "import os, sys as s\nimport system\nfrom sys import stdin\n# import sys";
        assert_eq!(lines_importing(&Source::of(&GRAMMAR, text), "sys"), [1, 3]);
    }
}
