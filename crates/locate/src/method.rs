//! What every method of finding a line is given, and what it gives back.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use rayon::prelude::*;
use turnwise_core::caption::Worded;
use turnwise_core::{Entry, Run, Wording, text};
use turnwise_judge::{Request, Session, Subject, Trial};
use turnwise_languages::lab::{Case, Lab, Recording, Watch};
use turnwise_languages::{Change, Program, Source};

/// A job takes a moment to start, and shorter ones are shared out more evenly.
const MOST_RUNS_IN_JOB: usize = 400;
/// For a check without a deadline.
const LONGEST_SEARCH: Duration = Duration::from_secs(600);

/// A finding, or the reason for none.
pub(crate) type Attempt<T> = Result<T, Miss>;

pub(crate) enum Miss {
    /// The method does not apply, or its evidence is thin. Only the log says so.
    Quiet(&'static str),
    /// Something kept it from its work, which the learner should know.
    Told(Wording),
    /// An error, the deadline or cancelling. No other method is tried after it.
    Stopped(anyhow::Error),
}

impl Miss {
    pub(crate) const OUT_OF_TIME: Self = Self::Quiet("time is up");

    pub(crate) fn told(reason: impl Worded) -> Self {
        Self::Told(Wording::of(reason))
    }
}

impl<E: Into<anyhow::Error>> From<E> for Miss {
    fn from(error: E) -> Self {
        Self::Stopped(error.into())
    }
}

/// A failure, and the program that can be run on it.
pub(crate) struct Scene<'a> {
    pub(crate) session: &'a Session<'a>,
    pub(crate) puzzle: &'a Entry,
    pub(crate) program: &'a Program,
    pub(crate) source: &'a Source,
    pub(crate) failure: &'a Trial,
}

impl Scene<'_> {
    pub(crate) fn ensure_time(&self) -> Attempt<()> {
        if self.session.is_out_of_time() { Err(Miss::OUT_OF_TIME) } else { Ok(()) }
    }

    /// Labs count their tries, and stop for no clock but this.
    pub(crate) fn deadline(&self) -> Instant {
        self.session.within(LONGEST_SEARCH)
    }

    /// What `take` makes of each run's index and recording, in order, as far as the runs get by the
    /// deadline.
    pub(crate) fn record<T: Send>(
        &self,
        lab: &dyn Lab,
        watch: &Watch,
        runs: &[(&Change, &Case)],
        take: impl Fn(usize, Recording) -> T + Sync,
    ) -> Result<Vec<T>> {
        let (jobs, until) = (self.session.options().jobs.get(), self.deadline());
        let size =
            runs.len().div_ceil(jobs * runs.len().div_ceil(jobs * MOST_RUNS_IN_JOB).max(1)).max(1);
        let job = |(index, chunk): (usize, &[_])| {
            let mut taken = Vec::new();
            lab.record(watch, chunk, until, &mut |it| {
                taken.push(take(index * size + taken.len(), it))
            })?;
            Ok(taken)
        };
        let done: Result<Vec<Vec<T>>> =
            self.session.on_jobs(|| runs.par_chunks(size).enumerate().map(job).collect());
        Ok(done?.into_iter().take_while_inclusive(|it| it.len() == size).flatten().collect())
    }

    /// A fresh run of a copy with all of its stderr.
    pub(crate) fn rerun(&self, copy: &dyn Subject, trial: &Trial) -> Attempt<Run> {
        self.rerun_with(1, copy, trial)?.ok_or(Miss::OUT_OF_TIME)
    }

    /// The same with so many times the limits, or `None` if time is up.
    pub(crate) fn rerun_with(
        &self,
        leeway: u32,
        copy: &dyn Subject,
        trial: &Trial,
    ) -> Result<Option<Run>> {
        let session = self.session;
        if session.is_out_of_time() {
            return Ok(None);
        }
        let stdin = session.view().stdin(&trial.input);
        let request = Request {
            whole_stderr: true,
            is_abandoned: &|| session.is_out_of_time(),
            patience: Some(2 * session.patience()),
            leeway,
            ..Request::new(&stdin)
        };
        let run = session.run_copy(copy, &request)?;
        Ok((!session.is_out_of_time()).then_some(run))
    }
}

/// Tries methods, and keeps their reasons for finding nothing.
#[derive(Default)]
pub(crate) struct Trail {
    pub(crate) told: Vec<Wording>,
    pub(crate) stop: Option<anyhow::Error>,
}

impl Trail {
    pub(crate) fn attempt<T>(
        &mut self,
        method: &str,
        work: impl FnOnce() -> Attempt<T>,
    ) -> Option<T> {
        if self.stop.is_some() {
            return None;
        }
        self.reckon(method, work)
    }

    /// For a method that runs no program, and so is worth trying even after an error.
    pub(crate) fn reckon<T>(
        &mut self,
        method: &str,
        work: impl FnOnce() -> Attempt<T>,
    ) -> Option<T> {
        // A fault of ours in the search for a line must not cost the verdict.
        let attempt = catch_unwind(AssertUnwindSafe(work))
            .unwrap_or_else(|_| Err(Wording::of(text!("own-fault")).into()));
        match attempt {
            Ok(finding) => {
                tracing::debug!(method, "succeeded");
                return Some(finding);
            }
            Err(Miss::Quiet(reason)) => tracing::debug!(method, reason, "found nothing"),
            Err(Miss::Told(reason)) => {
                tracing::debug!(method, reason = reason.english(), "was hindered");
                self.told.push(reason);
            }
            Err(Miss::Stopped(error)) => {
                tracing::debug!(method, error = format!("{error:#}"), "was stopped");
                self.stop = Some(error);
            }
        }
        None
    }

    /// A reason that belongs to no one method. After an error, that is the reason.
    pub(crate) fn tell(&mut self, reason: impl Worded) {
        if self.stop.is_none() {
            let reason = Wording::of(reason);
            tracing::debug!(reason = reason.english(), "skipped");
            self.told.push(reason);
        }
    }
}

#[cfg(test)]
mod tests {
    use turnwise_core::PastDeadline;

    use super::*;

    #[test]
    fn only_a_hindrance_is_told_and_only_an_error_ends_the_search() {
        let mut trail = Trail::default();
        assert_eq!(trail.attempt("a", || Err::<u8, _>(Miss::Quiet("thin"))), None);
        assert_eq!(trail.attempt("b", || Err::<u8, _>(Miss::told("no GCC"))), None);
        assert_eq!(trail.attempt("c", || Ok(1)), Some(1));
        assert_eq!(trail.attempt("d", || Err::<u8, _>(PastDeadline.into())), None);
        assert_eq!(trail.attempt("e", || Ok(2)), None);
        assert_eq!(trail.told, [Wording::of("no GCC")]);
        assert!(trail.stop.unwrap().is::<PastDeadline>());
    }

    #[test]
    fn a_panic_becomes_an_error_that_is_reported() {
        let mut trail = Trail::default();
        assert_eq!(trail.attempt::<u8>("a", || panic!("a fault of ours")), None);
        assert_eq!(trail.stop.unwrap().to_string(), text!("own-fault").en);
    }
}
