//! Finds the first state of the rules that a program never reaches.

use std::cmp::Reverse;
use std::ops::Range;

use super::Watched;
use super::mirror::Mirror;
use super::picture::{Picture, Place, at};
use super::report::{Difference, Parting};

/// One mirror's parting.
struct Candidate {
    /// The index of the step.
    index: usize,
    /// The time by which it had happened.
    time: usize,
    parting: Parting,
}

/// The parting, and the times from the last state that was right up to it. `None` also once it
/// is abandoned.
pub(super) fn first(
    run: &Watched,
    mirrors: &[Mirror],
    is_abandoned: &dyn Fn() -> bool,
) -> Option<(Parting, Range<usize>)> {
    let mirrors = mirrors.iter().take_while(|_| !is_abandoned());
    let courses: Vec<Course> = mirrors.filter_map(|mirror| Course::of(run, mirror)).collect();
    // A program may keep a thing twice and let one copy go stale.
    let is_refuted = |course: &Course, missed: usize| {
        let rivals = courses.iter().filter(|other| other.mirror.facet == course.mirror.facet);
        let mut rivals = rivals.filter(|other| other.mirror.tolerance == course.mirror.tolerance);
        rivals.any(|other| other.reached.iter().any(|&(step, _)| step == missed))
    };
    let partings = courses.iter().take_while(|_| !is_abandoned()).filter_map(|course| {
        let (missed, right) = course.missed.filter(|(step, _)| !is_refuted(course, *step))?;
        Some((course.parting(run, *missed, right)?, course.mirror.changes))
    });
    let (first, _) = partings
        .min_by_key(|(it, changes)| (it.index, it.parting.writer.is_none(), Reverse(*changes)))
        .filter(|_| !is_abandoned())?;
    let reached = courses.iter().flat_map(|course| &course.reached);
    let right = reached.filter(|&&(step, time)| step < first.index && time < first.time);
    Some((first.parting, right.map(|&(_, time)| time).max().unwrap_or(0)..first.time))
}

/// How far one mirror followed a game.
struct Course<'a> {
    mirror: &'a Mirror,
    /// Each step whose picture appeared, and the time at which it did.
    reached: Vec<(usize, usize)>,
    missed: Option<&'a (usize, Picture)>,
}

impl<'a> Course<'a> {
    fn of(run: &'a Watched, mirror: &'a Mirror) -> Option<Self> {
        let facet = run.game.facets.get(&mirror.facet)?;
        let mut changes = mirror.changes_of(facet);
        changes.retain(|(step, _)| mirror.steps.contains(&run.game.steps[*step].1));
        let wanted: Vec<&Picture> = changes.iter().map(|(_, picture)| picture).collect();
        let sightings = mirror.sightings(run, facet);
        let found = mirror.follow(facet.kind, &wanted, &sightings);
        let reached =
            changes.iter().zip(&found).map(|((step, _), &at)| (*step, sightings[at].time));
        Some(Self { mirror, reached: reached.collect(), missed: changes.get(found.len()).copied() })
    }

    fn parting(&self, run: &Watched, index: usize, right: &Picture) -> Option<Candidate> {
        let (mirror, facet) = (self.mirror, &run.game.facets[&self.mirror.facet]);
        let (last_step, last_time) = self.reached.last().copied().unwrap_or_default();
        let mut sightings = mirror.sightings(run, facet);
        // Before any change, the variable is still being filled from the input.
        let is_start = |picture| mirror.agrees(facet.kind, &facet.changes[0].1, picture);
        let start = match self.reached.is_empty() {
            true => sightings.iter().position(|it| is_start(&it.picture)),
            false => sightings.iter().position(|it| it.time == last_time),
        };
        sightings.drain(..start.unwrap_or(0));

        let wrong =
            |picture| mirror.tolerance.differences(facet.kind, right, picture).collect::<Vec<_>>();
        // Of a single place, the next value is the wrong one. All values are equally far off.
        let is_single = right.contains_key(&Place::Whole);
        let skipped = usize::from(is_single && start.is_some() && sightings.len() > 1);
        let nearest =
            (skipped..sightings.len()).min_by_key(|&at| wrong(&sightings[at].picture).len())?;
        // A wrong value is as far off as the stale one that it replaces, and so are all after it.
        let is_stale = |when: usize, place: Place| {
            at(&sightings[when].picture, place) == at(&sightings[0].picture, place)
        };
        let missed = wrong(&sightings[nearest].picture);
        let is_overwritten = |&when: &usize| {
            wrong(&sightings[when].picture).len() == missed.len()
                && missed.iter().any(|&place| is_stale(nearest, place) && !is_stale(when, place))
        };
        let nearest = (nearest..sightings.len()).find(is_overwritten).unwrap_or(nearest);
        let places = wrong(&sightings[nearest].picture);

        // The first write of a value that the rules never have there, up to this step.
        let between = facet.changes.iter().filter(|(step, _)| (last_step..=index).contains(step));
        let is_foreign = |place: Place, number: i64| {
            let same = |right: i64| mirror.tolerance.apply(right) == mirror.tolerance.apply(number);
            !between.clone().any(|(_, picture)| same(at(picture, place)))
        };
        let written = (usize::from(start.is_some())..=nearest).find_map(|when| {
            let picture = &sightings[when].picture;
            let is_final = |place: Place| {
                at(picture, place) != 0 || at(&sightings[nearest].picture, place) == 0
            };
            let place =
                places.iter().find(|&&it| is_foreign(it, at(picture, it)) && is_final(it))?;
            Some((when, *place))
        });
        let (when, place) = written.unwrap_or((nearest, *places.first()?));
        let next_time = sightings.get(nearest + 1).map_or(run.recording.lines.len(), |it| it.time);
        let sighting = &sightings[when];
        // A value that was overwritten since is not the one that is shown.
        let is_last = at(&sighting.picture, place) == at(&sightings[nearest].picture, place);
        let difference = Difference {
            mirror,
            place,
            right,
            theirs: &sightings[nearest].picture,
            size: facet.size,
        };
        let parting = difference
            .at(run.game.steps[index], written.filter(|_| is_last).map(|_| sighting.line));
        Some(Candidate {
            index,
            time: if written.is_some() { sighting.time } else { next_time },
            parting,
        })
    }
}
