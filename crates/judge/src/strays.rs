//! Finds an index out of bounds in a program whose answers were right by luck.
//!
//! In a guarded copy, a subscript that strays gets a spare element. A write to one is a failure. A
//! read is one only if the outcome changes with what the spare holds.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use turnwise_core::{Ending, Entry, Instance, PastDeadline, Random, Run, Stage, Wording, text};

use crate::explain::descend;
use crate::failure::Failure;
use crate::options::Phase;
use crate::probes::{Generator, Probe, suite};
use crate::search;
use crate::session::{Scope, Session, Trial};
use crate::subject::{Guarded, Request, Spare, Stray, Subject};

const SMALL_INPUTS: usize = 60;
const SMALL_SCALE: u32 = 60;
const UNTESTED_INPUTS: usize = 8;
const INPUTS_PER_LIMIT_PROFILE: usize = 2;
/// What a spare holds: empty, marked, a usual "none", and a number beyond any board.
const FILLS: [i32; 4] = [0, 1, -1, 0x10_0001];
/// A copy may fail for another reason than a stray, such as a variable without a value.
const MOST_FALSE_ALARMS: usize = 6;
const MOST_SUSPECT_LINES: usize = 6;
const SHRINKING_TRIES: usize = 80;

/// The runs of a guarded copy.
pub(crate) struct Watch<'s, 'a> {
    session: &'s Session<'a>,
    copy: Arc<dyn Guarded>,
}

/// A guarded copy whose spares all hold the same.
struct Filled(Arc<dyn Guarded>, Spare);

impl Subject for Filled {
    fn run(&self, request: &Request) -> Result<Run> {
        self.0.run(request, self.1)
    }
}

impl<'s, 'a> Watch<'s, 'a> {
    pub(crate) fn new(session: &'s Session<'a>, copy: Box<dyn Guarded>) -> Self {
        Self { session, copy: copy.into() }
    }

    /// The first stray that matters. It ends with [`PastDeadline`] if time runs out.
    pub(crate) fn first(&self, puzzle: &Entry) -> Result<Option<Failure>> {
        let found = self.first_stray(probes(self.session, puzzle))?;
        Ok(found.map(|(trial, stray)| self.failure(&trial.probe(), stray)))
    }

    /// The same stray on a smaller input, unless this is the input that must be shown.
    pub(crate) fn smaller(&self, found: &Failure) -> Result<Option<Failure>> {
        let options = self.session.options();
        let is_kept = options.only.is_some()
            || options.settled.as_ref().is_some_and(|it| it.text() == found.input.text());
        let Some(stray) = found.stray.filter(|_| !is_kept) else { return Ok(None) };
        let (input, stray) = self.shrink(found.input.clone(), stray)?;
        let failure = self.failure(&Probe { name: found.found_on.clone(), input }, stray);
        Ok(Some(Failure { is_shrunk: true, ..failure }))
    }

    fn failure(&self, probe: &Probe, stray: Stray) -> Failure {
        let ending = Ending::Crashed(Wording::of(text!("out-of-bounds")));
        let trial = self.session.trial(probe, Run::new(ending, String::new()), false);
        Failure { stray: Some(stray), ..Failure::new(&trial, &trial) }
    }

