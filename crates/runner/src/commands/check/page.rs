//! The report as a page, with the counterexample's replay.

use turnwise_core::Lang;
use turnwise_replay::{Page, Replay};

use super::{Args, Findings, text};
use crate::commands::replay::{file_name, title};

pub(super) fn of(findings: &Findings, args: &Args, lang: Lang) -> Page {
    let program = args.file.as_deref().map(file_name).or(args.command.clone());
    let mut page = Page::new(&title(findings.puzzle, &program.unwrap_or_default(), lang), lang);
    for section in text::sections(findings, args, lang) {
        page.add_section(&format!("{} {}", section.label, section.heading), &section.lines);
    }
    if let Some(replay) = replay(findings, lang) {
        page.set_replay(&replay);
    }
    page
}

fn replay(findings: &Findings, lang: Lang) -> Option<Replay> {
    let input = &findings.report.failure.as_ref()?.input;
    let Some(named) = &findings.report.mistake else { return Replay::new(input, lang) };
    let mistake =
        findings.puzzle.mistakes().into_iter().find(|mistake| mistake.name() == named.name)?;
    Replay::comparing(input, &mistake, named.rendition, lang)
}
