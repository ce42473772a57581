//! Which inputs are tried, and in what order.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use turnwise_core::{Entry, Profile, Random, Stage};

use crate::session::{Probe, Session, Trial};
use crate::{Excused, Options, Phase, Verdict};

const INPUTS_PER_LIMIT_PROFILE: usize = 8;
const INPUTS_PER_HEAVY_PROFILE: usize = 2;
const UNTESTED_INPUTS: usize = 24;
/// Up to this scale, going over a limit is a failure on any judge.
const LARGEST_SMALL_SCALE: usize = 60;
/// And so it is on a case of up to so many numbers.
const SMALL_CASE: usize = 300;

/// The first failure that counts. Those that do not are added to `excused`.
pub(crate) fn first_failure(
    session: &mut Session,
    puzzle: &Entry,
    options: &Options,
    excused: &mut Vec<Excused>,
) -> Result<Option<Arc<Trial>>> {
    let saved = options
        .saved
        .iter()
        .map(|(name, input)| Probe { name: name.clone(), input: input.clone() });
    let (saved, suite) = (smallest_first(saved), suite(puzzle));
    let (small_cases, large_cases) =
        suite.split_at(suite.partition_point(|case| case.input.size().numbers() <= SMALL_CASE));
    let generator = Generator::new(puzzle, options.seed, options.strict);
    let usual_count =
        puzzle.info().search_inputs / if session.subject.starts_slowly() { 4 } else { 1 };
    let count = options.generated.unwrap_or(usual_count);
    let small_count = count.saturating_mul(LARGEST_SMALL_SCALE) / Random::FULL_SCALE as usize;
    let growing = |indices| generator.growing_part(indices, count, Random::FULL_SCALE);
    let excuses_large = options.limits_for(puzzle).has_light_tests && !options.strict;

    // Each part with its phase, and whether its inputs may be large. A saved one may come from a
    // strict check.
    let parts: [(Phase, bool, &mut dyn Iterator<Item = Probe>); 6] = [
        (Phase::Suite, true, &mut saved.iter().cloned()),
        (Phase::Suite, false, &mut small_cases.iter().cloned()),
        (Phase::Suite, true, &mut large_cases.iter().cloned()),
        (Phase::Search, false, &mut growing(0..small_count)),
        (Phase::Search, true, &mut growing(small_count..count)),
        (
            Phase::Limits,
            true,
            &mut generator
                .each(Stage::Limit, INPUTS_PER_LIMIT_PROFILE)
                .chain(generator.each(Stage::Heavy, INPUTS_PER_HEAVY_PROFILE)),
        ),
    ];
    for (phase, is_large, probes) in parts {
        session.phase = phase;
        let Some((_, failure)) = session.first(probes, &|trial| !trial.passed())? else { continue };
        let is_slow_or_big = matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        if !(excuses_large && is_large && is_slow_or_big) {
            // An excuse would read as if it were for this failure.
            excused.retain(|_| !is_slow_or_big);
            return Ok(Some(failure));
        }
        if excused.is_empty() {
            excused.push(Excused::new(&failure));
        }
    }

    if !options.strict {
        session.tries_untested = true;
        let untested = saved.into_iter().chain(suite).chain(generator.untested(UNTESTED_INPUTS));
        let untested = untested.filter(|probe| probe.input.untested().is_some());
        let failure = session.first(untested, &|trial| !trial.passed())?;
        excused.extend(failure.map(|(_, trial)| Excused::new(&trial)));
    }
    Ok(None)
}

/// The embedded cases, which include one for each known mistake.
pub(crate) fn suite(puzzle: &Entry) -> Vec<Probe> {
    // A case is named by its place: being called after a mistake, it would pass for a diagnosis.
    let inputs = puzzle.cases().into_iter().filter_map(|case| puzzle.read(case.input).ok());
    let mut probes =
        smallest_first(inputs.map(|reading| Probe { name: String::new(), input: reading.value }));
    probes.dedup_by(|a, b| a.input.text() == b.input.text());
    (1..).zip(&mut probes).for_each(|(number, probe)| probe.name = format!("suite case {number}"));
    probes
}

pub(crate) fn smallest_first(probes: impl Iterator<Item = Probe>) -> Vec<Probe> {
    let mut probes: Vec<Probe> = probes.collect();
    probes.sort_by_cached_key(|probe| probe.input.size());
    probes
}

/// Generated probes, each named by the arguments with which `turnwise gen` repeats it.
pub(crate) struct Generator {
    profiles: Vec<Profile>,
    first_seed: u64,
    is_strict: bool,
}

impl Generator {
    pub(crate) fn new(puzzle: &Entry, seed: u64, is_strict: bool) -> Self {
        // Far apart, so that neighbouring seeds share no input.
        let first_seed = seed.wrapping_mul(1_000_000_007);
        Self { profiles: puzzle.profiles(), first_seed, is_strict }
    }

    /// `count` inputs from the search profiles in turn, at scales that rise to `top_scale`.
    pub(crate) fn growing(&self, count: usize, top_scale: u32) -> impl Iterator<Item = Probe> {
        self.growing_part(0..count, count, top_scale)
    }

    fn growing_part(
        &self,
        indices: Range<usize>,
        count: usize,
        top_scale: u32,
    ) -> impl Iterator<Item = Probe> {
        let strict = self.of_stage(Stage::Strict).filter(|_| self.is_strict);
        let profiles = self.of_stage(Stage::Search).chain(strict).cycle().skip(indices.start);
        profiles.zip(indices).map(move |(profile, index)| {
            let scale = (index as u128 + 1) * u128::from(top_scale) / count as u128;
            self.probe(profile, index, scale as u32)
        })
    }

    /// `count` small inputs from the strict profiles in turn.
    fn untested(&self, count: usize) -> impl Iterator<Item = Probe> {
        self.of_stage(Stage::Strict).cycle().zip(0..count).map(move |(profile, index)| {
            self.probe(profile, index, (index * LARGEST_SMALL_SCALE / count) as u32)
        })
    }

    /// `count` inputs from each profile of a stage, in turn.
    pub(crate) fn each(&self, stage: Stage, count: usize) -> impl Iterator<Item = Probe> {
        (0..count).flat_map(move |index| {
            self.of_stage(stage).map(move |profile| self.probe(profile, index, Random::FULL_SCALE))
        })
    }

    fn of_stage(&self, stage: Stage) -> impl Iterator<Item = &Profile> + Clone {
        self.profiles.iter().filter(move |profile| profile.stage() == stage)
    }

    fn probe(&self, profile: &Profile, index: usize, scale: u32) -> Probe {
        let seed = self.first_seed.wrapping_add(index as u64);
        Probe {
            name: format!("gen --profile {} --seed {seed} --scale {scale}", profile.name()),
            input: profile.generate(&mut Random::new(seed, scale)),
        }
    }
}
