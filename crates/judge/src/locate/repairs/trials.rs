//! Runs changed copies of a program on a few cases.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use serde_json::json;
use turnwise_core::{Text, text};

use super::changes::Change;
use super::switchboard::Switchboard;
use crate::format::{Format, View};
use crate::locate::Cases;
use crate::program::Lab;
use crate::session::{Session, Trial};
use crate::source::reach::Harmless;

const SCRIPT: &str = include_str!("../../program/harness/turnwise_repairs.py");
/// A job takes a moment to start, and cannot be told to stop once a repair is found.
const CHANGES_IN_JOB: usize = 250;

/// The unchanged program is tried on so many failing and so many passing cases.
const SAMPLES: usize = 5;
const SAMPLES_TIME: Duration = Duration::from_secs(3);
/// No further build of a switchboard is begun after this.
const BUILDS_TIME: Duration = Duration::from_secs(60);

pub(super) struct Trials {
    bench: Bench,
    view: View,
    jobs: usize,
}

enum Bench {
    Python(Lab),
    Cpp(Switchboard),
}

/// How a change fared.
pub(in crate::locate) struct Outcome<'a> {
    pub(in crate::locate) change: &'a Change,
    /// How many cases it was tried on that the program fails, and how many of those it passed.
    pub(in crate::locate) failing: usize,
    pub(in crate::locate) mended: usize,
    /// How many different answers the mended cases have.
    pub(in crate::locate) answers: usize,
    /// How many it was tried on that the program passes, and how many of those it failed.
    pub(in crate::locate) passing: usize,
    pub(in crate::locate) broken: usize,
}

impl Outcome<'_> {
    pub(in crate::locate) fn misses(&self) -> usize {
        self.failing - self.mended + self.broken
    }

    /// Breaking an input tells more against a change than mending one tells for it.
    pub(in crate::locate) fn gain(&self) -> isize {
        self.mended.cast_signed() - 2 * self.broken.cast_signed()
    }
}

impl Trials {
    /// Gives a reason where changes cannot be tried, or where even the unchanged program would fare
    /// otherwise in a trial: an unoptimised build may hide undefined behaviour, for one.
    pub(super) fn new(
        session: &Session,
        copy: &Harmless,
        changes: &[&Change],
        cases: &Cases,
    ) -> Result<Result<Self, Text>> {
        let (view, jobs) = (session.view(), session.options().jobs.get());
        let program = match session.subject().as_program() {
            None => return Ok(Err(text!("no-changes-in-language"))),
            _ if view.reads_end => return Ok(Err(text!("no-line-before-warning"))),
            _ if session.is_out_of_time() => return Ok(Err(text!("no-changes-in-time"))),
            Some(program) => program,
        };
        let bench = match Lab::new(program, &copy.source, SCRIPT)? {
            Some(lab) => Some(Bench::Python(lab)),
            None => Switchboard::new(program, &copy.source, changes, session.within(BUILDS_TIME))?
                .map(Bench::Cpp),
        };
        let Some(bench) = bench else { return Ok(Err(text!("no-changes-built"))) };
        let trials = Self { bench, view, jobs };

        let samples =
            [&cases.failing, &cases.passing].into_iter().flat_map(|it| it.iter().take(SAMPLES));
        let samples = [cases.shown].into_iter().chain(samples.copied()).collect_vec();
        let results = trials.results(
            &[&Change::NONE],
            &samples,
            None,
            session.within(session.meter().part(10, SAMPLES_TIME)),
        )?;
        let is_alike = results == [samples.iter().map(|it| it.passed()).collect_vec()];
        Ok(if is_alike { Ok(trials) } else { Err(text!("no-changes-alike")) })
    }

