//! Finds where a program opens a file for its input or output.

use itertools::Itertools;
use tree_sitter::Node;

use super::syntax::{ancestors, arguments, children, last_name};
use super::{Edit, Language, Mend, Source};
use crate::Warning;

/// In the folder where a program runs, this holds its stdin.
pub(crate) const INPUT: &str = "turnwise.in";
/// What it writes here counts as its stdout, if that is empty. Otherwise it is a log.
pub(crate) const OUTPUT: &str = "turnwise.out";

const JAVA_READERS: [&str; 3] = ["FileInputStream", "FileReader", "File"];
const JAVA_WRITERS: [&str; 4] = ["FileOutputStream", "FileWriter", "PrintStream", "PrintWriter"];
const JAVA_FILE_CHANGES: [&str; 5] = ["delete", "deleteOnExit", "createNewFile", "mkdir", "mkdirs"];
/// How the methods of `Files` begin that change their first argument.
const JAVA_FILES_CHANGES: [&str; 6] =
    ["write", "delete", "createFile", "createDirector", "newBufferedWriter", "newOutputStream"];

/// A copy that reads [`INPUT`], whichever file it named.
pub(crate) fn reading_input(source: &Source) -> Option<Mend> {
    let is_resource = |node: &Node| source.field(*node, "name") == "getResourceAsStream";
    let resources =
        source.nodes().filter(is_resource).map(|it| Edit::new(it.byte_range(), "System.in"));
    let files = opened(source, false).map(|path| redirection(path, INPUT));
    source.mended(Warning::ReadsAFile, files.chain(resources).collect())
}

/// A copy that writes [`OUTPUT`] in place of the file that is likeliest to get the answer. A log
/// beside that file must stay out of the answer.
pub(crate) fn writing_output(source: &Source) -> Option<Mend> {
    let likeliest = opened(source, true).max_set_by_key(|path| {
        let (statement, name) = (ancestors(*path).take(5), source.text_of(*path).to_lowercase());
        let replaces_stdout = statement
            .take_while(|it| !it.kind().ends_with("statement") && it.kind() != "declaration")
            .any(|it| ["stdout", "setOut"].iter().any(|word| source.text_of(it).contains(word)));
        let is_called = |words: &[&str]| words.iter().any(|word| name.contains(word));
        (replaces_stdout, !is_called(&["log", "debug"]), is_called(&["out", "ans", "result"]))
    });
    let edits = likeliest.into_iter().map(|path| redirection(path, OUTPUT));
    source.mended(Warning::WritesAFile, edits.collect())
}

/// What Java may open for writing, make or remove: a name, a `File`, a `Path`, or something else
/// that is given in the same place.
pub(crate) fn written_by_java(source: &Source) -> impl Iterator<Item = Node<'_>> {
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
                (JAVA_WRITERS.contains(&kind) || kind == "RandomAccessFile")
                    .then(first)?
                    .filter(|it| !is_stream(it))
            }
            "method_invocation" if last_name(source.field(node, "object")) == "Files" => {
                JAVA_FILES_CHANGES.iter().any(|start| method.starts_with(start)).then(first)?
            }
            "method_invocation" if JAVA_FILE_CHANGES.contains(&method) && first().is_none() => node
                .child_by_field_name("object")
                .filter(|it| it.kind() != "super" && source.text.contains("File")),
            _ => None,
        }
    })
}

/// The paths of the program's own files.
fn opened(source: &Source, for_writing: bool) -> impl Iterator<Item = Node<'_>> {
    let openings = source.nodes().filter_map(|node| opening(source, node));
    let paths = openings.filter(move |(_, writes)| *writes == for_writing).map(|(path, _)| path);
    let ours = if for_writing { OUTPUT } else { INPUT };
    paths.filter(move |path| {
        let text = source.text_of(*path);
        text.parse::<u8>().is_err()
            && !["NULL", "/dev/", "fileno", ours].iter().any(|it| text.contains(it))
    })
}

fn redirection(path: Node, name: &str) -> Edit {
    Edit::new(path.byte_range(), format!("\"{name}\""))
}

