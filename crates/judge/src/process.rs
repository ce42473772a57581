//! Runs one process within limits.

use std::fmt;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use turnwise_core::text;

use crate::capture::Capture;
use crate::platform::{self, Confinement, Process, Usage};
use crate::{Ending, Run, Wording};

/// How soon Ctrl-C and the wall clock are noticed.
const TICK: Duration = Duration::from_millis(10);
/// Measuring a running process is dearer, and most end before it is first needed.
const MEASURE_EVERY: Duration = Duration::from_millis(40);
/// A program may sleep for its time limit, and this much more.
const SLEEP_ALLOWED: Duration = Duration::from_secs(1);
pub(crate) const MOST_STDOUT: usize = 1 << 20;
/// Judges ignore stderr, so only an endless stream counts against a program.
const MOST_STDERR: usize = 256 << 20;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes this process answer for the programs that it starts. Call it once, and start no
/// others afterwards.
///
/// Ctrl-C and termination signals then end a check with [`Interrupted`], so that its programs are
/// killed and its files removed. A signal that is already ignored stays so. Programs stop during
/// Ctrl-Z, and die with this process even if it is killed. On Linux all this also reaches
/// processes that leave their group, but never those that this process inherited.
pub fn supervise() -> Result<()> {
    platform::supervise(&INTERRUPTED).with_context(|| Wording::of(text!("cannot-supervise")))
}

/// The error with which a check ends after Ctrl-C.
#[derive(Debug)]
#[non_exhaustive]
pub struct Interrupted;

impl Interrupted {
    /// Fails once Ctrl-C has been pressed, for those who wait between checks.
    pub fn check() -> Result<(), Self> {
        ensure_not_interrupted()
    }
}

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

pub(crate) fn ensure_not_interrupted() -> Result<(), Interrupted> {
    if INTERRUPTED.load(Ordering::Relaxed) { Err(Interrupted) } else { Ok(()) }
}

/// Whether work that may last `until` then must stop now, for that or for Ctrl-C.
pub(crate) fn is_cut_off(until: Instant) -> bool {
    Instant::now() > until || ensure_not_interrupted().is_err()
}

/// The error with which a run or a build ends when the check's deadline cuts it off.
#[derive(Debug)]
pub(crate) struct PastDeadline;

impl PastDeadline {
    pub(crate) fn check(deadline: Option<Instant>) -> Result<(), Self> {
        if deadline.is_some_and(|deadline| Instant::now() > deadline) { Err(Self) } else { Ok(()) }
    }
}

impl fmt::Display for PastDeadline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("past the deadline")
    }
}

impl std::error::Error for PastDeadline {}

#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub(crate) time: Duration,
    pub(crate) memory_bytes: u64,
    /// How much of the start of stderr is kept.
    pub(crate) stderr_bytes: usize,
    /// A run that lasts beyond this has no outcome, and ends with [`PastDeadline`].
    pub(crate) deadline: Option<Instant>,
}

/// Runs a command to its end or to a limit, and leaves none of its processes behind. An error in
/// starting it is an [`std::io::Error`].
pub(crate) fn execute(
    command: Command,
    stdin: Stdio,
    confinement: Option<Confinement>,
    bounds: Bounds,
    is_abandoned: &dyn Fn() -> bool,
) -> Result<Run> {
    let mut process = start(command, stdin, confinement)?;
    let mut watch = Watch::new(bounds);
    watch.follow(&mut process, is_abandoned, |_| false)?;
    watch.finish(process)
}

pub(crate) fn start(
    mut command: Command,
    stdin: Stdio,
    confinement: Option<Confinement>,
) -> Result<Process> {
    ensure_not_interrupted()?;
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    Ok(Process::spawn(command, confinement)?)
}

/// What is known of one run so far.
pub(crate) struct Watch {
    bounds: Bounds,
    /// Stdout and stderr.
    streams: [Capture; 2],
    usage: Usage,
    /// The CPU time that earlier runs in the same process took. `None` until it is measured.
    earlier: Option<Duration>,
    stopped: Option<Ending>,
}

impl Watch {
    pub(crate) fn new(bounds: Bounds) -> Self {
        Self { earlier: Some(Duration::ZERO), ..Self::of_later_run(bounds) }
    }

    /// For a process that is already running. The run's first moments go uncounted.
    pub(crate) fn of_later_run(bounds: Bounds) -> Self {
        let streams = [Capture::new(MOST_STDOUT), Capture::new(bounds.stderr_bytes)];
        Self { bounds, streams, usage: Usage::default(), earlier: None, stopped: None }
    }

    /// Waits until the process ends, goes over a limit, or has printed what `is_done` looks for.
    pub(crate) fn follow(
        &mut self,
        process: &mut Process,
        is_abandoned: &dyn Fn() -> bool,
        mut is_done: impl FnMut(&Capture) -> bool,
    ) -> Result<()> {
        let (mut measured, mut asleep) = (Instant::now(), Duration::ZERO);
        while self.stopped.is_none() && !process.wait(TICK, &mut self.streams)? {
            ensure_not_interrupted()?;
            if is_done(&self.streams[0]) {
                return self.drain(process);
            }
            PastDeadline::check(self.bounds.deadline)?;
            if measured.elapsed() > MEASURE_EVERY {
                let usage = process.usage();
                // Time spent waiting for a core is no sleep, and nor is a pause of our own.
                if usage.is_idle {
                    asleep += measured.elapsed().min(2 * MEASURE_EVERY);
                }
                self.count(usage);
                measured = Instant::now();
            }
            let is_stalled = asleep > self.bounds.time + SLEEP_ALLOWED || is_abandoned();
            self.stopped = self.exceeded().or(is_stalled.then_some(Ending::Stalled));
        }
        Ok(())
    }

    /// Collects what a process that lives on has printed to stderr.
    fn drain(&mut self, process: &mut Process) -> Result<()> {
        loop {
            let before = self.streams[1].total();
            process.wait(Duration::ZERO, &mut self.streams)?;
            if self.streams[1].total() == before || self.exceeded().is_some() {
                return Ok(());
            }
        }
    }

    fn count(&mut self, mut usage: Usage) {
        usage.time = usage.time.saturating_sub(*self.earlier.get_or_insert(usage.time));
        self.usage = self.usage.max(usage);
    }

    fn exceeded(&self) -> Option<Ending> {
        let [stdout, stderr] = &self.streams;
        [
            (stdout.total() > MOST_STDOUT || stderr.total() > MOST_STDERR, Ending::Flooded),
            (self.usage.memory_bytes > self.bounds.memory_bytes, Ending::OutOfMemory),
            (self.usage.time > self.bounds.time, Ending::OutOfTime),
        ]
        .into_iter()
        .find_map(|(is_exceeded, ending)| is_exceeded.then_some(ending))
    }

    /// Kills what is left of the process.
    pub(crate) fn finish(mut self, process: Process) -> Result<Run> {
        let (status, usage) = process.finish(&mut self.streams)?;
        self.count(usage);
        Ok(self.into_run((!status.success()).then(|| platform::describe(status)), Usage::default()))
    }

    /// The run, given how it crashed, if it did, and what it says that it used.
    pub(crate) fn into_run(mut self, crash: Option<String>, usage: Usage) -> Run {
        self.usage = self.usage.max(usage);
        let overrun = self.stopped.take().or_else(|| self.exceeded());
        let ending = overrun.or(crash.map(Ending::Crashed)).unwrap_or(Ending::Finished);
        let [stdout, stderr] = self.streams.map(Capture::into_text);
        Run { ending, stdout, stderr, time: self.usage.time }
    }
}
