//! What a runtime or a sanitizer says of one of the learner's lines.

mod cause;

use anyhow::Result;
use itertools::Itertools;
use turnwise_core::{Run, Wording, text};
use turnwise_judge::Subject;

use crate::build::Executable;
use crate::source::Source;
pub use cause::Cause;

/// A line that is so often on the stack is a recursive call. Python prints no more in a row.
const LEAST_REPEATS: usize = 3;

/// Runs a program on the failing input with so much leeway, and keeps all of its stderr. It gives
/// `None` once time is up.
pub type Rerun<'a> = &'a dyn Fn(&dyn Subject, u32) -> Result<Option<Run>>;

/// For a language whose runtime prints the stack after a crash.
pub(crate) trait Tracebacks: Sync {
    /// What ended a run of `program`, from its stderr or else from another run.
    fn crash(
        &self,
        source: &Source,
        program: &Executable,
        failed: &Run,
        rerun: Rerun,
    ) -> Result<Option<Crash>>;
}

/// For a language in which a program goes on after doing something undefined.
pub(crate) trait Sanitizers: Sync {
    /// A copy of `program` with the best checks that work on this machine.
    fn sanitized(&self, source: &Source, program: &Executable) -> Result<Option<Executable>>;

    /// What a run of that copy reported on the learner's lines, in order.
    fn sightings(&self, source: &Source, stderr: &str) -> Vec<Sighting>;

    /// The variables that the compiler's log suspects of being read before they have a value.
    fn unset_variables(&self, source: &Source, log: &str) -> Vec<Unset>;
}

/// What a runtime said of one of the learner's lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Crash {
    /// The line.
    pub line: usize,
    /// The runtime's own words, if a learner can read them.
    pub(crate) message: Option<String>,
    /// What went wrong, if that is known.
    pub cause: Option<Cause>,
    /// As in `row = 5`.
    pub(crate) values: Vec<String>,
}

/// One report of a sanitizer.
pub struct Sighting {
    /// What it saw, and where.
    pub crash: Crash,
    /// Whether an ordinary build would crash here too, and not just go on with whatever it finds.
    pub is_fatal: bool,
}

/// A variable that may be read before it has a value.
pub struct Unset {
    /// Its name.
    pub name: String,
    /// The line that declares it.
    pub line: usize,
    /// Two copies, in which it starts with different values.
    pub copies: [Source; 2],
}

impl Crash {
    /// From the learner's lines on the stack, the innermost first.
    pub(crate) fn on_stack(
        lines: &[usize],
        message: Option<&str>,
        cause: Option<Cause>,
    ) -> Option<Self> {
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

    /// What was observed, sentence by sentence.
    pub fn evidence(&self) -> Vec<Wording> {
        let message = self.message.as_ref().map(Wording::of);
        let cause = self.cause.as_ref().map(Cause::wording);
        let values = (!self.values.is_empty())
            .then(|| Wording::of(text!("values-then", values = self.values.join(", "))));
        [cause, values, message].into_iter().flatten().collect()
    }
}

/// The groups of the first match of one of our own patterns.
pub(crate) fn groups<'a, const N: usize>(pattern: &str, text: &'a str) -> Option<[&'a str; N]> {
    let pattern = regex::Regex::new(pattern).expect("the pattern is valid");
    Some(pattern.captures(text)?.extract().1)
}
