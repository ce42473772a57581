//! Large inputs on which a program went over a limit or came near it, and what a second run makes of them.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use anyhow::Result;
use turnwise_core::{Ending, Entry, PastDeadline};

use super::Outcome;
use crate::failure::Failure;
use crate::growth::{self, Growth};
use crate::session::{Session, Trial};
use crate::verdict::{LEEWAY, Verdict};

/// A slow program may be endless elsewhere, so a few more of its overruns get a second run.
const MOST_SLOW_INPUTS: usize = 3;
/// One part in so many of the limit is near it, as the judge's machine may be that much slower.
const NEAR: u32 = 3;
/// The judge's lists of commands are as heavy as ours, so only a slower machine needs allowing for.
const LEEWAY_FOR_COMMANDS: u32 = 2;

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
    pub(crate) growth: Option<Growth>,
}

pub(super) struct Overruns<'a> {
    puzzle: &'a Entry,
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

    /// Whether it went over a limit, and did not only come near one.
    pub(crate) fn is_over(&self) -> bool {
        self.limit.is_some()
    }

    /// `limit` is the one that the run went over, if it had leeway.
    fn of(trial: Arc<Trial>, limit: Option<Verdict>, growth: Option<Growth>) -> Self {
        let verdict = match trial.verdict {
            Verdict::Accepted if growth.as_ref().is_some_and(Growth::is_steep) => {
                Verdict::TimeLimit
            }
            Verdict::Accepted => Verdict::Slow,
            verdict => verdict,
        };
        Self { verdict, trial, limit, is_heavy: false, growth }
    }
}

impl<'a> Overruns<'a> {
    pub(super) fn new(puzzle: &'a Entry, has_leeway: bool) -> Self {
        let (seen, heavy, unsettled, confirmed) = Default::default();
        Self { puzzle, has_leeway, unsettled, seen, heavy, confirmed }
    }

    /// Whether one is borne out that is worse than slow.
    pub(super) fn is_decided(&self) -> bool {
        self.confirmed.iter().any(|it| it.verdict != Verdict::Slow)
    }

    pub(super) fn is_of_commands(&self) -> bool {
        self.confirmed.iter().any(|it| it.trial.input.command_count().is_some())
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

    /// The slowest input, if it comes near the limit twice, the second time on the judge's runtime.
    pub(super) fn near_miss(&self, session: &Session) -> Result<Option<Overrun>> {
        let limit = session.meter().time_limit();
        let is_near = |it: &Arc<Trial>| it.passed() && NEAR * it.run.time > limit;
        let may_count = self.has_leeway && !self.puzzle.info().limits.has_guessed_sizes;
        let Some(first) = session.slowest.clone().filter(|it| may_count && is_near(it)) else {
            return Ok(None);
        };
        let Some(session) = &session.at_its_fastest()? else { return Ok(None) };
        let trial = match session.afresh(&first.probe())? {
            second if second.verdict == Verdict::TimeLimit => first,
            second if is_near(&second) => second,
            _ => return Ok(None),
        };
        let growth = match trial.input.command_count() {
            Some(_) => growth::below(session, self.puzzle, &trial)?.filter(Growth::is_square),
            None => None,
        };
        if growth.is_none() && !session.options().is_timed_as_judged {
            return Ok(None);
        }
        // With a gentler growth or further from the limit, the judge may well accept it.
        let is_lost = growth.is_some() && 2 * trial.run.time >= limit;
        let verdict = if is_lost { Verdict::TimeLimit } else { Verdict::Slow };
        Ok(Some(Overrun { verdict, ..Overrun::of(trial, None, growth) }))
    }

    fn settle(&mut self, session: &mut Session, most: usize) -> Result<Option<Outcome>> {
        while self.confirmed.len() < most
            && !self.is_decided()
            && let Some(first) = self.unsettled.front().cloned()
        {
            let overrun = match self.look_again(session, &first) {
                Err(error) if error.is::<PastDeadline>() => break,
                overrun => overrun?,
            };
            self.unsettled.pop_front();
            if overrun.limit.is_none() && !overrun.trial.is_costly() {
                match session.amend(overrun.trial) {
                    trial if trial.passed() => continue,
                    failure => return Ok(Some(Outcome::Failed(failure))),
                }
            }
            if overrun.verdict.is_explained() {
                return Ok(Some(Outcome::Overran(overrun)));
            }
            self.confirmed.push(overrun);
        }
        Ok(None)
    }

    /// A steep growth is the same on any machine, so a program that has one gets no leeway.
    fn look_again(&self, session: &mut Session, first: &Arc<Trial>) -> Result<Overrun> {
        let mut growth = None;
        if self.has_leeway
            && first.run.ending == Ending::OutOfTime
            && first.input.command_count().is_some()
        {
            let alone = session.stretched(first, 1)?;
            if alone.verdict == Verdict::TimeLimit {
                growth = growth::below(session, self.puzzle, &alone)?;
            }
            if !alone.is_costly() || growth.as_ref().is_some_and(Growth::is_steep) {
                return Ok(Overrun::of(alone, None, growth));
            }
        }
        let (trial, limit) = self.second_run(session, first)?;
        // A run that got to its end is the best point of all.
        if growth.is_some() && trial.passed() && limit.is_some() {
            growth = growth::below(session, self.puzzle, &trial)?;
        }
        let is_far_over = trial.passed()
            && trial.input.command_count().is_some()
            && trial.run.time > LEEWAY_FOR_COMMANDS * session.meter().time_limit();
        let overrun = Overrun::of(trial, limit, growth);
        Ok(if is_far_over { Overrun { verdict: Verdict::TimeLimit, ..overrun } } else { overrun })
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
