//! Our own Python scripts, which run a learner's program within themselves.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Program, Settings, build};
use crate::source::{Language, Source};
use crate::{Request, Subject};

const SHARED: &str = include_str!("harness/turnwise_lab.py");
const MOST_TIME: Duration = Duration::from_secs(60);
const MEMORY_MB: u32 = 512;

pub(crate) struct Lab {
    script: Program,
    /// What every job tells of the learner's program.
    subject: [(&'static str, Value); 2],
}

impl Lab {
    /// For this text of the program. `None` unless that is in Python.
    pub(crate) fn new(program: &Program, source: &Source, script: &str) -> Result<Option<Self>> {
        if source.language != Language::Python {
            return Ok(None);
        }
        let mut own = Source::of(Language::Python, script);
        // It runs in a folder within the workshop.
        (own.name, own.home) = ("script.py".to_owned(), "../harness".into());
        let limits = Settings {
            time: Some(MOST_TIME),
            memory_mb: Some(MEMORY_MB),
            is_changed: true,
            ..program.settings
        };
        let Ok(script) = build::as_it_is(&own, &limits)? else { return Ok(None) };
        script.workshop.place("harness/turnwise_lab.py", SHARED)?;
        let home = source.home.to_string_lossy();
        Ok(Some(Self {
            script,
            subject: [("source", source.text.as_str().into()), ("home", home.into())],
        }))
    }

    /// What the script reports on a job, as far as it gets by `until`.
    pub(crate) fn reports<T: DeserializeOwned>(
        &self,
        mut job: Value,
        until: Instant,
    ) -> Result<Vec<T>> {
        for (name, value) in &self.subject {
            job[name] = value.clone();
        }
        let (job, is_abandoned) = (job.to_string(), &|| Instant::now() > until);
        // Only the main thread can be interrupted.
        let variables = &[("TURNWISE_MAIN_THREAD", "1".to_owned())];
        let request = Request { whole_stderr: true, is_abandoned, variables, ..Request::new(&job) };
        let run = self.script.run(&request)?;
        Ok(run.stderr.lines().map_while(|line| serde_json::from_str(line).ok()).collect())
    }
}
