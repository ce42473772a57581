//! Which inputs are tried, and in what order.

mod overruns;

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use turnwise_core::{Entry, Random, Stage, Text};

use crate::options::Phase;
use crate::probes::{Generator, Probe, smallest_first, suite};
use crate::session::{Scope, Session, Trial};
use crate::verdict::Verdict;
pub(crate) use overruns::Overrun;
use overruns::Overruns;

/// How many inputs each limit profile and each heavy one gives. Those of a query puzzle take megabytes.
const LARGE_INPUTS: (usize, usize) = (8, 2);
const LARGE_SCRIPTS: (usize, usize) = (3, 1);
/// So many of those come before the first heavy inputs, which a slow program must get to in time.
const EARLY_PER_LIMIT_PROFILE: usize = 2;
const UNTESTED_INPUTS: usize = 48;
/// Up to this scale, going over a limit is a failure on any judge. AC needs all these inputs.
const LARGEST_SMALL_SCALE: usize = 60;
/// And so it is on a case of up to so many numbers.
pub(crate) const SMALL_CASE: usize = 300;

/// How far a search got.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Coverage {
    /// How many inputs of each phase it did not get to.
    pub untried: Vec<(Phase, usize)>,
    /// The share of the least that AC needs which was tried, from 0 to 1.
    pub progress: f64,
    /// What is unusual about an input whose failure does not count, because the rules do not settle
    /// such inputs.
    pub excused: Option<Text>,
}

/// How a search ended.
pub(crate) enum Outcome {
    /// It was right on all that AC needs.
    Passed,
    /// The deadline came before that.
    Incomplete,
    Failed(Arc<Trial>),
    /// It went over a limit or came near it on a large input, and within the limits it failed on none.
    Overran(Overrun),
}

/// A stretch of the search.
struct Part<'a> {
    phase: Phase,
    weight: Weight,
    /// The probes that are still to be tried.
    left: Range<usize>,
    probe: &'a dyn Fn(usize) -> Option<Probe>,
    /// Whether AC needs all of them.
    is_required: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Weight {
    Small,
    /// It may be large, and comes before the small inputs, which must not wait for its second run.
    Saved,
    MayBeLarge,
    /// The slowest that the puzzle has.
    Heavy,
}

/// How far it got is known even if an error ended it.
pub(crate) fn run(session: &mut Session, puzzle: &Entry) -> (Result<Outcome>, Coverage) {
    let options = session.options();
    let (saved, suite) = (saved(session), suite(puzzle));
    let small_cases = suite.partition_point(|case| case.input.size().numbers() <= SMALL_CASE);
    let generator = Generator::new(puzzle, options.seed, options.strict);
    let usual_count =
        puzzle.info().search_inputs / if session.subject().traits().starts_slowly { 4 } else { 1 };
    let count = options.generated.unwrap_or(usual_count);
    let small_count = count.saturating_mul(LARGEST_SMALL_SCALE) / Random::FULL_SCALE as usize;
    let [limits, heavies] = [Stage::Limit, Stage::Heavy].map(|stage| generator.count(stage));
    let has_commands = suite.iter().any(|case| case.input.command_count().is_some());
    let (per_limit, per_heavy) = if has_commands { LARGE_SCRIPTS } else { LARGE_INPUTS };
    let early_limits = limits * EARLY_PER_LIMIT_PROFILE;
    let untested = saved.iter().chain(&suite).filter(|it| it.input.untested().is_some()).cloned();
    let untested: Vec<Probe> =
        untested.chain(generator.untested(UNTESTED_INPUTS, LARGEST_SMALL_SCALE)).collect();

    let saved_case = |index: usize| saved.get(index).cloned();
    let case = |index: usize| suite.get(index).cloned();
    let grown = |index| generator.grown(index, count, Random::FULL_SCALE);
    let limit = |index| generator.at_full_scale(Stage::Limit, index);
    let heavy = |index| generator.at_full_scale(Stage::Heavy, index);
    let untested_case = |index: usize| untested.get(index).cloned();
    let mut parts = [
        Part::new(Phase::Suite, Weight::Saved, 0..saved.len(), &saved_case),
        Part::new(Phase::Suite, Weight::Small, 0..small_cases, &case),
        Part::new(Phase::Suite, Weight::MayBeLarge, small_cases..suite.len(), &case),
        Part::new(Phase::Search, Weight::Small, 0..small_count, &grown),
        Part {
            is_required: options.generated.is_some(),
            ..Part::new(Phase::Search, Weight::MayBeLarge, small_count..count, &grown)
        },
        Part::new(Phase::Limits, Weight::MayBeLarge, 0..early_limits, &limit),
        Part::new(Phase::Limits, Weight::Heavy, 0..heavies, &heavy),
        Part::new(Phase::Limits, Weight::MayBeLarge, early_limits..limits * per_limit, &limit),
        Part::new(Phase::Limits, Weight::Heavy, heavies..heavies * per_heavy, &heavy),
        Part::new(Phase::Untested, Weight::MayBeLarge, 0..untested.len(), &untested_case),
    ];
    let planned = required_left(&parts);
    let mut overruns =
        Overruns::new(puzzle, options.limits_for(puzzle).has_light_tests && !options.strict);
    let outcome = try_parts(session, &mut parts, &mut overruns);
    (session.wants_fresh, session.defers_overruns) = (false, false);
    let untried = [Phase::Suite, Phase::Search, Phase::Limits, Phase::Untested].map(|phase| {
        (phase, parts.iter().filter(|part| part.phase == phase).map(|part| part.left.len()).sum())
    });
    let mut coverage = Coverage {
        untried: untried.into_iter().filter(|&(_, count)| count > 0).collect(),
        progress: 1.0 - required_left(&parts) as f64 / planned.max(1) as f64,
        excused: None,
    };

    let outcome = outcome.and_then(|decided| {
        Ok(match decided.or_else(|| overruns.worst().map(Outcome::Overran)) {
            Some(outcome) => outcome,
            None if overruns.has_unsettled() || required_left(&parts) > 0 => Outcome::Incomplete,
            None if options.strict => Outcome::Passed,
            None => {
                let near = overruns.near_miss(session)?;
                coverage.excused = unsettled_failure(session, &untested)?;
                near.map_or(Outcome::Passed, Outcome::Overran)
            }
        })
    });
    (outcome, coverage)
}

