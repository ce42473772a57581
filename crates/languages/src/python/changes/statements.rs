//! Statements that are too many, missing, or in the wrong place.

use std::iter::successors;

use itertools::Itertools;
use tree_sitter::Node;

use super::resets::Resets;
use crate::changes::Changes;
use crate::source::syntax::{children, descendants};

const JUMPS: [&str; 3] = ["break", "continue", "return"];
/// Of a longer statement, no move is a small change.
const MOST_LINES_MOVED: usize = 8;

pub(super) fn add<'a>(changes: &mut Changes<'a>, resets: &Resets<'a>, node: Node<'a>) {
    match node.kind() {
        "block" | "module" => {
            let (statements, focus) = (children(node), changes.focus);
            let pairs = statements.iter().copied().tuple_windows();
            let pairs = pairs.filter(|&(a, b)| focus.holds(a) || focus.holds(b)).collect_vec();
            statements.iter().filter(|it| focus.holds(**it)).for_each(|it| in_place(changes, *it));
            pairs.iter().for_each(|&(first, second)| reorder(changes, first, second));
            pairs.iter().for_each(|&(first, second)| assign_at_once(changes, first, second));
            at_the_ends(changes, resets, node, &statements);
        }
        "elif_clause" => {
            changes.splice(node, node.start_byte()..node.start_byte() + 2, String::new(), 2.0)
        }
        _ => {}
    }
}

fn in_place(changes: &mut Changes, statement: Node) {
    match statement.kind() {
        "expression_statement" => changes.replace(statement, "pass", 2.0),
        "break_statement" | "continue_statement" | "return_statement" => {
            JUMPS.iter().chain(&["pass"]).for_each(|jump| changes.replace(statement, *jump, 1.5));
        }
        "if_statement" => {
            let start = statement.start_byte();
            changes.splice(statement, start..start, "el".to_owned(), 2.0);
            // `if` where the rules say "for as long as".
            changes.splice(statement, start..start + 2, "while".to_owned(), 4.0);
            let Some(condition) = statement.child_by_field_name("condition") else { return };
            ["True", "False"].iter().for_each(|always| changes.replace(condition, *always, 2.5));
        }
        "for_statement" => {
            let inner = statement
                .child_by_field_name("body")
                .and_then(|body| children(body).first().copied());
            let Some(inner) = inner.filter(|inner| inner.kind() == "for_statement") else { return };
            let header =
                |it: Node| Some(it.start_byte()..it.child_by_field_name("right")?.end_byte());
            let (Some(a), Some(b)) = (header(statement), header(inner)) else { return };
            let text = &changes.source.text;
            let swapped = [&text[b.clone()], &text[a.end..b.start], &text[a.clone()]].concat();
            changes.splice(statement, a.start..b.end, swapped, 1.5);
        }
        _ => {}
    }
}

fn reorder(changes: &mut Changes, first: Node, second: Node) {
    if [first, second].iter().all(|it| is_short(*it) && it.kind() != "function_definition") {
        changes.swap(first, second, 3.0);
    }
    // The second belongs at the end of the first.
    let last_parts = successors(Some(first), |it| children(*it).pop());
    let last_block =
        last_parts.filter(|it| it.kind() == "block" && it.end_byte() == first.end_byte());
    for block in last_block.take(2).filter(|_| first.kind() != "function_definition") {
        reindent(changes, second, block, 2.5);
    }
}

/// `r = from_r[r][c]` spoils the `r` that the next line needs.
fn assign_at_once(changes: &mut Changes, first: Node, second: Node) {
    let (Some([target, value]), Some([next_target, next_value])) = (sides(first), sides(second))
    else {
        return;
    };
    if descendants(next_value).any(|it| changes.text(it) == changes.text(target)) {
        let [a, b, x, y] = [target, next_target, value, next_value].map(|it| changes.text(it));
        let both = first.start_byte()..second.end_byte();
        changes.splice(first, both, format!("{a}, {b} = {x}, {y}"), 2.0);
    }
}

fn sides(statement: Node<'_>) -> Option<[Node<'_>; 2]> {
    let assignment = statement.named_child(0).filter(|it| it.kind() == "assignment")?;
    Some([assignment.child_by_field_name("left")?, assignment.child_by_field_name("right")?])
}

fn at_the_ends<'a>(
    changes: &mut Changes<'a>,
    resets: &Resets<'a>,
    block: Node<'a>,
    statements: &[Node],
) {
    let (Some(owner), Some(&first), Some(&last)) =
        (changes.focus.parent(block), statements.first(), statements.last())
    else {
        return;
    };
    let Some(indent) = changes.indent(first) else { return };
    if owner.kind() != "function_definition" {
        if statements.len() > 1 {
            reindent(changes, last, owner, 2.5);
        }
        let end = last.end_byte();
        JUMPS
            .iter()
            .for_each(|jump| changes.splice(last, end..end, format!("\n{indent}{jump}"), 3.0));
    }
    if ["for_statement", "while_statement", "function_definition"].contains(&owner.kind()) {
        resets.add(changes, block, first, indent);
    }
}

/// Gives a statement the indent of `like`.
fn reindent(changes: &mut Changes, statement: Node, like: Node, rarity: f32) {
    let (Some(old), Some(new)) = (changes.indent(statement), changes.indent(like)) else { return };
    if is_short(statement) {
        let moved = changes.text(statement).replace(&format!("\n{old}"), &format!("\n{new}"));
        let text = format!("{new}{moved}");
        changes.splice(
            statement,
            statement.start_byte() - old.len()..statement.end_byte(),
            text,
            rarity,
        );
    }
}

fn is_short(statement: Node) -> bool {
    statement.end_position().row - statement.start_position().row < MOST_LINES_MOVED
}
