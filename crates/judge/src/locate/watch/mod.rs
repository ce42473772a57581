//! Watches a program's state, and finds where it first parts from the model's.

mod facets;
mod lens;
mod mirror;
mod parting;
mod picture;
mod recording;
mod report;

use std::ops::Range;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::Cases;
use crate::process::{ensure_not_interrupted, is_cut_off};
use crate::report::same_tokens;
use crate::session::{Session, Trial};
use facets::Game;
use recording::Recording;
pub use report::Parting;

const PASSING_INPUTS: usize = 8;
const PASSING_CANDIDATES: usize = 32;
const OTHER_FAILING_INPUTS: usize = 3;

/// One run, beside the game that it should have played.
struct Watched {
    passed: bool,
    recording: Recording,
    game: Game,
}

pub(super) struct Observation {
    /// The counterexample's is the first.
    runs: Vec<Watched>,
    /// On the counterexample.
    pub(super) parting: Option<Parting>,
    /// The times from its last right state to its parting.
    window: Range<usize>,
}

impl Observation {
    /// Whether each run passed, and the lines that it ran.
    pub(super) fn lines(&self) -> impl Iterator<Item = (bool, &[usize])> {
        self.runs.iter().map(|run| (run.passed, &run.recording.lines[..]))
    }

    pub(super) fn lines_before_parting(&self) -> &[usize] {
        self.runs[0].recording.lines.get(self.window.clone()).unwrap_or_default()
    }
}

/// Tracing gets so much time, and so does learning from the traces.
pub(super) fn observe(
    session: &Session,
    cases: &Cases,
    time: Duration,
) -> Result<Option<Observation>> {
    let until = session.within(time);
    let goes_on = |_: &&&Trial| !is_cut_off(until);
    let Some(shown) = with_game(&cases.shown) else { return Ok(None) };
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
    let recordings = recording::record(session, &inputs, until)?;
    let mut runs = Vec::new();
    for ((trial, game), recording) in chosen.into_iter().zip(recordings) {
        let (answer, passed) = (&trial.expected, trial.passed());
        let output = recording.output.as_ref().and_then(|it| session.view().answer_in(it, answer));
        // Tracing must not have cut the run short, or changed its outcome.
        match output {
            Some(output) if same_tokens(&output, answer) == passed => {
                runs.push(Watched { passed, recording, game })
            }
            _ if runs.is_empty() => return Ok(None),
            _ => {}
        }
    }
    let Some(shown) = runs.first() else { return Ok(None) };
    let until = session.within(time);
    let is_abandoned = &|| is_cut_off(until);
    let mirrors = mirror::learn(&runs, is_abandoned);
    let (parting, window) = mirrors.and_then(|it| parting::first(shown, &it, is_abandoned)).unzip();
    ensure_not_interrupted()?;
    Ok(Some(Observation { runs, parting, window: window.unwrap_or_default() }))
}

fn with_game<'a>(trial: &&'a Trial) -> Option<(&'a Trial, Game)> {
    Some((trial, Game::of(&trial.input)?))
}
