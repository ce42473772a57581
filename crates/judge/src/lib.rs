//! Judges a learner's program: [`Program`] builds and runs it, and [`check`] finds a failure,
//! shrinks it and explains it. Everything comes back as data. The README describes the method.

mod boards;
mod capture;
mod explain;
mod layout;
mod options;
mod platform;
mod process;
mod program;
mod report;
mod search;
mod session;
mod store;
mod subject;
mod warning;

use anyhow::Result;
use turnwise_core::Entry;

pub use boards::Boards;
pub use explain::Clue;
pub use options::{Options, Phase};
pub use process::{Interrupted, supervise};
pub use program::{Build, Program, Settings};
pub use report::{Excused, Failure, Named, Report, Verdict};
pub use store::Store;
pub use subject::{Ending, Request, Run, Subject};
pub use warning::Warning;

/// Runs a program on ever harder inputs. A wrong answer or a crash is shrunk and explained.
///
/// For a program that always does the same on the same input, the outcome does not depend on
/// [`Options::jobs`].
pub fn check(puzzle: &Entry, subject: &dyn Subject, options: &Options) -> Result<Report> {
    let mut session = session::Session::new(subject, options);
    let mut report = Report::new(Verdict::Accepted);
    if let Some(found) = search::first_failure(&mut session, puzzle, options, &mut report.excused)?
    {
        let explanation = explain::explain(&mut session, puzzle, &found)?;
        report.verdict = explanation.trial.verdict;
        // A named mistake accounts for all that the program did.
        if explanation.mistake.is_none() {
            report.warnings = warning::of_failure(&session, &explanation.trial)?;
        }
        report.failure = Some(Failure::new(&explanation.trial, &found));
        report.mistake = explanation.mistake;
        report.clues = explanation.clues;
    } else if options.limits_for(puzzle).compares_lines
        && let Some(trial) = layout::first_fault(&session)
    {
        // It comes last, so that it hides no mistake in the rules.
        report.verdict = Verdict::WrongAnswer;
        report.warnings = vec![Warning::LineBreaks];
        report.failure = Some(Failure::new(&trial, &trial));
    }
    // A program that hit a limit would only hit it again.
    if options.boards && (report.failure.is_none() || report.verdict.is_explained()) {
        let counterexample = report.failure.as_ref().map(|failure| &failure.input);
        report.boards = Some(boards::compare(&session, puzzle, counterexample)?);
    }
    process::ensure_not_interrupted()?;
    session.account(&mut report);
    Ok(report)
}
