//! One name written for another.

use std::collections::{HashMap, HashSet};
use std::time::Instant;

use itertools::Itertools;
use tree_sitter::Node;

use super::mentions::{Mention, Mentions, Scope};
use crate::changes::{Changes, MOST_BYTES_IN_NAME, MOST_ITEMS, kinship, walk_changeable};
use crate::source::syntax::{Descent, beyond_patterns, children};
use crate::source::{Innermost, Source};

const MOST_RIVALS: usize = 7;
const MOST_RIVAL_PAIRS: usize = 6;
/// The rivals are chosen among so many of the nearest names.
const MOST_NAMES_COMPARED: usize = 100;

/// The variables of a program, and how each is used.
pub(super) struct Names<'a> {
    source: &'a Source,
    /// The first byte of each function, by its bytes.
    functions: Innermost<usize>,
    mentions: Mentions<&'a str>,
    /// How many subscripts follow each name, at most.
    depths: HashMap<&'a str, usize>,
    /// Two names that stand together, as a row and a column do.
    pairs: Mentions<(&'a str, &'a str)>,
    /// Each of those, both ways round.
    partners: HashSet<(&'a str, &'a str)>,
}

impl<'a> Names<'a> {
    pub(super) fn of(source: &'a Source, until: Instant) -> Self {
        let (mut functions, mut variables) = (Innermost::new(), HashSet::new());
        let (mut mentions, mut depths, mut pairs) = (Vec::new(), HashMap::new(), Vec::new());
        walk_changeable(source, until, |node, ancestors| {
            let (text, scope) = (source.text_of(node), functions.at(node.start_byte()).copied());
            match node.kind() {
                "function_definition" => functions.insert(node.byte_range(), node.start_byte()),
                "identifier" if text.len() <= MOST_BYTES_IN_NAME => {
                    variables.extend(is_binding(node, ancestors).then_some(text));
                    mentions.push((scope, Mention::new(text, node, node)));
                    let depth: &mut usize = depths.entry(text).or_default();
                    *depth = subscripts_after(node, ancestors).max(*depth);
                }
                _ => pairs.extend(pairs_in(node).into_iter().map(|[first, second]| {
                    let names = (source.text_of(first), source.text_of(second));
                    (scope, Mention::new(names, node, first))
                })),
            }
            Descent::Enter
        });
        mentions.retain(|(_, name)| variables.contains(name.what));
        depths.retain(|name, _| variables.contains(name));
        let is_plain = |name| depths.get(name) == Some(&0);
        pairs.retain(|(_, pair)| is_plain(pair.what.0) && is_plain(pair.what.1));
        let partners = pairs.iter().map(|(_, pair)| pair.what).flat_map(|(a, b)| [(a, b), (b, a)]);
        let partners = partners.collect();
        let (mentions, pairs) = (Mentions::new(mentions), Mentions::new(pairs));
        Self { source, functions, mentions, depths, pairs, partners }
    }

    pub(super) fn add_swaps(&self, changes: &mut Changes<'a>, node: Node<'a>) {
        let is_declared = |it: Node| ["parameters", "global_statement"].contains(&it.kind());
        if node.kind() == "identifier" && !changes.focus.parent(node).is_some_and(is_declared) {
            for (rank, rival) in self.rivals(node).into_iter().enumerate() {
                changes.replace(node, rival, 2.0 + rank as f32 * 0.6);
            }
        }
        // A sample's size, or a step that should have been a variable.
        let is_step = changes.parent_is(node, "augmented_assignment");
        if node.kind() == "integer" && (is_step || !["0", "1", "2"].contains(&changes.text(node))) {
            for (rank, number) in self.numbers_near(node).enumerate() {
                changes.replace(node, number, 4.0 + rank as f32 * 0.3);
            }
        }
        for [first, second] in pairs_in(node).into_iter().filter(|_| !is_declared(node)) {
            if !self.partners.contains(&(changes.text(first), changes.text(second))) {
                continue;
            }
            for (rank, (a, b)) in self.pairs_near(first).into_iter().enumerate() {
                changes.replace_two([(first, a), (second, b)], 2.5 + rank as f32 * 0.6);
            }
        }
    }

