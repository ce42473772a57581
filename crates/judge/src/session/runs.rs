//! How a session makes one run, and makes sure of a failure.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use turnwise_core::{Ending, Run, text};

use super::{Session, Trial};
use crate::probes::Probe;
use crate::remark::{Remark, Warning};
use crate::subject::{Faster, Request, Subject};
use crate::verdict::Verdict;

/// A run that is only made to learn something is given up after so many times the longest so far,
/// and at least a second.
const PATIENCE_FACTOR: u32 = 10;
const LEAST_PATIENCE: Duration = Duration::from_secs(1);

impl Session<'_> {
    /// A run that is counted but not recorded.
    pub(crate) fn run(&self, request: &Request) -> Result<Run> {
        self.run_copy(self.subject(), request)
    }

    /// The same, by a copy of the program.
    pub fn run_copy(&self, copy: &dyn Subject, request: &Request) -> Result<Run> {
        self.meter.run(copy, self.phase, request)
    }

    /// A run that is made to learn something, on an input that may make no sense to the program.
    pub fn ask(&self, subject: &dyn Subject, stdin: &str) -> Result<Run> {
        let request = Request { patience: Some(self.patience()), ..Request::new(stdin) };
        self.run_copy(subject, &request)
    }

    /// The CPU time after which such a run is given up.
    pub fn patience(&self) -> Duration {
        LEAST_PATIENCE.max(PATIENCE_FACTOR * self.longest)
    }

    pub(super) fn attempt(
        &self,
        probe: &Probe,
        is_needless: &dyn Fn() -> bool,
    ) -> Result<Arc<Trial>> {
        // The first run shows that the program starts at all as a judge would start it.
        let is_first = self.record.is_empty();
        let may_be_warm = self.meter.trusts_workers() && !self.wants_fresh && !is_first;
        let is_abandoned = &|| is_needless() || (!self.is_searching() && self.is_out_of_time());
        let patience = (!self.is_searching()).then(|| self.patience());
        let stdin = self.view.stdin(&probe.input);
        let run =
            self.run(&Request { is_abandoned, may_be_warm, patience, ..Request::new(&stdin) })?;
        Ok(self.trial(probe, run, may_be_warm))
    }

    /// A run in a process of its own, with the whole time limit. It is not recorded.
    pub fn afresh(&self, probe: &Probe) -> Result<Arc<Trial>> {
        self.afresh_with(1, probe)
    }

    fn afresh_with(&self, leeway: u32, probe: &Probe) -> Result<Arc<Trial>> {
        let stdin = self.view.stdin(&probe.input);
        let run = self.run(&Request { leeway, ..Request::new(&stdin) })?;
        Ok(self.trial(probe, run, false))
    }

    pub(crate) fn trial(&self, probe: &Probe, run: Run, is_warm: bool) -> Arc<Trial> {
        let mut trial = Trial::new(probe, run, self.view, self.cancel());
        (trial.is_warm, trial.phase) = (is_warm, self.phase);
        Arc::new(trial)
    }

    /// A worker may have caused a failure, and other jobs may have slowed a run down. So either
    /// needs a second run, alone.
    pub(crate) fn confirm(&mut self, probe: &Probe, first: Arc<Trial>) -> Result<Arc<Trial>> {
        if first.run.ending == Ending::OutOfTime
            && let Some(trial) = self.hastened(probe)?
        {
            return Ok(trial);
        }
        if !first.is_warm && first.verdict != Verdict::TimeLimit {
            return Ok(first);
        }
        let second = self.afresh(probe)?;
        let is_costly = matches!(first.run.ending, Ending::OutOfTime | Ending::OutOfMemory);
        if first.is_warm && !is_costly && !first.run.is_like(&second.run) {
            self.meter.distrust_workers();
        }
        Ok(second)
    }

    /// The second run of an overrun, with so many times the limits. If a faster runtime can make
    /// it, that makes all later runs too.
    pub(crate) fn stretched(&mut self, first: &Trial, leeway: u32) -> Result<Arc<Trial>> {
        if first.run.ending == Ending::OutOfTime
            && let Some(advice) = self.hasten()?
        {
            let trial = self.afresh_with(leeway, &first.probe())?;
            // Such a runtime lags behind its language, so its crash is not held against the program.
            if trial.verdict != Verdict::RuntimeError {
                let is_cured = trial.passed() && trial.run.time <= self.meter.time_limit();
                let advice = advice.filter(|_| is_cured);
                self.advice = advice.map(|it| Remark::from(it).about(first.name.clone()));
                return Ok(trial);
            }
            self.faster = None;
        }
        self.afresh_with(leeway, &first.probe())
    }

    /// The program on the judge's only runtime, if that is another and does not fail where this one did.
    pub(crate) fn acquitting_runtime(&self, failure: &Trial) -> Result<Option<Arc<dyn Subject>>> {
        if self.is_hastened() || !failure.verdict.is_explained() {
            return Ok(None);
        }
        let Faster::Ready(other, None) = self.subject().faster(self.view.format)? else {
            return Ok(None);
        };
        let passes = self.beside(other.clone(), self.view).afresh(&failure.probe())?.passed();
        // An answer that varies by itself says nothing of the runtime.
        Ok((passes && self.afresh(&failure.probe())?.run.is_like(&failure.run)).then_some(other))
    }

    /// A session beside this one, on the fastest runtime that the judge has. `None` if that is not here.
    pub(crate) fn at_its_fastest(&self) -> Result<Option<Self>> {
        let fastest = match self.subject().faster(self.view.format)? {
            Faster::Ready(subject, _) => subject,
            Faster::OutOfReach(_) => return Ok(None),
            Faster::NoUse => self.shared_subject(),
        };
        Ok(Some(Self { phase: self.phase, until: self.until, ..self.beside(fastest, self.view) }))
    }

    /// The same session, with every run made by such a runtime.
    pub(crate) fn handed_to(self, runtime: Arc<dyn Subject>) -> Self {
        let advice = Some(Warning::Advice(text!("other-runtime")).into());
        Self { faster: Some(runtime), advice, ..self }
    }

    /// Whether a run over the time limit is rather stuck than slow: the program is otherwise quick.
    pub(crate) fn is_quick(&self) -> bool {
        self.patience() <= self.meter.time_limit()
    }

    /// Whether it has been too slow on a runtime that is slower than the judge's.
    pub(crate) fn is_handicapped(&self) -> bool {
        self.advice.as_ref().is_some_and(|it| matches!(it.warning, Warning::SlowerRuntime(_)))
    }

    /// If a faster runtime has taken over just now, any advice to choose it.
    fn hasten(&mut self) -> Result<Option<Option<Warning>>> {
        match self.subject().faster(self.view.format)? {
            Faster::Ready(subject, advice) => {
                self.faster = Some(subject);
                return Ok(Some(advice));
            }
            Faster::OutOfReach(advice) if self.defers_overruns || !self.is_quick() => {
                self.advice = Some(advice.into());
            }
            _ => {}
        }
        Ok(None)
    }

    /// The second run, if a faster runtime can make it. If that ends in time, it makes all later
    /// runs too.
    fn hastened(&mut self, probe: &Probe) -> Result<Option<Arc<Trial>>> {
        let Some(advice) = self.hasten()? else { return Ok(None) };
        let trial = self.afresh(probe)?;
        if trial.run.ending == Ending::Finished {
            self.advice = advice.map(|it| Remark::from(it).about(probe.name.clone()));
            return Ok(Some(trial));
        }
        self.faster = None;
        // As above, its crash is not held against the program.
        Ok((trial.verdict == Verdict::TimeLimit).then_some(trial))
    }
}
