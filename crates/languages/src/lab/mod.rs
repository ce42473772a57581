//! A copy of a program that reports its variables as it runs, and in which thousands of changes are
//! tried without a build for each. It only reports: what the values mean is for its caller to say.

mod recording;
mod value;

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;
use turnwise_core::Text;

use crate::build::Executable;
use crate::changes::Change;
use crate::source::Source;
pub use recording::{Recording, Variable, Visit};
pub use value::Value;

/// How a language makes labs.
pub(crate) trait Instruments: Sync {
    /// Why no lab can be made for this program, if that is so.
    fn hindrance(&self, _program: &Executable) -> Option<Text> {
        None
    }

    fn pace(&self) -> Pace;

    /// A lab for a harmless copy of `program`, if one can be built. No build is begun after `until`.
    fn lab(
        &self,
        program: &Executable,
        source: &Source,
        design: Design,
        until: Instant,
    ) -> Result<Option<Box<dyn Lab>>>;
}

/// What a language's labs get through in the few seconds that a check has for changes.
#[derive(Clone, Copy)]
pub struct Pace {
    /// So many changes are built, and each tried once.
    pub changes: usize,
    /// Running so many of the program's statements takes as long as building and starting a change.
    pub statements: usize,
}

/// What a lab is built for.
#[derive(Clone, Copy)]
pub enum Design<'a> {
    /// To run the program as it is, with any [`Watch`].
    Survey,
    /// To try these changes, of which the likeliest come first, with just this watch.
    Trials(&'a [Change], &'a Watch),
}

/// Runs copies of one program.
pub trait Lab: Send + Sync {
    /// The same for each lab of one source, in the order of the text. A probe's number is its index.
    fn probes(&self) -> &[Probe];

    /// Whether it can try this change. It always can try [`Change::NONE`].
    fn holds(&self, change: &Change) -> bool;

    /// Gives `take` a recording for each run, in order, as far as it gets by `until`. It holds only a
    /// few megabytes of them at a time. Each run starts afresh, and one that crashes or never ends costs
    /// no other. Several threads may call this at once.
    fn record(
        &self,
        watch: &Watch,
        runs: &[(&Change, &Case)],
        until: Instant,
        take: &mut dyn FnMut(Recording),
    ) -> Result<()>;
}

/// A gap in a block of code: before a statement, or after the last one if that can be reached.
#[derive(Clone, Debug, PartialEq)]
pub struct Probe {
    /// The lines of the statement that follows it, without the blocks within that statement and what
    /// comes after them. It is empty at the end of a block, and then starts at the block's last line.
    pub lines: Range<usize>,
    /// If it opens the body of a loop, the probe that follows that loop.
    pub exit: Option<usize>,
}

/// What a run reports.
#[derive(Clone, Debug, Default)]
pub struct Watch {
    /// The probes at which it looks at variables.
    pub probes: Vec<usize>,
    /// The variables that it looks at, of those that can be named there. `None` stands for all.
    pub names: Option<Vec<String>>,
    /// It reports the first so many items of each collection, at any depth.
    pub most_items: usize,
    /// Whether it fills in [`Recording::counts`] and [`Visit::passed`]. Only a survey can.
    pub is_traced: bool,
    /// The one of `probes` whose visits [`Case::most_laps`] counts.
    pub lap: Option<usize>,
}

/// An input for a lab.
#[derive(Clone, Debug)]
pub struct Case {
    /// All that the program is given.
    pub stdin: String,
    /// The CPU time that the unchanged program took, with the start of its runtime.
    pub usual: Duration,
    /// The run ends once it has reported one more visit than this to [`Watch::lap`].
    pub most_laps: Option<usize>,
}
