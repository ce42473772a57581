//! Finds the habits of local testing in a source, and makes copies without them.

mod files;
pub(crate) mod pasted;
pub(crate) mod prints;
#[cfg(test)]
mod tests;

use tree_sitter::Node;
use turnwise_judge::Habit;

use crate::source::{Edit, Mend, Source};
use prints::Print;

/// Where a language's programs open files and print.
pub(crate) trait Habits: Sync {
    /// The path that this node opens, and whether it does so for writing.
    fn opening<'a>(&self, source: &Source, node: Node<'a>) -> Option<(Node<'a>, bool)>;

    /// Edits with which the program reads stdin where it read something that has no path.
    fn other_inputs(&self, _source: &Source) -> Vec<Edit> {
        Vec::new()
    }

    /// The statements that print, in the order of the text.
    fn prints<'a>(&self, source: &'a Source) -> Vec<Print<'a>>;

    /// The text before and after a print with which two other statements run around it.
    fn around_print(&self, first: &str, last: &str) -> [String; 2] {
        [format!("{{ {first}; "), format!(" {last}; }}")]
    }

    /// An edit after which a print prints nothing. If its arguments [may act](prints::may_act), they
    /// must still be worked out.
    fn silencing(&self, source: &Source, print: Node) -> Edit;
}

/// A copy without the habit. `None` if the source does not show it.
pub(crate) fn without(habit: Habit, habits: &dyn Habits, source: &Source) -> Option<Mend> {
    match habit {
        Habit::InputFile => files::reading_input(habits, source),
        Habit::OutputFile => files::writing_output(habits, source),
        Habit::Prints(numbers) => prints::without(habits, source, numbers),
    }
}
