//! Everything that differs between systems, and the only `unsafe` of the workspace.
//!
//! Each system provides the same items:
//!
//! - `Process`: a child and all that it starts. `spawn` starts it, confined as far as the system
//!   can; `wait` collects output for a short while and says whether it has ended; `usage` measures
//!   it while it runs; `finish` kills whatever is left and returns how it ended. Dropping it kills
//!   it too.
//! - `confines_programs`: whether even a learner's unchanged program cannot write elsewhere.
//! - `shell`: a command line as the user's shell would run it.
//! - `describe`: a failed exit in words.
//! - `supervise`: ties the programs' fate to this process's, and raises a flag on Ctrl-C.
//! - `sweep`: kills the processes that have escaped from a run.
//! - `narrow`: a path as a tool that knows only the system's code page can open it.
//! - `visual_studio`: the command that starts its compiler, if it is installed.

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
pub(crate) use unix::{
    Process, confines_programs, describe, narrow, shell, supervise, sweep, visual_studio,
};
#[cfg(windows)]
pub(crate) use windows::{
    Process, confines_programs, describe, narrow, shell, supervise, sweep, visual_studio,
};

/// What a program's `\n` comes out as.
pub(crate) const LINE_END: &str = if cfg!(windows) { "\r\n" } else { "\n" };

/// The step in which CPU time is counted, where that is coarse.
pub(crate) const CLOCK_TICK: Duration = Duration::from_millis(if cfg!(windows) { 16 } else { 0 });

/// The folder outside which a process, and all that it starts, may write and remove nothing.
#[derive(Clone, Copy)]
#[cfg_attr(all(unix, not(target_os = "linux")), expect(dead_code, reason = "nothing enforces it"))]
pub(crate) struct Confinement<'a> {
    pub(crate) folder: &'a Path,
    /// Whether its logic is ours and not the learner's. It then may start no other program either.
    pub(crate) is_changed: bool,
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
