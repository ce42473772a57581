//! The line of an index out of bounds, which the judge has already found.

use turnwise_core::{Wording, text};
use turnwise_judge::Stray;
use turnwise_languages::{Cause, Source};

use crate::location::Location;

pub(crate) fn location(source: &Source, stray: Stray) -> Location {
    let (heading, luck) = match stray.is_write {
        true => (text!("writes-astray-here"), text!("lucky-write")),
        false => (text!("reads-astray-here"), text!("lucky-read")),
    };
    let cause = stray.bounds.map(|(index, length)| Cause::Index { container: None, index, length });
    let evidence = cause.iter().map(Cause::wording).chain([Wording::of(luck)]).collect();
    Location::new(source, stray.line, heading, evidence)
}
