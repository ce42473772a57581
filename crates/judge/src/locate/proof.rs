//! A change is a repair only once the changed program has answered the whole search rightly.

use anyhow::Result;
use turnwise_core::Entry;

use super::Repair;
use super::repairs::{Change, Outcome};
use crate::format::{Format, View};
use crate::habits::exam;
use crate::process::PastDeadline;
use crate::session::{Meter, Session};
use crate::source::Source;
use crate::{Program, Report, Verdict, layout, search};

const MOST_CHECKS: usize = 3;

pub(super) fn first_repair(
    session: &Session,
    puzzle: &Entry,
    source: &Source,
    outcomes: &[Outcome],
) -> Result<Option<Repair>> {
    let Some(program) = session.subject().as_program() else { return Ok(None) };
    for Outcome { change, .. } in outcomes.iter().filter(|it| it.misses() == 0).take(MOST_CHECKS) {
        let changed = change.applied_to(&source.text);
        if let Some(copy) = program.changed(&source.rewritten(changed))?
            && passes(session, puzzle, &copy)?
        {
            return Ok(Some(shown(source, change)));
        }
    }
    Ok(None)
}

/// It ends with [`PastDeadline`] if too little could be tried.
fn passes(session: &Session, puzzle: &Entry, program: &Program) -> Result<bool> {
    let meter = Meter::new(program, session.options());
    let mut session = Session::new(program, session.view(), &meter);
    let mut report = Report::new(Verdict::Undecided);
    let is_right = match search::run(&mut session, puzzle, &mut report)? {
        search::Outcome::Passed => true,
        search::Outcome::Incomplete => return Err(PastDeadline.into()),
        search::Outcome::Overran(overrun) => {
            overrun.verdict == Verdict::Slow && report.progress == 1.0
        }
        search::Outcome::Failed(_) => false,
    };
    let has_passed = is_right
        && !(session.options().limits_for(puzzle).compares_lines
            && layout::first_fault(&session).is_some());
    let is_exam = session.view() == View::of(Format::Exam);
    Ok(has_passed && !(is_exam && exam::series_failure(&session)?.is_some()))
}

/// The lines that differ.
fn shown(source: &Source, change: &Change) -> Repair {
    let changed = change.applied_to(&source.text);
    let [old, new] = [&source.text, &changed].map(|text| text.lines().collect::<Vec<_>>());
    let same = |(old, new): &(&&str, &&str)| old == new;
    let head = old.iter().zip(&new).take_while(same).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(same).count();
    let [old, new] = [&old, &new].map(|lines| &lines[head..lines.len() - tail]);
    let written = old.iter().chain(new).filter(|line| !line.trim().is_empty());
    let indent = written.map(|line| line.len() - line.trim_ascii_start().len()).min().unwrap_or(0);
    let dedented = |lines: &[&str]| {
        lines.iter().map(|it| it.get(indent..).unwrap_or_default().to_owned()).collect()
    };
    Repair { line: source.line(change.line), before: dedented(old), after: dedented(new) }
}
