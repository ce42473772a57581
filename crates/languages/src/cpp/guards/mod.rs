//! A copy that reports each index out of bounds. `harness/turnwise_strays.c` has the other side.

mod macros;
mod subscripts;

use std::collections::HashSet;

use anyhow::Result;
use itertools::Itertools;
use turnwise_core::{Ending, Run, Wording, text};
use turnwise_judge::{Guarded, Guards, Request, Spare, Stray};

use super::checks::LENIENT_ASAN;
use super::{gcc, msvc, sanitizer};
use crate::build::{Executable, Launch, Outcome, TOOL_BOUNDS};
use crate::crash::Cause;
use crate::source::Source;

const GUARDS: (&str, &str) = ("turnwise_strays.h", include_str!("../harness/turnwise_strays.h"));
const GUARDS_RUNTIME: (&str, &str) =
    ("turnwise_strays.c", include_str!("../harness/turnwise_strays.c"));
/// The sanitizer adds what goes through a pointer or a library's function.
const SANITIZER_FLAGS: [&str; 4] =
    ["-g1", "-fsanitize=address", "-fsanitize-recover=address", "-DTURNWISE_ASAN"];
/// The first build may be refused on a few lines, such as those with an array of variable size.
const MOST_BUILDS: usize = 3;
const MARK: &str = "turnwise-stray ";

struct GuardedCopy {
    executable: Executable,
    file: String,
}

pub(super) fn of(source: &Source, program: &Executable) -> Result<Guards> {
    if program.settings.sanitize {
        return Ok(Guards::Needless);
    } else if msvc::has_built(program) {
        return Ok(Guards::Skipped(text!("no-bounds-without-gcc")));
    }
    let mut refused = HashSet::new();
    for attempt in 1..=MOST_BUILDS {
        // Without any guard, the sanitizer still sees some writes.
        let text = match attempt < MOST_BUILDS {
            true => subscripts::guarded_text(source, &refused),
            false => source.text.clone(),
        };
        match build(source, &text, program)? {
            Ok(executable) => {
                return Ok(Guards::Ready(Box::new(GuardedCopy {
                    executable,
                    file: source.name.clone(),
                })));
            }
            Err(complaint) => {
                let lines = complaint.english().lines();
                refused.extend(lines.filter_map(|line| sanitizer::own_line(line, &source.name)));
            }
        }
    }
    Ok(Guards::Skipped(text!("no-bounds-build")))
}

/// With the sanitizer, where that works.
fn build(source: &Source, text: &str, program: &Executable) -> Result<Outcome<Executable>> {
    let mut complaint = Wording::of("");
    for sanitizer in [&SANITIZER_FLAGS[..], &[]].into_iter().skip(usize::from(cfg!(windows))) {
        let workshop = program.new_workshop()?;
        for (name, text) in [GUARDS, GUARDS_RUNTIME] {
            workshop.place(name, text)?;
        }
        let dialect = program.built.dialect.iter().map(String::as_str).collect_vec();
        let flags = [&["-w", "-O0"][..], &dialect, &["-include", GUARDS.0], sanitizer].concat();
        let last = [&["-x", "c", GUARDS_RUNTIME.0], gcc::stand_ins(source, &workshop)?].concat();
        match gcc::compile(source, text, &workshop, TOOL_BOUNDS, [&flags, &last])? {
            Ok(_) => {
                let launch = Launch::compiled(&workshop, &[("ASAN_OPTIONS", LENIENT_ASAN)]);
                let copy = program.roomy_copy(launch.into(), workshop);
                // The sanitizer cannot start under a cap on memory, for one.
                let only_start = [("TURNWISE_ONLY_START", "1".to_owned())];
                if copy.run_with(&Request::new(""), &only_start)?.ending == Ending::Finished {
                    return Ok(Ok(copy));
                }
            }
            Err(said) if said.english().contains(&format!("{}:", source.name)) => {
                return Ok(Err(said));
            }
            Err(said) => complaint = said,
        }
    }
    Ok(Err(complaint))
}

impl Guarded for GuardedCopy {
    fn run(&self, request: &Request, spare: Spare) -> Result<Run> {
        let variables = [
            ("TURNWISE_FILL", spare.fill.to_string()),
            ("TURNWISE_FILL_LINE", spare.line.unwrap_or(0).to_string()),
        ];
        self.executable.run_with(request, &variables)
    }

    fn strays(&self, run: &Run) -> Vec<Stray> {
        let crashes = sanitizer::sightings(&run.stderr, &self.file).into_iter().map(|it| it.crash);
        let writes = crashes.filter(|crash| crash.cause == Some(Cause::StrayWrite));
        let unguarded =
            writes.map(|write| Stray { line: write.line, is_write: true, bounds: None });
        run.stderr.lines().filter_map(reported).chain(unguarded).collect()
    }
}

fn reported(line: &str) -> Option<Stray> {
    let (access, line, index, length) = line.strip_prefix(MARK)?.split(' ').collect_tuple()?;
    let bounds = Cause::bounds(index, length);
    Some(Stray { line: line.parse().ok()?, is_write: access == "write", bounds })
}
