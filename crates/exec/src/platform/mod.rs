//! Everything that differs between systems, and the only `unsafe` of the workspace.
//!
//! Each system provides the public functions below, and these:
//!
//! - `Process`: a child and all that it starts. `spawn` starts it, confined as far as the system
//!   can; `wait` collects output for a short while and says whether it has ended; `usage` measures
//!   it while it runs; `finish` kills whatever is left and returns how it ended. Dropping it kills
//!   it too.
//! - `describe`: a failed exit in words.
//! - `supervise`: ties the programs' fate to this process's, and calls a function on Ctrl-C.

#![allow(
    unsafe_code,
    reason = "resource usage, signal actions and job objects have no safe interface"
)]

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::path::Path;
use std::time::Duration;

#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub(crate) use system::{Process, describe, supervise};
pub use system::{confines_programs, narrow, shell, sweep, visual_studio};

/// The step in which CPU time is counted, where that is coarse.
pub const CLOCK_TICK: Duration = Duration::from_millis(if cfg!(windows) { 16 } else { 0 });

/// The folder outside which a process, and all that it starts, may write and remove nothing.
#[derive(Clone, Copy)]
pub struct Confinement<'a> {
    /// That folder.
    pub folder: &'a Path,
    /// Whether its logic is ours and not the learner's. It then may start no other program either.
    pub is_changed: bool,
}

/// What a program has used.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    pub(crate) time: Duration,
    pub(crate) memory_bytes: u64,
    /// Whether none of its threads is running, or waiting for a core or the disk. A run that
    /// Ctrl-Z has stopped since it was last measured is not idle.
    pub(crate) is_idle: bool,
}

impl Usage {
    /// The most of each amount, and the state of `other`, which is the later one.
    pub(crate) fn max(self, other: Self) -> Self {
        Self {
            time: self.time.max(other.time),
            memory_bytes: self.memory_bytes.max(other.memory_bytes),
            is_idle: other.is_idle,
        }
    }
}
