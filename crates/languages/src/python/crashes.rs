//! Reads a Python traceback, and asks a second run for the values behind it.

use std::path::Path;

use anyhow::Result;
use serde::Deserialize;
use turnwise_core::Run;

use super::build;
use crate::build::Executable;
use crate::crash::{Cause, Crash, Rerun, Tracebacks};
use crate::source::Source;

const SCRIPT: (&str, &str) = ("turnwise_crash.py", include_str!("harness/turnwise_crash.py"));
/// That script prints this before its [`Facts`].
const MARK: &str = "\nturnwise-crash ";
const FRAME: &str = "  File \"";

#[derive(Deserialize)]
struct Facts {
    line: usize,
    error: String,
    cause: Option<Cause>,
    values: Vec<String>,
}

pub(super) struct PythonTracebacks;

impl Tracebacks for PythonTracebacks {
    fn crash(
        &self,
        source: &Source,
        program: &Executable,
        failed: &Run,
        rerun: Rerun,
    ) -> Result<Option<Crash>> {
        let seen = in_traceback(&failed.stderr, &source.name);
        if program.is_a_command() {
            return Ok(seen);
        }
        let workshop = program.new_workshop()?;
        let launch = build::launch(source, &workshop, &program.settings, Some(SCRIPT))?;
        let Some(run) = rerun(&program.roomy_copy(launch.into(), workshop), 1)? else {
            return Ok(seen);
        };
        let Some(mut crash) = seen else {
            // A recursion that uses up the stack or the memory leaves no traceback of its own.
            let crash = in_traceback(&run.stderr, &source.name);
            return Ok(crash.map(|crash| Crash { message: None, ..crash }));
        };
        let is_same = |facts: &Facts| {
            facts.line == crash.line && crash.message.iter().any(|it| it.contains(&facts.error))
        };
        if let Some(facts) = facts(&run.stderr).filter(is_same) {
            (crash.cause, crash.values) = (facts.cause.or(crash.cause), facts.values);
        }
        Ok(Some(crash))
    }
}

fn facts(stderr: &str) -> Option<Facts> {
    serde_json::from_str(stderr.rsplit_once(MARK)?.1.lines().next()?).ok()
}

/// Reads the last traceback, whose middle may have been dropped.
fn in_traceback(stderr: &str, file: &str) -> Option<Crash> {
    let traceback = stderr.rsplit("Traceback (most recent call last):").next()?;
    let message =
        traceback.rsplit_once(FRAME)?.1.lines().skip(1).find(|it| !it.starts_with(' '))?;
    let own_line = |frame: &str| {
        let (path, rest) = frame.strip_prefix(FRAME)?.split_once("\", line ")?;
        Path::new(path).ends_with(file).then(|| rest.split(',').next()?.parse().ok())?
    };
    let lines: Vec<usize> = traceback.lines().rev().filter_map(own_line).collect();
    let cause = match message.split(':').next()? {
        "RecursionError" => Some(Cause::Recursion),
        "EOFError" => Some(Cause::EndOfInput),
        "ZeroDivisionError" => Some(Cause::Zero { divisor: None }),
        _ => None,
    };
    Crash::on_stack(&lines, Some(message), cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_librarys_frame_is_passed_over() {
        let stderr = "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n  \
                      File \"a.py\", line 4, in pick\n    choice([])\n  \
                      File \"/lib/data.py\", line 370, in choice\n    raise\nIndexError: empty\n";
        let crash = in_traceback(stderr, "a.py").unwrap();
        assert_eq!((crash.line, crash.message.as_deref()), (4, Some("IndexError: empty")));
        assert_eq!(in_traceback(stderr, "b.py"), None);
    }
}
