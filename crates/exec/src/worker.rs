//! An interpreter that is started once and runs the program many times.

use std::io::{self, PipeWriter, Write};
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use turnwise_core::{Run, Stop, Wording, text};

use crate::platform::{Confinement, Process, Usage};
use crate::process::{self, Bounds, Watch};

const MARK: &str = "\0turnwise ";
const MOST_MARK_BYTES: usize = 80;

/// For each byte on its stdin, a worker runs the program once, and then ends its stdout with
/// `\0turnwise EXIT_CODE MICROSECONDS PEAK_BYTES\0`. Its command tells it where the input is.
pub struct Worker {
    process: Process,
    requests: PipeWriter,
}

impl Worker {
    /// Starts the interpreter, which then waits for the first request.
    pub fn start(command: Command, confinement: Option<Confinement>) -> Result<Self> {
        let (reader, requests) = io::pipe()?;
        Ok(Self { process: process::start(command, reader.into(), confinement)?, requests })
    }

    /// One run, and the worker unless that run was its end: it hit a limit, or the program exited.
    pub fn run(
        mut self,
        bounds: Bounds,
        stop: &Stop,
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<(Run, Option<Self>)> {
        // If the worker has died, the watch will see how.
        let _ = self.requests.write_all(b"\n");
        let mut watch = Watch::of_later_run(bounds);
        let mut outcome = None;
        watch.follow(&mut self.process, stop, is_abandoned, |stdout| {
            outcome = outcome_in(&String::from_utf8_lossy(&stdout.last(MOST_MARK_BYTES)));
            outcome.is_some()
        })?;
        let Some((exit_code, usage)) = outcome else {
            return Ok((watch.finish(self.process)?, None));
        };
        let crash = (exit_code != 0).then(|| Wording::of(text!("exit-code", code = exit_code)));
        let mut run = watch.into_run(Some(exit_code), crash, usage);
        run.stdout.truncate(run.stdout.rfind(MARK).unwrap_or(run.stdout.len()));
        Ok((run, Some(self)))
    }
}

fn outcome_in(stdout: &str) -> Option<(i32, Usage)> {
    let mut numbers = stdout.strip_suffix('\0')?.rsplit_once(MARK)?.1.split(' ');
    let exit_code = numbers.next()?.parse().ok()?;
    let time = Duration::from_micros(numbers.next()?.parse().ok()?);
    Some((
        exit_code,
        Usage { time, memory_bytes: numbers.next()?.parse().ok()?, ..Usage::default() },
    ))
}
