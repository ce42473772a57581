//! Which methods are tried on which failure, and in what order.

use turnwise_core::{Wording, text};
use turnwise_judge::{Format, Inquiry, Judgement, Lead, Subject, Trial, Verdict, Warning};
use turnwise_languages::{Program, Source, Suspicion};

use crate::cases::{self, Cases};
use crate::location::Location;
use crate::method::{Attempt, Miss, Scene, Trail};
use crate::repair::{self, Repair};
use crate::watch::{self, Observation, Parting};
use crate::{changes, crash, hang, hinge, stray, undefined, uninitialised};

/// A name for the log, and a method that needs no model of the puzzle.
type Method = (&'static str, fn(&Scene) -> Attempt<Location>);

const TRACEBACK: Method = ("traceback", crash::locate);
const UNSET_VARIABLE: Method = ("unset variable", uninitialised::locate);
const SANITIZERS: Method = ("sanitizers", undefined::locate);
const STUCK_LOOP: Method = ("stuck loop", hang::locate);

const FOR_A_FAILURE: &[Method] = &[TRACEBACK, UNSET_VARIABLE, SANITIZERS];
const FOR_A_HANG: &[Method] = &[STUCK_LOOP, TRACEBACK, UNSET_VARIABLE, SANITIZERS];
/// After a missing `return` or the like, an optimiser can make a sound loop endless.
const FOR_A_HANG_AFTER_A_WARNING: &[Method] = &[UNSET_VARIABLE, SANITIZERS, STUCK_LOOP];

/// How far to look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// No further than the verdict has already shown.
    Verdict,
    /// For the line.
    #[default]
    Line,
    /// For a [`Repair`] too, which takes another whole check.
    Repair,
}

/// What the search for a line found.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Located {
    /// The line at which the program goes wrong.
    pub location: Option<Location>,
    /// Where its state first parts from the rules.
    pub parting: Option<Parting>,
    /// A small change with which it passes.
    pub repair: Option<Repair>,
    /// Whether all changes were tried in search of that.
    pub has_sought_repair: bool,
    /// Each method that was hindered or did not get to its end, and why.
    pub skipped: Vec<Wording>,
}

/// Follows an inquiry's lead, and closes it. This never changes the verdict, and an error on the way
/// is told in the judgement.
pub fn locate(mut inquiry: Inquiry<Program>, goal: Goal) -> (Judgement, Located) {
    let hastened = inquiry.subject.hastened().filter(|_| inquiry.session.is_hastened());
    let program = hastened.unwrap_or_else(|| inquiry.subject.clone());
    let mut trail = Trail::default();
    let mut found = Located::default();
    match inquiry.lead.clone() {
        Some(Lead::Stray(it)) => {
            found.location = program.source().map(|source| stray::location(source, it))
        }
        None => {}
        _ if goal == Goal::Verdict => {}
        Some(Lead::Slow) => trail.tell(text!("no-line-when-slow")),
        Some(Lead::Asleep) => trail.tell(text!("no-line-when-asleep")),
        Some(Lead::Stuck(failure)) => {
            let remarks = program.remarks(Format::Plain);
            let is_warned = remarks.iter().any(|remark| remark.warning == Warning::Compiler);
            let methods = if is_warned { FOR_A_HANG_AFTER_A_WARNING } else { FOR_A_HANG };
            found.location = first_of(methods, &inquiry, &program, &failure, &mut trail);
        }
        Some(Lead::Failure(failure)) => {
            found = of_failure(&mut inquiry, &program, &failure, goal, &mut trail)
        }
    }
    (inquiry.close(trail.stop.as_ref()), Located { skipped: trail.told, ..found })
}

fn scene<'a>(
    inquiry: &'a Inquiry<Program>,
    program: &'a Program,
    failure: &'a Trial,
) -> Option<Scene<'a>> {
    let (session, puzzle) = (&inquiry.session, inquiry.puzzle);
    Some(Scene { session, puzzle, program, source: program.source()?, failure })
}

