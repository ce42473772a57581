//! Picks, of all that the sanitizers report on a program, what goes with its failure.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use turnwise_core::{Ending, Entry, Wording, text};
use turnwise_judge::{Session, Trial, Verdict, suite};
use turnwise_languages::{Cause, Crash, Sighting};

use crate::crash;
use crate::location::Location;
use crate::method::{Attempt, Miss, Scene};

const MOST_PASSING: usize = 24;
/// With fewer, that they lack a report says too little about a wrong answer.
const LEAST_PASSING: usize = 3;
/// The CPU time for the passing inputs together.
const BUDGET: Duration = Duration::from_secs(2);

pub(crate) fn locate(scene: &Scene) -> Attempt<Location> {
    let Scene { session, puzzle, program, source, failure } = *scene;
    scene.ensure_time()?;
    let sanitized = program.sanitized()?.ok_or(Miss::Quiet("there is no copy with sanitizers"))?;
    let run = scene.rerun(sanitized.subject(), failure)?;
    let (fatal, undefined): (Vec<Sighting>, _) =
        sanitized.sightings(&run).into_iter().partition(|it| it.is_fatal);
    let undefined = undefined.into_iter().map(|it| it.crash).collect_vec();
    let has_crashed = failure.verdict == Verdict::RuntimeError;

    if let Some(Sighting { crash, .. }) = fatal.last()
        && (has_crashed || failure.overran() && crash.cause == Some(Cause::Recursion))
    {
        // A report just before the signal has the values.
        let is_same = |it: &&Crash| it.line == crash.line && crash.cause != Some(Cause::Recursion);
        return Ok(crash::location(source, undefined.iter().find(is_same).unwrap_or(crash)));
    }
    let last = undefined.last().ok_or(Miss::Quiet("the sanitizers report nothing"))?;

    let mut suspects = undefined.iter().collect_vec();
    let (mut count, mut spent) = (0, Duration::ZERO);
    for trial in passing(session, puzzle)? {
        if suspects.is_empty() || spent > BUDGET {
            break;
        }
        let run = scene.rerun(sanitized.subject(), &trial)?;
        let harmless = sanitized.sightings(&run);
        suspects.retain(|suspect| harmless.iter().all(|it| it.crash.line != suspect.line));
        // One that was cut short may not have got as far as the suspects.
        count += usize::from(run.ending == Ending::Finished);
        spent += run.time;
    }

    // An optimiser builds on a missing `return`, whatever the input.
    let is_grave = last.cause == Some(Cause::NoReturn) && failure.overran();
    let (crash, contrast) = match suspects.first() {
        Some(&first) if count >= LEAST_PASSING => {
            (first, Some(Wording::of(text!("not-when-passing", count))))
        }
        Some(&first) if has_crashed => (first, None),
        None if has_crashed => (last, Some(Wording::of(text!("also-when-passing")))),
        _ if is_grave => (last, None),
        _ => return Err(Miss::Quiet("what they report does not set this input apart")),
    };
    let evidence = crash.evidence().into_iter().chain(contrast).collect();
    Ok(Location::new(source, crash.line, text!("undefined-here"), evidence))
}

/// The latest, which are most like the counterexample, in turn with the largest, which reach most.
fn passing(session: &Session, puzzle: &Entry) -> Result<Vec<Arc<Trial>>> {
    let mut trials = session.record().to_vec();
    if session.options().only.is_some() {
        let suite = suite(puzzle).into_iter().filter(|it| session.would_try(&it.input));
        for probe in suite.take(MOST_PASSING).take_while(|_| !session.is_out_of_time()) {
            trials.push(session.afresh(&probe)?);
            if trials.last().is_some_and(|trial| trial.overran()) {
                break;
            }
        }
    }
    trials.retain(|trial| trial.passed());
    let largest = trials.iter().sorted_by_cached_key(|trial| Reverse(trial.input.size()));
    let mixed = trials.iter().rev().interleave(largest).unique_by(|trial| Arc::as_ptr(trial));
    Ok(mixed.take(MOST_PASSING).cloned().collect())
}
