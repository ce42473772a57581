//! Warnings about failures that the judge may let pass.

use turnwise_core::{Lang, phrase};
use turnwise_judge::{Format, Warning};

use super::findings::Findings;

pub(super) fn of(findings: &Findings, lang: Lang) -> impl Iterator<Item = String> {
    let report = &findings.report;
    let excused =
        report.excused.as_ref().map(|it| phrase!(lang, "fails-unsettled", reason = it.reason));
    let counted = report.failure.as_ref().and_then(|failure| match failure.input.unsettled() {
        Some(reason) => Some(phrase!(lang, "unsettled-input", reason)),
        None => failure.input.untested().map(|reason| phrase!(lang, "untested-input", reason)),
    });
    let files = fails_for_files_alone(findings).then(|| phrase!(lang, "files-may-pass"));
    excused.into_iter().chain(counted).chain(files)
}

/// Codetree, which is the judge with light tests, accepted such programs in 2025.
fn fails_for_files_alone(Findings { task, report, .. }: &Findings) -> bool {
    let mut warnings = report.remarks.iter().map(|remark| remark.warning);
    task.limits.has_light_tests
        && report.is_right_otherwise
        && report.format == Format::Plain
        && !report.remarks.is_empty()
        && warnings.all(|it| matches!(it, Warning::ReadsAFile | Warning::WritesAFile))
}
