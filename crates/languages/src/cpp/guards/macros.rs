//! The program's own macros, which hide subscripts from the parser.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;
use tree_sitter::Node;

use crate::source::Source;

static NAME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+").unwrap());
static ADDRESS: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[^&]&[\s(]*(\w+)").unwrap());
static LOOP_HEAD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?s)^\s*(for|while|if)\b.*\)\s*(//.*)?$").unwrap());

/// The name and the text of each.
fn definitions(source: &Source) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
    let kinds = ["preproc_def", "preproc_function_def"];
    let definitions = source.nodes().filter(move |node| kinds.contains(&node.kind()));
    definitions.filter_map(|it| it.child_by_field_name("name").zip(it.child_by_field_name("value")))
}

/// The texts of those whose address is never taken, as an address may point past the end.
pub(super) fn guardable_texts(source: &Source) -> impl Iterator<Item = Node<'_>> {
    let addresses = ADDRESS.captures_iter(&source.text);
    let addressed: HashSet<&str> = addresses.filter_map(|it| Some(it.get(1)?.as_str())).collect();
    definitions(source)
        .filter(move |(name, _)| !addressed.contains(source.text_of(*name)))
        .map(|(_, text)| text)
}

/// Blanks stand for each loop's head such as `FOR(i, n)`, after which the parser would take a
/// statement for a declaration. All else keeps its place.
pub(super) fn without_loop_heads(source: &Source) -> Source {
    let heads = definitions(source).filter(|(_, text)| LOOP_HEAD.is_match(source.text_of(*text)));
    let heads: HashSet<&str> = heads.map(|(name, _)| source.text_of(name)).collect();
    if heads.is_empty() {
        return source.clone();
    }
    let mut text = String::new();
    for line in source.text.split_inclusive('\n') {
        let mut copied = 0;
        for name in NAME.find_iter(line).filter(|it| heads.contains(it.as_str())) {
            if name.start() >= copied && !line.trim_start().starts_with('#') {
                let end = name.end() + length_of_arguments(&line[name.end()..]);
                text.extend([&line[copied..name.start()], &" ".repeat(end - name.start())]);
                copied = end;
            }
        }
        text.push_str(&line[copied..]);
    }
    source.rewritten(text)
}

/// 0 unless the text starts with a bracket that it closes too.
fn length_of_arguments(text: &str) -> usize {
    if !text.trim_start().starts_with('(') {
        return 0;
    }
    let mut depth = 0;
    let closes = |letter: char| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ')' && depth == 0
    };
    text.find(closes).map_or(0, |place| place + 1)
}
