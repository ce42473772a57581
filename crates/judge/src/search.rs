//! Which inputs are tried, and in what order.

use std::sync::Arc;

use anyhow::Result;
use turnwise_core::{Entry, Profile, Random, Stage};

use crate::session::{Probe, Session, Trial};
use crate::{Options, Phase};

const INPUTS_PER_LIMIT_PROFILE: usize = 8;
const INPUTS_PER_HEAVY_PROFILE: usize = 2;

pub(crate) fn first_failure(
    session: &mut Session,
    puzzle: &Entry,
    options: &Options,
) -> Result<Option<Arc<Trial>>> {
    let saved = options
        .saved
        .iter()
        .map(|(name, input)| Probe { name: name.clone(), input: input.clone() });
    let generator = Generator::new(puzzle, options.seed);
    let usual_count =
        puzzle.info().search_inputs / if session.subject.starts_slowly() { 4 } else { 1 };
    let limits = generator.each(Stage::Limit, INPUTS_PER_LIMIT_PROFILE);
    let phases: [(Phase, &mut dyn Iterator<Item = Probe>); 3] = [
        (Phase::Suite, &mut smallest_first(saved).into_iter().chain(suite(puzzle))),
        (
            Phase::Search,
            &mut generator.growing(options.generated.unwrap_or(usual_count), Random::FULL_SCALE),
        ),
        (Phase::Limits, &mut limits.chain(generator.each(Stage::Heavy, INPUTS_PER_HEAVY_PROFILE))),
    ];
    for (phase, probes) in phases {
        session.phase = phase;
        if let Some((_, failure)) = session.first(probes, &|trial| !trial.passed())? {
            return Ok(Some(failure));
        }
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
}

impl Generator {
    pub(crate) fn new(puzzle: &Entry, seed: u64) -> Self {
        // Far apart, so that neighbouring seeds share no input.
        Self { profiles: puzzle.profiles(), first_seed: seed.wrapping_mul(1_000_000_007) }
    }

    /// `count` inputs from the search profiles in turn, at scales that rise to `top_scale`.
    pub(crate) fn growing(&self, count: usize, top_scale: u32) -> impl Iterator<Item = Probe> {
        self.of_stage(Stage::Search).cycle().zip(0..count).map(move |(profile, index)| {
            let scale = (index as u128 + 1) * u128::from(top_scale) / count as u128;
            self.probe(profile, index, scale as u32)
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
