//! The report for people.

use std::path::Path;

use anstyle::Style;
use turnwise_core::{Instance, Lang, counted, tr};
use turnwise_judge::{Ending, Failure, Verdict, Warning};

use super::answers::{self, Difference};
use super::{Args, Findings, boards};
use crate::output::{BAD, GOOD, NOTICE, PLAIN, STRONG, clipped, printable, quoted};

const MOST_INPUT_LINES: usize = 40;
const MOST_OUTPUT_LINES: usize = 12;
const MOST_LINE_CHARACTERS: usize = 160;

/// A heading with indented lines below it. No text in it can steer a terminal.
pub(super) struct Section {
    pub(super) style: Style,
    /// The start of the heading, which gets the style.
    pub(super) label: String,
    pub(super) heading: String,
    pub(super) lines: Vec<String>,
}

impl Section {
    pub(super) fn new(style: Style, label: String, heading: &str, lines: Vec<String>) -> Self {
        Self { style, label, heading: printable(heading), lines }
    }
}

pub(super) fn report(findings: &Findings, args: &Args, lang: Lang) -> String {
    let render = |Section { style, label, heading, lines }: &Section| {
        let body: String =
            lines.iter().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect();
        format!("{style}{label}{style:#} {heading}").trim_end().to_owned() + "\n" + &body
    };
    sections(findings, args, lang).iter().chain(&next_steps(findings, lang)).map(render).collect()
}

/// The verdict, the counterexample and the explanation.
pub(super) fn sections(findings: &Findings, args: &Args, lang: Lang) -> Vec<Section> {
    let warnings = findings
        .warnings
        .iter()
        .map(|warning| Section::new(NOTICE, tr!(lang, "Warning:", "주의:"), warning, Vec::new()));
    [verdict(findings, lang)]
        .into_iter()
        .chain(warnings)
        .chain(explanation(findings, args, lang))
        .chain(boards::section(findings, lang))
        .collect()
}

fn verdict(findings: &Findings, lang: Lang) -> Section {
    let report = &findings.report;
    let (name, passed) = (report.verdict.name().get(lang), report.passed);
    let (count, runs, seconds) =
        (report.runs, counted(report.runs, "run"), findings.elapsed.as_secs_f64());
    let effort = tr!(lang, "({runs}, {seconds:.1} s)", "({count}회 실행, {seconds:.1}초)");

    let (heading, lines) = match (&report.failure, &report.compiler_output) {
        (Some(failure), _) => {
            let numbers = failure.input.size().numbers();
            let input = failure
                .input
                .describe(lang)
                .unwrap_or_else(|| tr!(lang, "{numbers} numbers", "수 {numbers}개"));
            let heading = match report.verdict.is_explained() {
                true => tr!(
                    lang,
                    "{name}, shrunk to {input} {effort}",
                    "{name}. 줄인 반례: {input} {effort}"
                ),
                false => tr!(lang, "{name} on {input} {effort}", "{name}. 입력: {input} {effort}"),
            };
            (heading, failure_lines(findings, failure, lang))
        }
        (None, Some(output)) => (name.to_owned(), excerpt(output, 2 * MOST_OUTPUT_LINES, lang)),
        (None, None) => {
            let inputs = counted(passed, "input");
            let heading = match report.excused.is_empty() {
                true => tr!(
                    lang,
                    "{name}: right on all {inputs} {effort}",
                    "{name}. 입력 {passed}개를 모두 통과했습니다 {effort}"
                ),
                false => tr!(
                    lang,
                    "{name}: right on {inputs}, but see the warning {effort}",
                    "{name}. 입력 {passed}개를 통과했지만 아래 주의를 확인하세요 {effort}"
                ),
            };
            (heading, slowest(findings, lang).into_iter().collect())
        }
    };
    let style = if report.verdict == Verdict::Accepted { GOOD } else { BAD };
    Section::new(style, report.verdict.code().to_owned(), &format!(" {heading}"), lines)
}

