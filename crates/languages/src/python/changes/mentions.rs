//! What stands near a place in Python, and can be named there.

use std::collections::HashMap;

use itertools::Itertools;
use tree_sitter::Node;

/// So many are looked at on each side of a place, in its function and again outside any.
const MOST_ON_A_SIDE: usize = 400;

/// The first byte of a function, or `None` outside any.
pub(super) type Scope = Option<usize>;

/// A name or a pair of names, where it is written.
pub(super) struct Mention<T> {
    pub(super) what: T,
    pub(super) byte: usize,
    row: usize,
}

impl<T> Mention<T> {
    /// `whole` gives its place in the order, and `first` its line.
    pub(super) fn new(what: T, whole: Node, first: Node) -> Self {
        Self { what, byte: whole.start_byte(), row: first.start_position().row }
    }

    /// In lines.
    pub(super) fn distance(&self, node: Node) -> usize {
        self.row.abs_diff(node.start_position().row)
    }
}

pub(super) struct Mentions<T> {
    by_scope: HashMap<Scope, Vec<Mention<T>>>,
}

impl<T> Mentions<T> {
    /// They must be in the order of the text.
    pub(super) fn new(all: Vec<(Scope, Mention<T>)>) -> Self {
        Self { by_scope: all.into_iter().into_group_map() }
    }

    /// Those in reach of a node of this scope, in the order of the text.
    pub(super) fn around(&self, node: Node, scope: Scope) -> impl Iterator<Item = &Mention<T>> {
        let near = |scope: Scope| {
            let all = self.by_scope.get(&scope).map_or(&[][..], Vec::as_slice);
            around(all, all.partition_point(|it| it.byte < node.start_byte()), MOST_ON_A_SIDE)
        };
        let local = if scope.is_some() { near(scope) } else { &[] };
        near(None).iter().merge_by(local, |a, b| a.byte <= b.byte)
    }

    /// The same, the nearest first.
    pub(super) fn nearest(&self, node: Node, scope: Scope) -> impl Iterator<Item = &T> {
        self.around(node, scope).sorted_by_key(|it| it.distance(node)).map(|it| &it.what)
    }
}

/// Up to `reach` items on each side of an index.
pub(super) fn around<T>(items: &[T], index: usize, reach: usize) -> &[T] {
    &items[index.saturating_sub(reach)..items.len().min(index + reach)]
}