pub(crate) fn saved(session: &Session) -> Vec<Probe> {
    smallest_first(session.options().saved.iter().map(Probe::given))
}

impl<'a> Part<'a> {
    fn new(
        phase: Phase,
        weight: Weight,
        left: Range<usize>,
        probe: &'a dyn Fn(usize) -> Option<Probe>,
    ) -> Self {
        Self { phase, weight, left, probe, is_required: true }
    }
}

fn required_left(parts: &[Part]) -> usize {
    parts.iter().filter(|part| part.is_required).map(|part| part.left.len()).sum()
}

#[derive(Clone, Copy)]
enum Round {
    /// Growing inputs that take too long make way for the limits.
    First,
    /// The rest of what AC needs, with the untested inputs last.
    Required,
    Optional,
}

fn try_parts(
    session: &mut Session,
    parts: &mut [Part],
    overruns: &mut Overruns,
) -> Result<Option<Outcome>> {
    for round in [Round::First, Round::Required, Round::Optional] {
        for part in parts.iter_mut() {
            let meter = session.meter();
            let until = match (round, part.phase) {
                (Round::First, Phase::Untested) => continue,
                (Round::First, Phase::Search) => meter.growing_ends(),
                (Round::First, _) => meter.work_ends(),
                (Round::Required, _) if part.is_required => meter.work_ends(),
                (Round::Optional, _) if !part.is_required => meter.optional_ends(),
                _ => continue,
            };
            session.until = until;
            if let Some(outcome) = try_part(session, part, overruns)? {
                return Ok(Some(outcome));
            }
        }
    }
    (session.until, session.defers_overruns) = (session.meter().work_ends(), true);
    overruns.settle_the_rest(session)
}

/// Going over a limit on a large input never ends the search, as a wrong answer matters more.
fn try_part(
    session: &mut Session,
    part: &mut Part,
    overruns: &mut Overruns,
) -> Result<Option<Outcome>> {
    let (may_be_large, usual_scope) = (part.weight != Weight::Small, session.scope);
    (session.phase, session.defers_overruns) = (part.phase, may_be_large);
    session.wants_fresh = part.weight == Weight::Heavy;
    if part.phase == Phase::Untested {
        session.scope = usual_scope.max(Scope::Settled);
    }
    loop {
        let settles = may_be_large && part.weight != Weight::Saved;
        if settles && let Some(outcome) = overruns.settle_one(session)? {
            return Ok(Some(outcome));
        }
        if overruns.is_decided() {
            // Each large script would take the whole limit again, and the line needs time too.
            if part.phase == Phase::Limits && overruns.is_of_commands() {
                break;
            }
            session.until = session.until.min(session.meter().optional_ends());
        }
        let passes_over_overruns = may_be_large && (!settles || overruns.worst().is_some());
        let ends_scan = |trial: &Trial| match trial.verdict {
            Verdict::Accepted => false,
            // Prints that could not be removed flood a large input, which says nothing of the logic.
            Verdict::OutputLimit => !trial.view.reads_end,
            _ => !(passes_over_overruns && trial.is_costly()),
        };
        let scan = session.scan(part.left.clone().map_while(part.probe), &ends_scan)?;
        part.left.start += scan.done;
        overruns.note(session.overruns.drain(..), part.weight == Weight::Heavy);
        match scan.found {
            Some(trial) if may_be_large && trial.is_costly() => {}
            // The explanation keeps the scope in which its failure was found.
            Some(failure) => return Ok(Some(Outcome::Failed(failure))),
            None => break,
        }
    }
    session.scope = usual_scope;
    Ok(None)
}

/// These runs count for nothing else, so they have a session of their own.
fn unsettled_failure(session: &Session, untested: &[Probe]) -> Result<Option<Text>> {
    let mut apart = session.beside(session.shared_subject(), session.view());
    (apart.phase, apart.scope) = (Phase::Untested, Scope::All);
    apart.until = session.meter().optional_ends();
    let unsettled = untested.iter().filter(|probe| probe.input.unsettled().is_some()).cloned();
    let failure = apart.first(unsettled, &|trial| !trial.passed())?;
    Ok(failure.and_then(|(_, trial)| trial.input.unsettled()))
}
