//! The line at which a program crashes or recurses without end, by its runtime's own account.

use turnwise_core::text;
use turnwise_judge::Verdict;
use turnwise_languages::{Cause, Crash, Source};

use crate::location::Location;
use crate::method::{Attempt, Miss, Scene};

pub(crate) fn locate(scene: &Scene) -> Attempt<Location> {
    let failure = scene.failure;
    if failure.verdict == Verdict::WrongAnswer {
        return Err(Miss::Quiet("it did not crash"));
    }
    let crash = scene
        .program
        .crash(&failure.run, &|copy, leeway| scene.rerun_with(leeway, copy, failure))?;
    let crash = crash.ok_or(Miss::Quiet("no traceback names one of the learner's lines"))?;
    if failure.overran() && crash.cause != Some(Cause::Recursion) {
        return Err(Miss::Quiet("the crash is not why it went over a limit"));
    }
    Ok(location(scene.source, &crash))
}

pub(crate) fn location(source: &Source, crash: &Crash) -> Location {
    let heading = match crash.cause {
        Some(Cause::Recursion) => text!("recurses-here"),
        _ => text!("crashes-here"),
    };
    Location::new(source, crash.line, heading, crash.evidence())
}
