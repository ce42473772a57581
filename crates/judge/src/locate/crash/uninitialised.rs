//! A C or C++ variable that is read before it has a value.
//!
//! The sanitizers miss these, and the compiler's warning is often false. So a variable that it
//! names is given two different starting values, which must lead to different outcomes.

use anyhow::Result;
use itertools::Itertools;
use tree_sitter::Node;
use turnwise_core::text;

use super::rerun;
use crate::Program;
use crate::Wording;
use crate::locate::Location;
use crate::session::{Session, Trial};
use crate::source::reach::{self, Harmless};
use crate::source::syntax::line_of;
use crate::source::{Edit, Source};

/// Each costs two builds.
const MOST_SUSPECTS: usize = 2;
/// The second is true as a `bool`, and far outside any board.
const STARTING_VALUES: [&str; 2] = [" = 0", " = 1000003"];

pub(super) fn locate(
    session: &Session,
    program: &Program,
    source: &Source,
    failure: &Trial,
) -> Result<Option<Location>> {
    // Another starting value is a change of ours, and could take the program anywhere.
    let Ok(Harmless { source, .. }) = &reach::harmless(source) else { return Ok(None) };
    let warnings = program.build_log.lines().filter_map(|line| warned_of(line, source));
    for variable in warnings.unique_by(Node::id).take(MOST_SUSPECTS) {
        if decides_outcome(session, program, source, variable, failure)? {
            let (name, line) = (source.text_of(variable), line_of(variable));
            let heading = Wording::of(text!("undefined-here"));
            let evidence = Wording::of(text!("read-before-set", name));
            return Ok(Some(Location::new(source, line, heading, vec![evidence])));
        }
    }
    Ok(None)
}

fn decides_outcome(
    session: &Session,
    program: &Program,
    source: &Source,
    variable: Node,
    failure: &Trial,
) -> Result<bool> {
    let mut outcomes = Vec::new();
    for value in STARTING_VALUES.into_iter().take_while(|_| !session.is_out_of_time()) {
        let copy = source.edited(vec![Edit::insert(variable.end_byte(), value)]);
        let Some(copy) = program.changed(&copy)? else { return Ok(false) };
        // A program that varies for another reason would differ too.
        match (rerun(session, &copy, failure)?, rerun(session, &copy, failure)?) {
            (Some(run), Some(again)) if run.is_like(&again) => outcomes.push(run),
            _ => return Ok(false),
        }
    }
    Ok(matches!(&outcomes[..], [one, other] if !one.is_like(other)))
}

/// The name, in its declaration, of the variable that a line of the compiler's warns of.
fn warned_of<'a>(line: &str, source: &'a Source) -> Option<Node<'a>> {
    let (place, warning) = line.split_once(": warning: ")?;
    let name =
        warning.split(['‘', '’', '\'']).nth(1).filter(|_| warning.ends_with("uninitialized]"))?;
    let is_bare = |node: &Node| {
        node.kind() == "identifier" && node.parent().is_some_and(|it| it.kind() == "declaration")
    };
    let candidates = source.nodes().filter(|it| source.text_of(*it) == name).filter(is_bare);
    let number = place.strip_prefix(&source.name).and_then(|it| it.split(':').nth(1)?.parse().ok());
    // After inlining, the warning may be about a line of the library's.
    let used_on = number.unwrap_or(usize::MAX);
    let local = candidates.filter(|it| source.function_at(line_of(*it)).is_some());
    local.filter(|it| it.start_position().row < used_on).last()
}
