//! All the runs in progress, and the processes that have escaped from them.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError, RwLock};
use std::time::{Duration, Instant};

use rustix::process::{self as sys, Pid, Signal, WaitOptions};

use super::census::Mark;
use super::watchdog::Watchdog;

const SWEEP_EVERY: Duration = Duration::from_millis(250);

/// Set once this process supervises.
static MARK: OnceLock<Mark> = OnceLock::new();
static RUNS: Mutex<Runs> = Mutex::new(Runs { groups: Vec::new(), watchdog: None });
/// Shared while a child is started but not yet in [`RUNS`], so that a sweep cannot take it for a
/// stray, nor a suspension miss it. It holds the time of the last sweep.
static STARTING: RwLock<Option<Instant>> = RwLock::new(None);
/// Goes up as a suspension begins and as it ends, so it is odd during one.
static SUSPENSION_EDGES: AtomicU64 = AtomicU64::new(0);

struct Runs {
    groups: Vec<Pid>,
    watchdog: Option<Watchdog>,
}

pub(super) struct Descendant {
    pub(super) pid: Pid,
    pub(super) group: Pid,
}

fn runs() -> MutexGuard<'static, Runs> {
    RUNS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn change_groups(change: impl FnOnce(&mut Vec<Pid>)) {
    let Runs { groups, watchdog } = &mut *runs();
    change(groups);
    if let Some(watchdog) = watchdog {
        watchdog.guard(groups);
    }
}

pub(super) fn supervise() {
    MARK.get_or_init(|| {
        let mark = Mark::new();
        // A system without a shell can still judge.
        runs().watchdog = Watchdog::start(mark).ok();
        mark.apply();
        mark
    });
}

/// Starts a run, as the leader of a new group.
pub(super) fn start(command: &mut Command) -> io::Result<Child> {
    let _starting = STARTING.read();
    let child = command.process_group(0).spawn()?;
    change_groups(|groups| groups.push(Pid::from_child(&child)));
    Ok(child)
}

/// Takes note that a run has been killed and reaped.
pub(super) fn forget(leader: Pid) {
    change_groups(|groups| groups.retain(|&group| group != leader));
    if STARTING.read().is_ok_and(|last| last.is_none_or(|last| last.elapsed() > SWEEP_EVERY)) {
        sweep();
    }
}

/// Kills the orphans that this process has adopted from its runs. Theirs are adopted in turn.
pub fn sweep() {
    let mut last_sweep = STARTING.write().unwrap_or_else(PoisonError::into_inner);
    loop {
        let running = runs().groups.clone();
        let killed: Vec<Pid> = children_of(sys::getpid())
            .into_iter()
            .filter(|child| !running.contains(&child.group) && !running.contains(&child.pid))
            .map(|stray| stray.pid)
            .filter(|&stray| sys::kill_process(stray, Signal::KILL).is_ok())
            .collect();
        if killed.is_empty() {
            break;
        }
        for stray in killed {
            let _ = sys::waitpid(Some(stray), WaitOptions::empty());
        }
    }
    *last_sweep = Some(Instant::now());
}

fn children_of(parent: Pid) -> Vec<Descendant> {
    MARK.get().map(|mark| mark.children_of(parent)).unwrap_or_default()
}

/// Keeps every program stopped for as long as `wait` takes.
pub(super) fn suspend_during(wait: impl FnOnce()) {
    let _no_start = STARTING.write();
    SUSPENSION_EDGES.fetch_add(1, Ordering::SeqCst);
    let groups = runs().groups.clone();
    // Sending a signal fails only when its process has ended.
    for &group in &groups {
        let _ = sys::kill_process_group(group, Signal::STOP);
    }
    let descendants = stop_descendants(sys::getpid());
    wait();
    for group in groups {
        let _ = sys::kill_process_group(group, Signal::CONT);
    }
    for descendant in descendants {
        let _ = sys::kill_process(descendant, Signal::CONT);
    }
    SUSPENSION_EDGES.fetch_add(1, Ordering::SeqCst);
}

/// Reaches those that have left their group. Parents stop first, so that they start no more.
fn stop_descendants(parent: Pid) -> Vec<Pid> {
    let mut stopped = Vec::new();
    for child in children_of(parent) {
        let _ = sys::kill_process(child.pid, Signal::STOP);
        stopped.push(child.pid);
        stopped.extend(stop_descendants(child.pid));
    }
    stopped
}

/// Tells one run of the suspensions that it has been through.
pub(super) struct Suspensions {
    edges_seen: u64,
}

impl Suspensions {
    pub(super) fn from_now() -> Self {
        Self { edges_seen: SUSPENSION_EDGES.load(Ordering::SeqCst) }
    }

    pub(super) fn any_since_last_asked(&mut self) -> bool {
        let before = std::mem::replace(self, Self::from_now());
        self.edges_seen != before.edges_seen || self.edges_seen % 2 == 1
    }
}
