//! Where thousands of changes are tried without a build for each.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::change::Change;

/// An input on which changes are tried.
pub struct Case {
    /// All that the program is given.
    pub stdin: String,
    /// All that it must print.
    pub answer: String,
    /// The CPU time that the unchanged program took.
    pub usual: Duration,
}

/// Runs changed copies of one program.
pub trait Bench: Sync {
    /// Whether each change passed each case, as far as it was tried by `until`. Some changes may be
    /// missing from the end.
    ///
    /// With `most_misses`, a change is given up after more misses than that, or a miss on the first
    /// case.
    fn results(
        &self,
        changes: &[&Change],
        cases: &[Case],
        most_misses: Option<usize>,
        until: Instant,
    ) -> Result<Vec<Vec<bool>>>;
}