    /// The changes that pass the first case, in order. Each is given up after `most_misses`. No
    /// more are begun once one has missed no case.
    pub(super) fn run<'c>(
        &self,
        changes: &[&'c Change],
        cases: &[&Trial],
        most_misses: usize,
        until: Instant,
    ) -> Result<Vec<Outcome<'c>>> {
        self.run_all(changes, cases, Some(most_misses), until)
    }

    /// Every change on every case.
    pub(super) fn finals<'c>(
        &self,
        changes: &[&'c Change],
        cases: &[&Trial],
        until: Instant,
    ) -> Result<Vec<Outcome<'c>>> {
        self.run_all(changes, cases, None, until)
    }

    fn run_all<'c>(
        &self,
        changes: &[&'c Change],
        cases: &[&Trial],
        most_misses: Option<usize>,
        until: Instant,
    ) -> Result<Vec<Outcome<'c>>> {
        let jobs = self.jobs;
        let waiting = Mutex::new(
            changes.chunks(CHANGES_IN_JOB.min(changes.len().div_ceil(jobs)).max(1)).enumerate(),
        );
        let next = |is_done: bool| {
            let mut waiting = waiting.lock().ok()?;
            if is_done || Instant::now() > until {
                waiting.by_ref().for_each(drop)
            }
            waiting.next()
        };

        let work = || {
            let (mut outcomes, mut is_done) = (Vec::new(), false);
            while let Some((index, mut chunk)) = next(is_done) {
                while !chunk.is_empty() && Instant::now() < until {
                    let results = self.results(chunk, cases, most_misses, until)?;
                    let tried =
                        chunk.iter().zip(&results).filter(|(_, passes)| passes.contains(&true));
                    outcomes.extend(
                        tried.map(|(change, passes)| (index, outcome(change, cases, passes))),
                    );
                    is_done |= most_misses.is_some()
                        && results
                            .iter()
                            .any(|passes| passes.len() == cases.len() && !passes.contains(&false));
                    // The change after the last result brought the script down.
                    chunk = chunk.get(results.len() + 1..).unwrap_or_default();
                }
            }
            anyhow::Ok(outcomes)
        };
        let outcomes: Vec<_> = std::thread::scope(|scope| {
            let threads = (0..jobs).map(|_| scope.spawn(work)).collect_vec();
            threads
                .into_iter()
                .map(|thread| thread.join().expect("a job does not panic"))
                .flatten_ok()
                .try_collect()
        })?;
        Ok(outcomes
            .into_iter()
            .sorted_by_key(|(index, _)| *index)
            .map(|(_, outcome)| outcome)
            .collect())
    }

    /// Whether each change passed each case, as far as it was tried. Some changes may be missing
    /// from the end.
    fn results(
        &self,
        changes: &[&Change],
        cases: &[&Trial],
        most_misses: Option<usize>,
        until: Instant,
    ) -> Result<Vec<Vec<bool>>> {
        let label =
            if self.view.format == Format::Exam && self.view.has_count { "#1 " } else { "" };
        let texts =
            cases.iter().map(|it| (self.view.stdin(&it.input), format!("{label}{}", it.expected)));
        let texts = texts.collect_vec();
        let board = match &self.bench {
            Bench::Cpp(board) => board,
            Bench::Python(lab) => {
                let edits =
                    changes.iter().map(|it| (it.bytes.start, it.bytes.end, &it.text)).collect_vec();
                return lab.reports(
                    json!({ "cases": texts, "changes": edits, "most_misses": most_misses }),
                    until,
                );
            }
        };
        let mut results = Vec::new();
        for change in changes {
            let mut passes = Vec::new();
            for ((stdin, answer), case) in texts.iter().zip(cases).filter(|_| board.holds(change)) {
                passes.push(board.passes(change, stdin, answer, case.run.time, until)?);
                let misses = passes.iter().filter(|&&passed| !passed).count();
                if Instant::now() > until {
                    return Ok(results);
                } else if most_misses.is_some_and(|most| !passes[0] || misses > most) {
                    break;
                }
            }
            results.push(passes);
        }
        Ok(results)
    }
}

fn outcome<'c>(change: &'c Change, cases: &[&Trial], passes: &[bool]) -> Outcome<'c> {
    let count = |wanted: fn(bool, bool) -> bool| {
        cases.iter().zip(passes).filter(|(case, passes)| wanted(case.passed(), **passes)).count()
    };
    let mended = cases.iter().zip(passes).filter(|(case, passes)| !case.passed() && **passes);
    Outcome {
        change,
        answers: mended.map(|(case, _)| &case.expected).unique().count(),
        failing: count(|before, _| !before),
        mended: count(|before, after| !before && after),
        passing: count(|before, _| before),
        broken: count(|before, after| before && !after),
    }
}
