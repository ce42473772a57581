//! Tries small changes, to see on which line the failures hinge.

mod changes;
mod switchboard;
mod trials;

use std::collections::{HashMap, HashSet};
use std::ptr;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::{Itertools, Position, interleave};
use turnwise_core::{Text, text};

use super::Cases;
use crate::session::{Session, Trial};
use crate::source::reach::Harmless;
pub(super) use changes::{Change, Suspicion};
pub(super) use trials::Outcome;
use trials::Trials;

/// Every change that mends one failing case is tried on so many failing and so many passing ones,
/// until it has missed so many.
const SCREENING_CASES: usize = 12;
const SCREENING_MISSES: usize = 6;
/// While there is time and no change has mended all, another case takes the first place.
const MOST_ROUNDS: usize = 3;
/// The best few are then tried on more cases, which took the program so much CPU time.
const FINALISTS: usize = 8;
const FINAL_CASES: usize = 60;
const FINAL_CASES_TIME: Duration = Duration::from_millis(500);
const FINAL_TIME: Duration = Duration::from_secs(3);

/// What came of trying changes.
pub(super) struct Tried<'c> {
    /// Those that do most good, the best first.
    pub(super) outcomes: Vec<Outcome<'c>>,
    /// Whether there was time to try them all.
    pub(super) is_whole: bool,
}

/// The likeliest first, as far as they are made by `until`.
pub(super) fn candidates(
    copy: &Harmless,
    suspicion: &Suspicion,
    until: Instant,
) -> Result<Vec<Change>> {
    let mut changes = changes::likeliest(&copy.source, suspicion, until)?;
    changes.retain(|change| copy.permits(&change.bytes));
    Ok(changes)
}

/// Tries the changes in the given order, or says why it cannot.
pub(super) fn best<'c>(
    session: &Session,
    copy: &Harmless,
    changes: &'c [Change],
    cases: &Cases,
    time: Duration,
) -> Result<Result<Tried<'c>, Text>> {
    let changes = changes.iter().collect_vec();
    let trials = match Trials::new(session, copy, &changes, cases)? {
        Ok(trials) => trials,
        Err(_) if session.is_out_of_time() => return Ok(Err(text!("no-changes-in-time"))),
        Err(reason) => return Ok(Err(reason)),
    };
    let until = session.within(time);
    let others = interleave(&cases.failing, &cases.passing).copied().collect_vec();
    let final_cases = affordable(cases.shown, &others);
    let firsts = [cases.shown].into_iter().chain(cases.failing.iter().copied()).take(MOST_ROUNDS);
    let (mut untried, mut screened, mut finals) = (changes, Vec::new(), Vec::new());
    let (mut skipped, mut is_whole) = (0, false);
    for (position, first) in firsts.with_position() {
        let rest = others.iter().cycle().skip(skipped).take(others.len()).copied();
        let rest = rest.filter(|it| !ptr::eq(*it, first)).take(2 * SCREENING_CASES);
        let round = [first].into_iter().chain(rest).collect_vec();
        let outcomes = trials.run(&untried, &round, SCREENING_MISSES, until)?;
        is_whole |= Instant::now() < until;
        let tried: HashSet<usize> = outcomes.iter().map(|it| it.change.id).collect();
        untried.retain(|change| !tried.contains(&change.id));
        screened.extend(outcomes);

        let is_last = matches!(position, Position::Last | Position::Only) || Instant::now() > until;
        if is_last || screened.iter().any(|it| it.misses() == 0) {
            let finalists = finalists(std::mem::take(&mut screened));
            finals.extend(trials.finals(
                &finalists,
                &final_cases,
                session.within(session.meter().part(10, FINAL_TIME)),
            )?);
            if is_last || finals.iter().any(|it| it.misses() == 0) {
                break;
            }
            // These cases let a wrong change through.
            skipped += 2 * SCREENING_CASES;
        }
    }
    Ok(Ok(Tried { outcomes: ranked(finals), is_whole }))
}

/// Two for a line at most, so that a rival line is heard.
fn finalists(screened: Vec<Outcome<'_>>) -> Vec<&Change> {
    let mut per_line = HashMap::new();
    let changes = ranked(screened).into_iter().map(|it| it.change).filter(|change| {
        *per_line.entry(change.line).and_modify(|count| *count += 1).or_insert(1) <= 2
    });
    changes.take(FINALISTS).collect()
}

fn affordable<'a>(shown: &'a Trial, others: &[&'a Trial]) -> Vec<&'a Trial> {
    let mut spent = Duration::ZERO;
    let cheap = others.iter().take(2 * FINAL_CASES).enumerate().take_while(|(count, case)| {
        spent += case.run.time;
        *count < 2 * SCREENING_CASES || spent < FINAL_CASES_TIME
    });
    [shown].into_iter().chain(cheap.map(|(_, case)| *case)).collect()
}

fn ranked(mut outcomes: Vec<Outcome>) -> Vec<Outcome> {
    outcomes.retain(|it| it.mended > it.broken);
    outcomes.sort_by_key(|it| -it.gain());
    outcomes
}
