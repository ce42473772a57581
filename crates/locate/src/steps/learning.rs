//! Learns which variables mirror which parts of the model.
//!
//! A program with several bugs passes few inputs, but is right for the first turns of many. So a
//! variable earns trust by each change that it follows before it first differs, on any input.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};
use rayon::prelude::*;
use turnwise_core::Cancel;

use super::candidate::Candidate;
use super::mirror::{Mirror, Play};
use super::tally::Tally;
use super::{readings, selection, series};

/// A variable's form is taken from so many of its values.
const SAMPLES: usize = 12;

/// `passed` says for each play whether its answer was right.
pub(super) fn mirrors(
    plays: &[Play],
    passed: &[bool],
    most_items: usize,
    cancel: &Cancel,
) -> Vec<Mirror> {
    let (stops, due) = (series::stops(plays), series::due(plays));
    let visits = plays.iter().flat_map(|it| &it.recording.visits);
    let names: BTreeSet<&str> =
        visits.flat_map(|it| &it.variables).map(|it| it.name.as_str()).collect();
    let of_variable = |name: &str| {
        let held = series::held(plays, name, &stops);
        let values = held.iter().flat_map(|it| it.values.iter().flatten().flatten()).collect_vec();
        let samples = values.iter().step_by(values.len().div_ceil(SAMPLES).max(1)).map(|it| **it);
        let readings = readings::of(samples, most_items);
        let pairs = iproduct!(&readings, &held).take_while(|_| cancel.check().is_ok());
        pairs
            .flat_map(|(reading, held)| Candidate::new(name, held, reading).mirrors(&due, passed))
            .collect_vec()
    };
    let trusted: Vec<Vec<(Mirror, Tally)>> = names.into_par_iter().map(of_variable).collect();
    let lasting = due.iter().filter(|it| it.lasts()).map(|it| it.facet).collect_vec();
    selection::best(trusted.into_iter().flatten().collect(), passed, &lasting)
}
