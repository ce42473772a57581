//! The processes that are running, as Linux shows them in `/proc`.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use procfs::process::{LimitValue, ProcState, Process, Stat};
use rustix::process::{self as sys, Pid, Resource, Rlimit};

use super::runs::Descendant;
use crate::platform::Usage;

/// Tells what this process has started, however indirectly, from what it has inherited.
///
/// Parents, groups and sessions cannot: an orphan may have lost all three. So the mark is a random
/// limit on file locks, which every child inherits and which Linux does not enforce.
#[derive(Clone, Copy)]
pub(super) struct Mark(u64);

impl Mark {
    pub(super) fn new() -> Self {
        Self(RandomState::new().hash_one(std::process::id()) >> 2)
    }

    /// Marks every process that is started from now on, and adopts those that lose their parent.
    /// A system that refuses leaves only the groups to go by, which is no error.
    pub(super) fn apply(self) {
        let limit = Rlimit { current: Some(self.0), ..sys::getrlimit(Resource::Locks) };
        if sys::setrlimit(Resource::Locks, limit).is_ok() {
            let _ = sys::set_child_subreaper(Some(sys::getpid()));
        }
    }

    /// A shell command that kills every marked process.
    pub(super) fn kill_command(self) -> String {
        let files = format!("command -p grep -ls '^Max file locks *{} ' */limits", self.0);
        format!(r#"cd /proc && for file in $({files}); do kill -s KILL "${{file%/*}}"; done"#)
    }

    /// The marked children of a process, adopted ones included.
    pub(super) fn children_of(self, parent: Pid) -> Vec<Descendant> {
        let child = |process: Process| {
            let stat = process.stat().ok().filter(|stat| stat.ppid == parent.as_raw_pid())?;
            let limit = process.limits().ok()?.max_file_locks.soft_limit;
            matches!(limit, LimitValue::Value(limit) if limit == self.0).then_some(Descendant {
                pid: Pid::from_raw(stat.pid)?,
                group: Pid::from_raw(stat.pgrp)?,
            })
        };
        processes().filter_map(child).collect()
    }
}

pub(super) fn usage_of_group(group: Pid) -> Usage {
    // Asking for a process's group is much cheaper than reading its `stat`.
    // SAFETY: `getpgid` takes and returns plain numbers. That of rustix cannot return the group 0
    // of kernel threads.
    let is_member = |process: &Process| unsafe { libc::getpgid(process.pid) } == group.as_raw_pid();
    let (mut ticks, mut pages, mut is_idle) = (0, 0, true);
    for member in processes().filter(is_member) {
        let Ok(stat) = member.stat() else { continue };
        ticks += stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
        pages += stat.rss;
        is_idle = is_idle && !has_busy_thread(&member, &stat);
    }
    Usage {
        time: Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()),
        memory_bytes: pages * procfs::page_size(),
        is_idle,
    }
}

/// A process's own `stat` has the state of its main thread only.
fn has_busy_thread(process: &Process, stat: &Stat) -> bool {
    let is_busy = |stat: &Stat| matches!(stat.state(), Ok(ProcState::Running | ProcState::Waiting));
    let threads = || process.tasks().into_iter().flatten().flatten();
    is_busy(stat)
        || (stat.num_threads > 1
            && threads().any(|thread| thread.stat().is_ok_and(|stat| is_busy(&stat))))
}

/// The most memory that this process has held.
pub(super) fn own_peak_bytes() -> Option<u64> {
    Some(Process::myself().ok()?.status().ok()?.vmhwm? << 10)
}

fn processes() -> impl Iterator<Item = Process> {
    procfs::process::all_processes().into_iter().flatten().flatten()
}
