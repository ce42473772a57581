//! A change is a repair only once the changed program has answered the whole search rightly.

use anyhow::Result;
use turnwise_core::Entry;

use super::Repair;
use super::repairs::Outcome;
use crate::format::{Format, View};
use crate::habits::exam;
use crate::process::PastDeadline;
use crate::session::{Meter, Session};
use crate::source::Source;
use crate::{Program, Report, Verdict, layout, search};

const MOST_CHECKS: usize = 3;

/// `source` is the harmless copy that the changes were made to.
pub(super) fn first_repair<'o, 'c>(
    session: &Session,
    puzzle: &Entry,
    source: &Source,
    outcomes: &'o [Outcome<'c>],
) -> Result<Option<(&'o Outcome<'c>, Repair)>> {
    let Some(program) = session.subject().as_program() else { return Ok(None) };
    for outcome in outcomes.iter().filter(|it| it.misses() == 0).take(MOST_CHECKS) {
        let changed = outcome.change.applied_to(&source.text);
        if let Some(copy) = program.changed(&source.rewritten(changed.clone()))?
            && passes(session, puzzle, &copy)?
        {
            let written = &program.source().unwrap_or(source).text;
            let (before, after) = differing_lines(&source.text, &changed, written);
            let line = source.line(outcome.change.line);
            return Ok(Some((outcome, Repair { line, before, after })));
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

/// The lines of `copy` that differ in `changed`, before and after. What the copy has in place of a
/// path or a command is shown as it stands on the same line of `written`.
fn differing_lines(copy: &str, changed: &str, written: &str) -> (Vec<String>, Vec<String>) {
    let [old, new] = [copy, changed].map(|text| text.lines().collect::<Vec<_>>());
    let same = |(old, new): &(&&str, &&str)| old == new;
    let head = old.iter().zip(&new).take_while(same).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(same).count();
    let [old, new] = [&old, &new].map(|lines| &lines[head..lines.len() - tail]);
    let written = written.lines().skip(head).take(old.len()).collect::<Vec<_>>();
    let restored = |line: &&str| match old.iter().position(|it| it == line) {
        Some(at) => written[at].to_owned(),
        None if old.len() == 1 => with_difference(line, old[0], written[0]),
        None => (*line).to_owned(),
    };
    let [old, new] = [old, new].map(|lines| lines.iter().map(restored).collect::<Vec<_>>());

    let filled = old.iter().chain(&new).filter(|line| !line.trim().is_empty());
    let indent = filled.map(|line| line.len() - line.trim_ascii_start().len()).min().unwrap_or(0);
    let dedented = |lines: Vec<String>| {
        lines.iter().map(|it| it.get(indent..).unwrap_or_default().to_owned()).collect()
    };
    (dedented(old), dedented(new))
}

/// `line` differs from `base` at one end. This gives it the other end as `other` has it.
fn with_difference(line: &str, base: &str, other: &str) -> String {
    let mut cuts = (0..=base.len()).filter_map(|at| base.split_at_checked(at));
    let merged = cuts.find_map(|(start, end)| {
        let join = |a: &str, b: &str| Some([a.strip_suffix(end)?, b.strip_prefix(start)?].concat());
        join(line, other).or_else(|| join(other, line))
    });
    merged.unwrap_or_else(|| line.to_owned())
}

#[cfg(test)]
mod tests {
    use super::differing_lines;

    #[test]
    fn a_repair_shows_the_learners_own_command() {
        let written = "a;\n  print(n + 1); system(\"pause\");\nb;";
        let copy = written.replace("system(\"pause\")", "0");
        let (before, after) = differing_lines(&copy, &copy.replace(" + 1", ""), written);
        assert_eq!(before, ["print(n + 1); system(\"pause\");"]);
        assert_eq!(after, ["print(n); system(\"pause\");"]);
    }
}
