//! The runs of one program, and the record of what it did.

mod meter;
mod runs;
mod scan;
mod trial;

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::{Duration, Instant};

use turnwise_core::{Cancel, Instance, PastDeadline, Wording};

use crate::format::View;
use crate::options::{Options, Phase};
use crate::remark::Remark;
use crate::subject::Subject;
pub(crate) use meter::Meter;
pub use trial::Trial;

/// Once the inputs on record take this much, large ones that pass are only counted.
const MOST_RECORDED_BYTES: usize = 2 << 20;
const SMALL_INPUT_BYTES: usize = 1 << 10;
const MOST_NEAR_MISSES: usize = 40;
/// Explaining stops after this many runs have hit a limit, because each takes a second or more.
const MOST_OVERRUNS: usize = 6;

/// The runs of one program, and the record of what it did.
pub struct Session<'a> {
    pub(crate) phase: Phase,
    pub(crate) scope: Scope,
    /// Whether a run that needs too much time or memory is only noted in `overruns`, for the caller
    /// to make sure of.
    pub(crate) defers_overruns: bool,
    pub(crate) overruns: Vec<Arc<Trial>>,
    /// Whether runs should each have a process of their own, so that their cost is a judge's.
    pub(crate) wants_fresh: bool,
    /// No input is begun after this, once one has been tried.
    pub(crate) until: Option<Instant>,
    subject: Arc<dyn Subject + 'a>,
    /// The subject on a faster runtime, once that has taken over.
    faster: Option<Arc<dyn Subject>>,
    /// What there is to say about that runtime.
    pub(crate) advice: Option<Remark>,
    view: View,
    meter: Arc<Meter<'a>>,
    record: Vec<Arc<Trial>>,
    by_fingerprint: HashMap<u64, Arc<Trial>>,
    recorded_bytes: usize,
    passed: HashSet<u64>,
    pub(crate) slowest: Option<Arc<Trial>>,
    /// The most CPU time that a run took and did not hit a limit.
    longest: Duration,
}

/// What a check has cost.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Effort {
    /// How often the program was started.
    pub runs: usize,
    /// How many different inputs it answered rightly.
    pub passed: usize,
    /// The CPU time of all its runs.
    pub program_time: Duration,
    /// The name of the input that took the most CPU time, and that time.
    pub slowest: Option<(Wording, Duration)>,
}

/// The inputs that are tried. Others are passed over.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
pub(crate) enum Scope {
    /// Those of a kind that the judge tests.
    Tested,
    /// Those for which the rules give one answer.
    Settled,
    All,
}

impl<'a> Session<'a> {
    pub(crate) fn new(subject: Arc<dyn Subject + 'a>, view: View, meter: Arc<Meter<'a>>) -> Self {
        Self {
            phase: Phase::Suite,
            scope: if meter.options.strict { Scope::All } else { Scope::Tested },
            defers_overruns: false,
            overruns: Vec::new(),
            wants_fresh: false,
            until: None,
            subject,
            faster: None,
            advice: None,
            view,
            meter,
            record: Vec::new(),
            by_fingerprint: HashMap::new(),
            recorded_bytes: 0,
            passed: HashSet::new(),
            slowest: None,
            longest: Duration::ZERO,
        }
    }

    /// A session with a record of its own, whose runs count toward the same check.
    pub(crate) fn beside(&self, subject: Arc<dyn Subject + 'a>, view: View) -> Self {
        Self::new(subject, view, self.meter.clone())
    }

    pub(crate) fn subject(&self) -> &(dyn Subject + 'a) {
        self.faster.as_deref().unwrap_or(&*self.subject)
    }

