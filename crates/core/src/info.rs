use std::time::Duration;

use crate::Text;

/// What a puzzle is called, where it comes from and what it allows a program.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Info {
    /// The name of its folder and its name on the command line, in kebab case.
    pub id: &'static str,
    /// Its title, which also names it on the command line.
    pub title: Text,
    /// Further names, such as a judge's problem number.
    pub aliases: &'static [&'static str],
    /// Who set the puzzle, or empty.
    pub origin: &'static str,
    /// What a learner's program may use.
    pub limits: Limits,
    /// How many inputs `check` generates for a compiled program, unless told otherwise.
    pub search_inputs: usize,
}

impl Info {
    /// A puzzle with no alias, no origin and limits of 1 s and 512 MB.
    pub const fn new(id: &'static str, title: Text) -> Self {
        Self {
            id,
            title,
            aliases: &[],
            origin: "",
            limits: Limits::of(1, 512),
            search_inputs: 2000,
        }
    }

    /// Sets the further names.
    pub const fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    /// Credits whoever set the puzzle.
    pub const fn origin(self, origin: &'static str) -> Self {
        Self { origin, ..self }
    }

    /// Sets the limits.
    pub const fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Sets how many inputs `check` generates. Lower it where even small inputs take learners'
    /// programs long.
    pub const fn search_inputs(self, search_inputs: usize) -> Self {
        Self { search_inputs, ..self }
    }

    /// Everything that names the puzzle, its id first.
    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.id, self.title.en, self.title.ko].into_iter().chain(self.aliases.iter().copied())
    }
}

/// What a learner's program may use on one input.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// CPU time for a compiled language.
    pub time: Duration,
    /// Resident memory, in units of 2²⁰ bytes.
    pub memory_mb: u32,
    /// Whether Java and Python get more time.
    pub extra_time: bool,
}

impl Limits {
    /// Limits under which slower languages get more time.
    pub const fn new(time: Duration, memory_mb: u32) -> Self {
        Self { time, memory_mb, extra_time: true }
    }

    /// As [`new`](Self::new), in whole seconds.
    pub const fn of(seconds: u64, memory_mb: u32) -> Self {
        Self::new(Duration::from_secs(seconds), memory_mb)
    }

    /// Holds every language to the same time.
    pub const fn without_extra_time(self) -> Self {
        Self { extra_time: false, ..self }
    }
}
