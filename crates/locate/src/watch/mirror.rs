//! Learns which variables mirror which parts of the model.
//!
//! A variable mirrors a facet at a kind of step if the facet's pictures after those steps appear
//! among its values, in order, on inputs that the program gets right.

use std::collections::BTreeMap;

use itertools::Itertools;
use turnwise_core::Text;
use turnwise_languages::Write;

use super::Watched;
use super::facets::Facet;
use super::lens::Lens;
use super::picture::{Kind, Picture, Tolerance};

/// So many changes must have been followed, on so many inputs.
const LEAST_CHANGES: usize = 14;
const LEAST_INPUTS: usize = 2;
/// A variable that changes more often than so many times for each change of a place would pass
/// through the right pictures by chance.
const MOST_CHURN: usize = 3;

pub(super) struct Mirror {
    pub(super) facet: String,
    pub(super) variable: String,
    pub(super) lens: Lens,
    pub(super) tolerance: Tolerance,
    /// The steps after which it holds the facet. A program may merge the others.
    pub(super) steps: Vec<Text>,
    /// How many changes it was seen to follow.
    pub(super) changes: usize,
}

/// A variable's value as a picture, with the time and the line at which it got it.
pub(super) struct Sighting {
    pub(super) time: usize,
    pub(super) line: usize,
    pub(super) picture: Picture,
}

/// `None` once it is abandoned, as a mirror that is left out may be the one that refutes another.
pub(super) fn learn(runs: &[Watched], is_abandoned: &dyn Fn() -> bool) -> Option<Vec<Mirror>> {
    let first = runs.first()?;
    let mut mirrors = Vec::new();
    for (name, facet) in &first.game.facets {
        let tolerances: &[Tolerance] = match facet.kind {
            Kind::Grid => &[Tolerance::None, Tolerance::BelowOne, Tolerance::Presence],
            Kind::Numbers => &[Tolerance::None, Tolerance::BelowOne],
            _ => &[Tolerance::None],
        };
        for variable in first.recording.values.keys() {
            let candidates = Lens::all(facet.kind).into_iter().flat_map(|lens| {
                tolerances.iter().map(move |&tolerance| Mirror {
                    facet: name.clone(),
                    variable: variable.clone(),
                    lens,
                    tolerance,
                    steps: Vec::new(),
                    changes: 0,
                })
            });
            let candidates = candidates.take_while(|_| !is_abandoned());
            let borne_out = candidates.filter_map(|candidate| candidate.tested(runs));
            mirrors.extend(borne_out.min_by_key(|mirror| std::cmp::Reverse(mirror.changes)));
            if is_abandoned() {
                return None;
            }
        }
    }
    Some(mirrors)
}

/// How a variable fared at one kind of step.
#[derive(Default)]
struct Tally {
    changes: usize,
    inputs_followed: usize,
    /// Of the inputs that the program gets right.
    inputs_lost: usize,
}

impl Mirror {
    fn tested(mut self, runs: &[Watched]) -> Option<Self> {
        let mut tallies: BTreeMap<Text, Tally> = BTreeMap::new();
        let mut fruitless = 0;
        for run in runs {
            let Some(facet) = run.game.facets.get(&self.facet) else { continue };
            let changes = self.changes_of(facet);
            if changes.is_empty() {
                continue;
            }
            let sightings = self.sightings(run, facet);
            let is_steady = sightings.len() <= MOST_CHURN * (self.places_changed(facet) + 1);
            let mut names: Vec<Text> =
                changes.iter().map(|(step, _)| run.game.steps[*step].1).collect();
            names.sort();
            names.dedup();
            let mut has_followed = false;
            for name in names {
                let wanted = changes.iter().filter(|(step, _)| run.game.steps[*step].1 == name);
                let wanted: Vec<&Picture> = wanted.map(|(_, picture)| picture).collect();
                let found = if is_steady {
                    self.follow(facet.kind, &wanted, &sightings)
                } else {
                    Vec::new()
                };
                let followed = found.len();
                let tally = tallies.entry(name).or_default();
                // A constant table may happen to equal a picture, but it does not move with it.
                tally.changes +=
                    found.iter().dedup().filter(|&&at| at > 0 || self.is_of_a_function()).count();
                tally.inputs_followed +=
                    usize::from(followed > 0 && (followed == wanted.len() || !run.passed));
                tally.inputs_lost += usize::from(followed < wanted.len() && run.passed);
                has_followed |= followed > 0;
            }
            // Nearly all candidates end here, which keeps learning cheap.
            fruitless += usize::from(!has_followed && run.passed);
            if (sightings.is_empty() && !self.is_of_a_function()) || fruitless > LEAST_INPUTS {
                return None;
            }
        }
        // A right answer may hide a wrong state, so one input in several may be lost.
        tallies.retain(|_, it| {
            it.inputs_followed >= LEAST_INPUTS && 4 * it.inputs_lost <= it.inputs_followed
        });
        self.changes = tallies.values().map(|tally| tally.changes).sum();
        self.steps = tallies.into_keys().collect();
        (self.changes >= LEAST_CHANGES).then_some(self)
    }