    /// Only the inputs that stray are tried with the later fills.
    fn first_stray(&self, mut probes: Vec<Probe>) -> Result<Option<(Arc<Trial>, Stray)>> {
        let (options, mut false_alarms) = (self.session.options(), 0);
        for fill in FILLS {
            let filled = Filled(self.copy.clone(), Spare { fill, line: None });
            let mut session = self.session.beside(Arc::new(filled), self.session.view());
            session.phase = Phase::Bounds;
            let least_scope = if options.only.is_some() { Scope::All } else { Scope::Settled };
            session.scope = session.scope.max(least_scope);
            let mut done = 0;
            loop {
                let scan = session
                    .scan(probes[done..].iter().cloned(), &|it| it.verdict.is_explained())?;
                done += scan.done;
                let Some(suspect) = scan.found else { break };
                // Only a write makes the copy exit with an error of its own accord.
                if suspect.run.ending == Ending::Finished
                    && self.copy.strays(&suspect.run).is_empty()
                {
                    continue;
                }
                match self.stray_on(&suspect.input)? {
                    Some(stray) => return Ok(Some((suspect, stray))),
                    None if false_alarms < MOST_FALSE_ALARMS => false_alarms += 1,
                    None => return Ok(None),
                }
            }
            if done < probes.len() {
                PastDeadline::check(options.stop.deadline)?;
            }
            let straying =
                session.record().iter().filter(|it| !self.copy.strays(&it.run).is_empty());
            probes = straying.map(|trial| trial.probe()).collect();
        }
        Ok(None)
    }

    /// A write, or else a read on which the outcome depends.
    fn stray_on(&self, input: &Instance) -> Result<Option<Stray>> {
        let usual = self.run(input, Spare::default())?;
        let strays = self.copy.strays(&usual);
        if let Some(&write) = strays.iter().find(|it| it.is_write) {
            return Ok(Some(write));
        }
        for read in strays.into_iter().unique_by(|it| it.line).take(MOST_SUSPECT_LINES) {
            for &fill in &FILLS[1..] {
                let other = self.run(input, Spare { fill, line: Some(read.line) })?;
                // Writing 0 to a spare that holds 0 left no trace.
                let mut strays = self.copy.strays(&other).into_iter();
                if let Some(write) = strays.find(|it| it.is_write && it.line == read.line) {
                    return Ok(Some(write));
                }
                // A program that varies for another reason would differ too.
                if usual.ended_by_itself()
                    && other.ended_by_itself()
                    && !other.is_like(&usual)
                    && self.run(input, Spare::default())?.is_like(&usual)
                {
                    return Ok(Some(read));
                }
            }
        }
        Ok(None)
    }

    fn shrink(&self, input: Instance, mut stray: Stray) -> Result<(Instance, Stray)> {
        let is_tested = input.untested().is_none();
        let is_fair =
            |it: &Instance| if is_tested { it.untested() } else { it.unsettled() }.is_none();
        let smallest = descend(input, SHRINKING_TRIES, |candidates| {
            let mut tries = 0;
            for (place, candidate) in candidates.enumerate().filter(|(_, it)| is_fair(it)) {
                if self.session.is_out_of_time() {
                    break;
                }
                tries += 1;
                if let Some(same) = self.stray_on(&candidate)?.filter(|it| it.line == stray.line) {
                    stray = same;
                    return Ok((Some((place, candidate)), tries));
                }
            }
            Ok((None, tries))
        })?;
        Ok((smallest, stray))
    }

    fn run(&self, input: &Instance, spare: Spare) -> Result<Run> {
        let stdin = self.session.view().stdin(input);
        let request = Request { whole_stderr: true, ..Request::new(&stdin) };
        self.session.meter().run(&Filled(self.copy.clone(), spare), Phase::Bounds, &request)
    }
}

fn probes(session: &Session, puzzle: &Entry) -> Vec<Probe> {
    if let Some(only) = &session.options().only {
        return vec![Probe::given(only)];
    }
    let generator = Generator::new(puzzle, session.options().seed, false);
    let small = generator.growing(SMALL_INPUTS, SMALL_SCALE);
    let large = generator
        .each(Stage::Limit, INPUTS_PER_LIMIT_PROFILE)
        .chain(generator.each(Stage::Heavy, 1));
    let untested = generator.untested(UNTESTED_INPUTS, Random::FULL_SCALE as usize / 2);
    let all = search::saved(session)
        .into_iter()
        .chain(suite(puzzle))
        .chain(small)
        .chain(large)
        .chain(untested);
    // Stable, so that untested inputs come last here too.
    all.sorted_by_cached_key(|probe| probe.input.untested().is_some()).collect()
}
