//! Everything that differs between systems, and the only `unsafe` of the workspace.
//!
//! Each system provides the same items:
//!
//! - `Process`: a child and all that it starts. `spawn` starts it; `wait` collects output for a
//!   short while and says whether it has ended; `usage` measures it while it runs; `finish` kills
//!   whatever is left and returns how it ended. Dropping it kills it too.
//! - `shell`: a command line as the user's shell would run it.
//! - `describe`: a failed exit in words.
//! - `supervise` and `sweep`: adopt the processes that escape from a run, and kill them.

#![allow(unsafe_code, reason = "resource usage and job objects have no safe interface")]

#[cfg(unix)]
mod census;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::time::Duration;

#[cfg(unix)]
pub(crate) use unix::{Process, describe, shell, supervise, sweep};
#[cfg(windows)]
pub(crate) use windows::{Process, describe, shell, supervise, sweep};

/// What a program has used.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    pub(crate) time: Duration,
    pub(crate) memory_bytes: u64,
}

impl Usage {
    pub(crate) fn max(self, other: Self) -> Self {
        Self {
            time: self.time.max(other.time),
            memory_bytes: self.memory_bytes.max(other.memory_bytes),
        }
    }
}
