//! What a judge would still hold against a program whose answers were right.

use std::sync::Arc;

use anyhow::Result;
use turnwise_core::{Entry, PastDeadline, Wording};

use super::ruling::{Lead, Ruling};
use super::written::AsWritten;
use crate::failure::Failure;
use crate::format::{Format, View};
use crate::growth::{self, Doubt};
use crate::habits::{exam, stack};
use crate::judgement::Judgement;
use crate::options::Phase;
use crate::remark::{Remark, Warning};
use crate::search::{self, Outcome, Overrun};
use crate::session::{Meter, Session};
use crate::subject::{Guarded, Guards, Subject};
use crate::verdict::Verdict;
use crate::{layout, strays};

/// Whether a changed copy of the session's program answers the whole search rightly. It ends with
/// [`PastDeadline`] if too little could be tried.
pub fn is_right(session: &Session, puzzle: &Entry, copy: Arc<dyn Subject>) -> Result<bool> {
    let meter = Meter::new(&*copy, session.options())?;
    let mut session = Session::new(copy, session.view(), Arc::new(meter));
    let (outcome, coverage) = search::run(&mut session, puzzle);
    let has_passed = match outcome? {
        Outcome::Passed => true,
        Outcome::Incomplete => return Err(PastDeadline.into()),
        Outcome::Overran(overrun) => overrun.verdict == Verdict::Slow && coverage.progress == 1.0,
        Outcome::Failed(_) => false,
    };
    Ok(has_passed
        && on_lines(&session, puzzle, None).failure.is_none()
        && on_series(&session)?.is_none())
}

/// The verdict stays undecided, or slow, until each of these last stages has had its turn.
pub(super) fn rule(
    session: &Session,
    puzzle: &Entry,
    written: &AsWritten,
    slow: Option<&Overrun>,
) -> Ruling {
    let mut judgement = on_lines(session, puzzle, slow);
    let series = if session.options().only.is_none() { on_series(session) } else { Ok(None) };
    match series {
        Ok(None) => {}
        Ok(Some((verdict, failure, warning))) => {
            let judgement = Judgement { verdict, failure: Some(failure), ..judgement };
            return Ruling::of(judgement.with([warning]));
        }
        Err(error) => return Ruling::of(judgement).stopped(error),
    }

    if judgement.verdict.is_open() {
        (session.options().progress)(Phase::Bounds, session.meter().runs());
        match session.subject().guarded() {
            Ok(Guards::Ready(copy)) => match on_strays(session, puzzle, copy) {
                Ok(None) => {}
                Ok(Some(ruling)) => {
                    return Ruling {
                        judgement: ruling.judgement.with(judgement.remarks),
                        ..ruling
                    };
                }
                Err(error) => return Ruling::of(judgement).stopped(error),
            },
            Ok(Guards::Skipped(reason)) => judgement.skipped.push(Wording::of(reason)),
            Ok(Guards::Needless) => {}
            Err(error) => return Ruling::of(judgement).stopped(error),
        }
    }

    let overflow = match on_stack(session, puzzle) {
        Ok(overflow) => overflow.map(|(failure, remark)| {
            judgement.remarks.push(remark);
            Judgement::failed(Verdict::RuntimeError, failure)
        }),
        Err(error) => return Ruling::of(judgement).stopped(error),
    };
    match written.failure(session).map(|failure| failure.or(overflow)) {
        Ok(Some(Judgement { verdict, failure, compiler_output, .. })) => {
            let is_right_otherwise = !slow.is_some_and(Overrun::is_over);
            Ruling::of(Judgement {
                verdict,
                failure,
                compiler_output,
                is_right_otherwise,
                ..judgement
            })
        }
        Ok(None) if judgement.verdict == Verdict::Undecided => {
            on_growth(session, puzzle, judgement)
        }
        Ok(None) => {
            let slow = slow.filter(|_| judgement.verdict == Verdict::Slow);
            Ruling { lead: slow.map(|it| Lead::Slow(it.trial.clone())), ..Ruling::of(judgement) }
        }
        Err(error) => Ruling::of(judgement).stopped(error),
    }
}

/// The last stage before AC. No input of a guessed size is a failure, so all that it can give is a doubt.
fn on_growth(session: &Session, puzzle: &Entry, judgement: Judgement) -> Ruling {
    let is_asked = puzzle.info().limits.has_guessed_sizes && session.options().only.is_none();
    match if is_asked { growth::beyond_a_guess(session, puzzle) } else { Ok(None) } {
        Ok(None) => Ruling::of(Judgement { verdict: Verdict::Accepted, ..judgement }),
        Ok(Some(Doubt::Slow(growth, longest))) => {
            Ruling::of(Judgement { verdict: Verdict::Slow, growth, ..judgement })
                .leading_to(Lead::Slow(longest))
        }
        Ok(Some(Doubt::Differs)) => Ruling::of(
            Judgement { verdict: Verdict::Accepted, ..judgement }.with([Warning::FailsAGuess]),
        ),
        Err(error) => Ruling::of(judgement).stopped(error),
    }
}

fn on_lines(session: &Session, puzzle: &Entry, slow: Option<&Overrun>) -> Judgement {
    let so_far = slow.map_or_else(Judgement::undecided, Judgement::overran);
    match layout::first_fault(session) {
        Some(trial) if session.options().limits_for(puzzle).compares_lines => {
            let failure = Failure::new(&trial, &trial);
            Judgement::failed(Verdict::WrongAnswer, failure).with([Warning::LineBreaks])
        }
        Some(_) => so_far.with([Warning::LooseLineBreaks]),
        None => so_far,
    }
}

fn on_series(session: &Session) -> Result<Option<(Verdict, Failure, Warning)>> {
    if session.view() == View::of(Format::Exam) { exam::series_failure(session) } else { Ok(None) }
}

fn on_stack(session: &Session, puzzle: &Entry) -> Result<Option<(Failure, Remark)>> {
    if session.view().format == Format::Exam { stack::overflow(session, puzzle) } else { Ok(None) }
}

fn on_strays(session: &Session, puzzle: &Entry, copy: Box<dyn Guarded>) -> Result<Option<Ruling>> {
    let watch = strays::Watch::new(session, copy);
    let Some(found) = watch.first(puzzle)? else { return Ok(None) };
    let (failure, stop) = match watch.smaller(&found) {
        Ok(smaller) => (smaller.unwrap_or(found), None),
        Err(error) => (found, Some(error)),
    };
    let lead = failure.stray.map(Lead::Stray);
    Ok(Some(Ruling { judgement: Judgement::failed(Verdict::RuntimeError, failure), lead, stop }))
}
