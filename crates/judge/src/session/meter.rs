//! What a check has spent, over all its sessions, and how its time is shared out.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::time::{Duration, Instant};

use anyhow::Result;
use rayon::{ThreadPool, ThreadPoolBuilder};
use turnwise_core::Run;

use crate::options::{Options, Phase};
use crate::subject::{Request, Subject};
use crate::verdict::LEEWAY;

/// Kept free before the deadline, for the last runs and the report.
const MARGIN: Duration = Duration::from_secs(2);
/// Inputs of growing size get this much of the time before the limits have their turn.
const GROWING_SHARE: f32 = 0.25;
/// Those that AC does not need leave the rest to what it does need after the search.
const OPTIONAL_SHARE: f32 = 0.65;

pub(crate) struct Meter<'a> {
    pub(crate) options: &'a Options<'a>,
    /// Its own threads, so that another check does not take its jobs.
    pub(crate) jobs: ThreadPool,
    start: Instant,
    time_limit: Duration,
    starts: AtomicUsize,
    microseconds: AtomicU64,
    trusts_workers: AtomicBool,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(subject: &dyn Subject, options: &'a Options) -> Result<Self> {
        let traits = subject.traits();
        Ok(Self {
            options,
            jobs: ThreadPoolBuilder::new().num_threads(options.jobs.get()).build()?,
            start: Instant::now(),
            time_limit: traits.time_limit,
            starts: AtomicUsize::new(0),
            microseconds: AtomicU64::new(0),
            trusts_workers: AtomicBool::new(traits.has_worker),
        })
    }

    pub(crate) fn run(
        &self,
        subject: &dyn Subject,
        phase: Phase,
        request: &Request,
    ) -> Result<Run> {
        self.options.stop.check()?;
        (self.options.progress)(phase, self.starts.fetch_add(1, Relaxed) + 1);
        let run = subject.run(request)?;
        tracing::trace!(?phase, bytes = request.input.len(), ending = ?run.ending, time = ?run.time, "ran");
        self.microseconds.fetch_add(run.time.as_micros() as u64, Relaxed);
        Ok(run)
    }

    pub(crate) fn runs(&self) -> usize {
        self.starts.load(Relaxed)
    }

    pub(crate) fn time_limit(&self) -> Duration {
        self.time_limit
    }

    pub(crate) fn trusts_workers(&self) -> bool {
        self.trusts_workers.load(Relaxed)
    }

    /// For a program that has behaved otherwise in a worker than in a fresh process.
    pub(crate) fn distrust_workers(&self) {
        self.trusts_workers.store(false, Relaxed);
    }

    pub(crate) fn growing_ends(&self) -> Option<Instant> {
        self.after(GROWING_SHARE)
    }

    pub(crate) fn optional_ends(&self) -> Option<Instant> {
        self.after(OPTIONAL_SHARE)
    }

    fn after(&self, share: f32) -> Option<Instant> {
        Some(self.start + (self.work_ends()? - self.start).mul_f32(share))
    }

    pub(crate) fn work_ends(&self) -> Option<Instant> {
        let whole = self.options.stop.deadline?.saturating_duration_since(self.start);
        Some(self.start + whole.saturating_sub(MARGIN).max(whole / 2))
    }

    pub(crate) fn program_time(&self) -> Duration {
        Duration::from_micros(self.microseconds.load(Relaxed))
    }

    /// One part in so many of the check's time, for a task that does better with more. What the
    /// second run of a slow input may need is no part of that time.
    pub(crate) fn part(&self, one_in: u32, least: Duration) -> Duration {
        let whole = self.options.stop.deadline.map(|it| it.saturating_duration_since(self.start));
        least.max(whole.unwrap_or_default().saturating_sub(LEEWAY * self.time_limit) / one_in)
    }
}
