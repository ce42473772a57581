//! The report for people.

use anstyle::Style;
use turnwise_core::{Lang, counted, phrase};
use turnwise_judge::{Ending, Failure, LEEWAY, Verdict, Warning, Wording};

use super::answers::{self, Difference};
use super::{Args, Findings, boards, explanation, location, notes};
use crate::cli::language;
use crate::output::{PLAIN, clipped, printable};
use crate::shell::{own_command, path_argument};

const MOST_INPUT_LINES: usize = 40;
const MOST_OUTPUT_LINES: usize = 12;
const MOST_LINE_CHARACTERS: usize = 160;
/// A run that takes this much of the limit may go over it on another machine.
const CLOSE_TO_THE_LIMIT: f64 = 0.6;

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
    let mut verdict = verdict(findings, lang);
    verdict.lines.extend(notes::untried(&findings.report, lang));
    notes::saved(&findings.report, lang)
        .into_iter()
        .chain([verdict])
        .chain(notes::format(&findings.report, lang))
        .chain(notes::warnings(findings, lang))
        .chain(notes::all_that_is_left(&findings.report, lang))
        .chain(location::sections(findings, args, lang))
        .chain(explanation::section(findings, lang))
        .chain(boards::section(findings, lang))
        .chain(notes::skipped(&findings.report, lang))
        .collect()
}

fn verdict(findings: &Findings, lang: Lang) -> Section {
    let report = &findings.report;
    let (name, passed) = (report.verdict.name().get(lang), report.passed);
    let (count, runs, seconds) =
        (report.runs, counted(report.runs, "run"), findings.elapsed.as_secs_f64());
    let effort = phrase!(lang, "effort", runs, seconds = format!("{seconds:.1}"), count);

    let (heading, lines) = match (&report.failure, &report.compiler_output) {
        (Some(failure), _) => {
            let numbers = failure.input.size().numbers();
            let input = failure
                .input
                .describe(lang)
                .map(|words| findings.task.retelling.of(&words))
                .unwrap_or_else(|| phrase!(lang, "numbers", numbers));
            let input = if failure.cases > 1 {
                phrase!(lang, "series", cases = failure.cases)
            } else {
                input
            };
            let heading = match failure.is_shrunk {
                _ if report.verdict == Verdict::Slow => {
                    phrase!(lang, "slow-on", name, input, effort)
                }
                true => phrase!(lang, "shrunk-to", name, input, effort),
                false => phrase!(lang, "failed-on", name, input, effort),
            };
            (heading, failure_lines(findings, failure, lang))
        }
        // The warning says in a line what the compiler says in hundreds.
        (None, Some(_)) if report.is_right_otherwise => (name.to_owned(), Vec::new()),
        (None, None) if report.verdict == Verdict::Undecided => {
            let inputs = counted(passed, "input");
            (phrase!(lang, "right-so-far", name, inputs, effort, passed), Vec::new())
        }
        (None, None) if let Some(input) = &findings.only => {
            let answer = answers::abridged(&input.solve());
            let lines = [phrase!(lang, "both-answers", answer)];
            let heading = phrase!(lang, "right-on-this", name);
            (heading, slowest(findings, lang).into_iter().chain(lines).rev().collect())
        }
        (None, Some(output)) => (
            name.to_owned(),
            excerpt(Wording::of_label(output).get(lang), 2 * MOST_OUTPUT_LINES, lang),
        ),
        (None, None) => {
            let inputs = counted(passed, "input");
            let heading = match report.excused.is_none() {
                true => phrase!(lang, "right-on-all", name, inputs, effort, passed),
                false => phrase!(lang, "right-but-warned", name, inputs, effort, passed),
            };
            (heading, slowest(findings, lang).into_iter().collect())
        }
    };
    Section::new(findings.style(), report.verdict.code().to_owned(), &format!(" {heading}"), lines)
}