    /// The facet's pictures that differ, within the tolerance, from the one before. A variable
    /// that matches only the start proves nothing.
    pub(super) fn changes_of<'a>(&self, facet: &'a Facet) -> Vec<&'a (usize, Picture)> {
        let is_new = |pair: &&[(usize, Picture)]| !self.agrees(facet.kind, &pair[1].1, &pair[0].1);
        let late_start =
            facet.changes.first().filter(|(step, picture)| *step > 0 && !picture.is_empty());
        let changes = facet.changes.windows(2).filter(is_new).map(|pair| &pair[1]);
        // A choice that is drawn for one step is gone in the next, which no program marks.
        late_start.into_iter().chain(changes).filter(|(_, picture)| !picture.is_empty()).collect()
    }

    fn is_of_a_function(&self) -> bool {
        self.variable.ends_with("()")
    }

    fn places_changed(&self, facet: &Facet) -> usize {
        let changes = facet.changes.windows(2);
        let counts = changes
            .map(|pair| self.tolerance.differences(facet.kind, &pair[1].1, &pair[0].1).count());
        counts.sum::<usize>() + facet.changes[0].1.len()
    }

    pub(super) fn agrees(&self, kind: Kind, right: &Picture, theirs: &Picture) -> bool {
        self.tolerance.differences(kind, right, theirs).next().is_none()
    }

    /// Each picture that the variable showed, but for repeats.
    pub(super) fn sightings(&self, run: &Watched, facet: &Facet) -> Vec<Sighting> {
        let writes = run.recording.values.get(&self.variable).into_iter().flatten();
        let sighting = |write: &Write| {
            Some(Sighting {
                time: write.0,
                line: write.1,
                picture: self.lens.picture(&write.2, facet.size)?,
            })
        };
        let mut sightings: Vec<Sighting> = writes.filter_map(sighting).collect();
        sightings.dedup_by(|later, earlier| later.picture == earlier.picture);
        sightings
    }

    /// The index of the sighting at which each wanted picture appears, up to one that does not.
    pub(super) fn follow(
        &self,
        kind: Kind,
        wanted: &[&Picture],
        sightings: &[Sighting],
    ) -> Vec<usize> {
        let mut at = 0;
        let next = |right: &&Picture| {
            at += sightings[at..].iter().position(|it| self.agrees(kind, right, &it.picture))?;
            Some(at)
        };
        wanted.iter().map_while(next).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use turnwise_languages::Recording;

    use super::super::facets::Game;
    use super::*;

    #[test]
    fn abandoned_learning_stops_at_once() {
        let facet = Facet { kind: Kind::Grid, size: (1, 1), changes: vec![(0, Picture::new())] };
        let game = Game { steps: Vec::new(), facets: [("board".to_owned(), facet)].into() };
        let values = (0..100).map(|number| (format!("v{number}"), Vec::new())).collect();
        let recording = Recording { output: None, lines: Vec::new(), values };
        let runs = [Watched { passed: true, recording, game }];
        assert!(learn(&runs, &|| false).is_some());

        let asked = Cell::new(0);
        assert!(learn(&runs, &|| asked.replace(asked.get() + 1) >= 10).is_none());
        assert!(asked.get() < 20, "{asked:?}");
    }
}
