//! Runs a program on many inputs, several at a time, as if it ran them one by one.
//!
//! Results are recorded in the inputs' order, and whatever ran ahead of the result that was
//! looked for is thrown away. So the record does not depend on the number of jobs.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Result;
use turnwise_core::{Instance, Text};

use crate::capture::Capture;
use crate::process::ensure_not_interrupted;
use crate::{Options, Phase, Report, Request, Run, Subject, Verdict};

const MOST_INPUTS_IN_BATCH: usize = 64;
const MOST_BYTES_IN_BATCH: usize = 1 << 20;
/// How much of each end of a program's output is remembered, beyond room for a long answer.
const KEPT_OUTPUT_BYTES: usize = 2 << 10;
/// Once the inputs on record take this much, large ones that pass are only counted.
const MOST_RECORDED_BYTES: usize = 2 << 20;
const SMALL_INPUT_BYTES: usize = 1 << 10;
const MOST_NEAR_MISSES: usize = 40;
/// Explaining stops after this many runs have hit a limit, because each takes seconds.
const MOST_OVERRUNS: usize = 4;

/// An input to try, and what to call it.
#[derive(Clone)]
pub(crate) struct Probe {
    pub(crate) name: String,
    pub(crate) input: Instance,
}

impl Probe {
    pub(crate) fn shrunk(input: Instance) -> Self {
        Self { name: "a shrunk input".to_owned(), input }
    }
}

/// A probe that was tried.
pub(crate) struct Trial {
    pub(crate) name: String,
    pub(crate) input: Instance,
    pub(crate) expected: String,
    pub(crate) run: Run,
    pub(crate) verdict: Verdict,
    phase: Phase,
    events: OnceLock<Vec<Text>>,
}

impl Trial {
    /// After Ctrl-C there are none, so that the check soon gets to where it stops.
    pub(crate) fn events(&self) -> &[Text] {
        self.events.get_or_init(|| {
            ensure_not_interrupted().map(|()| self.input.events()).unwrap_or_default()
        })
    }

    pub(crate) fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether it ended at a limit, and so says nothing about the program's rules.
    pub(crate) fn overran(&self) -> bool {
        !self.passed() && !self.verdict.is_explained()
    }
}

type Wanted<'a> = &'a (dyn Fn(&Trial) -> bool + Sync);

pub(crate) struct Session<'a> {
    pub(crate) subject: &'a dyn Subject,
    pub(crate) phase: Phase,
    /// Whether inputs that the judge does not seem to test are tried, or passed over.
    pub(crate) tries_untested: bool,
    options: &'a Options<'a>,
    record: Vec<Arc<Trial>>,
    by_fingerprint: HashMap<u64, Arc<Trial>>,
    recorded_bytes: usize,
    passed: HashSet<u64>,
    slowest: Option<(String, Duration)>,
    starts: AtomicUsize,
    microseconds: AtomicU64,
}

impl<'a> Session<'a> {
    pub(crate) fn new(subject: &'a dyn Subject, options: &'a Options) -> Self {
        Self {
            subject,
            phase: Phase::Suite,
            tries_untested: options.strict,
            options,
            record: Vec::new(),
            by_fingerprint: HashMap::new(),
            recorded_bytes: 0,
            passed: HashSet::new(),
            slowest: None,
            starts: AtomicUsize::new(0),
            microseconds: AtomicU64::new(0),
        }
    }

    /// The inputs tried so far, once each, in order.
    pub(crate) fn record(&self) -> &[Arc<Trial>] {
        &self.record
    }

    /// The record that clues are counted over. Of the many near copies of a failing input that
    /// passed while it was shrunk, it has only the last, which are the nearest misses.
    pub(crate) fn evidence(&self) -> Vec<&Trial> {
        let is_near_miss = |trial: &Trial| trial.passed() && trial.phase == Phase::Shrink;
        let judged = || self.record.iter().map(Arc::as_ref).filter(|trial| !trial.overran());
        let near_misses = judged().filter(|trial| is_near_miss(trial)).rev().take(MOST_NEAR_MISSES);
        judged().filter(|trial| !is_near_miss(trial)).chain(near_misses).collect()
    }

    pub(crate) fn has_tried(&self, input: &Instance) -> bool {
        self.by_fingerprint.contains_key(&fingerprint(input))
    }

    pub(crate) fn would_try(&self, input: &Instance) -> bool {
        self.tries_untested || input.untested().is_none()
    }

    pub(crate) fn is_out_of_patience(&self) -> bool {
        self.record.iter().filter(|trial| trial.overran()).count() >= MOST_OVERRUNS
    }

    pub(crate) fn try_all(&mut self, probes: impl IntoIterator<Item = Probe>) -> Result<()> {
        self.first(probes, &|_| false).map(drop)
    }

