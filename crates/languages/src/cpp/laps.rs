//! Gives loops the counters of `harness/turnwise_laps.h`.

use tree_sitter::Node;

use crate::laps::{Laps, braced};
use crate::source::{Edit, Source};

const COUNTER: &str = include_str!("harness/turnwise_laps.h");

pub(super) struct CppLaps;

impl Laps for CppLaps {
    fn counter(&self, _: &Source, node: Node, _: &[Node], arguments: &str) -> Option<Vec<Edit>> {
        let name = format!("turnwise{}", node.start_byte());
        let declaration = format!("struct turnwise_laps {name} = {{{arguments}}}");
        braced(node, node, &declaration, &format!("turnwise_lap(&{name})"))
    }

    fn definition(&self, _: &Source) -> Edit {
        Edit::insert(0, COUNTER)
    }
}
