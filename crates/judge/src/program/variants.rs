//! Builds of a program that are made to see it fail, and never to judge it.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::checks::{self, Checks};
use super::launch::Launch;
use super::workshop::Workshop;
use super::{Program, Settings, build, native};
use crate::source::Source;
use crate::{Ending, Request, Subject};

const CRASH_SCRIPT: &str = include_str!("harness/turnwise_crash.py");
/// Room for a sanitizer's bookkeeping, and for a whole stack.
const LEAST_MEMORY_MB: u32 = 768;
const LEAST_TIME: Duration = Duration::from_secs(3);

impl Program {
    /// As [`rebuilt`](Self::rebuilt), with more time and memory.
    pub(crate) fn instrumented(&self, source: Source) -> Result<Option<Self>> {
        if self.is_a_command() {
            let mut copy = self.rebuilt(source)?;
            copy.iter_mut().for_each(|copy| copy.settings = self.roomy_settings());
            return Ok(copy);
        }
        Ok(build::as_it_is(&source, &self.roomy_settings())?.ok())
    }

    /// The same program, with so many times the time and the memory.
    pub(crate) fn stretched(&self, factor: u32) -> Result<Option<Self>> {
        let time = Some(factor * self.time_limit());
        let memory_mb = Some(self.memory_limit_mb().saturating_mul(factor));
        let settings = Settings { time, memory_mb, ..self.settings };
        match (&self.launch, self.source()) {
            (Launch::Shell { line, runs_a_copy }, source) => {
                let launch = Launch::Shell { line: line.clone(), runs_a_copy: *runs_a_copy };
                let workshop = Workshop::new(settings.deadline)?;
                Ok(Some(Self::new(launch.into(), source.cloned(), &settings, workshop)))
            }
            (Launch::Direct(_), Some(source)) => Ok(build::as_it_is(source, &settings)?.ok()),
            (Launch::Direct(_), None) => Ok(None),
        }
    }

    /// A C or C++ text that calls `harness/turnwise_strays.h`, or the compiler's complaint.
    pub(crate) fn guarded(&self, text: &str) -> Result<Result<Self, String>> {
        let Some(source) = self.source() else { return Ok(Err(String::new())) };
        let mut complaint = String::new();
        for is_sanitized in [true, false].into_iter().skip(usize::from(cfg!(windows))) {
            let workshop = Workshop::new(self.settings.deadline)?;
            match native::guarded(source, text, &self.dialect, is_sanitized, &workshop)? {
                Ok(built) => {
                    let program = Self::new(built, None, &self.roomy_settings(), workshop);
                    // The sanitizer cannot start under a cap on memory, for one.
                    let variables = &[("TURNWISE_ONLY_START", "1".to_owned())];
                    if program.run(&Request { variables, ..Request::new("") })?.ending
                        == Ending::Finished
                    {
                        return Ok(Ok(program));
                    }
                }
                Err(said) if said.contains(&format!("{}:", source.name)) => return Ok(Err(said)),
                Err(said) => complaint = said,
            }
        }
        Ok(Err(complaint))
    }

    /// A Python file that adds the values behind a crash to its traceback.
    pub(crate) fn explaining_crashes(&self) -> Result<Option<Self>> {
        let Some(source) = self.source().filter(|_| !self.is_a_command()) else { return Ok(None) };
        let Some(mut program) = self.instrumented(source.clone())? else { return Ok(None) };
        let script = program.workshop.place("harness/turnwise_crash.py", CRASH_SCRIPT)?;
        let Launch::Direct(direct) = &mut program.launch else { return Ok(None) };
        let runner = direct.words.iter_mut().find(|it| Path::new(it).ends_with("turnwise_run.py"));
        let Some(runner) = runner else { return Ok(None) };
        (*runner, direct.worker) = (script.into(), None);
        Ok(Some(program))
    }

    /// A C or C++ file with the best sanitizers that work on this machine.
    pub(crate) fn sanitized(&self) -> Result<Option<Self>> {
        let Some(source) = self.source().filter(|_| !self.is_of_visual_studio()) else {
            return Ok(None);
        };
        // An empty program shows much sooner that a sanitizer is missing, or cannot start.
        let empty = native::empty_like(source);
        for checks in &checks::TELLING {
            if let Some(program) = self.built_with(&empty, checks)?
                && program.run(&Request::new(""))?.ending == Ending::Finished
            {
                return self.built_with(source, checks);
            }
        }
        Ok(None)
    }

    fn built_with(&self, source: &Source, checks: &Checks) -> Result<Option<Self>> {
        let workshop = Workshop::new(self.settings.deadline)?;
        let Ok(mut built) = native::with_gcc(source, &workshop, Some(checks))? else {
            return Ok(None);
        };
        if let Launch::Direct(direct) = &mut built.launch {
            direct.env = vec![("ASAN_OPTIONS", checks::LENIENT_ASAN), ("UBSAN_OPTIONS", "")];
        }
        Ok(Some(Self::new(built, Some(source.clone()), &self.roomy_settings(), workshop)))
    }

    fn roomy_settings(&self) -> Settings {
        let memory_mb = Some(self.memory_limit_mb().max(LEAST_MEMORY_MB));
        let time = Some(LEAST_TIME.max(2 * self.time_limit()));
        Settings { time, memory_mb, sanitize: false, ..self.settings }
    }
}
