//! Conditions that were left out: the attacker's own cell, a piece that is gone, a wall.

use itertools::Itertools;
use tree_sitter::Node;

use super::names::Names;
use crate::changes::Changes;
use crate::source::syntax::{arguments, children, descendants};

const MOST_COLLECTIONS: usize = 4;

pub(super) fn add(changes: &mut Changes, names: &Names, node: Node) {
    match node.kind() {
        "if_statement" | "elif_clause" | "while_statement" => {
            let Some(condition) = node.child_by_field_name("condition") else { return };
            let text = changes.text(condition);
            let bound = if text.contains(" or ") { format!("({text})") } else { text.to_owned() };
            for (rank, [holds, fails]) in about_a_cell(names, condition).into_iter().enumerate() {
                let rarity = 4.0 + rank as f32 * 0.3;
                changes.replace(condition, format!("{bound} and {holds}"), rarity);
                changes.replace(condition, format!("{text} or {fails}"), rarity + 1.0);
            }
        }
        "for_statement" => {
            let (Some(target), Some(body)) =
                (node.child_by_field_name("left"), node.child_by_field_name("body"))
            else {
                return;
            };
            // A guard goes before the loop's work, which may be after what it unpacks.
            let statements = children(body);
            let is_naming =
                |it: &&Node| it.named_child(0).is_some_and(|it| it.kind() == "assignment");
            let naming = statements.iter().take_while(is_naming).count().min(2);
            for (before, statement) in statements.iter().enumerate().take(naming + 1) {
                let named = if before == 0 { target } else { statements[before - 1] };
                let Some(indent) = changes.indent(*statement) else { continue };
                let guards =
                    [about_a_cell(names, named), about_a_piece(changes, names, named)].concat();
                for (rank, [_, fails]) in guards.into_iter().enumerate() {
                    let (start, guard) =
                        (statement.start_byte(), format!("if {fails}: continue\n{indent}"));
                    changes.splice(*statement, start..start, guard, 5.0 + rank as f32 * 0.2);
                }
            }
        }
        // A piece that is met twice is listed twice.
        "expression_statement" => {
            let Some(call) = node.named_child(0).filter(|it| it.kind() == "call") else { return };
            let list = changes.source.field(call, "function").strip_suffix(".append");
            if let (Some(list), &[item]) = (list, &arguments(call)[..]) {
                let (item, statement) = (changes.text(item), changes.text(node));
                changes.replace(node, format!("if {item} not in {list}: {statement}"), 2.5);
            }
        }
        _ => {}
    }
}

/// Each guard as it reads when it holds, and when it fails.
fn about_a_cell(names: &Names, node: Node) -> Vec<[String; 2]> {
    let pairs = names.pairs_near(node);
    let Some(((row, col), others)) = pairs.split_first() else { return Vec::new() };
    let elsewhere = others
        .iter()
        .map(|(a, b)| ["!=", "=="].map(|sign| format!("({row}, {col}) {sign} ({a}, {b})")));
    let grids = names.collections_near(node, 2).take(MOST_COLLECTIONS);
    elsewhere.chain(grids.flat_map(|grid| tests_of(&format!("{grid}[{row}][{col}]")))).collect()
}

fn about_a_piece(changes: &Changes, names: &Names, named: Node) -> Vec<[String; 2]> {
    let bound = named.named_child(0).and_then(|it| it.child_by_field_name("left")).unwrap_or(named);
    let bound = descendants(bound)
        .filter(|it| it.kind() == "identifier")
        .map(|it| changes.text(it))
        .collect_vec();
    let lists = names.collections_near(named, 1).take(MOST_COLLECTIONS);
    let entries = bound
        .first()
        .into_iter()
        .cartesian_product(lists.collect_vec())
        .map(|(index, list)| format!("{list}[{index}]"));
    bound
        .iter()
        .rev()
        .take(2)
        .map(|name| name.to_string())
        .chain(entries)
        .flat_map(|it| tests_of(&it))
        .collect()
}

fn tests_of(value: &str) -> [[String; 2]; 2] {
    [[format!("{value} > 0"), format!("{value} <= 0")], [format!("not {value}"), value.to_owned()]]
}
