//! Large inputs on which a program went over a limit, and what a second run makes of them.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use anyhow::Result;
use turnwise_core::PastDeadline;

use super::Outcome;
use crate::failure::Failure;
use crate::session::{Session, Trial};
use crate::verdict::{LEEWAY, Verdict};

/// A slow program may be endless elsewhere, so a few more of its overruns get a second run.
const MOST_SLOW_INPUTS: usize = 3;

/// One that a second run has borne out.
#[derive(Clone)]
pub(crate) struct Overrun {
    pub(crate) verdict: Verdict,
    /// The second run.
    pub(crate) trial: Arc<Trial>,
    /// The limit that it goes over, if the second run had [`LEEWAY`].
    limit: Option<Verdict>,
    /// Whether the input is one that is made to take long.
    pub(crate) is_heavy: bool,
}

pub(super) struct Overruns {
    has_leeway: bool,
    unsettled: VecDeque<Arc<Trial>>,
    /// The texts of the inputs that were noted, and of those from a heavy profile.
    seen: HashSet<String>,
    heavy: HashSet<String>,
    confirmed: Vec<Overrun>,
}

impl Overrun {
    pub(crate) fn failure(&self) -> Failure {
        Failure { overrun: self.limit, ..Failure::new(&self.trial, &self.trial) }
    }
}

impl Overruns {
    pub(super) fn new(has_leeway: bool) -> Self {
        let (seen, heavy) = Default::default();
        Self { has_leeway, unsettled: VecDeque::new(), seen, heavy, confirmed: Vec::new() }
    }

    pub(super) fn note(&mut self, trials: impl Iterator<Item = Arc<Trial>>, is_heavy: bool) {
        for trial in trials {
            let text = trial.input.text();
            self.heavy.extend(is_heavy.then(|| text.to_owned()));
            if self.seen.insert(text.to_owned()) {
                self.unsettled.push_back(trial);
            }
        }
    }

    pub(super) fn has_unsettled(&self) -> bool {
        !self.unsettled.is_empty()
    }

    pub(super) fn worst(&self) -> Option<Overrun> {
        let worst = self.confirmed.iter().min_by_key(|it| it.verdict == Verdict::Slow)?;
        Some(Overrun { is_heavy: self.heavy.contains(worst.trial.input.text()), ..worst.clone() })
    }

    /// Until one is borne out. Returns the search's outcome if a second run has decided it.
    pub(super) fn settle_one(&mut self, session: &mut Session) -> Result<Option<Outcome>> {
        self.settle(session, 1)
    }

    pub(super) fn settle_the_rest(&mut self, session: &mut Session) -> Result<Option<Outcome>> {
        self.settle(session, MOST_SLOW_INPUTS)
    }

    fn settle(&mut self, session: &mut Session, most: usize) -> Result<Option<Outcome>> {
        while self.confirmed.len() < most
            && self.confirmed.iter().all(|it| it.verdict == Verdict::Slow)
            && let Some(first) = self.unsettled.front().cloned()
        {
            let (trial, limit) = match self.second_run(session, &first) {
                Err(error) if error.is::<PastDeadline>() => break,
                second => second?,
            };
            self.unsettled.pop_front();
            if limit.is_none() && !trial.is_costly() {
                match session.amend(trial) {
                    trial if trial.passed() => continue,
                    failure => return Ok(Some(Outcome::Failed(failure))),
                }
            }
            let verdict = if trial.passed() { Verdict::Slow } else { trial.verdict };
            let overrun = Overrun { verdict, trial, limit, is_heavy: false };
            if verdict.is_explained() {
                return Ok(Some(Outcome::Overran(overrun)));
            }
            self.confirmed.push(overrun);
        }
        Ok(None)
    }

    /// The run, and the limit that it went over if it had leeway.
    fn second_run(
        &self,
        session: &mut Session,
        first: &Arc<Trial>,
    ) -> Result<(Arc<Trial>, Option<Verdict>)> {
        if !self.has_leeway {
            return Ok((session.confirm(&first.probe(), first.clone())?, None));
        }
        let stretched = session.stretched(first, LEEWAY)?;
        // Other jobs, a worker or the slower runtime may have been to blame for the first.
        if !stretched.overran() && stretched.run.time <= session.meter().time_limit() {
            let usual = session.afresh(&first.probe())?;
            return Ok(match usual.is_costly() {
                true => (stretched, Some(usual.verdict)),
                false => (usual, None),
            });
        }
        let limit = if stretched.overran() { first.verdict } else { Verdict::TimeLimit };
        Ok((stretched, Some(limit)))
    }
}
