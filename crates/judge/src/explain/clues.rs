//! Counted facts about the inputs that failed and those that passed.

use std::cmp::Reverse;

use turnwise_core::{Ending, Lang, Text, counted, phrase, text};

use crate::session::Trial;

pub(super) const MOST_EVENT_CLUES: usize = 2;
/// Fewer inputs than this show no pattern.
const LEAST_INPUTS: usize = 3;

/// A fact that was counted over the inputs that a check tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue(Fact);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Fact {
    AlwaysPrints {
        output: String,
        inputs: usize,
    },
    Tally {
        failed: usize,
        inputs: usize,
    },
    NeverPasses {
        inputs: usize,
    },
    Shared {
        event: Text,
        passed_without: usize,
    },
    /// Failures and inputs, with the event and without it.
    Likelier {
        event: Text,
        with: (usize, usize),
        without: (usize, usize),
    },
    WrongOutputIsAlways {
        output: String,
        failed: usize,
    },
    OffBy {
        difference: i128,
        failed: usize,
    },
    AlwaysOnOneSide {
        is_too_large: bool,
        failed: usize,
    },
}

impl Clue {
    /// The fact as a sentence. What it quotes from the program is a number.
    pub fn text(&self, lang: Lang) -> String {
        match &self.0 {
            Fact::AlwaysPrints { output, inputs } => phrase!(lang, "always-prints", output, inputs),
            Fact::Tally { failed, inputs } => phrase!(lang, "no-pattern", failed, inputs),
            Fact::NeverPasses { inputs } => phrase!(lang, "never-passes", inputs),
            Fact::Shared { event, passed_without } => {
                let (event, without) = (event.get(lang), counted(passed_without, "input"));
                phrase!(lang, "shared-event", event, without, passed_without)
            }
            Fact::Likelier { event, with: (failed, with), without: (others, without) } => {
                let event = event.get(lang);
                phrase!(lang, "likelier-event", failed, with, event, others, without)
            }
            Fact::WrongOutputIsAlways { output, failed } => {
                phrase!(lang, "same-wrong-output", output, failed)
            }
            Fact::OffBy { difference, failed } => {
                let (amount, side) = (difference.abs(), side(*difference > 0).get(lang));
                phrase!(lang, "off-by", side, amount, failed)
            }
            Fact::AlwaysOnOneSide { is_too_large, failed } => {
                let side = side(*is_too_large).get(lang);
                phrase!(lang, "one-sided", side, failed)
            }
        }
    }
}

fn side(is_too_large: bool) -> Text {
    if is_too_large { text!("too-large") } else { text!("too-small") }
}

/// An event that every failing input has.
pub(super) struct Suspect {
    pub(super) event: Text,
    /// For each input that passed, whether it lacks the event.
    is_absent: Vec<bool>,
    passed_without: usize,
}

/// The events that every failing input has, those that the most passing inputs lack first. An
/// event is left out when a stronger one accounts for nearly all of those.
pub(super) fn suspects(record: &[&Trial]) -> Vec<Suspect> {
    let failed = || record.iter().filter(|trial| trial.verdict.is_explained());
    let shared = failed()
        .take(1)
        .flat_map(|first| first.events())
        .filter(|event| failed().all(|trial| trial.events().contains(event)));
    let mut ranked: Vec<Suspect> = shared
        .map(|&event| {
            let is_absent: Vec<bool> = record
                .iter()
                .filter(|trial| trial.passed())
                .map(|trial| !trial.events().contains(&event))
                .collect();
            Suspect {
                event,
                passed_without: is_absent.iter().filter(|&&absent| absent).count(),
                is_absent,
            }
        })
        .collect();
    ranked.sort_by_key(|suspect| Reverse(suspect.passed_without));

    let mut kept: Vec<Suspect> = Vec::new();
    for suspect in ranked {
        let only_this_clears = |index: &usize| {
            suspect.is_absent[*index] && kept.iter().all(|stronger| !stronger.is_absent[*index])
        };
        if (0..suspect.is_absent.len()).filter(only_this_clears).count() >= LEAST_INPUTS {
            kept.push(suspect);
        }
    }
    kept
}