fn slowest(findings: &Findings, lang: Lang) -> Option<String> {
    let ((name, time), (limit, _)) = findings.report.slowest.as_ref().zip(findings.limits)?;
    let (name, time, limit) = (printable(name), time.as_secs_f64(), limit.as_secs_f64());
    Some(tr!(
        lang,
        "slowest: {time:.3} s of {limit} s, on {name}",
        "가장 느린 입력: {time:.3}초 (제한 {limit}초), {name}"
    ))
}

fn failure_lines(findings: &Findings, failure: &Failure, lang: Lang) -> Vec<String> {
    let (run, verdict) = (&failure.run, findings.report.verdict);
    let (time_limit, megabytes) = findings.limits.unwrap_or_default();
    let (time, limit) = (run.time.as_secs_f64(), time_limit.as_secs_f64());
    let (expected, actual) = (answers::abridged(&failure.expected), answers::abridged(&run.stdout));
    let is_short = answers::inline(&failure.expected).and(answers::inline(&run.stdout)).is_some()
        && !findings.report.warnings.contains(&Warning::LineBreaks)
        && (run.stdout.trim().lines().count() <= 1 || failure.expected.contains('\n'));
    let difference = Difference::of(&findings.report, lang);

    let mut lines = input_lines(&failure.input, lang);
    if let Some(difference) = difference.as_ref().filter(|_| !is_short) {
        lines.push(tr!(lang, "expected:", "정답:"));
        lines.extend(answers::around(&failure.expected, difference.agreeing));
        lines.push(tr!(lang, "got:", "출력:"));
        lines.extend(answers::around(&run.stdout, difference.agreeing));
        lines.push(difference.sentence(lang));
        return lines;
    }
    lines.push(match &run.ending {
        Ending::Finished if actual.is_empty() => tr!(
            lang,
            "expected {expected}, got no output",
            "정답은 {expected}인데 아무것도 출력하지 않았습니다"
        ),
        Ending::Finished if is_short => {
            tr!(lang, "expected {expected}, got {actual}", "정답 {expected}, 출력 {actual}")
        }
        Ending::Finished => tr!(lang, "expected {expected}, got:", "정답 {expected}, 출력:"),
        Ending::Crashed(how) => tr!(
            lang,
            "expected {expected}, but it crashed: {how}",
            "정답은 {expected}인데 비정상 종료했습니다: {how}"
        ),
        Ending::OutOfTime => tr!(
            lang,
            "it went over {limit} s of CPU time, twice",
            "두 번 실행했고 모두 CPU 시간 {limit}초를 넘겼습니다"
        ),
        Ending::Stalled => tr!(
            lang,
            "it did not end, with {time:.2} s of CPU time used: it sleeps or waits for something",
            "CPU 시간을 {time:.2}초만 쓰고도 끝나지 않았습니다. 무언가를 기다리거나 멈춰 있습니다"
        ),
        Ending::OutOfMemory => tr!(
            lang,
            "it needed more than {megabytes} MB",
            "메모리를 {megabytes}MB보다 많이 썼습니다"
        ),
        _ => tr!(lang, "it printed far too much", "출력이 지나치게 많습니다"),
    });
    let shown = match run.ending {
        Ending::Finished if is_short => "",
        Ending::Finished | Ending::Flooded if !run.stdout.is_empty() => &run.stdout,
        _ => &run.stderr,
    };
    lines.extend(
        excerpt(shown, MOST_OUTPUT_LINES, lang).into_iter().map(|line| format!("| {line}")),
    );
    lines.extend(difference.map(|difference| difference.sentence(lang)));
    if !verdict.is_explained() && findings.report.passed > 0 {
        let (count, inputs, name) = (
            findings.report.passed,
            counted(findings.report.passed, "input"),
            printable(&failure.found_on),
        );
        lines.push(tr!(
            lang,
            "it was right on {inputs} before this one ({name})",
            "이 입력({name}) 전까지 {count}개는 맞았습니다"
        ));
    }
    lines
}

