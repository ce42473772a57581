//! Runs a program on many inputs, several at a time, as if it ran them one by one.
//!
//! Results are recorded in the inputs' order, and whatever ran ahead of the result that was
//! looked for is thrown away. So the record does not depend on the number of jobs.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use rayon::iter::{ParallelBridge, ParallelIterator};
use turnwise_core::PastDeadline;

use super::{Session, Trial};
use crate::options::Phase;
use crate::probes::Probe;

const MOST_INPUTS_IN_BATCH: usize = 64;
const MOST_BYTES_IN_BATCH: usize = 1 << 20;

type Wanted<'a> = &'a (dyn Fn(&Trial) -> bool + Sync);

/// How far a series of probes was tried.
pub(crate) struct Scan {
    /// How many of them are done with.
    pub(crate) done: usize,
    /// The last one's trial, if it is the wanted one.
    pub(crate) found: Option<Arc<Trial>>,
}

impl Session<'_> {
    /// Puts a trial of each probe on record, as far as there is time.
    pub fn try_all(&mut self, probes: impl IntoIterator<Item = Probe>) -> Result<()> {
        self.first(probes, &|_| false).map(drop)
    }

    /// Tries probes in order, up to the first whose trial is `wanted`, and returns that with its
    /// place among the probes. An input that was tried before is not run again.
    pub(crate) fn first(
        &mut self,
        probes: impl IntoIterator<Item = Probe>,
        wanted: Wanted,
    ) -> Result<Option<(usize, Arc<Trial>)>> {
        let Scan { done, found } = self.scan(probes, wanted)?;
        Ok(found.map(|trial| (done - 1, trial)))
    }

    /// As [`first`](Self::first), and says how far it got.
    pub(crate) fn scan(
        &mut self,
        probes: impl IntoIterator<Item = Probe>,
        wanted: Wanted,
    ) -> Result<Scan> {
        let mut probes = probes.into_iter().enumerate().fuse();
        let (mut batch, mut places) = (VecDeque::new(), VecDeque::new());
        let (mut tried, mut drawn, mut done) = (0, 0, 0);
        // A batch ends with its slowest run, so slow inputs must share one to run side by side.
        let first_batch = if self.phase == Phase::Limits { 8 } else { 2 };
        while !self.is_out_of_patience() {
            self.cancel().check()?;
            // Batches grow, so that little is wasted when an early probe is the wanted one.
            let bytes = |batch: &VecDeque<Probe>| {
                batch.iter().map(|probe| probe.input.text().len()).sum::<usize>()
            };
            while batch.len() < (tried + first_batch).min(MOST_INPUTS_IN_BATCH)
                && bytes(&batch) < MOST_BYTES_IN_BATCH
            {
                let mut rest = probes.by_ref().inspect(|_| drawn += 1);
                let next = rest.find(|(_, probe)| self.would_try(&probe.input));
                let Some((place, probe)) = next else { break };
                batch.push_back(probe);
                places.push_back(place);
            }
            if batch.is_empty() {
                return Ok(Scan { done: drawn, found: None });
            }
            for mut trial in self.run_batch(batch.make_contiguous(), wanted)? {
                let next = places.pop_front().zip(batch.pop_front());
                let (place, probe) = next.expect("a probe for each trial");
                // It may have been saved, and a worker's time must not stand in for the judge's.
                if self.wants_fresh {
                    self.forget(&probe.input);
                }
                let is_in_doubt = match trial.is_costly() {
                    true => !self.defers_overruns,
                    false => !trial.passed() && !self.has_tried(&probe.input),
                };
                if is_in_doubt && self.is_searching() {
                    trial = match self.confirm(&probe, trial) {
                        Err(error) if error.is::<PastDeadline>() => {
                            return Ok(Scan { done, found: None });
                        }
                        second => second?,
                    };
                    self.forget(&probe.input);
                }
                let trial = self.remember(trial);
                if self.defers_overruns && trial.is_costly() {
                    self.overruns.push(trial.clone());
                }
                done = place + 1;
                if wanted(&trial) {
                    return Ok(Scan { done, found: Some(trial) });
                }
                tried += 1;
            }
        }
        Ok(Scan { done, found: None })
    }

    /// The trials of the first probes, up to one that is wanted, needs a second run or is cut off.
    fn run_batch(&self, batch: &[Probe], wanted: Wanted) -> Result<Vec<Arc<Trial>>> {
        let last_needed = AtomicUsize::new(batch.len() - 1);
        let is_needless = |index| index > last_needed.load(Relaxed);
        let run = |index: usize| {
            let known = self.trial_of(&batch[index].input);
            let result = match known.filter(|it| !(self.wants_fresh && it.is_warm)) {
                Some(trial) => Ok(trial),
                None => self.attempt(&batch[index], &|| is_needless(index)),
            };
            let is_last = |it: &Arc<Trial>| (it.overran() && !self.defers_overruns) || wanted(it);
            if result.as_ref().ok().is_none_or(is_last) {
                last_needed.fetch_min(index, Relaxed);
            }
            (index, result)
        };
        // A bridge hands the inputs out in their order, so those that are begun have no gap.
        let begun = (0..batch.len()).take_while(|&it| !is_needless(it) && !self.is_out_of_time());
        let results: BTreeMap<_, _> = self.on_jobs(|| begun.fuse().par_bridge().map(run).collect());
        results
            .into_values()
            .take(last_needed.into_inner() + 1)
            .take_while(|result| !result.as_ref().is_err_and(|error| error.is::<PastDeadline>()))
            .collect()
    }
}