    /// Tries probes in order, up to the first whose trial is `wanted`, and returns that with its
    /// place among the probes. An input that was tried before is not run again.
    pub(crate) fn first(
        &mut self,
        probes: impl IntoIterator<Item = Probe>,
        wanted: Wanted,
    ) -> Result<Option<(usize, Arc<Trial>)>> {
        let mut probes = probes.into_iter().enumerate().fuse();
        let (mut batch, mut places) = (VecDeque::new(), VecDeque::new());
        let mut tried = 0;
        while !self.is_out_of_patience() {
            ensure_not_interrupted()?;
            // Batches grow, so that little is wasted when an early probe is the wanted one.
            let bytes = |batch: &VecDeque<Probe>| {
                batch.iter().map(|probe| probe.input.text().len()).sum::<usize>()
            };
            while batch.len() < (tried + 2).min(MOST_INPUTS_IN_BATCH)
                && bytes(&batch) < MOST_BYTES_IN_BATCH
            {
                let next = probes.find(|(_, probe)| self.would_try(&probe.input));
                let Some((place, probe)) = next else { break };
                batch.push_back(probe);
                places.push_back(place);
            }
            if batch.is_empty() {
                break;
            }
            for mut trial in self.run_batch(batch.make_contiguous(), wanted)? {
                let next = places.pop_front().zip(batch.pop_front());
                let (place, probe) = next.expect("a probe for each trial");
                // Other jobs may have slowed it down, so the verdict needs a second run, alone.
                if trial.verdict == Verdict::TimeLimit && !self.has_tried(&probe.input) {
                    trial = self.attempt(&probe, &|| false)?;
                }
                let trial = self.remember(trial);
                if wanted(&trial) {
                    return Ok(Some((place, trial)));
                }
                tried += 1;
            }
        }
        Ok(None)
    }

    /// The trials of the first probes, up to one that is wanted or that hit a limit.
    fn run_batch(&self, batch: &[Probe], wanted: Wanted) -> Result<Vec<Arc<Trial>>> {
        let results: Vec<OnceLock<Result<Arc<Trial>>>> =
            batch.iter().map(|_| OnceLock::new()).collect();
        let (next, last_needed) = (AtomicUsize::new(0), AtomicUsize::new(batch.len() - 1));
        let work = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for index in indices.take_while(|&index| index <= last_needed.load(Relaxed)) {
                let result = match self.by_fingerprint.get(&fingerprint(&batch[index].input)) {
                    Some(trial) => Ok(trial.clone()),
                    None => self.attempt(&batch[index], &|| index > last_needed.load(Relaxed)),
                };
                if result.as_ref().ok().is_none_or(|trial| trial.overran() || wanted(trial)) {
                    last_needed.fetch_min(index, Relaxed);
                }
                results[index].get_or_init(|| result);
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..self.options.jobs.get().min(batch.len()) {
                scope.spawn(work);
            }
            work();
        });
        results
            .into_iter()
            .take(last_needed.into_inner() + 1)
            .filter_map(OnceLock::into_inner)
            .collect()
    }

    fn attempt(&self, probe: &Probe, is_abandoned: &dyn Fn() -> bool) -> Result<Arc<Trial>> {
        let mut run = self.run(&Request { is_abandoned, ..Request::new(probe.input.text()) })?;
        let expected = probe.input.solve();
        let verdict = Verdict::of(&run, &expected);
        let mut kept = Capture::new(KEPT_OUTPUT_BYTES + 2 * expected.len());
        kept.push(run.stdout.as_bytes());
        run.stdout = kept.into_text();
        Ok(Arc::new(Trial {
            name: probe.name.clone(),
            input: probe.input.clone(),
            expected,
            run,
            verdict,
            phase: self.phase,
            events: OnceLock::new(),
        }))
    }

    /// A run that is counted but not recorded.
    pub(crate) fn run(&self, request: &Request) -> Result<Run> {
        (self.options.progress)(self.phase, self.starts.fetch_add(1, Relaxed) + 1);
        let run = self.subject.run(request)?;
        self.microseconds.fetch_add(run.time.as_micros() as u64, Relaxed);
        Ok(run)
    }

    fn remember(&mut self, trial: Arc<Trial>) -> Arc<Trial> {
        let (fingerprint, bytes) = (fingerprint(&trial.input), trial.input.text().len());
        if let Some(known) = self.by_fingerprint.get(&fingerprint) {
            return known.clone();
        }
        self.passed.extend(trial.passed().then_some(fingerprint));
        if self.slowest.as_ref().is_none_or(|(_, time)| trial.run.time > *time) {
            self.slowest = Some((trial.name.clone(), trial.run.time));
        }
        if !trial.passed()
            || bytes <= SMALL_INPUT_BYTES
            || self.recorded_bytes < MOST_RECORDED_BYTES
        {
            self.recorded_bytes += bytes;
            self.record.push(trial.clone());
            self.by_fingerprint.insert(fingerprint, trial.clone());
        }
        trial
    }

    /// Fills in the report's counts and times.
    pub(crate) fn account(&self, report: &mut Report) {
        report.runs = self.starts.load(Relaxed);
        report.passed = self.passed.len();
        report.program_time = Duration::from_micros(self.microseconds.load(Relaxed));
        report.slowest.clone_from(&self.slowest);
    }
}

fn fingerprint(input: &Instance) -> u64 {
    let mut hasher = DefaultHasher::new();
    input.text().hash(&mut hasher);
    hasher.finish()
}
