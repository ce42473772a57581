//! The line of a failure that needs no model to be seen: a crash, a hang or undefined behaviour.

use std::sync::Arc;

use anyhow::Result;
use turnwise_core::{Entry, text};

use super::{Location, crash, hang};
use crate::session::{Session, Trial};
use crate::source::Source;
use crate::{Ending, Report, Verdict, Warning};

/// Fills in the report's location, if one is found. The input of a hang is shrunk first.
pub(crate) fn fault(
    session: &Session,
    puzzle: &Entry,
    shown: &Arc<Trial>,
    report: &mut Report,
) -> Result<()> {
    if session.options().locates {
        report.location = find(session, puzzle, shown, report)?;
    }
    Ok(())
}

fn find(
    session: &Session,
    puzzle: &Entry,
    shown: &Arc<Trial>,
    report: &mut Report,
) -> Result<Option<Location>> {
    let Some(program) = session.subject().as_program() else { return Ok(None) };
    let is_named = shown.verdict == Verdict::WrongAnswer && report.mistake.is_some();
    if is_named {
        return Ok(None);
    }
    if shown.run.ending == Ending::Stalled {
        report.skip(text!("no-line-when-asleep"));
        return Ok(None);
    }
    // The search for a wrong answer's line gives its own reasons.
    if !program.source().is_some_and(Source::is_parsed) && shown.verdict != Verdict::WrongAnswer {
        report.skip(text!("no-line-without-source"));
    }
    if !shown.overran() {
        return crash::locate(session, puzzle, program, shown);
    }

    let Some(stuck) = hang::small_input(session, program, shown)? else {
        report.skip(text!("no-line-when-slow"));
        return Ok(None);
    };
    if !Arc::ptr_eq(&stuck, shown) {
        report.fail(&stuck, shown);
        report.failure.iter_mut().for_each(|failure| failure.is_shrunk = true);
    }
    let in_loop = || hang::locate(session, program, &stuck);
    let otherwise = || crash::locate(session, puzzle, program, &stuck);
    // After a missing `return` or the like, an optimiser can make a sound loop endless.
    if program.remarks.iter().any(|remark| remark.warning == Warning::Compiler) {
        otherwise()?.map_or_else(in_loop, |location| Ok(Some(location)))
    } else {
        in_loop()?.map_or_else(otherwise, |location| Ok(Some(location)))
    }
}
