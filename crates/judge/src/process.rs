//! Runs one process within limits.

use std::fmt;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::capture::Capture;
use crate::platform::{self, Process, Usage};
use crate::{Ending, Run};

/// How soon Ctrl-C and the wall clock are noticed.
const TICK: Duration = Duration::from_millis(10);
/// Measuring a running process is dearer, and most end before it is first needed.
const MEASURE_EVERY: Duration = Duration::from_millis(40);
const MOST_STDOUT: usize = 1 << 20;
/// Judges ignore stderr, so only an endless stream counts against a program.
const MOST_STDERR: usize = 256 << 20;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes this process answer for the programs that it starts. Call it once, and only from a
/// process that starts no others.
///
/// Ctrl-C and termination signals then end a check with [`Interrupted`], so that its programs are
/// killed and its files removed. On Linux, processes that leave their group are killed too.
pub fn supervise() -> Result<()> {
    platform::supervise();
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
        .context("cannot watch for Ctrl-C")
}

/// The error with which a check ends after Ctrl-C.
#[derive(Debug)]
#[non_exhaustive]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

pub(crate) fn ensure_not_interrupted() -> Result<(), Interrupted> {
    if INTERRUPTED.load(Ordering::Relaxed) { Err(Interrupted) } else { Ok(()) }
}

#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub(crate) time: Duration,
    pub(crate) memory_bytes: u64,
    /// How much of the start of stderr is kept.
    pub(crate) stderr_bytes: usize,
}

/// Runs a command to its end or to a limit, and leaves none of its processes behind. An error in
/// starting it is an [`std::io::Error`].
pub(crate) fn execute(
    mut command: Command,
    stdin: Stdio,
    bounds: Bounds,
    is_abandoned: &dyn Fn() -> bool,
) -> Result<Run> {
    ensure_not_interrupted()?;
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = Process::spawn(command)?;
    let mut streams = [Capture::new(MOST_STDOUT), Capture::new(bounds.stderr_bytes)];
    let exceeded = |usage: Usage, [stdout, stderr]: &[Capture; 2]| {
        [
            (stdout.total() > MOST_STDOUT || stderr.total() > MOST_STDERR, Ending::Flooded),
            (usage.memory_bytes > bounds.memory_bytes, Ending::OutOfMemory),
            (usage.time > bounds.time, Ending::OutOfTime),
        ]
        .into_iter()
        .find_map(|(is_exceeded, ending)| is_exceeded.then_some(ending))
    };

    let start = Instant::now();
    let (mut usage, mut measured) = (Usage::default(), start);
    let mut stopped = None;
    while stopped.is_none() && !process.wait(TICK, &mut streams)? {
        ensure_not_interrupted()?;
        if measured.elapsed() > MEASURE_EVERY {
            (usage, measured) = (usage.max(process.usage()), Instant::now());
        }
        let is_stalled =
            start.elapsed() > 2 * bounds.time + Duration::from_secs(1) || is_abandoned();
        stopped = exceeded(usage, &streams).or(is_stalled.then_some(Ending::Stalled));
    }

    let (status, last_usage) = process.finish(&mut streams)?;
    let usage = usage.max(last_usage);
    let crashed = || (!status.success()).then(|| Ending::Crashed(platform::describe(status)));
    let ending =
        stopped.or_else(|| exceeded(usage, &streams)).or_else(crashed).unwrap_or(Ending::Finished);
    let [stdout, stderr] = streams.map(Capture::into_text);
    Ok(Run { ending, stdout, stderr, time: usage.time })
}
