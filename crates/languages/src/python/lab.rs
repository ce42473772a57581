//! Python's lab: scripts of our own run the program many times within one interpreter.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use serde_json::{Value, json};
use turnwise_core::Ending;
use turnwise_judge::Request;

use super::build::{self, Script};
use super::probes::{Gaps, Place};
use crate::build::{Allowance, Executable};
use crate::changes::Change;
use crate::lab::{Case, Design, Instruments, Lab, Pace, Probe, Recording, Watch};
use crate::source::Source;

const MAIN: &str = include_str!("harness/turnwise_trials.py");
const MODULES: [Script; 2] = [
    ("turnwise_lab.py", include_str!("harness/turnwise_lab.py")),
    ("turnwise_recorder.py", include_str!("harness/turnwise_recorder.py")),
];
const ALLOWANCE: Allowance = Allowance { time: Duration::from_secs(60), memory_mb: 512 };

pub(super) struct PythonInstruments;

impl Instruments for PythonInstruments {
    fn pace(&self) -> Pace {
        Pace { changes: 3000, statements: 8000 }
    }

    fn lab(
        &self,
        program: &Executable,
        source: &Source,
        _: Design,
        _: Instant,
    ) -> Result<Option<Box<dyn Lab>>> {
        let mut own = Source::of(source.grammar, MAIN);
        // It runs in a folder within the workshop.
        (own.name, own.home) = ("script.py".to_owned(), "../harness".into());
        let workshop = program.new_workshop()?;
        let launch = build::launch(&own, &workshop, &program.settings, None)?;
        build::place_modules_for(source, &workshop, &program.settings)?;
        for module in MODULES {
            build::place(module, &workshop)?;
        }
        let script = program.changed_copy(launch.into(), workshop, ALLOWANCE);
        Ok(Some(Box::new(PythonLab { script, gaps: Gaps::of(source), source: source.clone() })))
    }
}

struct PythonLab {
    script: Executable,
    source: Source,
    gaps: Gaps,
}

impl Lab for PythonLab {
    fn probes(&self) -> &[Probe] {
        &self.gaps.probes
    }

    fn holds(&self, _: &Change) -> bool {
        true
    }

    fn record(
        &self,
        watch: &Watch,
        runs: &[(&Change, &Case)],
        until: Instant,
        take: &mut dyn FnMut(Recording),
    ) -> Result<()> {
        let mut done = 0;
        while done < runs.len() && Instant::now() < until {
            let job = self.job(watch, &runs[done..]).to_string();
            let is_abandoned = &|| Instant::now() > until;
            let request = Request { whole_stderr: true, is_abandoned, ..Request::new(&job) };
            // Only the main thread can be interrupted.
            let variables = [("TURNWISE_MAIN_THREAD", "1".to_owned())];
            let run = self.script.run_with(&request, &variables)?;
            let mut recordings = Recording::read(&run.stderr).0;
            // The script also ends, between two runs, once it has reported enough.
            let has_paused = run.ending == Ending::Finished && !recordings.is_empty();
            if done + recordings.len() < runs.len() && !has_paused && !is_abandoned() {
                let last_words = run.stderr.lines().last();
                tracing::debug!(ending = ?run.ending, last_words, "a run brought the script down");
                recordings.push(Recording::default());
            }
            done += recordings.len();
            recordings.into_iter().for_each(&mut *take);
        }
        Ok(())
    }
}

impl PythonLab {
    fn job(&self, watch: &Watch, runs: &[(&Change, &Case)]) -> Value {
        let mut cases = Vec::new();
        let runs = runs.iter().map(|(change, case)| {
            let case = (&case.stdin, case.most_laps);
            let index = cases.iter().position(|it| *it == case).unwrap_or_else(|| {
                cases.push(case);
                cases.len() - 1
            });
            (
                change.splices().map(|(bytes, text)| (bytes.start, bytes.end, text)).collect_vec(),
                index,
            )
        });
        let runs = runs.collect_vec();
        let Watch { names, most_items, is_traced, lap, .. } = watch;
        json!({
            "source": format!("{}\n", self.source.text),
            "home": self.source.home.to_string_lossy(),
            "probes": self.code_for(watch),
            "probe_count": self.gaps.probes.len(),
            "watch": { "names": names, "most_items": most_items, "is_traced": is_traced, "lap": lap },
            "cases": cases,
            "runs": runs,
        })
    }

    /// The code that is spliced in for the probes that have something to do.
    fn code_for(&self, watch: &Watch) -> Vec<(usize, usize, String)> {
        let lines = self.gaps.places.iter().enumerate().filter_map(|(probe, place)| match place {
            Place::Line(byte, indent) => {
                let count = watch.is_traced.then(|| format!("turnwise_counts[{probe}] += 1"));
                let visit =
                    watch.probes.contains(&probe).then(|| format!("turnwise_visit({probe})"));
                let line = count.into_iter().chain(visit).join("; ");
                (!line.is_empty()).then(|| (*byte, *byte, format!("{indent}{line}\n")))
            }
            Place::Condition(byte) => {
                watch.is_traced.then(|| (*byte, *byte, format!(" turnwise_count({probe}) or ")))
            }
        });
        lines.collect()
    }
}

#[cfg(test)]
mod tests {
    use turnwise_core::Limits;

    use super::*;
    use crate::build::{Direct, Launch, Settings, Workshop};
    use crate::python::GRAMMAR;

    /// Each run reports about a megabyte, so one process does not make them all.
    #[test]
    fn no_run_is_lost_between_two_processes() {
        let text =
            "n = int(input())\nfor i in range(100):\n    a = [10 ** 9 + i] * 1000\nprint(n)\n";
        let settings = Settings::new(Limits::CODETREE);
        let workshop = Workshop::new(&settings.stop).unwrap();
        let built = Launch::Direct(Direct::default()).into();
        let program = Executable::new(built, workshop, settings, Allowance::default());
        let until = Instant::now() + Duration::from_secs(600);
        let source = Source::of(&GRAMMAR, text);
        let lab = match PythonInstruments.lab(&program, &source, Design::Survey, until) {
            Err(error) if std::env::var_os("TURNWISE_REQUIRE_TOOLS").is_none() => {
                return eprintln!("skipped: {error}");
            }
            lab => lab.unwrap().unwrap(),
        };

        let probes = (0..lab.probes().len()).collect();
        let watch = Watch { probes, most_items: 1000, ..Watch::default() };
        let inputs = (0..12).map(|it| format!("{it}\n")).collect_vec();
        let case = |it: &String| Case { stdin: it.clone(), usual: Duration::ZERO, most_laps: None };
        let (cases, none) = (inputs.iter().map(case).collect_vec(), Change::NONE);
        let runs = cases.iter().map(|case| (&none, case)).collect_vec();
        let mut outputs = Vec::new();
        lab.record(&watch, &runs, until, &mut |it| outputs.push(it.output.unwrap())).unwrap();
        assert_eq!(outputs.iter().map(|it| it.replace('\r', "")).collect_vec(), inputs);
    }
}
