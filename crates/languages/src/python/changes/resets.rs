//! A starting value that is given once, and should be given on each lap or call.

use std::collections::{HashMap, HashSet};
use std::time::Instant;

use itertools::Itertools;
use tree_sitter::Node;

use super::mentions::around;
use crate::changes::{Changes, walk_changeable};
use crate::source::Source;
use crate::source::syntax::{Descent, descendants};

/// Of the assignments beside a block, or beside one that holds it.
const MOST_ON_A_SIDE: usize = 40;
/// So much of a block is searched for a name.
const MOST_NODES_SEARCHED: usize = 5000;

pub(super) struct Resets<'a> {
    /// Each assignment to a plain name, with that name, under the block that it stands in.
    by_block: HashMap<Node<'a>, Vec<(Node<'a>, &'a str)>>,
}

impl<'a> Resets<'a> {
    pub(super) fn of(source: &'a Source, until: Instant) -> Self {
        let mut by_block = HashMap::<_, Vec<_>>::new();
        walk_changeable(source, until, |node, ancestors| {
            if node.kind() != "assignment" {
                return Descent::Enter;
            }
            if let [.., block, _] = ancestors
                && let Some(name) = node.child_by_field_name("left")
                && name.kind() == "identifier"
                && !source.field(node, "right").contains("input")
            {
                by_block.entry(*block).or_default().push((node, source.text_of(name)));
            }
            Descent::Skip
        });
        Self { by_block }
    }

    /// Repeats an outer assignment before the first statement of a loop or a function: one that
    /// stands beside the loop, or one to a name that the block mentions.
    pub(super) fn add(
        &self,
        changes: &mut Changes<'a>,
        block: Node<'a>,
        first: Node,
        indent: &str,
    ) {
        let outer = changes.focus.ancestors(block).collect_vec();
        let outermost_function = outer.iter().rposition(|it| it.kind() == "function_definition");
        let names =
            descendants(block).take(MOST_NODES_SEARCHED).filter(|it| it.kind() == "identifier");
        let mentioned: HashSet<&str> = names.map(|name| changes.text(name)).collect();

        let resets = outer.iter().enumerate().flat_map(|(level, holder)| {
            let all = self.by_block.get(holder).map_or(&[][..], Vec::as_slice);
            let before = all.partition_point(|(it, _)| it.start_byte() < block.start_byte());
            around(all, before, MOST_ON_A_SIDE).iter().map(move |&(it, name)| (it, name, level))
        });
        for (assignment, name, level) in resets.sorted_by_key(|(it, ..)| it.start_byte()) {
            let is_beside_the_loop = level == 1 && outer[0].kind() != "function_definition";
            if is_beside_the_loop || mentioned.contains(name) {
                let is_global = outermost_function.is_some_and(|function| level > function);
                let global = if is_global { format!("global {name}; ") } else { String::new() };
                let (start, reset) = (first.start_byte(), changes.text(assignment));
                changes.splice(first, start..start, format!("{global}{reset}\n{indent}"), 2.5);
            }
        }
    }
}
