//! Warnings about inputs that the judge does not seem to test.

use turnwise_core::{Lang, phrase};
use turnwise_judge::Report;

pub(super) fn of(report: &Report, lang: Lang) -> impl Iterator<Item = String> {
    let excused =
        report.excused.as_ref().map(|it| phrase!(lang, "fails-unsettled", reason = it.reason));
    let counted = report.failure.as_ref().and_then(|failure| match failure.input.unsettled() {
        Some(reason) => Some(phrase!(lang, "unsettled-input", reason)),
        None => failure.input.untested().map(|reason| phrase!(lang, "untested-input", reason)),
    });
    excused.into_iter().chain(counted)
}
