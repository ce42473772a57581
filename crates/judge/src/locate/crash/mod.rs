//! The line at which a program crashes, recurses without end, or does something undefined.

mod cause;
mod java;
mod python;
mod sanitizer;
pub(crate) mod stray;
mod undefined;
mod uninitialised;

use anyhow::Result;
use itertools::Itertools;
use turnwise_core::{Entry, text};

use super::Location;
use crate::Wording;
use crate::session::{Session, Trial};
use crate::source::{Language, Source};
use crate::{Program, Request, Run, Verdict};
use cause::Cause;

/// A line that is so often on the stack is a recursive call. Python prints no more in a row.
const LEAST_REPEATS: usize = 3;

/// `failure` is a crash, a wrong answer, or a run over a limit on a small input.
pub(super) fn locate(
    session: &Session,
    puzzle: &Entry,
    program: &Program,
    failure: &Trial,
) -> Result<Option<Location>> {
    let Some(source) = program.source() else { return Ok(None) };
    let crash = match source.language {
        Language::Cpp | Language::C => {
            return match uninitialised::locate(session, program, source, failure)? {
                Some(location) => Ok(Some(location)),
                None => undefined::locate(session, puzzle, program, source, failure),
            };
        }
        _ if failure.verdict == Verdict::WrongAnswer => None,
        Language::Python => python::crash(session, program, source, failure)?,
        Language::Java => java::crash(session, program, source, failure)?,
        Language::Rust => None,
    };
    let crash = crash.filter(|it| !failure.overran() || it.cause == Some(Cause::Recursion));
    Ok(crash.map(|crash| crash.location(source)))
}

/// What a runtime said of one of the learner's lines.
#[derive(Clone, Debug, PartialEq)]
struct Crash {
    line: usize,
    /// The runtime's own words, if a learner can read them.
    message: Option<String>,
    cause: Option<Cause>,
    /// As in `row = 5`.
    values: Vec<String>,
}

impl Crash {
    /// From the learner's lines on the stack, the innermost first.
    fn on_stack(lines: &[usize], message: Option<&str>, cause: Option<Cause>) -> Option<Self> {
        let line = if cause == Some(Cause::Recursion) {
            // The innermost line only happened to need the last of the stack.
            let counts = lines.iter().counts();
            *lines
                .iter()
                .rev()
                .max_by_key(|it| counts[it])
                .filter(|it| counts[it] >= LEAST_REPEATS)?
        } else {
            *lines.first()?
        };
        Some(Self { line, message: message.map(str::to_owned), cause, values: Vec::new() })
    }

    fn location(&self, source: &Source) -> Location {
        let heading = Wording::of(match self.cause {
            Some(Cause::Recursion) => text!("recurses-here"),
            _ => text!("crashes-here"),
        });
        Location::new(source, self.line, heading, self.evidence())
    }

    fn evidence(&self) -> Vec<Wording> {
        let message = self.message.as_ref().map(Wording::of);
        let cause = self.cause.as_ref().map(|cause| Wording::new(|lang| cause.sentence(lang)));
        let values = (!self.values.is_empty())
            .then(|| Wording::of(text!("values-then", values = self.values.join(", "))));
        [cause, values, message].into_iter().flatten().collect()
    }
}

/// A fresh run with all of its stderr, unless time is up.
fn rerun(session: &Session, program: &Program, trial: &Trial) -> Result<Option<Run>> {
    if session.is_out_of_time() {
        return Ok(None);
    }
    let stdin = trial.view.stdin(&trial.input);
    let request = Request {
        whole_stderr: true,
        is_abandoned: &|| session.is_out_of_time(),
        patience: Some(2 * session.patience()),
        ..Request::new(&stdin)
    };
    let run = session.meter().run(program, session.phase, &request)?;
    Ok((!session.is_out_of_time()).then_some(run))
}

/// The groups of the first match of one of our own patterns.
fn groups<'a, const N: usize>(pattern: &str, text: &'a str) -> Option<[&'a str; N]> {
    let pattern = regex::Regex::new(pattern).expect("the pattern is valid");
    Some(pattern.captures(text)?.extract().1)
}
