//! Whether a program reads a count of cases first, as in the exam.
//!
//! A count shifts the input of a program that does not read one, and some of its answers are then
//! right by luck. So it must either show its loop over the cases, or gain far more than luck gives.

use std::sync::LazyLock;

use anyhow::Result;
use itertools::Itertools;
use regex::Regex;
use turnwise_core::{Ending, Run, same_tokens};

use crate::format::{Format, View, end_of, framed};
use crate::probes::Probe;
use crate::remark::Warning;
use crate::session::Session;

/// So many samples decide whether to look further.
const FIRST_SAMPLES: usize = 4;
/// Without a loop to show, it must be right in the other form alone on so many samples, each with
/// another answer, and on so many for each that it gets right only in this form.
const LEAST_GAINS: usize = 5;
const GAINS_FOR_EACH_LOSS: usize = 4;
/// With a loop, so many will do.
const LEAST_GAINS_WITH_A_LOOP: usize = 2;

/// What a program did on the samples, in one form.
#[derive(Default)]
struct Showing {
    /// For each, whether its output holds the right answer.
    right: Vec<bool>,
    finished: usize,
    /// On how many it finished with one line like `#1 …`.
    labelled: usize,
}

/// The other form, if that is the one that the program reads, and a warning if it must not read
/// that one. Each sample has another answer.
pub(super) fn reframe(
    session: &Session,
    samples: &[Probe],
) -> Result<Option<(View, Option<Warning>)>> {
    let (view, is_forced) = (session.view(), session.options().format.is_some());
    // A form that was found, or already departed from, stands.
    if view != View::of(view.format) || (view.has_count && !is_forced) {
        return Ok(None);
    }
    let (other, first) =
        (View { has_count: !view.has_count, ..view }, &samples[..samples.len().min(FIRST_SAMPLES)]);
    let there = Showing::of(session, other, first)?;
    let may_be_exam = other.has_count && there.labelled == there.finished;
    if there.count() == 0 && !may_be_exam {
        return Ok(None);
    }
    let here = Showing::of(session, view, first)?;
    let gains = there.gains_over(&here);
    let is_better = gains.len() >= LEAST_GAINS_WITH_A_LOOP && there.count() > here.count();

    // A program that crashes before any answer can still show its label in its code.
    let has_label = there.labelled > 0 || session.subject().code().is_some_and(prints_a_label);
    let is_exam = other.has_count
        && has_label
        && (is_better || may_be_exam && here.count() <= 1)
        && numbers_its_cases(session, &samples[0])?;
    if is_exam && !is_forced {
        return Ok(Some((View::of(Format::Exam), None)));
    }
    let shows_its_loop = || {
        anyhow::Ok(
            other.has_count
                && is_better
                && answers_both(session, [0, 1].map(|at| &samples[gains[at]]))?,
        )
    };
    if is_exam
        || shows_its_loop()?
        || (!gains.is_empty() && gains_beyond_luck(session, other, samples)?)
    {
        let warning =
            if other.has_count { Warning::ExpectsTestCount } else { Warning::IgnoresTestCount };
        return Ok(Some((other, Some(warning))));
    }
    Ok(None)
}

impl Showing {
    fn of(session: &Session, view: View, samples: &[Probe]) -> Result<Self> {
        let mut showing = Self::default();
        for sample in samples {
            let run = session.ask(session.subject(), &view.stdin(&sample.input))?;
            let has_finished = run.ending == Ending::Finished;
            // The others would take as long.
            if !run.ended_by_itself() {
                break;
            }
            let answer = sample.input.solve();
            showing.right.push(has_finished && same_tokens(&end_of(&run.stdout, &answer), &answer));
            showing.finished += usize::from(has_finished);
            showing.labelled += usize::from(has_finished && labels(&run) == 1);
        }
        Ok(showing)
    }

    fn count(&self) -> usize {
        self.right.iter().filter(|&&is_right| is_right).count()
    }

    /// The samples that are right here and not there.
    fn gains_over(&self, other: &Self) -> Vec<usize> {
        self.right
            .iter()
            .positions(|&is_right| is_right)
            .filter(|&at| other.right.get(at) != Some(&true))
            .collect()
    }
}

fn gains_beyond_luck(session: &Session, other: View, samples: &[Probe]) -> Result<bool> {
    let there = Showing::of(session, other, samples)?;
    if there.count() < LEAST_GAINS {
        return Ok(false);
    }
    let here = Showing::of(session, session.view(), samples)?;
    let (gains, losses) = (there.gains_over(&here).len(), here.gains_over(&there).len());
    Ok(gains >= LEAST_GAINS.max(GAINS_FOR_EACH_LOSS * losses))
}

/// Whether it answers two cases rightly after a count of 2, in either order.
fn answers_both(session: &Session, [a, b]: [&Probe; 2]) -> Result<bool> {
    for pair in [[&a.input, &b.input], [&b.input, &a.input]] {
        let run = session.ask(session.subject(), &framed(&pair))?;
        if !run.answers(&pair.map(|input| input.solve()).join(" ")) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn labels(run: &Run) -> usize {
    let rests = run.stdout.lines().filter_map(|line| line.trim_start().strip_prefix('#'));
    rests.filter(|rest| rest.trim_start().starts_with(|first: char| first.is_ascii_digit())).count()
}

/// Whether a text in the code begins with `#` and goes on with a value, as a wall's sign does not.
pub(crate) fn prints_a_label(code: &str) -> bool {
    static LABEL: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"["']# ?(?:[{%]|["']\s*(?:\+|<<|,\s*\w|\)\s*\.append))"#)
            .expect("the pattern is valid")
    });
    LABEL.is_match(code)
}

/// Whether it answers nothing when there are no cases, or numbers the second of two.
fn numbers_its_cases(session: &Session, sample: &Probe) -> Result<bool> {
    let none = session.ask(session.subject(), "0\n")?;
    if none.answers("") {
        return Ok(true);
    }
    let two = session.ask(session.subject(), &framed(&[&sample.input; 2]))?;
    Ok(two.stdout.split_whitespace().any(|word| word == "#2"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_is_told_from_a_walls_sign() {
        let labels = [
            r##"f"#{case} {total}""##,
            r##"printf("#%d", t)"##,
            "cout << '#' << t",
            r##""#" + t"##,
        ];
        assert!(labels.into_iter().all(prints_a_label));
        assert!(!["cell == '#'", "print('####')", "['#', '.']"].into_iter().any(prints_a_label));
    }
}
