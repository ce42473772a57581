//! Finds an index out of bounds in a C or C++ program whose answers were right by luck.
//!
//! In a guarded copy, a subscript that strays gets a spare element. A write to one is a failure. A
//! read is one only if the outcome changes with what the spare holds.

mod guards;
mod macros;

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use turnwise_core::{Entry, Instance, Random, Stage, text};

use crate::explain::descend;
use crate::locate::stray::{self, Stray};
use crate::probes::{Generator, Probe, suite};
use crate::process::PastDeadline;
use crate::session::{Scope, Session, Trial};
use crate::source::{Language, Source};
use crate::{Ending, Phase, Program, Report, Request, Run, search};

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
/// The first build may be refused on a few lines, such as those with an array of variable size.
const MOST_BUILDS: usize = 3;

/// Says whether the report now has a failure. It ends with [`PastDeadline`] if time runs out.
pub(crate) fn look_for(session: &Session, puzzle: &Entry, report: &mut Report) -> Result<bool> {
    let is_open = |it: &&Program| !it.is_a_command() && !it.is_sanitized();
    let Some(program) = session.subject().as_program().filter(is_open) else { return Ok(false) };
    let is_native = |it: &&Source| matches!(it.language, Language::C | Language::Cpp);
    let Some(source) = program.source().filter(is_native) else { return Ok(false) };
    if program.is_of_visual_studio() {
        report.skip(text!("no-bounds-without-gcc"));
        return Ok(false);
    }
    (session.options().progress)(Phase::Bounds, session.meter().runs());
    let Some(copy) = build(program, source)? else {
        report.skip(text!("no-bounds-build"));
        return Ok(false);
    };
    let guarded = Guarded { session, copy, source };
    let Some((first, mut stray)) = guarded.first_stray(probes(session, puzzle))? else {
        return Ok(false);
    };

    let mut input = first.input.clone();
    let options = session.options();
    let is_kept = options.only.is_some()
        || options.settled.as_ref().is_some_and(|it| it.text() == input.text());
    let mut put = |input: &Instance, stray: &Stray, is_shrunk| {
        let ending = Ending::Crashed(text!("out-of-bounds").en.to_owned());
        let probe = Probe { name: first.name.clone(), input: input.clone() };
        report.fail(&Trial::new(&probe, Run::new(ending, String::new()), session.view()), &first);
        report.failure.iter_mut().for_each(|failure| failure.is_shrunk = is_shrunk);
        (report.location, report.is_right_by_luck) = (Some(stray.location(source)), true);
    };
    put(&input, &stray, false);
    if !is_kept {
        (input, stray) = guarded.shrink(input, stray)?;
        put(&input, &stray, true);
    }
    Ok(true)
}

fn build(program: &Program, source: &Source) -> Result<Option<Program>> {
    let mut refused = HashSet::new();
    for attempt in 1..=MOST_BUILDS {
        // Without any guard, the sanitizer still sees some writes.
        let text = if attempt < MOST_BUILDS {
            guards::guarded_text(source, &refused)
        } else {
            source.text.clone()
        };
        match program.guarded(&text)? {
            Ok(copy) => return Ok(Some(copy)),
            Err(complaint) => {
                refused.extend(complaint.lines().filter_map(|it| stray::own_line(it, source)))
            }
        }
    }
    Ok(None)
}

fn probes(session: &Session, puzzle: &Entry) -> Vec<Probe> {
    if let Some((name, input)) = session.options().only.clone() {
        return vec![Probe { name, input }];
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

struct Guarded<'a> {
    session: &'a Session<'a>,
    copy: Program,
    source: &'a Source,
}

impl Guarded<'_> {
    /// Only the inputs that stray are tried with the later fills.
    fn first_stray(&self, mut probes: Vec<Probe>) -> Result<Option<(Arc<Trial>, Stray)>> {
        let (meter, mut false_alarms) = (self.session.meter(), 0);
        for fill in FILLS {
            let mut session = Session::new(&self.copy, self.session.view(), meter);
            (session.phase, session.variables) = (Phase::Bounds, variables(fill, 0));
            let least_scope =
                if meter.options.only.is_some() { Scope::All } else { Scope::Settled };
            session.scope = session.scope.max(least_scope);
            let mut done = 0;
            loop {
                let scan = session
                    .scan(probes[done..].iter().cloned(), &|it| it.verdict.is_explained())?;
                done += scan.done;
                let Some(suspect) = scan.found else { break };
                // Only a write makes the copy exit with an error of its own accord.
                if suspect.run.ending == Ending::Finished
                    && stray::reported(&suspect.run.stderr).is_empty()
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
                PastDeadline::check(meter.options.deadline)?;
            }
            let straying =
                session.record().iter().filter(|it| !stray::reported(&it.run.stderr).is_empty());
            probes = straying.map(|trial| trial.probe()).collect();
        }
        Ok(None)
    }

    /// A write, or else a read on which the outcome depends.
    fn stray_on(&self, input: &Instance) -> Result<Option<Stray>> {
        let usual = self.run(input, 0, 0)?;
        let strays = stray::reported(&usual.stderr);
        let write = strays.iter().find(|it| it.is_write).cloned();
        if let Some(write) = write.or_else(|| stray::sanitizers_write(&usual.stderr, self.source)) {
            return Ok(Some(write));
        }
        for read in strays.into_iter().unique_by(|it| it.line).take(MOST_SUSPECT_LINES) {
            for fill in &FILLS[1..] {
                let other = self.run(input, *fill, read.line)?;
                // Writing 0 to a spare that holds 0 left no trace.
                let mut strays = stray::reported(&other.stderr).into_iter();
                if let Some(write) = strays.find(|it| it.is_write && it.line == read.line) {
                    return Ok(Some(write));
                }
                let has_ended =
                    |run: &Run| matches!(run.ending, Ending::Finished | Ending::Crashed(_));
                // A program that varies for another reason would differ too.
                if has_ended(&usual)
                    && has_ended(&other)
                    && !other.is_like(&usual)
                    && self.run(input, 0, 0)?.is_like(&usual)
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

    fn run(&self, input: &Instance, fill: i32, line: usize) -> Result<Run> {
        let (stdin, variables) = (self.session.view().stdin(input), &variables(fill, line));
        let request = Request { whole_stderr: true, variables, ..Request::new(&stdin) };
        self.session.meter().run(&self.copy, Phase::Bounds, &request)
    }
}

/// Spares hold `fill` on this line, or on all if it is 0.
fn variables(fill: i32, line: usize) -> Vec<(&'static str, String)> {
    vec![("TURNWISE_FILL", fill.to_string()), ("TURNWISE_FILL_LINE", line.to_string())]
}
