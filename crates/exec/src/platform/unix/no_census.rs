//! Stands in for `census.rs` where there is no `/proc`. A run is measured only when it has ended,
//! and a process that leaves its group is lost from sight.

use rustix::process::Pid;

use super::runs::Descendant;
use crate::platform::Usage;

#[derive(Clone, Copy)]
pub(super) struct Mark;

impl Mark {
    pub(super) fn new() -> Self {
        Self
    }

    pub(super) fn apply(self) {}

    pub(super) fn kill_command(self) -> String {
        String::new()
    }

    pub(super) fn children_of(self, _parent: Pid) -> Vec<Descendant> {
        Vec::new()
    }
}

/// Idle, because only the wall clock can end an endless run here.
pub(super) fn usage_of_group(_group: Pid) -> Usage {
    Usage { is_idle: true, ..Usage::default() }
}

pub(super) fn own_peak_bytes() -> Option<u64> {
    None
}
