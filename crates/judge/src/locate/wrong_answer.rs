//! The line behind a wrong answer: the one whose change mends the failures.
//!
//! The line that writes the first wrong value is seldom the one that is wrong, so watching the state
//! only tells when things go wrong, and which changes to try first.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use turnwise_core::caption::count;
use turnwise_core::{Entry, phrase, text};

use super::repairs::{self, Outcome, Suspicion, Tried};
use super::watch::{self, Observation};
use super::{Cases, Location, cases, proof};
use crate::session::{Session, Trial};
use crate::source::reach::{self, Obstacle};
use crate::source::{Language, Source};
use crate::{Program, Report, Verdict, Wording};

/// A longer budget than the usual one lengthens these in proportion.
const WATCH_TIME: Duration = Duration::from_millis(1500);
const CHANGES_TIME: Duration = Duration::from_millis(3800);
/// A usual program's changes are made in a twentieth of this.
const MAKING_TIME: Duration = Duration::from_secs(2);
/// Python compiles the source for each job, so each time is given once more for every so many bytes.
const BYTES_FOR_MORE_TIME: usize = 128 << 10;
/// Someone who asks for the repair will wait for it.
const CHANGES_TIME_FOR_REPAIR: Duration = Duration::from_secs(12);
/// A change must mend so many failing inputs, and one in so many.
const LEAST_MENDED: usize = 5;
const LEAST_SHARE: usize = 7;
/// With fewer passing inputs to break, a change that is right by chance is not found out, so it must
/// mend half of the failing ones.
const LEAST_PASSING: usize = 10;
/// Below this, little more than half of the lines were where real authors then fixed the program.
const MENDED_FOR_EACH_BROKEN: usize = 7;
/// A change that makes it print 0 mends every input whose answer is 0.
const LEAST_ANSWERS: usize = 3;
/// Lines this far apart are two suspects.
const SAME_PLACE: usize = 3;

/// Fills in the report's location, parting and repair, as far as each is found.
pub(crate) fn locate(
    session: &mut Session,
    puzzle: &Entry,
    shown: &Trial,
    report: &mut Report,
) -> Result<()> {
    let wants_repair = session.options().repairs;
    let program = session.subject().as_program();
    let source = program.and_then(Program::source).cloned();
    let is_python = source.as_ref().is_some_and(|it| it.language == Language::Python);
    let has_more_to_tell =
        shown.verdict == Verdict::WrongAnswer && (is_python || report.location.is_none());
    if !wants_repair && !has_more_to_tell {
        return Ok(());
    }
    let reason = match source.filter(|it| is_python || it.language == Language::Cpp) {
        None => text!("no-changes-in-language"),
        _ if program.is_some_and(Program::is_of_visual_studio) => text!("no-changes-without-gcc"),
        // It takes seconds, where the name took a moment and says more.
        _ if !is_python && !wants_repair && report.mistake.is_some() => {
            text!("no-changes-when-named")
        }
        _ if session.is_out_of_time() => text!("no-changes-in-time"),
        Some(source) => return search(session, puzzle, &source, shown, report),
    };
    report.skip(reason);
    Ok(())
}

fn search(
    session: &mut Session,
    puzzle: &Entry,
    source: &Source,
    shown: &Trial,
    report: &mut Report,
) -> Result<()> {
    cases::gather(session, puzzle)?;
    let cases = Cases::of(session, shown);
    let length_factor = u32::try_from(1 + source.text.len() / BYTES_FOR_MORE_TIME)?;
    let time = |one_in, least| session.meter().part(one_in, least * length_factor);
    let observation = watch::observe(session, &cases, time(20, WATCH_TIME))?;
    report.parting = observation.as_ref().and_then(|seen| seen.parting.clone());
    if observation.is_none() && source.language == Language::Python {
        report.skip(text!("not-watched"));
    }

    let copy = match reach::harmless(source) {
        Ok(copy) => copy,
        Err(Obstacle { line, name }) => {
            let words = |lang| phrase!(lang, "no-changes-beside", line, name = &name);
            report.skipped.push(Wording::new(words));
            return Ok(());
        }
    };
    let suspicion = observation.as_ref().map_or(Suspicion::Even, suspicion);
    let changes = repairs::candidates(&copy, &suspicion, session.within(time(20, MAKING_TIME)))?;
    let wants_repair = session.options().repairs;
    let least = if wants_repair { CHANGES_TIME_FOR_REPAIR } else { CHANGES_TIME };
    let Tried { outcomes, is_whole } =
        match repairs::best(session, &copy, &changes, &cases, time(8, least))? {
            Ok(tried) => tried,
            Err(reason) => {
                report.skip(reason);
                return Ok(());
            }
        };

    // The line comes first, so that it stays if the deadline cuts the proof short.
    let is_placed = report.location.is_some();
    if let Some(outcome) = telling(&outcomes).filter(|_| !is_placed) {
        place(source, outcome, report);
    }
    if wants_repair {
        let repaired = proof::first_repair(session, puzzle, &copy.source, &outcomes)?;
        if let Some((outcome, _)) = repaired.as_ref().filter(|_| !is_placed) {
            place(source, outcome, report);
        }
        report.repair = repaired.map(|(_, repair)| repair);
        report.has_sought_repair = is_whole;
    }
    let is_lacking = report.location.is_none() || (wants_repair && report.repair.is_none());
    if is_lacking && !is_whole {
        report.skip(text!("changes-cut"));
    }
    Ok(())
}

