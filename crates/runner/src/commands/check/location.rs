//! The line at which the program goes wrong, and its repair.

use serde_json::{Value, json};
use turnwise_core::{Lang, phrase};
use turnwise_judge::{Location, Parting, Repair, Report, Verdict, Warning};

use super::boards::side_by_side;
use super::text::Section;
use super::{Args, Findings, Task};
use crate::output::{STRONG, clipped, printable};

const FAILING_LEFTOVERS: [Warning; 5] = [
    Warning::ReadsAFile,
    Warning::WritesAFile,
    Warning::DebugPrint,
    Warning::PastedCharacters,
    Warning::VisualStudioOnly,
];
const MOST_CHARACTERS: usize = 160;
const MOST_SENTENCE_CHARACTERS: usize = 400;

pub(super) fn sections(
    Findings { report, task, .. }: &Findings,
    args: &Args,
    lang: Lang,
) -> impl Iterator<Item = Section> {
    let location = report.location.as_ref().map(|location| {
        let hint = (location.may_be_repaired && !args.fix).then(|| phrase!(lang, "fix-shows-it"));
        let evidence = location.evidence(lang).map(|it| clipped(it, MOST_SENTENCE_CHARACTERS));
        let lines = [place(location, lang)].into_iter().chain(evidence).chain(hint).collect();
        Section::new(STRONG, printable(location.heading(lang)) + ":", "", lines)
    });
    let is_open = args.fix && report.verdict != Verdict::Accepted && !report.is_right_otherwise;
    let fix = (is_open && !report.verdict.is_open()).then(|| fix(report, lang));
    let parting = report.parting.as_ref().map(|it| parting(it, task, lang));
    parting.into_iter().chain(location).chain(fix)
}

fn parting(parting: &Parting, task: &Task, lang: Lang) -> Section {
    let heading =
        phrase!(lang, "parts-by", turn = parting.turn, step = task.word(parting.step, lang));
    let writer = parting.writer.map(|number| phrase!(lang, "written-at", number));
    let grids = parting
        .grids
        .iter()
        .flat_map(|[right, theirs]| side_by_side(right, theirs, parting.corner, lang));
    let lines =
        [printable(parting.evidence(lang))].into_iter().chain(writer).chain(grids).collect();
    Section::new(STRONG, phrase!(lang, "first-wrong-state"), &heading, lines)
}

fn place(location: &Location, lang: Lang) -> String {
    let (file, number) = (printable(&location.line.file), location.line.number);
    let place = match location.function.as_deref().map(printable) {
        Some(function) => phrase!(lang, "line-in-function", file, number, function),
        None => format!("{file}:{number}"),
    };
    format!("{place}    {}", code(&location.line.text))
}

/// The source around the line, which is marked.
pub(super) fn listing(location: &Location) -> Vec<String> {
    let line = |(number, text): &(usize, String)| {
        let mark = if *number == location.line.number { '▶' } else { ' ' };
        format!("{mark}{number:4} | {}", code(text))
    };
    location.surroundings.iter().map(line).collect()
}

fn fix(report: &Report, lang: Lang) -> Section {
    let label = phrase!(lang, "repair");
    let Some(repair) = &report.repair else {
        let heading = match report.has_sought_repair {
            true => phrase!(lang, "no-repair"),
            false => phrase!(lang, "no-repair-sought"),
        };
        return Section::new(STRONG, label, &heading, Vec::new());
    };
    let before = repair.before.iter().map(|line| format!("- {}", code(line)));
    let after = repair.after.iter().map(|line| format!("+ {}", code(line)));
    let heading = phrase!(lang, "repaired", number = repair.line.number);
    Section::new(STRONG, label, &heading, before.chain(after).collect())
}

fn code(line: &str) -> String {
    clipped(&line.replace('\t', "    "), MOST_CHARACTERS)
}

/// Where a leftover is all that is wrong, it is the location. The text has it as a warning.
pub(super) fn object(report: &Report, lang: Lang) -> Option<Value> {
    let leftover = || {
        let mut remarks = report
            .remarks
            .iter()
            .filter(|it| report.is_right_otherwise && FAILING_LEFTOVERS.contains(&it.warning));
        let (remark, line) = remarks.find_map(|it| Some((it, it.lines.first()?)))?;
        Some(json!({
            "file": line.file,
            "line": line.number,
            "function": null,
            "turn": null,
            "step": null,
            "evidence": remark.warning.text().get(lang),
        }))
    };
    report.location.as_ref().map(|location| found_object(location, lang)).or_else(leftover)
}

fn found_object(location: &Location, lang: Lang) -> Value {
    json!({
        "file": location.line.file,
        "line": location.line.number,
        "function": location.function,
        "turn": location.turn,
        "step": location.step.map(|step| step.get(lang)),
        "evidence": location.evidence(lang).collect::<Vec<_>>().join(" "),
    })
}

pub(super) fn parting_object(parting: &Parting, lang: Lang) -> Value {
    json!({
        "turn": parting.turn,
        "step": parting.step.get(lang),
        "evidence": parting.evidence(lang),
        "written_at": parting.writer,
    })
}

pub(super) fn repair_object(repair: &Repair) -> Value {
    json!({
        "line": repair.line.number,
        "before": repair.before.join("\n"),
        "after": repair.after.join("\n"),
    })
}
