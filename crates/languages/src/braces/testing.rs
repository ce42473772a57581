//! What the tests of each language's lab share.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use itertools::Itertools;
use turnwise_core::Limits;

use super::runner::Runner;
use super::{Compiler, Draft, Outline, Switchboard, Syntax, Trial};
use crate::build::{Allowance, Direct, Executable, Launch, Settings, Workshop};
use crate::changes::Change;
use crate::lab::{Case, Lab, Recording, Value, Watch};
use crate::source::Source;

/// The splices of a change, each as the first text of its kind and what takes its place.
pub(crate) type Wish<'a> = &'a [(&'a str, &'a str)];

/// Each probe as its first and last line, or `}` and its line, with `>` and its exit.
pub(crate) fn probes(syntax: &dyn Syntax, source: &Source) -> String {
    let probes = Outline::of(syntax, source).unwrap().probes();
    let words = probes.iter().map(|probe| {
        let lines = match probe.lines.len() {
            0 => format!("}}{}", probe.lines.start),
            1 => probe.lines.start.to_string(),
            _ => format!("{}-{}", probe.lines.start, probe.lines.end - 1),
        };
        lines + &probe.exit.map(|exit| format!(">{exit}")).unwrap_or_default()
    });
    words.collect_vec().join(" ")
}

/// The text of a lab that watches nothing, without white space.
pub(crate) fn text(syntax: &dyn Syntax, source: &Source, wishes: &[Wish]) -> String {
    let (outline, watch) = (Outline::of(syntax, source).unwrap(), Watch::default());
    let switchboard = Switchboard::new(syntax, &outline, Some(&watch), trials(source, wishes));
    let text = Draft::new(syntax, &outline, &switchboard, Some(&watch), &HashSet::new()).text;
    text.replace(syntax.harness(), "").split_whitespace().collect()
}

fn trials(source: &Source, wishes: &[Wish]) -> impl Iterator<Item = Trial> {
    let splice = |&(old, new): &(&str, &str)| {
        let start = source.text.find(old).unwrap();
        (start..start + old.len(), new.to_owned())
    };
    (1..).zip(wishes.iter().map(move |wish| wish.iter().map(splice).collect()))
}

/// A lab whose lap is the first probe on the line that says `// lap`.
pub(crate) struct Trials {
    lab: Runner,
    watch: Watch,
}

impl Trials {
    /// `None` if the language's tools are missing, unless they are required.
    pub(crate) fn new(
        language: &(impl Syntax + Compiler),
        source: &Source,
        wishes: &[Wish],
    ) -> Option<Self> {
        let line = source.line_at(source.text.find("// lap").unwrap());
        let probes = Outline::of(language, source).unwrap().probes();
        let lap = probes.iter().position(|probe| probe.lines.start == line);
        let watch = Watch { probes: Vec::from_iter(lap), lap, most_items: 2, ..Watch::default() };

        let settings = Settings::new(Limits::CODETREE);
        let workshop = Workshop::new(&settings.stop).unwrap();
        let built = Launch::Direct(Direct::default()).into();
        let program = Executable::new(built, workshop, settings, Allowance::default());
        let trials = trials(source, wishes);
        match super::build(language, &program, source, trials, Some(&watch), far_off()) {
            Err(error) if std::env::var_os("TURNWISE_REQUIRE_TOOLS").is_none() => {
                eprintln!("skipped: {error}");
                None
            }
            lab => Some(Self { lab: lab.unwrap().unwrap(), watch }),
        }
    }

    /// For each change up to `last`: what it printed and how many visits it made, or how it failed.
    pub(crate) fn outcomes(&self, last: usize, stdin: &str) -> Vec<String> {
        let changes = (0..=last).map(change).collect_vec();
        let case = Case { stdin: stdin.to_owned(), usual: Duration::ZERO, most_laps: Some(5) };
        let runs = changes.iter().map(|change| (change, &case)).collect_vec();
        let recordings = self.recordings(&runs);
        let outcome = |(change, Recording { output, visits, .. })| match output {
            _ if !self.lab.holds(change) => "refused".to_owned(),
            Some(output) => format!("{} after {}", output.trim(), visits.len()),
            None => format!("ended after {}", visits.len()),
        };
        changes.iter().zip(recordings).map(outcome).collect()
    }

    fn recordings(&self, runs: &[(&Change, &Case)]) -> Vec<Recording> {
        let mut recordings = Vec::new();
        self.lab.record(&self.watch, runs, far_off(), &mut |it| recordings.push(it)).unwrap();
        recordings
    }

    /// Asserts the JSON of variables at the first visit of the unchanged program.
    pub(crate) fn assert_sees(&self, stdin: &str, variables: &[(&str, &str)]) {
        let case = Case { stdin: stdin.to_owned(), usual: Duration::ZERO, most_laps: Some(0) };
        let recordings = self.recordings(&[(&Change::NONE, &case)]);
        for (name, json) in variables {
            let value: Value = serde_json::from_str(json).unwrap();
            assert_eq!(recordings[0].visits[0].value(name), Some(&value), "{name}");
        }
    }
}

/// A lab that is built knows a change only by this.
fn change(id: usize) -> Change {
    let mut change = Change::NONE;
    change.id = id;
    change
}

fn far_off() -> Instant {
    Instant::now() + Duration::from_secs(3600)
}