fn explanation(findings: &Findings, args: &Args, lang: Lang) -> Option<Section> {
    let report = &findings.report;
    if let Some(mistake) = &report.mistake {
        let (inputs, wrong) = (mistake.inputs, mistake.wrong_inputs);
        let evidence = match report.verdict {
            Verdict::RuntimeError => tr!(
                lang,
                "Your program matched this mistake on all {inputs} inputs tried, and failed on \
                 {wrong} of them.",
                "비교한 입력 {inputs}개(그중 실패 {wrong}개) 모두에서 이 실수와 똑같이 동작했습니다."
            ),
            _ => tr!(
                lang,
                "Your program matched this mistake on all {inputs} inputs tried, {wrong} of them \
                 wrong answers.",
                "비교한 입력 {inputs}개(그중 오답 {wrong}개) 모두에서 이 실수와 같은 답을 냈습니다."
            ),
        };
        let lines = vec![mistake.hint.get(lang).to_owned(), evidence];
        return Some(Section::new(
            STRONG,
            tr!(lang, "Likely mistake:", "의심되는 실수:"),
            mistake.name,
            lines,
        ));
    }
    // A leftover is the explanation. Clues about a program that never read its input would mislead.
    if !report.verdict.is_explained() || !report.warnings.is_empty() {
        return None;
    }
    let mut lines: Vec<String> =
        report.clues.iter().map(|clue| format!("- {}", clue.text(lang))).collect();
    let heading = match lines.is_empty() {
        true => tr!(
            lang,
            "it matches none that is known, and the failing inputs share no clue",
            "알려진 실수와 맞지 않고, 틀린 입력의 공통점도 찾지 못했습니다"
        ),
        false => {
            tr!(lang, "it matches none that is known. Clues:", "알려진 실수와 맞지 않습니다. 단서:")
        }
    };
    let is_c_family = args
        .file
        .as_deref()
        .and_then(Path::extension)
        .is_some_and(|extension| extension.to_string_lossy().starts_with('c'));
    if is_c_family && !args.sanitize {
        lines.push(tr!(
            lang,
            "With --sanitize, an index out of bounds shows its line.",
            "--sanitize를 붙이면 배열 범위를 벗어난 줄을 알려 줍니다."
        ));
    }
    Some(Section::new(STRONG, tr!(lang, "Unknown mistake:", "원인 미상:"), &heading, lines))
}

fn next_steps(findings: &Findings, lang: Lang) -> Vec<Section> {
    let Some((file, is_new)) = &findings.saved else { return Vec::new() };
    let label = if *is_new {
        tr!(lang, "Saved", "저장함:")
    } else {
        tr!(lang, "Already saved as", "이미 저장됨:")
    };
    let (file, id) = (file.to_string_lossy(), findings.puzzle.info().id);
    let mistake =
        findings.report.mistake.as_ref().map(|mistake| format!(" --mistake {}", mistake.name));
    let replay = format!("turnwise replay {id} {}{}", quoted(&file), mistake.unwrap_or_default());
    let next = findings
        .report
        .verdict
        .is_explained()
        .then(|| Section::new(PLAIN, tr!(lang, "Next:", "다음 단계:"), &replay, Vec::new()));
    [Section::new(PLAIN, label, &file, Vec::new())].into_iter().chain(next).collect()
}

pub(super) fn input_lines(input: &Instance, lang: Lang) -> Vec<String> {
    let is_long = input.text().lines().count() > MOST_INPUT_LINES;
    // Nobody reads a long one here, and the saved file has all of it.
    excerpt(input.text(), if is_long { 7 } else { MOST_INPUT_LINES }, lang)
}

/// The lines of someone else's text, without the middle ones if there are too many.
fn excerpt(text: &str, most: usize, lang: Lang) -> Vec<String> {
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    let hidden = lines.len().saturating_sub(most - 1);
    let gap = tr!(lang, "… {hidden} more lines", "… {hidden}줄 생략");
    if lines.len() > most {
        lines.splice(most / 2..most / 2 + hidden, [gap.as_str()]);
    }
    lines
        .into_iter()
        .map(|line| clipped(&line.replace('\t', "    "), MOST_LINE_CHARACTERS))
        .collect()
}
