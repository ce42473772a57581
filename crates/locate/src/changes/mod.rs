//! Tries small changes, to see on which line the failures hinge.

mod trials;

use std::collections::{HashMap, HashSet};
use std::ptr;
use std::time::{Duration, Instant};

use itertools::{Itertools, Position, interleave};
use turnwise_core::text;
use turnwise_judge::Trial;
use turnwise_languages::{Change, Harmless, Obstacle, Suspicion};

use crate::cases::Cases;
use crate::method::{Attempt, Miss, Scene};
pub(crate) use trials::Outcome;
use trials::Trials;

/// A longer budget than the usual one lengthens these in proportion.
const TIME: Duration = Duration::from_millis(3800);
/// Someone who asks for the repair will wait for it.
const TIME_FOR_REPAIR: Duration = Duration::from_secs(12);
/// A usual program's changes are made in a twentieth of this.
const MAKING_TIME: Duration = Duration::from_secs(2);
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
pub(crate) struct Tried {
    /// What they were made to.
    pub(crate) copy: Harmless,
    /// Those that do most good, the best first.
    pub(crate) outcomes: Vec<Outcome>,
    /// Whether there was time to try them all.
    pub(crate) is_whole: bool,
}

pub(crate) fn best(
    scene: &Scene,
    cases: &Cases,
    suspicion: &Suspicion,
    wants_repair: bool,
) -> Attempt<Tried> {
    let Scene { session, program, .. } = *scene;
    let copy = program.harmless().ok_or(Miss::Quiet("there is no source"))?;
    let copy =
        copy.map_err(|Obstacle { line, name }| Miss::told(text!("no-changes-beside", line, name)))?;
    let changes = program.changes(&copy, suspicion, session.within(scene.time(20, MAKING_TIME)))?;
    tracing::debug!(changes = changes.len(), "made");
    let changes = changes.iter().collect_vec();
    let trials = Trials::new(scene, &copy, &changes, cases).map_err(|miss| match miss {
        Miss::Told(_) if session.is_out_of_time() => Miss::told(text!("no-changes-in-time")),
        miss => miss,
    })?;
    let until = session.within(scene.time(8, if wants_repair { TIME_FOR_REPAIR } else { TIME }));
    let (outcomes, is_whole) = screen(scene, &trials, changes, cases, until)?;
    Ok(Tried { copy, outcomes, is_whole })
}

/// The best of the changes, and whether all were tried by `until`.
fn screen(
    scene: &Scene,
    trials: &Trials,
    mut untried: Vec<&Change>,
    cases: &Cases,
    until: Instant,
) -> Attempt<(Vec<Outcome>, bool)> {
    let session = scene.session;
    let others = interleave(&cases.failing, &cases.passing).copied().collect_vec();
    let final_cases = affordable(cases.shown, &others);
    let firsts = [cases.shown].into_iter().chain(cases.failing.iter().copied()).take(MOST_ROUNDS);
    let (mut screened, mut finals) = (Vec::new(), Vec::new());
    let (mut skipped, mut is_whole) = (0, false);
    for (position, first) in firsts.with_position() {
        let rest = others.iter().cycle().skip(skipped).take(others.len()).copied();
        let rest = rest.filter(|it| !ptr::eq(*it, first)).take(2 * SCREENING_CASES);
        let round = [first].into_iter().chain(rest).collect_vec();
        let outcomes = trials.run(&untried, &round, Some(SCREENING_MISSES), until)?;
        is_whole |= Instant::now() < until;
        let tried: HashSet<usize> = outcomes.iter().map(|it| it.change.id).collect();
        untried.retain(|change| !tried.contains(&change.id));
        screened.extend(outcomes);

        let is_last = matches!(position, Position::Last | Position::Only) || Instant::now() > until;
        if is_last || screened.iter().any(|it| it.misses() == 0) {
            let finalists = finalists(std::mem::take(&mut screened));
            let until = session.within(session.part_of_time(10, FINAL_TIME));
            finals.extend(trials.run(
                &finalists.iter().collect_vec(),
                &final_cases,
                None,
                until,
            )?);
            if is_last || finals.iter().any(|it| it.misses() == 0) {
                break;
            }
            // These cases let a wrong change through.
            skipped += 2 * SCREENING_CASES;
        }
    }
    Ok((ranked(finals), is_whole))
}

/// Two for a line at most, so that a rival line is heard.
fn finalists(screened: Vec<Outcome>) -> Vec<Change> {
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
