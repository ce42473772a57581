//! The files that a Java program may change. It is given stand-ins within its folder, so that it
//! does no harm and confinement does not make it crash.

use tree_sitter::Node;

use crate::source::syntax::{arguments, last_name};
use crate::source::{Edit, Source};

pub(super) const READERS: [&str; 3] = ["FileInputStream", "FileReader", "File"];
pub(super) const WRITERS: [&str; 4] =
    ["FileOutputStream", "FileWriter", "PrintStream", "PrintWriter"];
const FILE_CHANGES: [&str; 5] = ["delete", "deleteOnExit", "createNewFile", "mkdir", "mkdirs"];
/// How the methods of `Files` begin that change their first argument.
const FILES_CHANGES: [&str; 6] =
    ["write", "delete", "createFile", "createDirector", "newBufferedWriter", "newOutputStream"];

/// Edits that pass each such file through `harness/StandIn.java`.
pub(super) fn stand_ins(source: &Source) -> Vec<Edit> {
    let wrapped = written(source).flat_map(|path| {
        [
            Edit::insert(path.start_byte(), "turnwise.StandIn.of("),
            Edit::insert(path.end_byte(), ")"),
        ]
    });
    wrapped.collect()
}

/// What it may open for writing, make or remove: a name, a `File`, a `Path`, or something else
/// that is given in the same place.
fn written(source: &Source) -> impl Iterator<Item = Node<'_>> {
    source.nodes().filter_map(|node| {
        let (first, method) = (|| arguments(node).first().copied(), source.field(node, "name"));
        match node.kind() {
            "object_creation_expression" => {
                let kind = last_name(source.field(node, "type"));
                let is_stream = |it: &Node| {
                    let text = source.text_of(*it);
                    text.contains("System.out")
                        || text.contains("System.err")
                        || is_handle(source, *it)
                };
                (WRITERS.contains(&kind) || kind == "RandomAccessFile")
                    .then(first)?
                    .filter(|it| !is_stream(it))
            }
            "method_invocation" if last_name(source.field(node, "object")) == "Files" => {
                FILES_CHANGES.iter().any(|start| method.starts_with(start)).then(first)?
            }
            "method_invocation" if FILE_CHANGES.contains(&method) && first().is_none() => node
                .child_by_field_name("object")
                .filter(|it| it.kind() != "super" && source.text.contains("File")),
            _ => None,
        }
    })
}

pub(super) fn is_handle(source: &Source, path: Node) -> bool {
    source.text_of(path).contains("FileDescriptor")
}
