//! The course of a check: search, set a habit aside and search again, and then sum up.

mod failure;

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use turnwise_core::{Entry, phrase, text};

use crate::format::{Format, View};
use crate::habits::{self, Step, count, exam};
use crate::probes::Probe;
use crate::process::PastDeadline;
use crate::search::{self, Outcome, Overrun};
use crate::session::{Meter, Scope, Session, Trial};
use crate::{
    Interrupted, Options, Phase, Program, Remark, Report, Subject, Verdict, Warning, Wording,
    boards, layout, locate, strays,
};

/// Debug prints in rare branches come to light one search at a time.
const MOST_HABITS: usize = 8;

/// Runs a program on ever harder inputs. A wrong answer or a crash is shrunk and explained.
///
/// Once a failure is found, there is a report: [`Report::skipped`] then tells of Ctrl-C or an error.
///
/// For a program that always does the same on the same input, the outcome does not depend on
/// [`Options::jobs`], unless the deadline cuts the check short.
pub fn check(puzzle: &Entry, subject: &dyn Subject, options: &Options) -> Result<Report> {
    let meter = Meter::new(subject, options);
    let mut inquiry = Inquiry {
        puzzle,
        as_written: subject,
        copy: None,
        view: View::of(options.format.unwrap_or(Format::Plain)),
        leftovers: Vec::new(),
        stumbles: Vec::new(),
    };
    loop {
        let mut report = Report::new(Verdict::Undecided);
        let subject = inquiry.copy.as_ref().map_or(subject, |copy| copy);
        let mut session = Session::new(subject, inquiry.view, &meter);
        match inquiry.round(&mut session, &mut report) {
            Ok(Round::Habit(step, stumble)) => inquiry.set_aside(*step, stumble),
            Ok(Round::WorkerMisled) => meter.distrust_workers(),
            ending => return inquiry.sum_up(&session, report, ending.err()),
        }
    }
}

struct Inquiry<'a> {
    puzzle: &'a Entry,
    as_written: &'a dyn Subject,
    /// The program without its leftovers so far.
    copy: Option<Program>,
    view: View,
    leftovers: Vec<Remark>,
    /// The failures by which habits came to light.
    stumbles: Vec<Arc<Trial>>,
}

enum Round {
    Concluded,
    Habit(Box<Step>, Arc<Trial>),
    /// The counterexample fails only in a worker.
    WorkerMisled,
}