fn place(source: &Source, outcome: &Outcome, report: &mut Report) {
    let mut location = location(source, outcome);
    location.may_be_repaired = outcome.misses() == 0;
    (location.turn, location.step) = report.parting.as_ref().map(|it| (it.turn, it.step)).unzip();
    report.location = Some(location);
}

/// Higher for a line that failing runs share, that passing ones avoid, or that ran just before the
/// state went wrong.
fn suspicion(observation: &Observation) -> Suspicion {
    let runs = observation
        .lines()
        .map(|(passed, lines)| (passed, lines.iter().copied().collect::<HashSet<_>>()));
    let runs = runs.collect_vec();
    let last_lines: HashSet<usize> = observation.lines_before_parting().iter().copied().collect();
    let rate = |&line: &usize| {
        let share = |passed: bool| {
            let alike = runs.iter().filter(|run| run.0 == passed);
            let covering = alike.clone().filter(|run| run.1.contains(&line));
            (covering.count() as f32 + 0.5) / (alike.count() as f32 + 0.5)
        };
        let nearness = if last_lines.contains(&line) { 2.0 } else { 1.0 };
        (line, share(false) * (2.0 - share(true)) * nearness)
    };
    Suspicion::Traced(runs[0].1.iter().map(rate).collect())
}

/// The best outcome, if it is good, and no change elsewhere does nearly as well.
fn telling<'a>(outcomes: &'a [Outcome<'a>]) -> Option<&'a Outcome<'a>> {
    let best = outcomes.first()?;
    let share = if best.passing < LEAST_PASSING { 2 } else { LEAST_SHARE };
    let is_good = best.mended >= LEAST_MENDED
        && (best.misses() == 0 || best.answers >= LEAST_ANSWERS)
        && share * best.mended >= best.failing
        && MENDED_FOR_EACH_BROKEN * best.broken <= best.mended;
    let mut rivals =
        outcomes.iter().filter(|it| it.change.line.abs_diff(best.change.line) > SAME_PLACE);
    // Of several changes that each mend everything, the likeliest slip comes first.
    let is_clear = best.misses() == 0 || rivals.all(|rival| 5 * rival.gain() < 4 * best.gain());
    (is_good && is_clear).then_some(best)
}

fn location(source: &Source, outcome: &Outcome) -> Location {
    let &Outcome { change, failing, mended, passing, broken, .. } = outcome;
    let heading = Wording::of(match outcome.misses() {
        0 => text!("hinges-here"),
        _ => text!("look-here"),
    });
    let evidence = Wording::new(|lang| {
        let failing = count(failing, "failing input");
        match broken {
            0 => phrase!(lang, "varied-harmlessly", mended, passing, failing),
            _ => phrase!(lang, "varied", mended, broken, passing, failing),
        }
    });
    Location::new(source, change.line, heading, vec![evidence])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gets_a_line((mended, failing): (usize, usize), (broken, passing): (usize, usize)) -> bool {
        let change = &repairs::Change::NONE;
        telling(&[Outcome { change, failing, mended, answers: mended, passing, broken }]).is_some()
    }

    #[test]
    fn a_few_mended_inputs_tell_only_beside_unbroken_ones() {
        assert!(!gets_a_line((5, 28), (0, 0)));
        assert!(gets_a_line((14, 28), (0, 0)));
        assert!(gets_a_line((5, 28), (0, 28)));
    }

    #[test]
    fn a_change_that_breaks_much_gets_no_line() {
        assert!(!gets_a_line((23, 27), (4, 72)));
        assert!(gets_a_line((23, 27), (3, 72)));
    }
}
