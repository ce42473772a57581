//! Small changes to a program, each of which undoes a common kind of slip.

mod bench;
mod change;
mod focus;
#[cfg(test)]
pub(crate) mod tests;
mod unused;

use std::ops::Range;
use std::time::Instant;

use anyhow::Result;
use itertools::Itertools;
use tree_sitter::Node;
use turnwise_core::{Cancelled, Text};

use crate::build::Executable;
use crate::source::Source;
use crate::source::syntax::line_of;
pub use bench::{Bench, Case};
pub use change::Change;
use focus::Focus;
pub use focus::Suspicion;
pub(crate) use focus::walk_changeable;

/// An operator or a library's name, and what is written in its place, the likeliest first.
pub(crate) type MixUps = &'static [(&'static str, &'static [&'static str])];

/// Those of every language.
const MIX_UPS: MixUps = &[
    ("<", &["<=", ">"]),
    ("<=", &["<", "==", ">="]),
    (">", &[">=", "<", "!="]),
    (">=", &[">", "==", "<="]),
    ("==", &["!=", "<=", ">="]),
    ("!=", &["==", ">", "<"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("+=", &["=", "-="]),
    ("-=", &["+=", "="]),
    ("=", &["+="]),
    ("first", &["second"]),
    ("second", &["first"]),
    ("front", &["back"]),
    ("back", &["front"]),
    ("min", &["max"]),
    ("max", &["min", "sum"]),
];

const MOST_REPEATED_RARITY: f32 = 3.5;
/// A change that replaces or writes more is no small one.
pub(crate) const MOST_BYTES_IN_CHANGE: usize = 4096;
/// No more changes are made once they take so much memory.
const MOST_BYTES: usize = 16 << 20;
/// Of a list of arguments or names, only so many are changed.
pub(crate) const MOST_ITEMS: usize = 64;
/// Comparing two names takes the product of their lengths.
pub(crate) const MOST_BYTES_IN_NAME: usize = 64;

/// A language's small changes.
pub(crate) trait Changer: Sync {
    /// Its own operators and names that are taken for each other.
    fn mix_ups(&self) -> MixUps;

    /// Adds every change that is worth trying.
    fn add(&self, changes: &mut Changes);

    /// Why no change to this program can be tried, if that is so.
    fn hindrance(&self, _program: &Executable) -> Option<Text> {
        None
    }

    /// Where changes to a harmless copy of `program` are tried. No build is begun after `until`.
    fn bench(
        &self,
        program: &Executable,
        source: &Source,
        changes: &[&Change],
        until: Instant,
    ) -> Result<Option<Box<dyn Bench>>>;
}

/// The changes to the most suspect part of a source, the likeliest first, as far as they are made by
/// `until`.
pub(crate) fn likeliest(
    changer: &dyn Changer,
    source: &Source,
    suspicion: &Suspicion,
    until: Instant,
) -> Result<Vec<Change>, Cancelled> {
    let focus = &Focus::of(source, suspicion, until);
    let mix_ups = changer.mix_ups();
    let mut changes =
        Changes { source, suspicion, focus, mix_ups, until, found: Vec::new(), bytes: 0 };
    changer.add(&mut changes);
    changes.add_repeats();
    source.cancel.check()?;

    changes.found.sort_by(|a, b| a.rarity.total_cmp(&b.rarity));
    let distinct = changes.found.into_iter().unique_by(|it| (it.bytes.clone(), it.text.clone()));
    let rated = distinct.filter_map(|it| Some((it.rarity / suspicion.of(it.line)?, it)));
    let ranked = rated.sorted_by(|a, b| a.0.total_cmp(&b.0));
    Ok((1..).zip(ranked).map(|(id, (_, change))| Change { id, ..change }).collect())
}

/// How easily one name is written for another that is so many lines away.
pub(crate) fn kinship(name: &str, other: &str, distance: usize) -> f64 {
    1.5 * strsim::normalized_levenshtein(name, other) + 1.0 / (1.0 + distance as f64 / 4.0)
}

/// The changes that have been made so far.
pub(crate) struct Changes<'a> {
    pub(crate) source: &'a Source,
    suspicion: &'a Suspicion,
    pub(crate) focus: &'a Focus<'a>,
    mix_ups: MixUps,
    pub(crate) until: Instant,
    found: Vec<Change>,
    /// The memory that those take.
    bytes: usize,
}

impl<'a> Changes<'a> {
    /// Calls `add` on each node in focus, while there is time and room.
    pub(crate) fn at_each_node(&mut self, mut add: impl FnMut(&mut Self, Node<'a>)) {
        for &node in &self.focus.nodes {
            if self.must_stop() {
                break;
            }
            add(self, node);
        }
    }

    pub(crate) fn must_stop(&self) -> bool {
        self.bytes > MOST_BYTES || self.source.is_cut_off(self.until)
    }

    pub(crate) fn parent_is(&self, node: Node<'a>, kind: &str) -> bool {
        self.focus.parent(node).is_some_and(|parent| parent.kind() == kind)
    }

    pub(crate) fn text(&self, node: Node) -> &'a str {
        self.source.text_of(node)
    }

    pub(crate) fn replace(&mut self, node: Node, text: impl Into<String>, rarity: f32) {
        self.splice(node, node.byte_range(), text.into(), rarity);
    }

    /// `about` gives the line.
    pub(crate) fn splice(&mut self, about: Node, bytes: Range<usize>, text: String, rarity: f32) {
        self.keep(Change { id: 0, bytes, text, line: line_of(about), rarity });
    }

    fn keep(&mut self, change: Change) {
        if change.bytes.len().max(change.text.len()) <= MOST_BYTES_IN_CHANGE
            && self.bytes <= MOST_BYTES
            && self.suspicion.of(change.line).is_some()
            && self.source.text[change.bytes.clone()] != change.text
        {
            self.bytes += size_of::<Change>() + change.text.len();
            self.found.push(change);
        }
    }

    /// A slip is often made for the row and again for the column: each likely change of one token
    /// is also made wherever that token stands on its line.
    fn add_repeats(&mut self) {
        let tokens = self.focus.nodes.iter().copied().filter(|node| node.child_count() == 0);
        let alike = tokens.into_group_map_by(|it| (line_of(*it), self.text(*it)));
        let text = &self.source.text;
        let repeat = |change: &Change| {
            let tokens = alike.get(&(change.line, &text[change.bytes.clone()]))?;
            let (first, last) = (tokens.first()?, tokens.last()?);
            let bytes = first.start_byte()..last.end_byte();
            let is_small =
                bytes.len().max(tokens.len() * change.text.len()) <= MOST_BYTES_IN_CHANGE;
            (tokens.len() > 1 && is_small && change.rarity < MOST_REPEATED_RARITY).then(|| {
                let gaps =
                    tokens.windows(2).map(|pair| &text[pair[0].end_byte()..pair[1].start_byte()]);
                let repeated: String = gaps.flat_map(|gap| [gap, &change.text]).collect();
                let text = format!("{}{repeated}", change.text);
                Change { bytes, text, rarity: change.rarity + 0.8, ..*change }
            })
        };
        for index in 0..self.found.len() {
            if self.must_stop() {
                break;
            }
            repeat(&self.found[index]).into_iter().for_each(|change| self.keep(change));
        }
    }

    /// `first` must end before `second` starts.
    pub(crate) fn swap(&mut self, first: Node, second: Node, rarity: f32) {
        self.replace_two([(first, self.text(second)), (second, self.text(first))], rarity);
    }

    pub(crate) fn replace_two(
        &mut self,
        [(first, a), (second, b)]: [(Node, &str); 2],
        rarity: f32,
    ) {
        let between = &self.source.text[first.end_byte()..second.start_byte()];
        self.splice(
            first,
            first.start_byte()..second.end_byte(),
            format!("{a}{between}{b}"),
            rarity,
        );
    }

    pub(crate) fn mix_up(&mut self, node: Node, rarity: f32) {
        let written = self.text(node);
        let mix_ups = MIX_UPS.iter().chain(self.mix_ups).filter(|(it, _)| *it == written);
        for (rank, other) in mix_ups.flat_map(|(_, others)| *others).enumerate() {
            self.replace(node, *other, rarity + rank as f32 * 0.7);
        }
    }

    pub(crate) fn vary_constant(&mut self, node: Node<'a>, huge: &str) {
        let Ok(number) = self.text(node).parse::<i32>().map(i64::from) else { return };
        for (other, rarity) in [(number + 1, 1.5), (number - 1, 1.5), (-number, 2.0), (0, 3.0)] {
            // `a--1` is no subtraction in C++.
            let is_after_minus = other < 0 && self.source.text[..node.start_byte()].ends_with('-');
            self.replace(
                node,
                if is_after_minus { format!("({other})") } else { other.to_string() },
                rarity,
            );
        }
        // A start that is meant to be beyond every real value.
        let is_assigned = |it: Node| {
            ["assignment", "assignment_expression", "init_declarator"].contains(&it.kind())
        };
        if number >= 10 {
            self.replace(node, huge, 1.0);
            self.replace(node, (10 * number).to_string(), 2.0);
        } else if self.focus.ancestors(node).take(2).any(is_assigned) {
            self.replace(node, format!("-{huge}"), 4.0);
        }
    }

    pub(crate) fn step_by_one(&mut self, node: Node, rarity: f32) {
        let text = self.text(node);
        ["+", "-"].iter().for_each(|sign| self.replace(node, format!("{text} {sign} 1"), rarity));
    }

    /// What stands before a node on its line, if that is only an indent.
    pub(crate) fn indent(&self, node: Node) -> Option<&'a str> {
        let start = node.start_byte();
        Some(&self.source.text[start - node.start_position().column..start])
            .filter(|it| it.trim_start().is_empty())
    }
}
