//! A copy of a C or C++ source in which each subscript is guarded by `harness/turnwise_strays.h`.

use std::collections::HashSet;
use std::iter::successors;

use tree_sitter::Node;

use super::macros;
use crate::cpp::grammar::is_c;
use crate::source::syntax::{arguments, children, line_of};
use crate::source::{Edit, Source};

/// The lines in `refused` are left as they are.
pub(super) fn guarded_text(source: &Source, refused: &HashSet<usize>) -> String {
    let line = |node: Node| Some(line_of(node)).filter(|line| !refused.contains(line));
    let mut edits = guards(&macros::without_loop_heads(source), |it| Some(line(it)?.to_string()));
    let texts = macros::guardable_texts(source).filter(|text| line(*text).is_some());
    edits.extend(texts.filter_map(|text| guarded_macro(source, text)));
    source.text_after(edits)
}

/// A stray in a macro is reported on the line that uses it.
fn guarded_macro(source: &Source, text: Node) -> Option<Edit> {
    let (start, end) = ("void f() {", "\n;}");
    let statement = Some(source.text_of(text)).filter(|it| it.contains('['))?.replace("\\\n", " ");
    let function = Source::of(source.grammar, &format!("{start}{statement}{end}"));
    let is_whole = function.nodes().all(|node| !node.has_error());
    let guarded = function.text_after(guards(&function, |_| is_whole.then(|| "__LINE__".into())));
    Some(Edit::new(text.byte_range(), guarded.strip_prefix(start)?.strip_suffix(end)?))
}

/// `line` gives what a subscript reports as its line, if it is to be guarded.
fn guards(source: &Source, line: impl Fn(Node) -> Option<String>) -> Vec<Edit> {
    let mut edits = Vec::new();
    // Subscripts that only make an address, that another follows, and the addresses that are filled.
    let (mut addresses, mut inner, mut filled) = (HashSet::new(), HashSet::new(), HashSet::new());
    let mut body_end = 0;
    for node in source.nodes() {
        match node.kind() {
            "compound_statement" => body_end = body_end.max(node.end_byte()),
            "call_expression" if source.field(node, "function").contains("scanf") => {
                filled.extend(arguments(node).iter().map(Node::id))
            }
            "pointer_expression"
                if source.field(node, "operator") == "&" && !filled.contains(&node.id()) =>
            {
                addresses.extend(successors(operand(&node), operand).map(|it| it.id()))
            }
            "subscript_expression" => {
                inner.extend(operand(&node).map(|it| it.id()));
                let is_guarded = node.start_byte() < body_end
                    && !node.has_error()
                    && !addresses.contains(&node.id());
                if is_guarded && let Some(line) = line(node) {
                    edits.extend(
                        guard(source, node, &line, !inner.contains(&node.id()))
                            .into_iter()
                            .flatten(),
                    );
                }
            }
            _ => {}
        }
    }
    edits
}

/// What a subscript, a member or an address is taken of.
fn operand<'a>(node: &Node<'a>) -> Option<Node<'a>> {
    match node.kind() {
        "parenthesized_expression" => children(*node).first().copied(),
        _ => node.child_by_field_name("argument"),
    }
}

fn guard(source: &Source, subscript: Node, line: &str, is_last: bool) -> Option<Vec<Edit>> {
    let (items, brackets) = (operand(&subscript)?, subscript.child_by_field_name("indices")?);
    let end = format!(", {line}, {})", u8::from(is_last));
    let (opening, closing) = (brackets.start_byte(), brackets.end_byte() - 1);
    Some(match is_c(source) {
        true => vec![
            Edit::insert(items.start_byte(), "TURNWISE_AT("),
            Edit::new(opening..opening + 1, ", ("),
            Edit::new(closing..closing + 1, format!("){end}")),
        ],
        false => vec![
            Edit::insert(items.start_byte(), "turnwise_at("),
            Edit::insert(items.end_byte(), end),
        ],
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpp::{C_GRAMMAR, GRAMMAR};
    use crate::source::Grammar;

    fn guarded(grammar: &'static Grammar, statement: &str) -> String {
        let text =
            guarded_text(&Source::of(grammar, &format!("int f(){{{statement}}}")), &HashSet::new());
        text[8..text.len() - 1].replace("turnwise_at", "at").replace("TURNWISE_AT", "AT")
    }

    #[test]
    fn each_subscript_is_guarded_once() {
        assert_eq!(
            guarded(&GRAMMAR, "a[b[i]][j]++;"),
            "at(at(a, 1, 0)[at(b, 1, 1)[i]], 1, 1)[j]++;"
        );
        assert_eq!(guarded(&C_GRAMMAR, "a[i][j]++;"), "AT(AT(a, (i), 1, 0), (j), 1, 1)++;");
    }

    #[test]
    fn an_address_may_point_past_the_end_unless_it_is_filled() {
        assert_eq!(
            guarded(&GRAMMAR, "fill(&a[0][0], &(a[n][0]), 0);"),
            "fill(&a[0][0], &(a[n][0]), 0);"
        );
        assert_eq!(guarded(&GRAMMAR, "scanf(f, &a[n]);"), "scanf(f, &at(a, 1, 1)[n]);");
    }
}
