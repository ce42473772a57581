//! Watches a program's state, and finds where it first parts from the model's.

mod facets;
mod lens;
mod mirror;
mod parting;
mod picture;
mod report;

use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

use itertools::Itertools;
use turnwise_core::{same_tokens, text};
use turnwise_judge::Trial;
use turnwise_languages::{Recording, Suspicion};

use crate::cases::Cases;
use crate::method::{Attempt, Miss, Scene};
use facets::Game;
pub use report::Parting;

/// Tracing gets so much, and so does learning from the traces. A longer budget than the usual one
/// lengthens it in proportion.
const TIME: Duration = Duration::from_millis(1500);
const PASSING_INPUTS: usize = 8;
const PASSING_CANDIDATES: usize = 32;
const OTHER_FAILING_INPUTS: usize = 3;

/// One run, beside the game that it should have played.
struct Watched {
    passed: bool,
    recording: Recording,
    game: Game,
}

pub(crate) struct Observation {
    /// The counterexample's is the first.
    runs: Vec<Watched>,
    /// On the counterexample.
    parting: Option<Parting>,
    /// The times from its last right state to its parting.
    window: Range<usize>,
}

impl Observation {
    pub(crate) fn into_parting(self) -> Attempt<Parting> {
        self.parting.ok_or(Miss::Quiet("no variable was seen to part from the model"))
    }

    /// Higher for a line that failing runs share, that passing ones avoid, or that ran just before
    /// the state went wrong.
    pub(crate) fn suspicion(&self) -> Suspicion {
        let set = |lines: &[usize]| lines.iter().copied().collect::<HashSet<_>>();
        let runs =
            self.runs.iter().map(|run| (run.passed, set(&run.recording.lines))).collect_vec();
        let last_lines =
            set(self.runs[0].recording.lines.get(self.window.clone()).unwrap_or_default());
        let rate = |&line: &usize| {
            let share = |passed: bool| {
                let alike = runs.iter().filter(|run| run.0 == passed);
                let covering = alike.clone().filter(|run| run.1.contains(&line));
                (covering.count() as f32 + 0.5) / (alike.count() as f32 + 0.5)
            };
            let nearness = if last_lines.contains(&line) { 2.0 } else { 1.0 };
            (line, share(false) * (2.0 - share(true)) * nearness)
        };
        Suspicion::Traced(runs[0].1.iter().map(rate).collect())
    }
}

pub(crate) fn observe(scene: &Scene, cases: &Cases) -> Attempt<Observation> {
    let Scene { session, program, .. } = *scene;
    if !program.can_be_recorded() {
        return Err(Miss::Quiet("its language has no recorder"));
    }
    let unwatched = || Miss::told(text!("not-watched"));
    let time = scene.time(20, TIME);
    let until = session.within(time);
    let goes_on = |_: &&&Trial| !session.cancel().is_cut_off(until);
    let shown = with_game(&cases.shown).ok_or_else(unwatched)?;
    // A game in which little happens teaches little, and a step is learnt only where it is played.
    let passing = cases
        .passing
        .iter()
        .take_while(goes_on)
        .filter_map(with_game)
        .filter(|(_, game)| game.steps.len() > 5);
    let passing =
        passing.take(PASSING_CANDIDATES).sorted_by_key(|(_, game)| game.steps_lacked(&shown.1));
    let failing =
        cases.failing.iter().take_while(goes_on).filter_map(with_game).take(OTHER_FAILING_INPUTS);
    let chosen: Vec<_> = [shown]
        .into_iter()
        .chain(itertools::interleave(passing.take(PASSING_INPUTS), failing))
        .collect();

    let inputs: Vec<String> =
        chosen.iter().map(|(trial, _)| session.view().stdin(&trial.input)).collect();
    let recordings = program.record(&inputs, until)?;
    let mut runs = Vec::new();
    for ((trial, game), recording) in chosen.into_iter().zip(recordings) {
        let (answer, passed) = (&trial.expected, trial.passed());
        let output = recording.output.as_ref().and_then(|it| session.view().answer_in(it, answer));
        // Tracing must not have cut the run short, or changed its outcome.
        match output {
            Some(output) if same_tokens(&output, answer) == passed => {
                runs.push(Watched { passed, recording, game })
            }
            _ if runs.is_empty() => return Err(unwatched()),
            _ => {}
        }
    }
    let shown = runs.first().ok_or_else(unwatched)?;
    let until = session.within(time);
    let is_abandoned = &|| session.cancel().is_cut_off(until);
    let mirrors = mirror::learn(&runs, is_abandoned);
    let (parting, window) = mirrors.and_then(|it| parting::first(shown, &it, is_abandoned)).unzip();
    session.cancel().check()?;
    Ok(Observation { runs, parting, window: window.unwrap_or_default() })
}

fn with_game<'a>(trial: &&'a Trial) -> Option<(&'a Trial, Game)> {
    Some((trial, Game::of(&trial.input)?))
}
