//! The report for programs. Fields are only ever added.

use serde_json::{Value, json};
use turnwise_core::Lang;
use turnwise_judge::{Boards, Format, Phase, Verdict};

use super::answers::Difference;
use super::{Findings, location, notes};

pub(super) fn object(findings: &Findings, lang: Lang) -> Value {
    let Findings { report, task, .. } = findings;
    let failure = report.failure.as_ref();
    // A program that is right on the one input printed its answer.
    let only = findings.only.as_ref().filter(|_| report.compiler_output.is_none());
    let answer = only.filter(|_| report.verdict == Verdict::Accepted).map(|input| input.solve());
    let untried = |phase| report.untried.iter().find(|it| it.0 == phase).map_or(0, |it| it.1);
    json!({
        "file": findings.file.as_ref().map(|file| file.to_string_lossy()),
        "format": if report.format == Format::Exam { "exam" } else { "plain" },
        "puzzle": task.puzzle.info().id,
        "verdict": report.verdict.code(),
        "runs": report.runs,
        "passed": report.passed,
        "input": failure.map(|failure| &failure.input).or(only).map(|input| input.text()),
        "stdin": failure.map(|failure| &failure.stdin),
        "expected": failure.map(|failure| &failure.expected).or(answer.as_ref()),
        "actual": failure.map(|failure| failure.run.stdout.trim_end()).or(answer.as_deref()),
        "first_difference": Difference::of(report, lang),
        "stderr": failure.map(|failure| &failure.run.stderr),
        "compiler_output": report.compiler_output,
        "mistake": report.mistake.as_ref().map(|mistake| mistake.name),
        "effect": report.mistake.as_ref().map(|it| task.word(it.effect, lang)),
        "hint": report.mistake.as_ref().map(|mistake| task.word(mistake.hint, lang)),
        "location": location::object(report, lang),
        "repair": report.repair.as_ref().map(location::repair_object),
        "parting": report.parting.as_ref().map(|it| location::parting_object(it, lang)),
        "partial_mistake": report.partial_mistake.as_ref().map(|mistake| mistake.name),
        "clues": report.clues.iter().map(|clue| task.retelling.of(&clue.text(lang))).collect::<Vec<_>>(),
        "warnings": notes::sentences(findings, lang).map(|(sentence, _)| sentence).collect::<Vec<_>>(),
        "right_otherwise": report.is_right_otherwise,
        "saved_verdicts": report.saved.iter().map(|(file, verdict)| {
            json!({ "file": file, "verdict": verdict.code() })
        }).collect::<Vec<_>>(),
        "untried": {
            "suite": untried(Phase::Suite),
            "generated": untried(Phase::Search),
            "limits": untried(Phase::Limits),
            "untested": untried(Phase::Untested),
        },
        "skipped": notes::skipped_methods(report, lang).collect::<Vec<_>>(),
        "next_command": findings.longer_command(),
        "first_wrong_turn": match report.boards {
            Some(Boards::Wrong { turn, .. }) => Some(turn),
            _ => None,
        },
        "saved": findings.saved.as_ref().map(|(file, _)| file.to_string_lossy()),
        "slowest": report.slowest.as_ref().map(|(input, time)| json!({ "input": input, "seconds": time.as_secs_f64() })),
        "time_limit_seconds": findings.limits.map(|(time, _)| time.as_secs_f64()),
        "memory_limit_mb": findings.limits.map(|(_, megabytes)| megabytes),
        "seconds": findings.elapsed.as_secs_f64(),
        "program_seconds": report.program_time.as_secs_f64(),
    })
}
