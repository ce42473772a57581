//! Operators, constants, off-by-ones and missing copies.

use itertools::Itertools;
use tree_sitter::Node;

use crate::changes::{Changes, MOST_ITEMS};
use crate::source::syntax::{arguments, children};

const HUGE: &str = "10**9";

pub(super) fn add<'a>(changes: &mut Changes<'a>, node: Node<'a>) {
    let (text, parts) = (changes.text(node), children(node));
    match node.kind() {
        "comparison_operator"
        | "binary_operator"
        | "boolean_operator"
        | "augmented_assignment"
        | "assignment" => {
            let rarity = if node.kind() == "assignment" { 3.0 } else { 1.0 };
            for operator in node.children(&mut node.walk()).filter(|child| !child.is_named()) {
                changes.mix_up(operator, rarity);
            }
            operands(changes, node, &parts);
        }
        "identifier" | "true" | "false" => changes.mix_up(node, 1.0),
        "not_operator" | "unary_operator" => {
            parts.iter().for_each(|it| changes.replace(node, changes.text(*it), 1.5))
        }
        "integer" => changes.vary_constant(node, HUGE),
        "call" => call(changes, node),
        "subscript" => {
            let Some(&[target, index]) = parts.first_chunk() else { return };
            off_by_one(changes, index, 3.5);
            match target.child_by_field_name("subscript") {
                Some(outer) => changes.swap(outer, index, 2.0),
                None if index.kind() != "slice" => {
                    changes.replace(index, format!("({}) % 4", changes.text(index)), 6.0);
                    changes.replace(node, changes.text(index), 4.5);
                }
                None => {
                    changes.replace(node, deep_copy(changes.text(target)), 1.0);
                    changes.replace(target, format!("sorted({})", changes.text(target)), 2.5);
                }
            }
        }
        "tuple" | "list" | "expression_list" | "pattern_list" | "tuple_pattern" => {
            neighbours(changes, &parts)
        }
        "for_statement" => {
            let Some(items) = node.child_by_field_name("right") else { return };
            let listed = changes.text(items);
            for (way, rarity) in
                [("list({})", 1.5), ("sorted({})", 2.5), ("list({})[::-1]", 2.5), ("set({})", 3.0)]
            {
                changes.replace(items, way.replace("{}", listed), rarity);
            }
            if items.kind() == "tuple" {
                changes.replace(items, format!("range{listed}"), 1.0);
            }
        }
        _ => {}
    }
    // `[[0] * n] * m` is one row, m times.
    if let (&[rows, count], "binary_operator") = (&parts[..], node.kind())
        && rows.kind() == "list"
        && text[1..].trim_start().starts_with('[')
    {
        let row = changes.text(rows);
        changes.replace(
            node,
            format!("{} for _ in range({})]", &row[..row.len() - 1], changes.text(count)),
            1.0,
        );
    }
}

fn operands<'a>(changes: &mut Changes<'a>, node: Node<'a>, parts: &[Node]) {
    let is_statement = changes.parent_is(node, "expression_statement");
    match (node.kind(), parts) {
        ("comparison_operator", &[left, right]) if is_statement => {
            changes.splice(node, left.end_byte()..right.start_byte(), " = ".to_owned(), 1.0);
        }
        ("comparison_operator", _) => parts.iter().for_each(|part| off_by_one(changes, *part, 3.0)),
        ("boolean_operator", _) => {
            parts.iter().for_each(|part| changes.replace(node, changes.text(*part), 2.0))
        }
        ("binary_operator", &[left, right]) => {
            parts.iter().for_each(|part| changes.replace(node, changes.text(*part), 3.0));
            changes.swap(left, right, 4.0);
            // `a + b % c` was meant as `(a + b) % c`.
            if let Some(inner) = right.child_by_field_name("left") {
                let sum = &changes.source.text[left.start_byte()..inner.end_byte()];
                changes.splice(node, left.start_byte()..inner.end_byte(), format!("({sum})"), 2.0);
            }
        }
        (kind, &[target, .., value]) => {
            let text = changes.text(value);
            // The last one wins, where the best should.
            for best in ["max", "min"]
                .iter()
                .filter(|_| kind == "assignment" && value.kind() == "identifier")
            {
                changes.replace(value, format!("{best}({}, {text})", changes.text(target)), 4.0);
            }
            match value.kind() {
                "identifier" | "subscript" | "attribute" => {
                    changes.replace(value, deep_copy(text), 2.0)
                }
                "binary_operator" => {
                    changes.replace(value, HUGE, 4.0);
                    changes.replace(value, format!("({text}) % 4"), 4.0);
                    changes.replace(value, format!("max(0, {text})"), 4.0);
                }
                _ => {}
            }
            off_by_one(changes, value, 4.0);
        }
        _ => {}
    }
}

fn call(changes: &mut Changes, node: Node) {
    let (callee, arguments) = (changes.source.field(node, "function"), arguments(node));
    let rarity = if callee == "range" { 1.2 } else { 3.5 };
    for argument in arguments.iter().take(MOST_ITEMS) {
        off_by_one(changes, *argument, rarity);
    }
    neighbours(changes, &arguments);
    match (callee, &arguments[..]) {
        ("range", &[end]) => changes.replace(end, format!("1, {} + 1", changes.text(end)), 2.0),
        ("list" | "copy" | "copy.copy", &[original]) => {
            changes.replace(node, deep_copy(changes.text(original)), 1.5)
        }
        ("abs" | "sorted" | "set", &[inner]) => changes.replace(node, changes.text(inner), 3.0),
        _ => callee
            .strip_suffix(".copy")
            .into_iter()
            .for_each(|it| changes.replace(node, deep_copy(it), 1.0)),
    }
}

fn off_by_one(changes: &mut Changes, node: Node, rarity: f32) {
    if ["identifier", "binary_operator", "subscript", "call", "attribute"].contains(&node.kind()) {
        changes.step_by_one(node, rarity);
    }
}

/// Swaps in a list: of neighbours, and in a table of directions of any two.
fn neighbours(changes: &mut Changes, items: &[Node]) {
    for ((at, first), (other, second)) in items.iter().take(8).enumerate().tuple_combinations() {
        if other == at + 1 || items.len() == 4 {
            changes.swap(*first, *second, if other == at + 1 { 2.0 } else { 3.0 });
        }
    }
}

fn deep_copy(text: &str) -> String {
    format!("__import__('copy').deepcopy({text})")
}
