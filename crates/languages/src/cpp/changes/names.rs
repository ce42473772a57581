//! One name written for another, and conditions that were left out.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::iter::successors;
use std::ops::Range;
use std::time::Instant;

use itertools::Itertools;
use tree_sitter::Node;

use crate::changes::{Changes, MOST_BYTES_IN_NAME, kinship, walk_changeable};
use crate::source::Source;
use crate::source::syntax::{Descent, children, descendants};

const MOST_RIVALS: usize = 5;
const MOST_ARRAYS: usize = 4;
/// Of the variables in reach, only so many of the innermost are looked at.
const MOST_IN_REACH: usize = 200;
/// So much of an `if` is searched for the cell that it is about.
const MOST_NODES_SEARCHED: usize = 1000;
const DECLARATIONS: [&str; 4] =
    ["declaration", "parameter_declaration", "field_declaration", "for_range_loop"];
/// Names that are declared together are easily mixed up, however far from their use.
const FAMILIES: [&str; 3] = ["declaration", "parameter_list", "field_declaration_list"];

pub(super) struct Names<'a> {
    variables: Vec<Variable<'a>>,
    /// The bytes ahead at which a variable's reach starts or ends, each with the variable's index.
    /// The nearest is the last.
    borders: Vec<(usize, usize)>,
    /// The variables in reach, each as the kind of its name and its index.
    reachable: BTreeSet<(&'a str, usize)>,
}

struct Variable<'a> {
    name: Node<'a>,
    text: &'a str,
    /// Its type, and how many subscripts its declaration has.
    shape: (&'a str, usize),
    /// The bytes in which it can be named. A field can be anywhere.
    reach: Range<usize>,
    /// The bytes of the names that are declared with it.
    family: Range<usize>,
}

impl<'a> Names<'a> {
    pub(super) fn of(source: &'a Source, until: Instant) -> Self {
        let mut variables = Vec::new();
        walk_changeable(source, until, |node, ancestors| {
            if DECLARATIONS.contains(&node.kind()) {
                variables.extend(declared(source, node, ancestors));
            }
            Descent::Enter
        });
        let borders = variables.iter().enumerate();
        let borders =
            borders.flat_map(|(index, it)| [(it.reach.start, index), (it.reach.end, index)]);
        let borders = borders.sorted_by_key(|&border| Reverse(border)).collect();
        Self { variables, borders, reachable: BTreeSet::new() }
    }

    /// Must be called with each node before it is changed, in the order of the text.
    pub(super) fn advance_to(&mut self, node: Node) {
        let here = node.start_byte();
        while let Some((_, index)) = self.borders.pop_if(|(byte, _)| *byte <= here) {
            let Variable { name, reach, .. } = &self.variables[index];
            if reach.contains(&here) {
                self.reachable.insert((name.kind(), index));
            } else {
                self.reachable.remove(&(name.kind(), index));
            }
        }
    }