pub(super) fn count(judged: &[&Trial], counterexample: &Trial) -> Vec<Clue> {
    let failed: Vec<&Trial> = judged.iter().copied().filter(|trial| !trial.passed()).collect();
    if let Some(output) = common(judged.iter().map(|trial| printed(trial))) {
        return vec![Clue(Fact::AlwaysPrints { output: output.to_string(), inputs: judged.len() })];
    }

    let shared = suspects(judged).into_iter().take(MOST_EVENT_CLUES).map(|suspect| Fact::Shared {
        event: suspect.event,

        passed_without: suspect.passed_without,
    });
    let never_passes =
        (failed.len() == judged.len()).then_some(Fact::NeverPasses { inputs: judged.len() });
    let mut facts: Vec<Fact> = never_passes.into_iter().chain(shared).collect();
    if facts.is_empty() {
        let tally = Fact::Tally { failed: failed.len(), inputs: judged.len() };
        facts.push(likeliest_event(judged, counterexample).unwrap_or(tally));
    }
    facts.into_iter().chain(pattern_of_answers(&failed)).map(Clue).collect()
}

/// For failures that share nothing, as those of two mistakes do: the counterexample's event
/// with which they are the most frequent, if the difference is marked.
fn likeliest_event(trials: &[&Trial], counterexample: &Trial) -> Option<Fact> {
    const LEAST_PERCENTAGE_POINTS: usize = 45;
    let contrasts = counterexample.events().iter().copied().filter_map(|event| {
        let [with, without] = [true, false].map(|has_event| {
            let group = trials.iter().filter(|trial| trial.events().contains(&event) == has_event);
            (group.clone().filter(|trial| !trial.passed()).count(), group.count())
        });
        let percent = |(failed, inputs): (usize, usize)| {
            (inputs >= 2 * LEAST_INPUTS).then(|| 100 * failed / inputs)
        };
        Some((
            percent(with)?.checked_sub(percent(without)?)?,
            Fact::Likelier { event, with, without },
        ))
    });
    contrasts
        .filter(|(gap, _)| *gap >= LEAST_PERCENTAGE_POINTS)
        .max_by_key(|(gap, _)| *gap)
        .map(|(_, fact)| fact)
}

fn pattern_of_answers(failures: &[&Trial]) -> Option<Fact> {
    let failed = failures.len();
    let differences = || {
        failures.iter().map(|trial| Some(printed(trial)? - trial.expected.parse::<i128>().ok()?))
    };
    let same_output = common(failures.iter().map(|trial| printed(trial)));
    let same_difference = common(differences()).filter(|&difference| difference != 0);
    let same_side = common(differences().map(|difference| difference.map(i128::signum)))
        .filter(|&sign| sign != 0);
    (same_output.map(|output| Fact::WrongOutputIsAlways { output: output.to_string(), failed }))
        .or(same_difference.map(|difference| Fact::OffBy { difference, failed }))
        .or(same_side.map(|sign| Fact::AlwaysOnOneSide { is_too_large: sign > 0, failed }))
}

/// The output, if the program finished and printed one number.
fn printed(trial: &Trial) -> Option<i128> {
    trial
        .run
        .stdout
        .trim()
        .parse::<i64>()
        .ok()
        .filter(|_| trial.run.ending == Ending::Finished)
        .map(i128::from)
}

/// The value that all of enough items have.
fn common(values: impl Iterator<Item = Option<i128>>) -> Option<i128> {
    let values: Vec<i128> = values.collect::<Option<_>>()?;
    (values.len() >= LEAST_INPUTS && values.iter().all(|value| *value == values[0]))
        .then(|| values[0])
}
