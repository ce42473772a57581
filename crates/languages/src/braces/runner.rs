//! Hands batches of runs to the harness of a lab.
//!
//! A harness finds its job in the input file, as numbers and words with white space between them:
//!
//! | Part | What it holds, with -1 for none |
//! |---|---|
//! | The watch | How many probes there are, `most_items`, `is_traced` and `lap` |
//! | Its probes | How many, and then each |
//! | Its names | How many, and then each |
//! | The runs | How many, and then for each its change, `most_laps`, the most steps, the most milliseconds, and the length of its input, which follows after one line break |
//!
//! A step is a lap of a loop or a call, and a visit counts as 100. Beside what a [`Recording`] is
//! read from, a harness writes the line `!STEPS` for each run that ends without a crash and within
//! its steps. It ends a run that has written 5 MiB, and starts no other once all together have, so
//! that nothing of stderr is lost.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::{Itertools, izip};
use turnwise_core::Ending;
use turnwise_judge::Request;

use crate::build::Executable;
use crate::changes::Change;
use crate::lab::{Case, Lab, Probe, Recording, Watch};

/// A changed program may take so many times the steps of the unchanged one, and some more.
const STEPS_FACTOR: u64 = 10;
const SPARE_STEPS: u64 = 200_000;
/// What the unchanged program is taken to need where it crashes or never ends.
const UNKNOWN_STEPS: u64 = 100_000;
/// The unchanged program may take this many, and one for each nanosecond that it usually takes.
const LEAST_OWN_STEPS: u64 = 20_000_000;
/// The clock only ends what counts no steps, such as a loop within a macro.
const LEAST_PATIENCE: Duration = Duration::from_millis(100);
const PATIENCE_FOR_STEP: Duration = Duration::from_nanos(200);
const TIME_TO_START: Duration = Duration::from_secs(1);
const END_OF_RUN: &str = "\u{1}.\n";
const STEPS_TAKEN: &str = "\u{1}!";

/// All of a case that decides how many steps it takes: its input, the lap and the most laps.
type Course = (String, Option<usize>, Option<usize>);

pub(super) struct Runner {
    copy: Executable,
    probes: Vec<Probe>,
    changes: HashSet<usize>,
    most_runs_in_batch: usize,
    usual_steps: Mutex<HashMap<Course, u64>>,
}

struct Order<'a> {
    change: usize,
    case: &'a Case,
    most_steps: u64,
}

impl<'a> Order<'a> {
    fn unchanged(case: &'a Case) -> Self {
        let most_steps = LEAST_OWN_STEPS.saturating_add(case.usual.as_nanos() as u64);
        Self { change: Change::NONE.id, case, most_steps }
    }

    fn patience(&self) -> Duration {
        LEAST_PATIENCE + PATIENCE_FOR_STEP * u32::try_from(self.most_steps).unwrap_or(u32::MAX)
    }
}

impl Runner {
    pub(super) fn new(
        copy: Executable,
        probes: Vec<Probe>,
        changes: HashSet<usize>,
        most_runs_in_batch: usize,
    ) -> Self {
        Self { copy, probes, changes, most_runs_in_batch, usual_steps: Mutex::default() }
    }

    fn usual_steps(&self) -> MutexGuard<'_, HashMap<Course, u64>> {
        self.usual_steps.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs the unchanged program on the cases that are new.
    fn measure<'a>(
        &self,
        watch: &Watch,
        cases: impl Iterator<Item = &'a Case>,
        until: Instant,
    ) -> Result<()> {
        let new = cases.filter(|case| !self.usual_steps().contains_key(&course(watch, case)));
        let orders = new.unique_by(|case| course(watch, case)).map(Order::unchanged).collect_vec();
        let blind = Watch { names: Some(Vec::new()), is_traced: false, ..watch.clone() };
        self.run(&blind, &orders, until, |order, _, steps| {
            self.usual_steps().insert(course(watch, order.case), steps.unwrap_or(UNKNOWN_STEPS));
        })
    }

    /// Gives `take` each order with its recording, and the steps that its run took if it said so.
    fn run(
        &self,
        watch: &Watch,
        orders: &[Order],
        until: Instant,
        mut take: impl FnMut(&Order, Recording, Option<u64>),
    ) -> Result<()> {
        let (mut waiting, is_abandoned) = (orders, &|| Instant::now() > until);
        while !waiting.is_empty() && !is_abandoned() {
            let batch = &waiting[..waiting.len().min(self.most_runs_in_batch)];
            let job = self.job(watch, batch);
            let run = self.copy.run_with(
                &Request {
                    whole_stderr: true,
                    may_be_warm: true,
                    patience: Some(TIME_TO_START + batch.iter().map(Order::patience).sum()),
                    is_abandoned,
                    ..Request::new(&job)
                },
                &[],
            )?;
            let (mut recordings, mut open) = Recording::read(&run.stderr);
            let is_finished = run.ending == Ending::Finished;
            // The run that was under way had the process to itself, or has taken it down.
            if (recordings.is_empty() || !is_finished) && !is_abandoned() {
                open.output = open.output.or(is_finished.then_some(run.stdout));
                recordings.push(open);
            }
            let steps = run
                .stderr
                .split(END_OF_RUN)
                .map(|lines| lines.rsplit_once(STEPS_TAKEN)?.1.lines().next()?.parse().ok());
            for (order, recording, steps) in izip!(batch, recordings, steps) {
                take(order, recording, steps);
                waiting = &waiting[1..];
            }
        }
        Ok(())
    }

    fn job(&self, watch: &Watch, orders: &[Order]) -> String {
        let or_none = |number: Option<usize>| number.map_or("-1".to_owned(), |it| it.to_string());
        let watched = watch.probes.iter().filter(|&&probe| probe < self.probes.len()).collect_vec();
        let head = [
            format!("{} {}", self.probes.len(), watch.most_items),
            format!("{} {}", u8::from(watch.is_traced), or_none(watch.lap)),
            format!("{} {}", watched.len(), watched.iter().join(" ")),
            or_none(watch.names.as_ref().map(Vec::len)),
            watch.names.iter().flatten().join(" "),
            orders.len().to_string(),
        ];
        let runs = orders.iter().map(|order @ Order { change, case, most_steps }| {
            let (laps, patience) = (or_none(case.most_laps), order.patience().as_millis());
            format!("{change} {laps} {most_steps} {patience} {}\n{}", case.stdin.len(), case.stdin)
        });
        head.into_iter().chain(runs).join("\n")
    }
}

fn course(watch: &Watch, case: &Case) -> Course {
    (case.stdin.clone(), watch.lap, case.most_laps)
}

impl Lab for Runner {
    fn probes(&self) -> &[Probe] {
        &self.probes
    }

    fn holds(&self, change: &Change) -> bool {
        change.id == Change::NONE.id || self.changes.contains(&change.id)
    }

    fn record(
        &self,
        watch: &Watch,
        runs: &[(&Change, &Case)],
        until: Instant,
        take: &mut dyn FnMut(Recording),
    ) -> Result<()> {
        let is_changed = |change: &Change| change.id != Change::NONE.id;
        self.measure(watch, runs.iter().filter(|it| is_changed(it.0)).map(|it| it.1), until)?;
        let orders = runs.iter().map_while(|&(change, case)| {
            if !is_changed(change) {
                return Some(Order::unchanged(case));
            }
            let usual = *self.usual_steps().get(&course(watch, case))?;
            Some(Order { change: change.id, case, most_steps: STEPS_FACTOR * usual + SPARE_STEPS })
        });
        self.run(watch, &orders.collect_vec(), until, |_, recording, _| take(recording))
    }
}