    /// The innermost come first.
    fn in_reach(&self, kind: &'a str) -> impl Iterator<Item = &Variable<'a>> {
        let innermost =
            self.reachable.range((kind, 0)..(kind, usize::MAX)).rev().take(MOST_IN_REACH);
        innermost.map(|&(_, index)| &self.variables[index]).unique_by(|it| it.text)
    }

    pub(super) fn add_swaps(&self, changes: &mut Changes, node: Node<'a>) {
        let text = changes.text(node);
        let Some(own) = self.in_reach(node.kind()).find(|it| it.text == text) else { return };
        let rivals =
            self.in_reach(node.kind()).filter(|it| it.shape == own.shape && it.text != text);
        let likeness = |it: &Variable| {
            let is_sibling = own.family.contains(&it.name.start_byte());
            let distance = it.name.start_position().row.abs_diff(node.start_position().row);
            kinship(text, it.text, if is_sibling { 0 } else { distance })
        };
        let ranked = rivals.map(|it| (likeness(it), it)).sorted_by(|a, b| b.0.total_cmp(&a.0));
        for (rank, (_, rival)) in ranked.take(MOST_RIVALS).enumerate() {
            changes.replace(node, rival.text, 2.0 + rank as f32 * 0.7);
        }
    }

    /// For a condition on a cell or a piece: that it is no other, or is marked in an array.
    pub(super) fn add_guards(&self, changes: &mut Changes<'a>, node: Node<'a>) {
        let Some(statement) = changes.focus.parent(node).filter(|it| it.kind() == "if_statement")
        else {
            return;
        };
        let Some(&condition) = children(node).first().filter(|_| node.kind() == "condition_clause")
        else {
            return;
        };
        let subscripts = |it: Node| {
            let layers = successors(Some(it), |it| it.child_by_field_name("argument"));
            let indices =
                layers.map_while(|it| it.child_by_field_name("indices")).map(|it| changes.text(it));
            indices.collect_vec().into_iter().rev().collect_vec()
        };
        let searched = descendants(statement).take(MOST_NODES_SEARCHED);
        let Some(indices) = searched.map(subscripts).find(|it| !it.is_empty()) else {
            return;
        };

        let arrays = self.in_reach("identifier").filter(|it| it.shape.1 == indices.len());
        let entries =
            arrays.take(MOST_ARRAYS).map(|array| format!("{}{}", array.text, indices.concat()));
        let mut guards = entries
            .flat_map(|entry| [format!("{entry} > 0"), format!("{entry} <= 0")])
            .collect_vec();
        if let [row, col] = indices[..] {
            let numbers = self.in_reach("identifier").filter(|it| it.shape == ("int", 0));
            let pairs =
                numbers.tuple_windows().filter(|(b, a)| strsim::levenshtein(a.text, b.text) == 1);
            let [row, col] = [row, col].map(|index| index.trim_matches(['[', ']']));
            let same = pairs
                .take(MOST_ARRAYS)
                .map(|(b, a)| format!("({row} == {} && {col} == {})", a.text, b.text));
            guards.extend(same.flat_map(|same| [format!("!{same}"), same]));
        }
        let text = changes.text(condition);
        let bound = if text.contains("||") { format!("({text})") } else { text.to_owned() };
        for guard in guards {
            changes.replace(condition, format!("{bound} && {guard}"), 4.0);
            changes.replace(condition, format!("{text} || {guard}"), 4.5);
        }
    }
}

fn declared<'a>(
    source: &'a Source,
    declaration: Node<'a>,
    ancestors: &[Node<'a>],
) -> Vec<Variable<'a>> {
    let outwards = || ancestors.iter().chain([&declaration]).rev();
    let holder = outwards().find(|it| {
        it.kind().ends_with("_statement")
            || ["function_definition", "for_range_loop"].contains(&it.kind())
    });
    // A prototype's parameters are no variables.
    if declaration.kind() == "parameter_declaration" && holder.is_none() {
        return Vec::new();
    }
    let family = outwards().find(|it| FAMILIES.contains(&it.kind())).map_or(0..0, Node::byte_range);
    let type_name = source.field(declaration, "type");
    let variable = |declarator: Node<'a>| {
        let inner =
            |it: &Node<'a>| it.child_by_field_name("declarator").or_else(|| it.named_child(0));
        let layers = successors(Some(declarator), inner).collect_vec();
        let name = layers[layers.len() - 1];
        let depth = layers.iter().filter(|it| it.kind() == "array_declarator").count();
        let start = if name.kind() == "field_identifier" { 0 } else { declarator.end_byte() };
        let is_function = layers.iter().any(|it| it.kind() == "function_declarator");
        (!is_function && name.byte_range().len() <= MOST_BYTES_IN_NAME).then(|| Variable {
            name,
            text: source.text_of(name),
            shape: (type_name, depth),
            reach: start..holder.map_or(usize::MAX, Node::end_byte),
            family: family.clone(),
        })
    };
    declaration
        .children_by_field_name("declarator", &mut declaration.walk())
        .filter_map(variable)
        .collect()
}
