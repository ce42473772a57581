//! The verdict and the counterexample, for people.

use turnwise_core::{Ending, Lang, Wording, counted, phrase};
use turnwise_judge::{Failure, LEEWAY, Verdict, Warning};
use turnwise_languages::Allowance;

use super::section::Line::{Code, Prose, TerminalOnly};
use super::section::{Line, Section, excerpt, input_lines};
use super::{answers, notes, tone};
use crate::difference::Difference;
use crate::findings::Findings;
use crate::plain::printable;

const MOST_OUTPUT_LINES: usize = 12;
/// A run that takes this much of the limit may go over it on another machine.
const CLOSE_TO_THE_LIMIT: f64 = 0.6;

/// It needs nothing from the search for the line.
pub(super) fn section(findings: &Findings, lang: Lang) -> Section {
    let judgement = &findings.judgement;
    let (name, passed) = (judgement.verdict.name().get(lang), judgement.effort.passed);
    let (count, runs, seconds) = (
        judgement.effort.runs,
        counted(judgement.effort.runs, "run"),
        findings.elapsed.as_secs_f64(),
    );
    let effort = phrase!(lang, "effort", runs, seconds = format!("{seconds:.1}"), count);

    let (heading, lines) = match (&judgement.failure, &judgement.compiler_output) {
        (Some(failure), _) => {
            let numbers = failure.input.size().numbers();
            let input = failure
                .input
                .describe(lang)
                .map(|words| findings.request.task.retelling.of(&words))
                .unwrap_or_else(|| phrase!(lang, "numbers", numbers));
            let input = if failure.cases > 1 {
                phrase!(lang, "series", cases = failure.cases)
            } else {
                input
            };
            let heading = match failure.is_shrunk && findings.request.only.is_none() {
                _ if judgement.verdict == Verdict::Slow => {
                    phrase!(lang, "slow-on", name, input, effort)
                }
                true => phrase!(lang, "shrunk-to", name, input, effort),
                false => phrase!(lang, "failed-on", name, input, effort),
            };
            (heading, failure_lines(findings, failure, lang))
        }
        // The warning says in a line what the compiler says in hundreds.
        (None, Some(_)) if judgement.is_right_otherwise => (name.to_owned(), Vec::new()),
        (None, None) if judgement.verdict == Verdict::Slow => {
            let inputs = counted(passed, "input");
            (phrase!(lang, "right-but-steep", inputs, effort, passed), Vec::new())
        }
        (None, None) if judgement.verdict == Verdict::Undecided => {
            let inputs = counted(passed, "input");
            (phrase!(lang, "right-so-far", name, inputs, effort, passed), Vec::new())
        }
        // The judge refuses something in the source, which a warning names.
        (None, None) if judgement.verdict != Verdict::Accepted => (name.to_owned(), Vec::new()),
        (None, None) if let Some((_, input)) = &findings.request.only => {
            let answer = answers::abridged(&input.solve());
            let lines = [phrase!(lang, "both-answers", answer)];
            let heading = phrase!(lang, "right-on-this", name);
            (heading, slowest(findings, lang).into_iter().chain(lines).rev().map(Prose).collect())
        }
        (None, Some(output)) => {
            let lines = excerpt(output.get(lang), 2 * MOST_OUTPUT_LINES, lang);
            (name.to_owned(), lines.into_iter().map(Code).collect())
        }
        (None, None) => {
            let inputs = counted(passed, "input");
            let heading = match judgement.coverage.excused.is_none()
                && !judgement.warns_of(Warning::FailsAGuess)
            {
                true => phrase!(lang, "right-on-all", name, inputs, effort, passed),
                false => phrase!(lang, "right-but-warned", name, inputs, effort, passed),
            };
            (heading, slowest(findings, lang).into_iter().map(Prose).collect())
        }
    };
    let code = judgement.verdict.code().to_owned();
    Section { lines, ..Section::new(tone(judgement.verdict), code, &format!(" {heading}")) }
}

fn slowest(findings: &Findings, lang: Lang) -> Option<String> {
    let ((name, time), allowance) =
        findings.judgement.effort.slowest.as_ref().zip(findings.allowance)?;
    let (name, time, limit) = (label(name, lang), time.as_secs_f64(), allowance.time.as_secs_f64());
    let slowest = phrase!(lang, "slowest", time = format!("{time:.3}"), limit, name);
    Some(match time > CLOSE_TO_THE_LIMIT * limit {
        true => phrase!(lang, "close-to-the-limit", slowest),
        false => slowest,
    })
}

