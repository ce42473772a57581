//! Prepares a Python file for CPython or PyPy.

use std::ffi::OsString;

use anyhow::Result;
use turnwise_core::{Text, text};

use super::reach;
use crate::build::{
    Built, Direct, INPUT, Launch, Outcome, Python, Settings, Tool, UTF8_LOCALE, Workshop,
    on_this_system,
};
use crate::reach::keeps_to_its_folder;
use crate::source::Source;

const CPYTHON_ADVICE: Text =
    on_this_system(text!("python-windows"), text!("python-macos"), text!("python-linux"));
const PYPY_ADVICE: Text =
    on_this_system(text!("pypy-windows"), text!("pypy-macos"), text!("pypy-linux"));
const COMMANDS: &[&str] =
    if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] };
static CPYTHON: Tool = Tool::new(text!("python-3"), "PYTHON", COMMANDS, CPYTHON_ADVICE);
static PYPY: Tool = Tool::new(text!("pypy-3"), "PYPY", &["pypy3", "pypy"], PYPY_ADVICE);

/// A file of the harness: its name and its text.
pub(super) type Script = (&'static str, &'static str);

const RUNNER: Script = ("turnwise_run.py", include_str!("harness/turnwise_run.py"));
const STAND_INS: Script = ("turnwise_stand_ins.py", include_str!("harness/turnwise_stand_ins.py"));
/// The interpreter itself starts much faster than a version manager's shim for it.
const PROBE: [&str; 3] = [
    "-I",
    "-c",
    "import sys; assert sys.version_info[0] == 3; sys.stdout.buffer.write(sys.executable.encode())",
];
const SYNTAX_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
                            compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub(super) fn build(
    source: &Source,
    workshop: &Workshop,
    settings: &Settings,
) -> Result<Outcome<Built>> {
    let launch = launch(source, workshop, settings, None)?;
    let check = ["-I", "-S", "-X", "utf8", "-c", SYNTAX_CHECK].map(OsString::from);
    let file = workshop.path().join(&source.name).into();
    let outcome =
        workshop.run(&[interpreter(workshop, settings)?], check.into_iter().chain([file]))?;
    Ok(outcome.map(|_| launch.into()))
}

/// Places the source, to be started by the runner or by a `wrapper` that calls the runner.
pub(super) fn launch(
    source: &Source,
    workshop: &Workshop,
    settings: &Settings,
    wrapper: Option<Script>,
) -> Result<Launch> {
    let file = workshop.place(&source.name, &without_coding_line(&source.text))?;
    let runner = place(RUNNER, workshop)?;
    let script = wrapper.map_or(Ok(runner), |wrapper| place(wrapper, workshop))?;
    let args = vec!["-B".into(), script, file.into(), source.home.clone().into()];
    let worker_args = wrapper.is_none().then(|| [&args[..], &[INPUT.into()]].concat());

    // A judge has none of the user's own search path.
    let mut env =
        vec![("PYTHONUTF8", "1"), ("PYTHONHASHSEED", "0"), ("PYTHONPATH", ""), UTF8_LOCALE];
    // It may keep a log outside its folder, or clear one away.
    if !keeps_to_its_folder(reach::survey, source) {
        place(STAND_INS, workshop)?;
        env.push(("TURNWISE_STAND_INS", "1"));
    }
    let start = vec![interpreter(workshop, settings)?];
    Ok(Launch::Direct(Direct { start, memory_option: None, args, worker_args, env }))
}

pub(super) fn place((name, text): Script, workshop: &Workshop) -> Result<OsString> {
    Ok(workshop.place(format!("harness/{name}"), text)?.into())
}

pub(super) fn has_pypy(workshop: &Workshop) -> Result<bool> {
    Ok(PYPY.find(workshop, &PROBE)?.is_some())
}

fn interpreter(workshop: &Workshop, settings: &Settings) -> Result<OsString> {
    let tool = if settings.python == Python::PyPy { &PYPY } else { &CPYTHON };
    Ok(tool.require(workshop, &PROBE)?.answer.clone().into())
}

/// The copy is in UTF-8, so a line that declares another encoding would be false.
pub(super) fn without_coding_line(text: &str) -> String {
    let declares = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}