impl Inquiry<'_> {
    fn set_aside(&mut self, step: Step, stumble: Arc<Trial>) {
        self.copy = step.program.or(self.copy.take());
        self.view = step.view;
        self.stumbles.push(stumble);
        let Some(remark) = step.remark else { return };
        match self.leftovers.iter_mut().find(|known| known.warning == remark.warning) {
            Some(known) => {
                known.lines.extend(remark.lines);
                known.lines.sort_by_key(|line| line.number);
            }
            None => self.leftovers.push(remark),
        }
    }

    /// The report's verdict stays undecided until something has failed, or everything has passed.
    fn round(&self, session: &mut Session, report: &mut Report) -> Result<Round> {
        let options = session.options();
        report.add(self.leftovers.clone());
        let outcome = match options.only.clone() {
            Some((name, input)) => {
                session.scope = Scope::All;
                match session.first([Probe { name, input }], &|_| true)? {
                    Some((_, trial)) if trial.passed() => Outcome::Passed,
                    Some((_, trial)) => Outcome::Failed(trial),
                    None => Outcome::Incomplete,
                }
            }
            None => search::run(session, self.puzzle, report)?,
        };
        (session.phase, session.until) = (Phase::Explain, session.meter().work_ends());

        match outcome {
            Outcome::Incomplete => return Err(PastDeadline.into()),
            Outcome::Passed => self.conclude_right_answers(session, None, report)?,
            Outcome::Overran(overrun) if overrun.verdict == Verdict::Slow => {
                self.conclude_right_answers(session, Some(&overrun), report)?
            }
            Outcome::Overran(overrun) => {
                overrun.put_into(report);
                // Shrinking a slow program's input would end at a sound loop that takes long.
                if !overrun.is_heavy && overrun.trial.overran() && session.is_quick() {
                    failure::shielded(|| {
                        locate::fault(session, self.puzzle, &overrun.trial, report)
                    })?;
                } else if options.locates {
                    report.skip(text!("no-line-when-slow"));
                }
            }
            Outcome::Failed(first) => {
                if let Some(round) = self.conclude_failure(session, first, report)? {
                    return Ok(round);
                }
            }
        }

        // A program that hit a limit would only hit it again.
        if options.boards && (report.failure.is_none() || report.verdict.is_explained()) {
            let counterexample = report.failure.as_ref().map(|failure| &failure.input);
            let input = counterexample.or(options.only.as_ref().map(|(_, input)| input));
            report.boards = Some(boards::compare(session, self.puzzle, input)?);
        }
        Ok(Round::Concluded)
    }

    /// Returns what to do in place of concluding, if the failure is not the logic's.
    fn conclude_failure(
        &self,
        session: &mut Session,
        first: Arc<Trial>,
        report: &mut Report,
    ) -> Result<Option<Round>> {
        // A right program in the exam's format fails until that has been found out.
        if self.view.has_count || !session.subject().code().is_some_and(count::prints_a_label) {
            report.fail(&first, &first);
        }
        if self.stumbles.len() < MOST_HABITS
            && let Some(step) = habits::behind(session, self.puzzle, &first)?
        {
            return Ok(Some(Round::Habit(Box::new(step), first)));
        }
        if session.subject().as_program().is_some_and(|it| it.was_hindered(&first.run)) {
            (report.verdict, report.failure) = (Verdict::Undecided, None);
            report.untried.clear();
            report.add([Warning::Confined]);
            return Ok(None);
        }
        let is_real =
            failure::account_for(session, self.puzzle, &first, self.copy.is_none(), report)?;
        Ok((!is_real).then_some(Round::WorkerMisled))
    }

    /// For a program whose answers were right: what a judge would still hold against it.
    fn conclude_right_answers(
        &self,
        session: &Session,
        slow: Option<&Overrun>,
        report: &mut Report,
    ) -> Result<()> {
        let options = session.options();
        slow.inspect(|overrun| overrun.put_into(report));
        let layout_fault = layout::first_fault(session);
        let counts_lines = options.limits_for(self.puzzle).compares_lines;
        if let Some(trial) = &layout_fault {
            report.add([if counts_lines { Warning::LineBreaks } else { Warning::LooseLineBreaks }]);
            if counts_lines {
                report.fail(trial, trial);
                report.verdict = Verdict::WrongAnswer;
            }
        }
        if self.view == View::of(Format::Exam)
            && options.only.is_none()
            && let Some((verdict, failure, warning)) = exam::series_failure(session)?
        {
            (report.verdict, report.failure) = (verdict, Some(failure));
            report.add([warning]);
            return Ok(());
        }
        if report.verdict.is_open() && strays::look_for(session, self.puzzle, report)? {
            return Ok(());
        }
        report.is_right_otherwise = self.fail_as_written(session, report)? && slow.is_none();
        if report.verdict == Verdict::Undecided {
            report.verdict = Verdict::Accepted;
        }
        Ok(())
    }

    /// Gives the verdict of a judge, who sets no habit aside. Says whether that is a failure.
    fn fail_as_written(&self, session: &Session, report: &mut Report) -> Result<bool> {
        if let Some(complaint) = self.as_written.as_program().and_then(|it| it.refusal.clone()) {
            (report.verdict, report.failure) = (Verdict::CompileError, None);
            report.compiler_output = Some(complaint);
            return Ok(true);
        }
        let judges = Session::new(self.as_written, View::of(self.view.format), session.meter());
        for (place, stumble) in
            self.stumbles.iter().enumerate().filter(|_| !self.leftovers.is_empty())
        {
            let is_as_judged = place == 0 && stumble.view == judges.view();
            let trial =
                if is_as_judged { stumble.clone() } else { judges.afresh(&stumble.probe())? };
            if !trial.passed() {
                report.fail(&trial, &trial);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// `stop` is what ended the round early. It is passed on only if nothing was found.
    fn sum_up(
        &self,
        session: &Session,
        mut report: Report,
        stop: Option<anyhow::Error>,
    ) -> Result<Report> {
        if let Some(error) = stop {
            let is_late = error.is::<PastDeadline>();
            if report.verdict == Verdict::Undecided {
                // What a habit costs is known, even if the logic behind it is not.
                let _ = self.fail_as_written(session, &mut report);
            } else if is_late && report.verdict == Verdict::Slow {
                report.skip(text!("last-checks-cut"));
            } else if is_late {
                report.is_cut_short = true;
            }
            if !is_late && report.verdict == Verdict::Undecided {
                return Err(error);
            } else if error.is::<Interrupted>() {
                report.skip(text!("interrupted"));
            } else if !is_late {
                let reason = Wording::of_error(&error);
                report.skipped.push(Wording::new(|lang| {
                    phrase!(lang, "stopped-by", reason = reason.get(lang))
                }));
            }
        }
        self.add_remarks_on_the_source(&mut report);
        report.saved = self.saved_verdicts(session, &report);
        session.account(&mut report);
        Ok(report)
    }

    fn add_remarks_on_the_source(&self, report: &mut Report) {
        let Some(program) = self.as_written.as_program() else { return };
        // The compiler's warnings are shown where nothing else accounts for a failure.
        let is_open =
            report.failure.is_some() && report.mistake.is_none() && !report.is_right_otherwise;
        let remarks =
            program.remarks.iter().filter(|it| is_open || it.warning != Warning::Compiler);
        report.add(remarks.cloned());
        let source = program.source().filter(|_| self.view.format == Format::Exam);
        report.add(source.and_then(exam::forbidden));
    }

    /// With a bug beside a leftover, these are the verdicts on the logic.
    fn saved_verdicts(&self, session: &Session, report: &Report) -> Vec<(String, Verdict)> {
        let judges = Session::new(self.as_written, View::of(self.view.format), session.meter());
        let shown = report.failure.as_ref().filter(|it| it.cases == 1).map(|it| it.input.text());
        let verdict_on = |probe: &Probe| match session.trial_of(&probe.input) {
            _ if report.compiler_output.is_some() || shown == Some(probe.input.text()) => {
                Some(report.verdict)
            }
            _ if report.is_right_otherwise => judges.afresh(probe).ok().map(|it| it.verdict),
            // One run over a limit, with others beside it, is no verdict.
            Some(trial) if trial.is_costly() && report.verdict.is_open() => None,
            Some(trial) => Some(trial.verdict),
            None => session.has_passed(&probe.input).then_some(Verdict::Accepted),
        };
        let saved = search::saved(session).into_iter();
        let verdicts = saved.filter_map(|probe| Some((probe.name.clone(), verdict_on(&probe)?)));
        verdicts.sorted_by(|a, b| a.0.cmp(&b.0)).collect()
    }
}