fn failure_lines(findings: &Findings, failure: &Failure, lang: Lang) -> Vec<Line> {
    let (run, verdict) = (&failure.run, findings.judgement.verdict);
    let Allowance { time: time_limit, memory_mb: megabytes } =
        findings.allowance.unwrap_or_default();
    let (time, limit) = (run.time.as_secs_f64(), time_limit.as_secs_f64());
    let (expected, actual) = (answers::abridged(&failure.expected), answers::abridged(&run.stdout));
    let expected = if expected.is_empty() { phrase!(lang, "expected-nothing") } else { expected };
    let is_short = answers::inline(&failure.expected).and(answers::inline(&run.stdout)).is_some()
        && !findings.judgement.warns_of(Warning::LineBreaks)
        && (run.stdout.trim().lines().count() <= 1 || failure.expected.contains('\n'));
    let difference = Difference::of(&findings.judgement, lang);

    let mut lines = Vec::from_iter(input_lines(&failure.stdin, lang).into_iter().map(TerminalOnly));
    if let Some(difference) = difference.as_ref().filter(|_| !is_short) {
        let around = |text| answers::around(text, difference.agreeing).into_iter().map(Code);
        lines.push(Prose(phrase!(lang, "expected-below")));
        lines.extend(around(&failure.expected));
        lines.push(Prose(phrase!(lang, "got-below")));
        lines.extend(around(&run.stdout));
        lines.push(Prose(answers::difference(difference, lang)));
        return lines;
    }
    let (leeway, is_of_memory) = (LEEWAY, failure.overrun == Some(Verdict::MemoryLimit));
    let is_of_time = matches!(verdict, Verdict::Slow | Verdict::TimeLimit);
    lines.push(Prose(match &run.ending {
        _ if verdict == Verdict::Slow && is_of_memory => {
            phrase!(lang, "right-but-large", megabytes)
        }
        Ending::Finished if is_of_time && time <= limit => {
            let time = format!("{time:.2}");
            match findings.judgement.growth {
                Some(_) => phrase!(lang, "near-and-steep", time, limit),
                None => phrase!(lang, "near-the-limit", time, limit),
            }
        }
        Ending::Finished if is_of_time => {
            phrase!(lang, "right-but-slow", time = format!("{time:.1}"), limit)
        }
        Ending::OutOfTime if failure.overrun.is_some() => {
            phrase!(lang, "far-over-time", leeway, limit)
        }
        Ending::Crashed(_) if failure.stray.is_some() => phrase!(lang, "strays"),
        Ending::Finished if actual.is_empty() => phrase!(lang, "no-output", expected),
        Ending::Finished if is_short => phrase!(lang, "expected-got", expected, actual),
        Ending::Finished => phrase!(lang, "expected-got-below", expected),
        Ending::Crashed(how) => phrase!(lang, "crashed", expected, how = label(how, lang)),
        Ending::OutOfTime if failure.is_shrunk => phrase!(lang, "over-time", limit),
        Ending::OutOfTime => phrase!(lang, "over-time-twice", limit),
        Ending::Stalled => phrase!(lang, "stalled", time = format!("{time:.2}")),
        Ending::OutOfMemory => phrase!(lang, "over-memory", megabytes),
        Ending::Flooded => phrase!(lang, "flooded"),
    }));
    let shown = match run.ending {
        Ending::Finished if verdict != Verdict::WrongAnswer => "",
        Ending::Finished if is_short => "",
        Ending::Finished | Ending::Flooded if !run.stdout.is_empty() => &run.stdout,
        Ending::Crashed(_) => "",
        _ => &run.stderr,
    };
    lines.extend(quoted(shown, lang));
    lines.extend(difference.map(|it| Prose(answers::difference(&it, lang))));
    let refutation = findings.refutation.as_ref().map(|it| it.sentence(lang));
    lines.extend(refutation.map(|it| Prose(findings.request.task.retelling.of(&it))));
    let is_as_found = !verdict.is_explained() && !failure.is_shrunk;
    if is_as_found && findings.judgement.effort.passed > 0 && !findings.judgement.is_right_otherwise
    {
        let (count, inputs, name) = (
            findings.judgement.effort.passed,
            counted(findings.judgement.effort.passed, "input"),
            label(&failure.found_on, lang),
        );
        lines.push(Prose(phrase!(lang, "right-before", inputs, name, count)));
    }
    lines.extend((verdict == Verdict::Slow).then(|| Prose(phrase!(lang, "may-be-accepted"))));
    lines
}

/// The last lines of that section, which have to wait for the search for the line.
pub(super) fn last_lines(findings: &Findings, lang: Lang) -> Vec<Line> {
    let run = findings.judgement.failure.as_ref().map(|failure| &failure.run);
    // A location says what a traceback would.
    let crash = run.filter(|it| {
        matches!(it.ending, Ending::Crashed(_)) && findings.located.location.is_none()
    });
    let traceback = crash.map(|run| quoted(&run.stderr, lang)).unwrap_or_default();
    let untried = notes::untried(&findings.judgement, lang).map(Prose);
    let advice =
        findings.wants_more_time().then(|| TerminalOnly(phrase!(lang, "budget-is-an-option")));
    traceback.into_iter().chain(untried).chain(advice).collect()
}

fn quoted(output: &str, lang: Lang) -> Vec<Line> {
    let lines = excerpt(output, MOST_OUTPUT_LINES, lang).into_iter();
    lines.map(|line| Code(format!("| {line}"))).collect()
}

fn label(words: &Wording, lang: Lang) -> String {
    printable(words.get(lang))
}
