use std::sync::OnceLock;

use turnwise_core::{Instance, Text, text};

use crate::capture::Capture;
use crate::format::View;
use crate::probes::Probe;
use crate::process::ensure_not_interrupted;
use crate::{Ending, Phase, Run, Verdict};

/// How much of each end of a program's output is remembered, beyond room for a long answer.
const KEPT_OUTPUT_BYTES: usize = 2 << 10;
/// How Python and Java begin the traceback of a thread, after which they exit with code 0.
const THREAD_CRASH: &str = "Exception in thread";

/// A probe that was tried.
pub(crate) struct Trial {
    pub(crate) name: String,
    pub(crate) input: Instance,
    pub(crate) expected: String,
    /// Its stdout is the part that the view takes for the answer.
    pub(crate) run: Run,
    pub(crate) verdict: Verdict,
    pub(crate) view: View,
    /// Whether the exam's `#1` is missing from its output.
    pub(crate) lacks_label: bool,
    /// Whether a worker made the run.
    pub(crate) is_warm: bool,
    pub(super) phase: Phase,
    events: OnceLock<Vec<Text>>,
}

impl Trial {
    pub(crate) fn new(probe: &Probe, mut run: Run, view: View) -> Self {
        let expected = probe.input.solve();
        let answer = view.answer_in(&run.stdout, &expected);
        let lacks_label = answer.is_none();
        run.stdout = answer.unwrap_or(run.stdout);
        let verdict = match Verdict::of(&run, &expected) {
            Verdict::Accepted if lacks_label => Verdict::WrongAnswer,
            Verdict::WrongAnswer if run.stderr.contains(THREAD_CRASH) => {
                run.ending = Ending::Crashed(text!("thread-exception").en.to_owned());
                Verdict::RuntimeError
            }
            verdict => verdict,
        };
        let mut kept = Capture::new(KEPT_OUTPUT_BYTES + 2 * expected.len());
        kept.push(run.stdout.as_bytes());
        run.stdout = kept.into_text();
        let Probe { name, input } = probe.clone();
        let (phase, events) = (Phase::Suite, OnceLock::new());
        Self {
            name,
            input,
            expected,
            run,
            verdict,
            view,
            lacks_label,
            is_warm: false,
            phase,
            events,
        }
    }

    pub(crate) fn probe(&self) -> Probe {
        Probe { name: self.name.clone(), input: self.input.clone() }
    }

    /// After Ctrl-C there are none, so that the check soon gets to where it stops.
    pub(crate) fn events(&self) -> &[Text] {
        self.events.get_or_init(|| {
            ensure_not_interrupted().map(|()| self.input.events()).unwrap_or_default()
        })
    }

    pub(crate) fn is_shrunk(&self) -> bool {
        self.phase == Phase::Shrink
    }

    pub(crate) fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether it needed too much time or memory.
    pub(crate) fn is_costly(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    }

    /// Whether it ended at a limit, and so says nothing about the program's rules.
    pub(crate) fn overran(&self) -> bool {
        !self.passed() && !self.verdict.is_explained()
    }
}
