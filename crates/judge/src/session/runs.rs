//! How a session makes one run, and makes sure of a failure.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::{Session, Trial};
use crate::probes::Probe;
use crate::program::OnPyPy;
use crate::{Ending, Remark, Request, Run, Subject, Verdict, Warning};

/// A run that is only made to learn something is given up after so many times the longest so far,
/// and at least a second.
const PATIENCE_FACTOR: u32 = 10;
const LEAST_PATIENCE: Duration = Duration::from_secs(1);

impl Session<'_> {
    /// A run that is counted but not recorded.
    pub(crate) fn run(&self, request: &Request) -> Result<Run> {
        self.meter.run(self.subject(), self.phase, request)
    }

    /// A run that is made to learn something, on an input that may make no sense to the program.
    pub(crate) fn ask(&self, subject: &dyn Subject, stdin: &str) -> Result<Run> {
        let request = Request { patience: Some(self.patience()), ..Request::new(stdin) };
        self.meter.run(subject, self.phase, &request)
    }

    pub(crate) fn patience(&self) -> Duration {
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
        let variables = &self.variables;
        let run = self.run(&Request {
            is_abandoned,
            may_be_warm,
            patience,
            variables,
            ..Request::new(&stdin)
        })?;
        let mut trial = Trial::new(probe, run, self.view);
        (trial.is_warm, trial.phase) = (may_be_warm, self.phase);
        Ok(Arc::new(trial))
    }

    /// A run in a process of its own, with the whole time limit. It is not recorded.
    pub(crate) fn afresh(&self, probe: &Probe) -> Result<Arc<Trial>> {
        self.afresh_by(self.subject(), probe)
    }

    fn afresh_by(&self, subject: &dyn Subject, probe: &Probe) -> Result<Arc<Trial>> {
        let stdin = self.view.stdin(&probe.input);
        let run = self.meter.run(subject, self.phase, &Request::new(&stdin))?;
        let mut trial = Trial::new(probe, run, self.view);
        trial.phase = self.phase;
        Ok(Arc::new(trial))
    }

    /// A worker may have caused a failure, and other jobs may have slowed a run down. So either
    /// needs a second run, alone.
    pub(crate) fn confirm(&mut self, probe: &Probe, first: Arc<Trial>) -> Result<Arc<Trial>> {
        if first.run.ending == Ending::OutOfTime
            && let Some(trial) = self.turn_to_pypy(probe)?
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

    /// The second run of an overrun, with so many times the limits. If PyPy can make it, PyPy makes
    /// all later runs too.
    pub(crate) fn stretched(&mut self, first: &Trial, factor: u32) -> Result<Arc<Trial>> {
        let run = |session: &Self| {
            let program = session.subject().as_program().map(|it| it.stretched(factor));
            let program = program.transpose()?.flatten();
            session.afresh_by(program.as_ref().map_or(session.subject(), |it| it), &first.probe())
        };
        if first.run.ending == Ending::OutOfTime && self.take_pypy()? {
            let trial = run(self)?;
            // PyPy lags behind the language, so its crash is not held against the program.
            if trial.verdict != Verdict::RuntimeError {
                let is_cured = trial.passed() && trial.run.time <= self.meter.time_limit();
                self.pypy_remark =
                    is_cured.then(|| Remark::from(Warning::NeedsPyPy).about(&first.name));
                return Ok(trial);
            }
            self.on_pypy = None;
        }
        run(self)
    }

    /// Whether a run over the time limit is rather stuck than slow: the program is otherwise quick.
    pub(crate) fn is_quick(&self) -> bool {
        self.patience() <= self.meter.time_limit()
    }

    /// Whether PyPy has taken over just now.
    fn take_pypy(&mut self) -> Result<bool> {
        let Some(program) = self.subject().as_program() else { return Ok(false) };
        match program.on_pypy()? {
            OnPyPy::Ready(program) => {
                self.on_pypy = Some(program);
                return Ok(true);
            }
            OnPyPy::OutOfReach if self.defers_overruns || !self.is_quick() => {
                self.pypy_remark = Some(Warning::TryPyPy.into());
            }
            _ => {}
        }
        Ok(false)
    }

    /// The second run, if PyPy can make it. If that ends in time, PyPy makes all later runs too.
    fn turn_to_pypy(&mut self, probe: &Probe) -> Result<Option<Arc<Trial>>> {
        if !self.take_pypy()? {
            return Ok(None);
        }
        let trial = self.afresh(probe)?;
        if trial.run.ending == Ending::Finished {
            self.pypy_remark = Some(Remark::from(Warning::NeedsPyPy).about(&probe.name));
            return Ok(Some(trial));
        }
        self.on_pypy = None;
        // PyPy lags behind the language, so its crash is not held against the program.
        Ok((trial.verdict == Verdict::TimeLimit).then_some(trial))
    }
}
