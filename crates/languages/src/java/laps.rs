//! Gives loops the counters of `harness/TurnwiseLaps.java`.

use tree_sitter::Node;

use crate::laps::{Laps, braced};
use crate::source::{Edit, Source};

const COUNTER: &str = include_str!("harness/TurnwiseLaps.java");

pub(super) struct JavaLaps;

impl Laps for JavaLaps {
    fn counter(
        &self,
        _: &Source,
        node: Node,
        ancestors: &[Node],
        arguments: &str,
    ) -> Option<Vec<Edit>> {
        let name = format!("turnwise{}", node.start_byte());
        let declaration = format!("TurnwiseLaps {name} = new TurnwiseLaps({arguments})");
        // `continue` needs its label on the loop itself.
        let labels = ancestors.iter().rev().take_while(|it| it.kind() == "labeled_statement");
        braced(node, *labels.last().unwrap_or(&node), &declaration, &format!("{name}.lap()"))
    }

    fn definition(&self, source: &Source) -> Edit {
        Edit::insert(source.text.len(), format!("\n{COUNTER}"))
    }
}
