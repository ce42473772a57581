//! What is made of a failure of the program's logic. The report holds a true failure at every step,
//! so that an error on the way loses only what would have followed.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use anyhow::Result;
use turnwise_core::{Entry, text};

use crate::process::ensure_not_interrupted;
use crate::session::{Session, Trial};
use crate::steadiness::{self, Steadiness};
use crate::{Report, Warning, Wording, explain, habits, locate, search};

/// Explains it. Returns false if a worker alone showed it.
pub(super) fn account_for(
    session: &mut Session,
    puzzle: &Entry,
    first: &Arc<Trial>,
    is_as_written: bool,
    report: &mut Report,
) -> Result<bool> {
    report.fail(first, first);
    if session.options().only.is_none() {
        let saved = search::saved(session).into_iter();
        session.first(saved.filter(|it| it.input.text() != first.input.text()), &Trial::overran)?;
    }
    if session.options().only.is_some() || !first.verdict.is_explained() {
        shielded(|| locate::fault(session, puzzle, first, report))?;
        return Ok(true);
    }

    let mut steadiness = steadiness::of(session, first)?;
    let (mut shown, mut mistake, mut clues) = (first.clone(), None, Vec::new());
    match &steadiness {
        Steadiness::Steady(_) => {
            let explanation = explain::explain(session, puzzle, first)?;
            (shown, mistake, clues) = (explanation.trial, explanation.mistake, explanation.clues);
            // Clues that were counted after Ctrl-C lack their events.
            ensure_not_interrupted()?;
            steadiness = steadiness::of(session, &shown)?;
        }
        Steadiness::AlwaysWrong => shown = explain::shrink(session, first)?,
        _ => {}
    }
    let is_shrunk =
        !matches!(steadiness, Steadiness::SometimesRight) || !Arc::ptr_eq(&shown, first);
    match steadiness {
        Steadiness::Steady(afresh) => shown = afresh,
        Steadiness::OnlyInWorker => return Ok(false),
        _ if shown.is_warm => return Ok(false),
        _ => report.add([Warning::Varies]),
    }
    report.fail(&shown, first);
    report.failure.iter_mut().for_each(|failure| failure.is_shrunk = is_shrunk);
    report.failure.iter().for_each(session.options().found);
    report.is_cut_short = session.is_out_of_time();

    let may_read_a_file = mistake.is_none() && is_as_written;
    let file =
        may_read_a_file.then(|| habits::files::suspected(session, &shown)).transpose()?.flatten();
    // What is counted over such runs would mislead.
    if file.is_none() && !report.warnings.contains(&Warning::Varies) {
        (report.mistake, report.clues) = (mistake, clues);
    }
    report.add(file);
    shielded(|| locate::fault(session, puzzle, &shown, report))?;
    let is_of_the_rules = report.mistake.is_some() || !report.clues.is_empty();
    if session.options().locates && is_of_the_rules {
        shielded(|| locate::wrong_answer(session, puzzle, &shown, report))?;
    } else if session.options().locates && report.location.is_none() {
        report.skip(text!("no-line-before-warning"));
    }
    if !report.clues.is_empty() {
        report.partial_mistake = explain::partial_mistake(session, puzzle, &shown);
    }
    Ok(true)
}

/// A fault of ours in the search for a line must not cost the verdict.
pub(super) fn shielded(search: impl FnOnce() -> Result<()>) -> Result<()> {
    catch_unwind(AssertUnwindSafe(search))
        .unwrap_or_else(|_| Err(Wording::of(text!("own-fault")).into()))
}
