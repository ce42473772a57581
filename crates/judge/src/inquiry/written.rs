//! The program as the learner wrote it, which is what a judge would get.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use crate::failure::Failure;
use crate::format::View;
use crate::judgement::Judgement;
use crate::probes::Probe;
use crate::remark::{Remark, Warning};
use crate::search;
use crate::session::{Session, Trial};
use crate::subject::Subject;
use crate::verdict::Verdict;

pub(super) struct AsWritten<'a> {
    subject: Arc<dyn Subject + 'a>,
    /// The habits that were set aside.
    leftovers: Vec<Remark>,
    /// The failures by which those came to light.
    stumbles: Vec<Arc<Trial>>,
    is_unedited: bool,
}

impl<'a> AsWritten<'a> {
    pub(super) fn new(subject: Arc<dyn Subject + 'a>) -> Self {
        Self { subject, leftovers: Vec::new(), stumbles: Vec::new(), is_unedited: true }
    }

    pub(super) fn habits(&self) -> usize {
        self.stumbles.len()
    }

    /// Whether this is still what is being run, and no copy of it.
    pub(super) fn is_unedited(&self) -> bool {
        self.is_unedited
    }

    /// Takes note of a habit that is set aside from now on.
    pub(super) fn note(&mut self, stumble: Arc<Trial>, remark: Option<Remark>, is_edited: bool) {
        self.is_unedited &= !is_edited;
        self.stumbles.push(stumble);
        let Some(remark) = remark else { return };
        match self.leftovers.iter_mut().find(|known| known.warning == remark.warning) {
            Some(known) => {
                known.lines.extend(remark.lines);
                known.lines.sort_by_key(|line| line.number);
            }
            None => self.leftovers.push(remark),
        }
    }

    /// The verdict of a judge, who sets no habit aside, if that is a failure.
    pub(super) fn failure(&self, session: &Session) -> Result<Option<Judgement>> {
        if let Some(complaint) = self.subject.refusal() {
            return Ok(Some(Judgement::refused(complaint.clone(), Vec::new())));
        }
        let judges = self.as_judged(session);
        for (place, stumble) in
            self.stumbles.iter().enumerate().filter(|_| !self.leftovers.is_empty())
        {
            let is_as_judged = place == 0 && stumble.view == judges.view();
            let trial =
                if is_as_judged { stumble.clone() } else { judges.afresh(&stumble.probe())? };
            if !trial.passed() {
                return Ok(Some(Judgement::failed(trial.verdict, Failure::new(&trial, &trial))));
            }
        }
        Ok(None)
    }

    /// The judgement's own remarks, between those on habits and those on the source.
    pub(super) fn remarks(&self, session: &Session, judgement: &Judgement) -> Vec<Remark> {
        // The compiler's warnings are shown where nothing else accounts for a failure.
        let is_open = judgement.failure.is_some()
            && judgement.mistake.is_none()
            && !judgement.is_right_otherwise;
        let on_source = self.subject.remarks(session.view().format).into_iter();
        let on_source = on_source.filter(|it| is_open || it.warning != Warning::Compiler);
        let earlier = self.leftovers.iter().chain(&judgement.remarks).cloned();
        earlier.chain(on_source).chain(session.advice.clone()).collect()
    }

    /// With a bug beside a leftover, these are the verdicts on the logic.
    pub(super) fn saved_verdicts(
        &self,
        session: &Session,
        judgement: &Judgement,
    ) -> Vec<(String, Verdict)> {
        let judges = self.as_judged(session);
        let shown = judgement.failure.as_ref().filter(|it| it.cases == 1).map(|it| it.input.text());
        let verdict_on = |probe: &Probe| match session.trial_of(&probe.input) {
            _ if judgement.compiler_output.is_some() || shown == Some(probe.input.text()) => {
                Some(judgement.verdict)
            }
            _ if judgement.is_right_otherwise => judges.afresh(probe).ok().map(|it| it.verdict),
            // One run over a limit, with others beside it, is no verdict.
            Some(trial) if trial.is_costly() && judgement.verdict.is_open() => None,
            Some(trial) => Some(trial.verdict),
            None => session.has_passed(&probe.input).then_some(Verdict::Accepted),
        };
        let saved = search::saved(session).into_iter();
        let verdicts = saved.filter_map(|it| Some((it.name.to_string(), verdict_on(&it)?)));
        verdicts.sorted_by(|a, b| a.0.cmp(&b.0)).collect()
    }

    fn as_judged<'s>(&'s self, session: &Session<'s>) -> Session<'s> {
        session.beside(self.subject.clone(), View::of(session.view().format))
    }
}