fn first_of(
    methods: &[Method],
    inquiry: &Inquiry<Program>,
    program: &Program,
    failure: &Trial,
    trail: &mut Trail,
) -> Option<Location> {
    // The search for a wrong answer's line gives its own reasons.
    if !program.source().is_some_and(Source::is_parsed) && failure.verdict != Verdict::WrongAnswer {
        trail.tell(text!("no-line-without-source"));
    }
    let scene = scene(inquiry, program, failure)?;
    methods.iter().find_map(|(name, method)| trail.attempt(name, || method(&scene)))
}

fn of_failure(
    inquiry: &mut Inquiry<Program>,
    program: &Program,
    failure: &Trial,
    goal: Goal,
    trail: &mut Trail,
) -> Located {
    let is_named = inquiry.judgement.mistake.is_some();
    let is_wrong_answer = failure.verdict == Verdict::WrongAnswer;
    let methods = if is_named && is_wrong_answer { &[] } else { FOR_A_FAILURE };
    let known = Located {
        location: first_of(methods, inquiry, program, failure, trail),
        ..Located::default()
    };

    let is_of_the_rules = is_named || !inquiry.judgement.clues.is_empty();
    if !is_of_the_rules && known.location.is_none() && inquiry.session.options().only.is_none() {
        trail.tell(text!("no-line-before-warning"));
    }
    let has_more_to_tell =
        is_wrong_answer && (program.can_be_recorded() || known.location.is_none());
    if !is_of_the_rules || !(has_more_to_tell || goal == Goal::Repair) {
        return known;
    }
    let gathered = trail.attempt("more inputs", || {
        // Changes alone take seconds, where the name took a moment and says more.
        let is_needless = is_named && goal != Goal::Repair && !program.can_be_recorded();
        let reason = (program.hindrance_to_changes())
            .or(is_needless.then_some(text!("no-changes-when-named")))
            .or(inquiry.session.is_out_of_time().then_some(text!("no-changes-in-time")));
        reason.map_or(Ok(()), |reason| Err(Miss::told(reason)))?;
        Ok(cases::gather(&mut inquiry.session, inquiry.puzzle)?)
    });
    match gathered.and(scene(inquiry, program, failure)) {
        Some(scene) => by_the_model(&scene, known.location, goal, trail),
        None => known,
    }
}

/// The line that writes the first wrong value is seldom the one that is wrong. So watching the state
/// only tells when things go wrong, and which changes to try first.
fn by_the_model(scene: &Scene, known: Option<Location>, goal: Goal, trail: &mut Trail) -> Located {
    let wants_repair = goal == Goal::Repair;
    let cases = Cases::of(scene.session, scene.failure);
    let seen = trail.attempt("recording", || watch::observe(scene, &cases));
    let suspicion = seen.as_ref().map_or(Suspicion::Even, Observation::suspicion);
    let parting = seen.and_then(|seen| trail.attempt("first wrong state", || seen.into_parting()));
    let tried =
        trail.attempt("small changes", || changes::best(scene, &cases, &suspicion, wants_repair));
    let Some(tried) = tried else {
        return Located { location: known, parting, ..Located::default() };
    };

    let telling = trail.attempt("hinge", || hinge::telling(&tried.outcomes));
    let repaired = wants_repair.then(|| trail.attempt("repair", || repair::first(scene, &tried)));
    let (repairing, repair) = repaired.flatten().unzip();
    let hinge = repairing.or(telling).map(|it| hinge::location(scene.source, it, parting.as_ref()));
    let location = known.or(hinge);
    if !tried.is_whole && (location.is_none() || (wants_repair && repair.is_none())) {
        trail.tell(text!("changes-cut"));
    }
    let has_sought_repair = wants_repair && tried.is_whole && trail.stop.is_none();
    Located { location, parting, repair, has_sought_repair, skipped: Vec::new() }
}