    pub(crate) fn shared_subject(&self) -> Arc<dyn Subject + 'a> {
        self.faster.clone().unwrap_or_else(|| self.subject.clone())
    }

    /// Whether the subject's [faster runtime](Subject::faster) has taken over.
    pub fn is_hastened(&self) -> bool {
        self.faster.is_some()
    }

    /// How inputs are given, and answers read.
    pub fn view(&self) -> View {
        self.view
    }

    pub(crate) fn meter(&self) -> &Meter<'a> {
        &self.meter
    }

    /// The options of the check.
    pub fn options(&self) -> &'a Options<'a> {
        self.meter.options
    }

    /// The check's token.
    pub fn cancel(&self) -> &'a Cancel {
        &self.options().stop.cancel
    }

    /// Does work whose parallel iterators use the check's own jobs.
    pub fn on_jobs<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        self.meter.jobs.install(work)
    }

    /// One part in so many of the check's time, and no less than `least`.
    pub fn part_of_time(&self, one_in: u32, least: Duration) -> Duration {
        self.meter.part(one_in, least)
    }

    /// The inputs tried so far, once each, in order.
    pub fn record(&self) -> &[Arc<Trial>] {
        &self.record
    }

    /// The record that clues are counted over. Of the many near copies of a failing input that
    /// passed while it was shrunk, it has only the last, which are the nearest misses.
    pub fn evidence(&self) -> Vec<&Trial> {
        let is_near_miss = |trial: &Trial| trial.passed() && trial.phase == Phase::Shrink;
        // An input that the model cannot play has no events, and would seem to pass without each.
        let counts = |it: &&Trial| !it.overran() && (!it.passed() || it.input.is_playable());
        let judged = || self.record.iter().map(Arc::as_ref).filter(counts);
        let near_misses = judged().filter(|trial| is_near_miss(trial)).rev().take(MOST_NEAR_MISSES);
        judged().filter(|trial| !is_near_miss(trial)).chain(near_misses).collect()
    }

    pub(crate) fn has_tried(&self, input: &Instance) -> bool {
        self.by_fingerprint.contains_key(&fingerprint(input))
    }

    /// Whether this input is of a kind that the check tries at present.
    pub fn would_try(&self, input: &Instance) -> bool {
        match self.scope {
            Scope::Tested => input.untested().is_none(),
            Scope::Settled => input.unsettled().is_none(),
            Scope::All => true,
        }
    }

    /// Whether that includes the kinds that the judge does not test.
    pub fn tries_untested(&self) -> bool {
        self.scope > Scope::Tested
    }

    pub(crate) fn trial_of(&self, input: &Instance) -> Option<Arc<Trial>> {
        self.by_fingerprint.get(&fingerprint(input)).cloned()
    }

    pub(crate) fn has_passed(&self, input: &Instance) -> bool {
        self.passed.contains(&fingerprint(input))
    }

    /// Whether it is too late to begin another run.
    pub fn is_out_of_time(&self) -> bool {
        let until = if self.record.is_empty() { self.options().stop.deadline } else { self.until };
        PastDeadline::check(until.or(self.options().stop.deadline)).is_err()
    }

    /// The end of so much time from now, or of the session if that is sooner.
    pub fn within(&self, time: Duration) -> Instant {
        self.until.into_iter().fold(Instant::now() + time, Instant::min)
    }

    pub(crate) fn is_out_of_patience(&self) -> bool {
        let overruns = self.record.iter().filter(|it| it.overran() && !is_search(it.phase));
        self.is_out_of_time() || (!self.is_searching() && overruns.count() >= MOST_OVERRUNS)
    }

    fn is_searching(&self) -> bool {
        is_search(self.phase)
    }

    /// Puts a second run on record in place of the first.
    pub(crate) fn amend(&mut self, trial: Arc<Trial>) -> Arc<Trial> {
        self.forget(&trial.input);
        self.remember(trial)
    }

    fn forget(&mut self, input: &Instance) {
        let fingerprint = fingerprint(input);
        self.passed.remove(&fingerprint);
        if let Some(known) = self.by_fingerprint.remove(&fingerprint) {
            self.record.retain(|trial| !Arc::ptr_eq(trial, &known));
        }
    }

    fn remember(&mut self, trial: Arc<Trial>) -> Arc<Trial> {
        let (fingerprint, bytes) = (fingerprint(&trial.input), trial.input.text().len());
        if let Some(known) = self.by_fingerprint.get(&fingerprint) {
            return known.clone();
        }
        if !trial.overran() {
            self.longest = self.longest.max(trial.run.time);
        }
        self.passed.extend(trial.passed().then_some(fingerprint));
        let is_sure = !(self.defers_overruns && trial.is_costly());
        if is_sure && self.slowest.as_ref().is_none_or(|it| trial.run.time > it.run.time) {
            self.slowest = Some(trial.clone());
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

    pub(crate) fn effort(&self) -> Effort {
        Effort {
            runs: self.meter.runs(),
            passed: self.passed.len(),
            program_time: self.meter.program_time(),
            slowest: self.slowest.as_ref().map(|it| (it.name.clone(), it.run.time)),
        }
    }
}

fn is_search(phase: Phase) -> bool {
    matches!(phase, Phase::Suite | Phase::Search | Phase::Limits | Phase::Untested)
}

fn fingerprint(input: &Instance) -> u64 {
    let mut hasher = DefaultHasher::new();
    input.text().hash(&mut hasher);
    hasher.finish()
}