fn slowest(findings: &Findings, lang: Lang) -> Option<String> {
    let ((name, time), (limit, _)) = findings.report.slowest.as_ref().zip(findings.limits)?;
    let (name, time, limit) = (label(name, lang), time.as_secs_f64(), limit.as_secs_f64());
    let slowest = phrase!(lang, "slowest", time = format!("{time:.3}"), limit, name);
    Some(match time > CLOSE_TO_THE_LIMIT * limit {
        true => phrase!(lang, "close-to-the-limit", slowest),
        false => slowest,
    })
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

    let mut lines = input_lines(&failure.stdin, lang);
    if let Some(difference) = difference.as_ref().filter(|_| !is_short) {
        lines.push(phrase!(lang, "expected-below"));
        lines.extend(answers::around(&failure.expected, difference.agreeing));
        lines.push(phrase!(lang, "got-below"));
        lines.extend(answers::around(&run.stdout, difference.agreeing));
        lines.push(difference.sentence(lang));
        return lines;
    }
    let (leeway, is_of_memory) = (LEEWAY, failure.overrun == Some(Verdict::MemoryLimit));
    lines.push(match &run.ending {
        _ if verdict == Verdict::Slow && is_of_memory => {
            phrase!(lang, "right-but-large", megabytes)
        }
        _ if verdict == Verdict::Slow => {
            phrase!(lang, "right-but-slow", time = format!("{time:.1}"), limit)
        }
        Ending::OutOfTime if failure.overrun.is_some() => {
            phrase!(lang, "far-over-time", leeway, limit)
        }
        Ending::Crashed(_) if findings.report.is_right_by_luck => phrase!(lang, "strays"),
        Ending::Finished if actual.is_empty() => phrase!(lang, "no-output", expected),
        Ending::Finished if is_short => phrase!(lang, "expected-got", expected, actual),
        Ending::Finished => phrase!(lang, "expected-got-below", expected),
        Ending::Crashed(how) => phrase!(lang, "crashed", expected, how = label(how, lang)),
        Ending::OutOfTime if failure.is_shrunk => phrase!(lang, "over-time", limit),
        Ending::OutOfTime => phrase!(lang, "over-time-twice", limit),
        Ending::Stalled => phrase!(lang, "stalled", time = format!("{time:.2}")),
        Ending::OutOfMemory => phrase!(lang, "over-memory", megabytes),
        _ => phrase!(lang, "flooded"),
    });
    let shown = match run.ending {
        _ if verdict == Verdict::Slow => "",
        Ending::Finished if is_short => "",
        Ending::Finished | Ending::Flooded if !run.stdout.is_empty() => &run.stdout,
        // The location says what a traceback would.
        Ending::Crashed(_) if findings.report.location.is_some() => "",
        _ => &run.stderr,
    };
    lines.extend(
        excerpt(shown, MOST_OUTPUT_LINES, lang).into_iter().map(|line| format!("| {line}")),
    );
    lines.extend(difference.map(|difference| difference.sentence(lang)));
    let is_as_found = !verdict.is_explained() && !failure.is_shrunk;
    if is_as_found && findings.report.passed > 0 && !findings.report.is_right_otherwise {
        let (count, inputs, name) = (
            findings.report.passed,
            counted(findings.report.passed, "input"),
            label(&failure.found_on, lang),
        );
        lines.push(phrase!(lang, "right-before", inputs, name, count));
    }
    lines.extend((verdict == Verdict::Slow).then(|| phrase!(lang, "may-be-accepted")));
    lines
}

fn next_steps(findings: &Findings, lang: Lang) -> Vec<Section> {
    if let Some(command) = findings.longer_command() {
        return vec![Section::new(PLAIN, phrase!(lang, "next"), &command, Vec::new())];
    }
    let Some((file, is_new)) = &findings.saved else { return Vec::new() };
    let saved = if *is_new { phrase!(lang, "saved-as") } else { phrase!(lang, "already-saved") };
    let id = findings.task.name();
    let mistake =
        findings.report.mistake.as_ref().map(|mistake| format!(" --mistake {}", mistake.name));
    let turns = findings.wrong_turn().map(|(turn, _)| format!(" --turns {turn}"));
    let replay = format!(
        "{} replay {id} {}{}{}{}",
        own_command(),
        path_argument(file),
        mistake.unwrap_or_default(),
        turns.unwrap_or_default(),
        language::option()
    );
    let next = (findings.report.verdict.is_explained() && !findings.report.is_right_otherwise)
        .then(|| Section::new(PLAIN, phrase!(lang, "next"), &replay, Vec::new()));
    [Section::new(PLAIN, saved, &file.to_string_lossy(), Vec::new())]
        .into_iter()
        .chain(next)
        .collect()
}

/// One of the judge's plain strings.
pub(super) fn label(english: &str, lang: Lang) -> String {
    printable(Wording::of_label(english).get(lang))
}

pub(super) fn input_lines(input: &str, lang: Lang) -> Vec<String> {
    let is_long = input.lines().count() > MOST_INPUT_LINES;
    // Nobody reads a long one here, and the saved file has all of it.
    excerpt(input, if is_long { 7 } else { MOST_INPUT_LINES }, lang)
}

/// The lines of someone else's text, without the middle ones if there are too many.
fn excerpt(text: &str, most: usize, lang: Lang) -> Vec<String> {
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    let hidden = lines.len().saturating_sub(most - 1);
    let gap = phrase!(lang, "more-lines", hidden);
    if lines.len() > most {
        lines.splice(most / 2..most / 2 + hidden, [gap.as_str()]);
    }
    lines
        .into_iter()
        .map(|line| clipped(&line.replace('\t', "    "), MOST_LINE_CHARACTERS))
        .collect()
}
