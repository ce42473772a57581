//! A program as the judge sees it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use turnwise_core::{Run, Wording, text};
use turnwise_judge::{Faster, Format, Guards, Habit, Remark, Request, Subject, Traits, Warning};

use super::target::Code;
use super::{Program, command};
use crate::habits::{self, prints};
use crate::source::{Mend, Source};

/// Windows takes longer to start any process.
const LEAST_PATIENCE: Duration = Duration::from_millis(if cfg!(windows) { 400 } else { 100 });

impl Subject for Program {
    fn run(&self, request: &Request) -> Result<Run> {
        let run = self.executable.run(request)?;
        ensure!(
            !(self.executable.built.launch.is_the_users() && command::is_unknown(&run)),
            Wording::of(text!("cannot-run-command", reason = run.stderr.trim_end()))
        );
        Ok(run)
    }

    fn traits(&self) -> Traits {
        let start_up = self.runtime.and_then(|language| language.start_up());
        Traits {
            time_limit: self.allowance().time,
            starts_slowly: start_up.is_some(),
            least_patience: LEAST_PATIENCE.max(start_up.unwrap_or_default()),
            has_worker: self.executable.built.launch.has_worker(),
            is_a_command: self.executable.is_a_command(),
        }
    }

    fn code(&self) -> Option<&str> {
        self.source().map(|source| self.bare_text.get_or_init(|| source.code()).as_str())
    }

    fn remarks(&self, format: Format) -> Vec<Remark> {
        let in_exam = self.code.as_ref().filter(|_| format == Format::Exam);
        let forbidden = in_exam.and_then(|code| code.language.forbidden_in_exam(&code.source));
        self.cures.iter().chain(&self.executable.built.remarks).cloned().chain(forbidden).collect()
    }

    fn refusal(&self) -> Option<&Wording> {
        self.refusal.as_ref()
    }

    fn faster(&self) -> Result<Faster> {
        let (settings, workshop) = (&self.executable.settings, &self.executable.workshop);
        let runtime = self.runtime.map(|it| it.faster(settings, workshop)).transpose()?.flatten();
        let Some(runtime) = runtime else { return Ok(Faster::NoUse) };
        let Some((code, settings)) = self.built_code().zip(runtime.settings) else {
            return Ok(Faster::OutOfReach(runtime.worth_trying));
        };
        // Such a runtime may be too old for the program.
        if self.faster.get().is_none()
            && let Ok(program) = Self::as_it_is(code, &settings)?
        {
            self.faster.get_or_init(|| Arc::new(program));
        }
        Ok(self.hastened().map_or(Faster::NoUse, |program| Faster::Ready(program, runtime.needed)))
    }

    fn guarded(&self) -> Result<Guards> {
        match self.built_code() {
            Some(code) => code.language.guarded(&code.source, &self.executable),
            None => Ok(Guards::Needless),
        }
    }

    fn named_input_file(&self) -> Option<Remark> {
        let line = self.command_line();
        if self.source().is_some_and(Source::is_parsed) {
            // A file's copy has been tried, and made no difference. A command's may not have run.
            return line.and_then(|_| self.remark_on(Habit::InputFile));
        }
        let has_name = |bytes: Vec<u8>| bytes.windows(4).any(|part| part == b".txt");
        let names_a_file = self.code().is_some_and(|code| code.contains(".txt"))
            || line.is_some_and(|line| command::contents(line).any(has_name));
        names_a_file.then(|| Warning::ReadsAFile.into())
    }

    fn remark_on(&self, habit: Habit) -> Option<Remark> {
        self.mended(habit).map(|mend| mend.remark)
    }

    fn without(&self, habit: Habit) -> Result<Option<Self>> {
        self.copy(self.mended(habit).map(|mend| mend.source))
    }

    fn with_tagged_prints(&self) -> Result<Option<Self>> {
        self.copy(
            self.code.as_ref().and_then(|it| prints::tagged(it.language.habits()?, &it.source)),
        )
    }
}

impl Program {
    /// Its source, if we built it. The user's command may build the file that it names in any way.
    fn built_code(&self) -> Option<&Code> {
        self.code.as_ref().filter(|_| !self.executable.is_a_command())
    }

    fn mended(&self, habit: Habit) -> Option<Mend> {
        let code = self.code.as_ref()?;
        habits::without(habit, code.language.habits()?, &code.source)
    }

    fn copy(&self, source: Option<Source>) -> Result<Option<Self>> {
        let Some((code, source)) = self.code.as_ref().zip(source) else { return Ok(None) };
        self.rebuilt(code.with(source), &self.executable.settings)
    }
}
