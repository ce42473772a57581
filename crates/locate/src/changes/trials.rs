//! Runs changed copies of a program on a few cases.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use rayon::iter::{ParallelBridge, ParallelIterator};
use turnwise_core::text;
use turnwise_judge::{Session, Trial};
use turnwise_languages::{Bench, Case, Change, Harmless};

use crate::cases::Cases;
use crate::method::{Attempt, Miss, Scene};

/// A job takes a moment to start, and cannot be told to stop once a repair is found.
const CHANGES_IN_JOB: usize = 250;

/// The unchanged program is tried on so many failing and so many passing cases.
const SAMPLES: usize = 5;
const SAMPLES_TIME: Duration = Duration::from_secs(3);
/// No further build of a bench is begun after this.
const BUILDS_TIME: Duration = Duration::from_secs(60);

pub(super) struct Trials<'a> {
    bench: Box<dyn Bench>,
    session: &'a Session<'a>,
}

/// How a change fared.
pub(crate) struct Outcome {
    pub(crate) change: Change,
    /// How many cases it was tried on that the program fails, and how many of those it passed.
    pub(crate) failing: usize,
    pub(crate) mended: usize,
    /// How many different answers the mended cases have.
    pub(crate) answers: usize,
    /// How many it was tried on that the program passes, and how many of those it failed.
    pub(crate) passing: usize,
    pub(crate) broken: usize,
}

impl Outcome {
    pub(crate) fn misses(&self) -> usize {
        self.failing - self.mended + self.broken
    }

    /// Breaking an input tells more against a change than mending one tells for it.
    pub(crate) fn gain(&self) -> isize {
        self.mended.cast_signed() - 2 * self.broken.cast_signed()
    }
}

impl<'a> Trials<'a> {
    /// Gives a reason where changes cannot be tried, or where even the unchanged program would fare
    /// otherwise in a trial: an unoptimised build may hide undefined behaviour, for one.
    pub(super) fn new(
        scene: &Scene<'a>,
        copy: &Harmless,
        changes: &[&Change],
        cases: &Cases,
    ) -> Attempt<Self> {
        let session = scene.session;
        if session.view().reads_end {
            return Err(Miss::told(text!("no-line-before-warning")));
        } else if session.is_out_of_time() {
            return Err(Miss::told(text!("no-changes-in-time")));
        }
        let bench = scene.program.bench(copy, changes, session.within(BUILDS_TIME))?;
        let trials = Self { bench: bench.ok_or(Miss::told(text!("no-changes-built")))?, session };

        let samples =
            [&cases.failing, &cases.passing].into_iter().flat_map(|it| it.iter().take(SAMPLES));
        let samples = [cases.shown].into_iter().chain(samples.copied()).collect_vec();
        let until = session.within(session.part_of_time(10, SAMPLES_TIME));
        let results =
            trials.bench.results(&[&Change::NONE], &trials.cases(&samples), None, until)?;
        let is_alike = results == [samples.iter().map(|it| it.passed()).collect_vec()];
        if is_alike { Ok(trials) } else { Err(Miss::told(text!("no-changes-alike"))) }
    }

    /// The changes that pass any case, in order. With `most_misses`, they must pass the first, and no
    /// more are begun once one has missed no case.
    pub(super) fn run(
        &self,
        changes: &[&Change],
        trials: &[&Trial],
        most_misses: Option<usize>,
        until: Instant,
    ) -> Result<Vec<Outcome>> {
        let (cases, is_done) = (self.cases(trials), AtomicBool::new(false));
        let run_job = |(index, mut chunk): (usize, &[&Change])| {
            let mut outcomes = Vec::new();
            while !chunk.is_empty() && Instant::now() < until {
                let results = self.bench.results(chunk, &cases, most_misses, until)?;
                let useful =
                    chunk.iter().zip(&results).filter(|(_, passes)| passes.contains(&true));
                outcomes.extend(useful.map(|(change, passes)| outcome(change, trials, passes)));
                let mends_all =
                    |passes: &Vec<bool>| passes.len() == cases.len() && !passes.contains(&false);
                is_done.fetch_or(most_misses.is_some() && results.iter().any(mends_all), Relaxed);
                // The change after the last result brought the script down.
                chunk = chunk.get(results.len() + 1..).unwrap_or_default();
            }
            Ok((index, outcomes))
        };
        let size =
            changes.len().div_ceil(self.session.options().jobs.get()).clamp(1, CHANGES_IN_JOB);
        let jobs = changes.chunks(size).enumerate().take_while(|_| !is_done.load(Relaxed));
        let done: Result<BTreeMap<_, _>> =
            self.session.on_jobs(|| jobs.par_bridge().map(run_job).collect());
        Ok(done?.into_values().flatten().collect())
    }

    fn cases(&self, trials: &[&Trial]) -> Vec<Case> {
        let view = self.session.view();
        let case = |trial: &&Trial| Case {
            stdin: view.stdin(&trial.input),
            answer: view.stdout(&trial.expected),
            usual: trial.run.time,
        };
        trials.iter().map(case).collect()
    }
}

fn outcome(change: &Change, cases: &[&Trial], passes: &[bool]) -> Outcome {
    let count = |wanted: fn(bool, bool) -> bool| {
        cases.iter().zip(passes).filter(|(case, passes)| wanted(case.passed(), **passes)).count()
    };
    let mended = cases.iter().zip(passes).filter(|(case, passes)| !case.passed() && **passes);
    Outcome {
        change: change.clone(),
        answers: mended.map(|(case, _)| &case.expected).unique().count(),
        failing: count(|before, _| !before),
        mended: count(|before, after| !before && after),
        passing: count(|before, _| before),
        broken: count(|before, after| before && !after),
    }
}
