//! The report for programs. Fields are only ever added.

use serde_json::{Value, json};
use turnwise_core::Lang;
use turnwise_judge::Boards;

use super::Findings;
use super::answers::Difference;

pub(super) fn object(findings: &Findings, lang: Lang) -> Value {
    let report = &findings.report;
    let failure = report.failure.as_ref();
    json!({
        "puzzle": findings.puzzle.info().id,
        "verdict": report.verdict.code(),
        "runs": report.runs,
        "passed": report.passed,
        "input": failure.map(|failure| failure.input.text()),
        "expected": failure.map(|failure| &failure.expected),
        "actual": failure.map(|failure| failure.run.stdout.trim_end()),
        "first_difference": Difference::of(report, lang),
        "stderr": failure.map(|failure| &failure.run.stderr),
        "compiler_output": report.compiler_output,
        "mistake": report.mistake.as_ref().map(|mistake| mistake.name),
        "hint": report.mistake.as_ref().map(|mistake| mistake.hint.get(lang)),
        "clues": report.clues.iter().map(|clue| clue.text(lang)).collect::<Vec<_>>(),
        "warnings": findings.warnings,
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