/// The path that this node opens, and whether it does so for writing.
fn opening<'a>(source: &Source, node: Node<'a>) -> Option<(Node<'a>, bool)> {
    let is_literal = |path: &Node| path.kind() == "string_literal";
    match node.kind() {
        "call" | "call_expression" => {
            let (callee, arguments) = (source.field(node, "function"), arguments(node));
            let path = *arguments.first()?;
            let mode = arguments.get(1).map_or("", |mode| source.text_of(*mode));
            let mode = mode.trim_start_matches("mode").trim_start_matches(['=', ' ', '"', '\'']);
            match (source.language, last_name(callee)) {
                (Language::Python, "open") if ["open", "io.open"].contains(&callee) => {}
                (Language::Python, "Path") if source.text_of(path).contains(".txt") => {}
                (Language::Cpp | Language::C, "freopen" | "fopen")
                    if !source.text_of(node).contains("stderr") => {}
                (Language::Cpp, "open") if is_literal(&path) => {
                    return Some((path, source.text_of(node).contains("out")));
                }
                _ => return None,
            }
            Some((path, mode.starts_with(['w', 'a'])))
        }
        "init_declarator" => {
            let kind = last_name(source.field(node.parent()?, "type"));
            let path = *children(node.child_by_field_name("value")?).first()?;
            kind.ends_with("fstream").then_some((path, kind == "ofstream"))
        }
        "object_creation_expression" | "method_invocation" => {
            let kind = |node| last_name(source.field(node, "type"));
            let path = *arguments(node).first()?;
            let is_inner =
                !["object_creation_expression", "method_invocation"].contains(&path.kind());
            let names_a_path = ["Paths.get(", "Path.of("]
                .iter()
                .any(|call| source.text_of(node).starts_with(call));
            let opens = names_a_path
                || (JAVA_READERS.contains(&kind(node)) && is_inner && !is_handle(source, path))
                || (JAVA_WRITERS.contains(&kind(node)) && is_literal(&path));
            let mut wrappers = [node].into_iter().chain(ancestors(node).take(2));
            opens.then(|| (path, wrappers.any(|wrapper| JAVA_WRITERS.contains(&kind(wrapper)))))
        }
        _ => None,
    }
}

fn is_handle(source: &Source, path: Node) -> bool {
    source.text_of(path).contains("FileDescriptor")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(language: Language, text: &str, expected: Option<&str>) {
        let source = Source::of(language, text);
        let reading = reading_input(&source).map(|mend| mend.source);
        let writing = writing_output(reading.as_ref().unwrap_or(&source)).map(|mend| mend.source);
        let mended = writing.or(reading).map(|source| source.text);
        let mended = mended.map(|text| text.replace(INPUT, "IN").replace(OUTPUT, "OUT"));
        assert_eq!(mended.as_deref(), expected);
    }

    #[test]
    fn python() {
        let check = |text, expected| check(Language::Python, text, expected);
        check("f = open(here + '/in.txt', 'r')", Some("f = open(\"IN\", 'r')"));
        check("with open('o', mode='w') as f: 0", Some("with open(\"OUT\", mode='w') as f: 0"));
        check("open(0); open('/dev/stdin'); door.open(a) # open('in.txt')", None);
    }

    #[test]
    fn cpp() {
        let check = |text, expected| check(Language::Cpp, text, expected);
        check(
            r#"int main() { (void)freopen("C:\\in.txt", "r", stdin); std::ofstream o("x"); }"#,
            Some(r#"int main() { (void)freopen("IN", "r", stdin); std::ofstream o("OUT"); }"#),
        );
        check(
            r#"ofstream log("debug_out.txt"); ofstream o("output.txt"); ofstream b("board");"#,
            Some(r#"ofstream log("debug_out.txt"); ofstream o("OUT"); ofstream b("board");"#),
        );
        check(
            r#"void f() { fopen("out", "w"); freopen("a", "w", stdout); }"#,
            Some(r#"void f() { fopen("out", "w"); freopen("OUT", "w", stdout); }"#),
        );
        check("void f() {\n#ifndef ONLINE_JUDGE\nfreopen(\"a\", \"r\", stdin);\n#endif\n}", None);
        check("void f() {\n#ifdef LOCAL\nfreopen(\"a\", \"r\", stdin);\n#endif\n}", None);
    }

    #[test]
    fn java() {
        let check = |text, expected| check(Language::Java, text, expected);
        check(
            r#"f(new FileReader(new File("res/in.txt")), new PrintStream(new File(name)));"#,
            Some(r#"f(new FileReader(new File("IN")), new PrintStream(new File("OUT")));"#),
        );
        check("f(new PrintWriter(System.out), new FileInputStream(FileDescriptor.in));", None);
    }
}