    /// The names of its shape that are in reach, the most alike and the nearest first.
    fn rivals(&self, name: Node) -> Vec<&'a str> {
        let text = self.source.text_of(name);
        let Some(&depth) = self.depths.get(text) else { return Vec::new() };
        let mut nearest = HashMap::new();
        for mention in self.mentions.around(name, self.scope(name)) {
            let place = (mention.distance(name), mention.byte);
            let (_, closest) = nearest.entry(mention.what).or_insert((mention.byte, place));
            *closest = place.min(*closest);
        }
        let has_shape = |rival| (self.depths[rival] == 0) == (depth == 0);
        let rivals =
            nearest.into_iter().filter(|&(it, _)| it != text && it != "_" && has_shape(it));
        // As a row's name is written for its column's.
        let places = rivals.map(|(rival, (first_byte, closest))| {
            (if self.partners.contains(&(text, rival)) { (0, first_byte) } else { closest }, rival)
        });
        let rated = places
            .k_smallest(MOST_NAMES_COMPARED)
            .map(|((distance, byte), rival)| (kinship(text, rival, distance), byte, rival));
        let ranked = rated.sorted_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        ranked.map(|(.., rival)| rival).take(MOST_RIVALS).collect()
    }

    /// The pairs of names in reach of a node, the nearest first.
    pub(super) fn pairs_near(&self, node: Node) -> Vec<(&'a str, &'a str)> {
        let texts = self.pairs.nearest(node, self.scope(node)).copied();
        // A row's name and a column's are alike.
        texts
            .filter(|(a, b)| a.len().abs_diff(b.len()) <= 1)
            .unique()
            .take(MOST_RIVAL_PAIRS)
            .collect()
    }

    /// The plain variables in reach of a node, the nearest first.
    fn numbers_near(&self, node: Node) -> impl Iterator<Item = &'a str> {
        self.collections_near(node, 0).filter(|it| self.depths[it] == 0).take(MOST_RIVALS)
    }

    /// The collections in reach of a node that take at least so many subscripts, the nearest first.
    pub(super) fn collections_near(
        &self,
        node: Node,
        depth: usize,
    ) -> impl Iterator<Item = &'a str> {
        let nearest = self.mentions.nearest(node, self.scope(node)).copied();
        nearest.unique().filter(move |it| self.depths[it] >= depth)
    }

    fn scope(&self, node: Node) -> Scope {
        self.functions.at(node.start_byte()).copied()
    }
}

fn is_binding(name: Node, ancestors: &[Node]) -> bool {
    beyond_patterns(ancestors).is_some_and(|owner| {
        owner.kind() == "parameters"
            || owner.child_by_field_name("left").is_some_and(|left| {
                left.byte_range().contains(&name.start_byte())
                    && !owner.kind().ends_with("operator")
            })
    })
}

/// An attribute counts as one.
fn subscripts_after(name: Node, ancestors: &[Node]) -> usize {
    let is_headed = |it: &&Node| {
        it.start_byte() == name.start_byte() && ["subscript", "attribute"].contains(&it.kind())
    };
    ancestors.iter().rev().take_while(is_headed).count()
}

fn pairs_in(node: Node<'_>) -> Vec<[Node<'_>; 2]> {
    let mut pairs: Vec<[Node; 2]> = match node.kind() {
        "subscript" => {
            let outer = node
                .child_by_field_name("value")
                .and_then(|it| it.child_by_field_name("subscript"));
            outer
                .zip(node.child_by_field_name("subscript"))
                .map(<[_; 2]>::from)
                .into_iter()
                .collect()
        }
        "tuple" | "list" | "expression_list" | "pattern_list" | "argument_list" | "parameters" => {
            children(node).into_iter().take(MOST_ITEMS).tuples().map(|(a, b)| [a, b]).collect()
        }
        _ => Vec::new(),
    };
    pairs.retain(|pair| pair.iter().all(|it| it.kind() == "identifier"));
    pairs
}
