//! Right values on the wrong lines, which some judges reject.

use std::sync::Arc;

use turnwise_core::same_tokens;

use crate::format::View;
use crate::session::{Session, Trial};

/// The smallest tested input on which the program was right but for its line breaks.
pub(crate) fn first_fault(session: &Session) -> Option<Arc<Trial>> {
    let is_whole = |trial: &&Arc<Trial>| trial.passed() && trial.view == View::PLAIN;
    let passed = session.record().iter().filter(is_whole);
    let faults = passed.filter(|trial| is_misplaced(&trial.run.stdout, &trial.expected));
    let tested = faults.filter(|trial| trial.input.untested().is_none());
    tested.min_by_key(|trial| trial.input.size()).cloned()
}

/// Spaces within a line, and blank lines at the end, are free.
fn is_misplaced(output: &str, answer: &str) -> bool {
    let lengths = |text: &str| -> Vec<usize> {
        text.trim_end().lines().map(|line| line.split_ascii_whitespace().count()).collect()
    };
    same_tokens(output, answer) && lengths(output) != lengths(answer)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_line_breaks_count() {
        let is_fault = |output| is_misplaced(output, "4\n2 3");
        assert!(["4 2 3\n", "4\n2\n3\n", "\n4\n2 3\n", "4\n\n2 3\n"].into_iter().all(is_fault));
        assert!(!["4\n2 3", "4 \r\n2  3 \r\n\r\n", "4\n2 9 9\n"].into_iter().any(is_fault));
    }
}
