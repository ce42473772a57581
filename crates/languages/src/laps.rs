//! A copy of the source whose loops count their laps.
//!
//! Each entry into a loop has a counter of its own, which ends the program on a lap once that
//! entry has lasted a given span. An inner loop that ends never gets that old, and an outer loop
//! that waits for a stuck one makes no lap.

use std::time::Duration;

use tree_sitter::Node;

use crate::source::syntax::{Descent, line_of};
use crate::source::{Edit, Source};

/// A counter prints this, its loop's line and its laps.
const MARK: &str = "turnwise-stuck ";
/// More than the puzzles have turns, so that a slow main loop is not taken for a stuck one.
const LEAST_LAPS: usize = 2048;

/// How a language's loops are given counters.
pub(crate) trait Laps: Sync {
    /// The edits that count this node's laps, if it is a loop that could be endless. `arguments`
    /// are the counter's: the line, the least laps and the seconds.
    fn counter(
        &self,
        source: &Source,
        node: Node,
        ancestors: &[Node],
        arguments: &str,
    ) -> Option<Vec<Edit>>;

    /// The edit that defines the counter. It may move lines, as each counter is told its own.
    fn definition(&self, source: &Source) -> Edit;
}

/// `None` if there is no loop that could be endless.
pub(crate) fn with_counters(laps: &dyn Laps, source: &Source, span: Duration) -> Option<Source> {
    let mut edits = Vec::new();
    source.walk(|node, ancestors| {
        if ["while_statement", "for_statement", "do_statement"].contains(&node.kind()) {
            let arguments = format!("{}, {LEAST_LAPS}, {}", line_of(node), span.as_secs_f64());
            edits.extend(laps.counter(source, node, ancestors, &arguments).into_iter().flatten());
        }
        Descent::Enter
    });
    if edits.is_empty() {
        return None;
    }
    edits.insert(0, laps.definition(source));
    Some(source.edited(edits))
}

/// The line and the laps of the loop whose counter ended the run.
pub fn stuck_loop(stderr: &str) -> Option<(usize, u64)> {
    let (line, laps) = stderr.rsplit_once(MARK)?.1.lines().next()?.split_once(' ')?;
    Some((line.parse().ok()?, laps.parse().ok()?))
}

/// For a language with braces: `declaration` goes before the `whole` statement, and `lap` first in
/// the loop's body.
pub(crate) fn braced(node: Node, whole: Node, declaration: &str, lap: &str) -> Option<Vec<Edit>> {
    let body = node.child_by_field_name("body")?;
    Some(vec![
        Edit::insert(whole.start_byte(), format!("{{ {declaration}; ")),
        Edit::insert(body.start_byte(), format!("{{ {lap}; ")),
        Edit::insert(body.end_byte(), "}"),
        Edit::insert(whole.end_byte(), "}"),
    ])
}
