//! Prepares a Python file for CPython or PyPy.

use std::ffi::OsString;

use anyhow::Result;

use super::launch::{Direct, Launch};
use super::stand_ins;
use super::tool::{self, Found};
use super::workshop::{Outcome, UTF8_LOCALE, Workshop};
use crate::source::Source;
use crate::source::files::INPUT;

const RUNNER: &str = include_str!("harness/turnwise_run.py");
/// The interpreter itself starts much faster than a version manager's shim for it.
const PROBE: [&str; 3] = [
    "-I",
    "-c",
    "import sys; assert sys.version_info[0] == 3; sys.stdout.buffer.write(sys.executable.encode())",
];
const SYNTAX_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
                            compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub(super) fn on_cpython(source: &Source, workshop: &Workshop) -> Result<Outcome<Launch>> {
    prepare(tool::PYTHON.require(workshop, &PROBE)?, source, workshop)
}

pub(super) fn on_pypy(source: &Source, workshop: &Workshop) -> Result<Outcome<Launch>> {
    prepare(tool::PYPY.require(workshop, &PROBE)?, source, workshop)
}

pub(super) fn has_pypy(workshop: &Workshop) -> Result<bool> {
    Ok(tool::PYPY.find(workshop, &PROBE)?.is_some())
}

fn prepare(python: &Found, source: &Source, workshop: &Workshop) -> Result<Outcome<Launch>> {
    let file = workshop.place(&source.name, &without_coding_line(&source.text))?;
    let runner = workshop.place("harness/turnwise_run.py", RUNNER)?;
    let interpreter = OsString::from(&python.answer);
    let check = ["-I", "-S", "-X", "utf8", "-c", SYNTAX_CHECK].map(OsString::from);
    let outcome = workshop
        .run(std::slice::from_ref(&interpreter), check.into_iter().chain([file.clone().into()]))?;

    let words =
        vec![interpreter, "-B".into(), runner.into(), file.into(), source.home.clone().into()];
    let worker = Some([&words[..], &[INPUT.into()]].concat());
    // A judge has none of the user's own search path.
    let mut env =
        vec![("PYTHONUTF8", "1"), ("PYTHONHASHSEED", "0"), ("PYTHONPATH", ""), UTF8_LOCALE];
    env.extend(stand_ins::for_python(source, workshop)?);
    Ok(outcome.map(|_| Launch::Direct(Direct { words, worker, env })))
}

/// The copy is in UTF-8, so a line that declares another encoding would be false.
pub(super) fn without_coding_line(text: &str) -> String {
    let declares = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}
