//! Measures a Python program, with `harness/turnwise_calls.py` and `harness/turnwise_held.py`.

use std::iter::repeat_n;

use anyhow::Result;
use turnwise_core::Run;

use super::build::{self, Script};
use crate::build::{Executable, Launch, Python, Settings};
use crate::costs::{Costs, Hoard, Stack, hoard_in, stacks_in};
use crate::crash::Rerun;
use crate::source::Source;

const CALLS: Script = ("turnwise_calls.py", include_str!("harness/turnwise_calls.py"));
const HELD: Script = ("turnwise_held.py", include_str!("harness/turnwise_held.py"));
/// Python's dump of a stack would spell a Korean name in escapes.
const COPY: &str = "turnwise_measured.py";
/// How long one operation has kept the interpreter when `turnwise_calls.py` dumps the stack.
const SAMPLES_IN_DUMP: usize = 50;

pub(super) struct PythonCosts;

impl Costs for PythonCosts {
    fn stacks(&self, source: &Source, program: &Executable, run: Rerun) -> Result<Vec<Stack>> {
        let run = measured(source, program, CALLS, None, run)?;
        let dumps = run.iter().flat_map(|it| it.stderr.split("Timeout (").skip(1));
        let still: Vec<_> = dumps.flat_map(|it| repeat_n(stack_in(it), SAMPLES_IN_DUMP)).collect();
        Ok([still, stacks_in(run)].concat())
    }

    fn hoard(
        &self,
        source: &Source,
        program: &Executable,
        megabytes: u32,
        run: Rerun,
    ) -> Result<Option<Hoard>> {
        Ok(hoard_in(measured(source, program, HELD, Some(megabytes), run)?))
    }
}

/// On the usual Python, even for a program that PyPy judged, as compiled loops have no lines to show.
fn measured(
    source: &Source,
    program: &Executable,
    wrapper: Script,
    argument: Option<u32>,
    run: Rerun,
) -> Result<Option<Run>> {
    let (mut copy, workshop) = (source.clone(), program.new_workshop()?);
    COPY.clone_into(&mut copy.name);
    let settings = Settings { python: Python::Either, ..program.settings.clone() };
    let mut launch = build::launch(&copy, &workshop, &settings, Some(wrapper))?;
    if let Launch::Direct(direct) = &mut launch {
        direct.args.extend(argument.map(|it| it.to_string().into()));
    }
    run(&program.roomy_copy(launch.into(), workshop), 1)
}

/// A dump has each thread in turn, with its innermost call first.
fn stack_in(dump: &str) -> Stack {
    let own_line = |frame: &str| {
        frame.split_once(COPY)?.1.strip_prefix("\", line ")?.split_once(" in ")?.0.parse().ok()
    };
    dump.lines().rev().filter_map(own_line).collect()
}
