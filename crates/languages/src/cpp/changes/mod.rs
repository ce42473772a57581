//! Changes to C++. Each stays within one expression or jump, so that a switchboard can hold it.

mod names;

use std::time::Instant;

use anyhow::Result;
use itertools::Itertools;
use tree_sitter::Node;
use turnwise_core::{Text, text};

use super::msvc;
use super::switchboard::Switchboard;
use crate::build::Executable;
use crate::changes::{Bench, Change, Changer, Changes, MOST_ITEMS, MixUps};
use crate::source::Source;
use crate::source::syntax::{arguments, children};
use names::Names;

const HUGE: &str = "1000000000";
const JUMPS: [&str; 4] = ["break;", "continue;", "return;", ";"];
const MIX_UPS: MixUps = &[
    ("/", &["%"]),
    ("%", &["/"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("true", &["false"]),
    ("false", &["true"]),
];

pub(super) struct CppChanger;

impl Changer for CppChanger {
    fn mix_ups(&self) -> MixUps {
        MIX_UPS
    }

    fn add(&self, changes: &mut Changes) {
        let mut names = Names::of(changes.source, changes.until);
        changes.at_each_node(|changes, node| {
            add_at(changes, node);
            names.advance_to(node);
            names.add_swaps(changes, node);
            names.add_guards(changes, node);
        });
    }

    fn hindrance(&self, program: &Executable) -> Option<Text> {
        msvc::has_built(program).then_some(text!("no-changes-without-gcc"))
    }

    fn bench(
        &self,
        program: &Executable,
        source: &Source,
        changes: &[&Change],
        until: Instant,
    ) -> Result<Option<Box<dyn Bench>>> {
        Ok(Switchboard::new(program, source, changes, until)?.map(|it| Box::new(it) as _))
    }
}

fn add_at<'a>(changes: &mut Changes<'a>, node: Node<'a>) {
    let parts = children(node);
    let operator = node.child_by_field_name("operator");
    match (node.kind(), &parts[..]) {
        ("binary_expression", &[left, right]) => {
            operator.into_iter().for_each(|operator| changes.mix_up(operator, 1.0));
            match changes.source.field(node, "operator") {
                "<<" | ">>" => {}
                "&&" | "||" => {
                    parts.iter().for_each(|part| changes.replace(node, changes.text(*part), 2.0))
                }
                "<" | "<=" | ">" | ">=" | "==" | "!=" => off_by_one(changes, right, 3.0),
                _ => {
                    [left, right]
                        .iter()
                        .for_each(|part| changes.replace(node, changes.text(*part), 3.0));
                    changes.replace(node, format!("({}) % 4", changes.text(node)), 3.5);
                }
            }
        }
        ("assignment_expression" | "init_declarator", &[.., value]) => {
            operator.into_iter().for_each(|operator| changes.mix_up(operator, 2.0));
            off_by_one(changes, value, 4.0);
        }
        ("update_expression", _) => operator.into_iter().for_each(|it| changes.mix_up(it, 3.0)),
        ("unary_expression", &[inner]) => changes.replace(node, changes.text(inner), 1.5),
        ("comma_expression", &[left, right]) => {
            changes.splice(node, left.end_byte()..right.start_byte(), " && ".to_owned(), 3.0);
        }
        ("identifier" | "field_identifier" | "true" | "false", _) => changes.mix_up(node, 1.5),
        ("number_literal", _) => changes.vary_constant(node, HUGE),
        ("subscript_argument_list", &[index]) => off_by_one(changes, index, 3.5),
        ("call_expression", _) => {
            for argument in arguments(node).into_iter().take(MOST_ITEMS) {
                off_by_one(changes, argument, 4.0);
                changes.replace(argument, format!("-({})", changes.text(argument)), 5.0);
            }
            swap_neighbours(changes, &arguments(node));
        }
        ("initializer_list", _) => swap_neighbours(changes, &parts),
        ("expression_statement", &[expression]) => changes.replace(expression, "(void)0", 2.0),
        ("break_statement" | "continue_statement" | "return_statement", []) => {
            JUMPS.iter().for_each(|jump| changes.replace(node, *jump, 1.5));
        }
        ("condition_clause", &[condition]) if changes.parent_is(node, "if_statement") => {
            ["true", "false"].iter().for_each(|always| changes.replace(condition, *always, 2.5));
        }
        _ => {}
    }
}

fn off_by_one(changes: &mut Changes, node: Node, rarity: f32) {
    if ["identifier", "binary_expression", "field_expression"].contains(&node.kind()) {
        changes.step_by_one(node, rarity);
    }
}

fn swap_neighbours(changes: &mut Changes, items: &[Node]) {
    items
        .iter()
        .take(8)
        .tuple_windows()
        .for_each(|(first, second)| changes.swap(*first, *second, 2.5));
}
