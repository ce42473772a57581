//! Reads what a guarded copy says of an index out of bounds. See `harness/turnwise_strays.c`.

use itertools::Itertools;
use turnwise_core::text;

use super::{Cause, sanitizer};
use crate::Wording;
use crate::locate::Location;
use crate::source::Source;

const MARK: &str = "turnwise-stray ";

#[derive(Clone)]
pub(crate) struct Stray {
    pub(crate) line: usize,
    pub(crate) is_write: bool,
    /// With the index and the length, where those are known.
    cause: Option<Cause>,
}

pub(crate) fn reported(stderr: &str) -> Vec<Stray> {
    let stray = |report: &str| {
        let (access, line, index, length) =
            report.strip_prefix(MARK)?.split(' ').collect_tuple()?;
        Some(Stray {
            line: line.parse().ok()?,
            is_write: access == "write",
            cause: Cause::index(index, length),
        })
    };
    stderr.lines().filter_map(stray).collect()
}

/// One that went through a pointer or a library's function.
pub(crate) fn sanitizers_write(stderr: &str, source: &Source) -> Option<Stray> {
    let mut crashes = sanitizer::findings(stderr, &source.name).into_iter().map(|it| it.crash);
    let write = crashes.find(|crash| crash.cause == Some(Cause::StrayWrite))?;
    Some(Stray { line: write.line, is_write: true, cause: None })
}

/// The learner's line that a line of the compiler's is about.
pub(crate) fn own_line(complaint: &str, source: &Source) -> Option<usize> {
    sanitizer::own_line(complaint, &source.name)
}

impl Stray {
    pub(crate) fn location(&self, source: &Source) -> Location {
        let (heading, luck) = match self.is_write {
            true => (text!("writes-astray-here"), text!("lucky-write")),
            false => (text!("reads-astray-here"), text!("lucky-read")),
        };
        let cause = self.cause.iter().map(|cause| Wording::new(|lang| cause.sentence(lang)));
        Location::new(
            source,
            self.line,
            Wording::of(heading),
            cause.chain([Wording::of(luck)]).collect(),
        )
    }
}
