//! Changes to Python.

mod expressions;
mod guards;
mod mentions;
mod names;
mod resets;
mod statements;

use super::Changes;
use names::Names;
use resets::Resets;

pub(super) fn add(changes: &mut Changes) {
    let names = Names::of(changes.source, changes.until);
    let resets = Resets::of(changes.source, changes.until);
    changes.at_each_node(|changes, node| {
        expressions::add(changes, node);
        names.add_swaps(changes, node);
        statements::add(changes, &resets, node);
        guards::add(changes, &names, node);
    });
}

#[cfg(test)]
mod tests {
    use super::super::tests::all;
    use crate::source::{Language, Source};

    fn leads_to(code: &str, changed: &str) -> bool {
        let source = Source::of(Language::Python, code);
        all(&source).iter().any(|change| change.applied_to(code) == changed)
    }

    #[test]
    fn two_assignments_become_one_only_where_the_first_spoils_the_second() {
        assert!(leads_to("r = up[r][c]\nc = left[r][c]\n", "r, c = up[r][c], left[r][c]\n"));
        assert!(!leads_to("r = up[r]\nc = left[c]\n", "r, c = up[r], left[c]\n"));
    }

    #[test]
    fn an_item_is_appended_once() {
        assert!(leads_to("hit.append(at[r])\n", "if at[r] not in hit: hit.append(at[r])\n"));
    }
}
