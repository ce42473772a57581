//! The line behind a wrong answer: the one whose change mends the failures.

use turnwise_core::caption::count;
use turnwise_core::{Wording, phrase, text};
use turnwise_languages::Source;

use crate::changes::Outcome;
use crate::location::Location;
use crate::method::{Attempt, Miss};
use crate::watch::Parting;

/// A change must mend so many failing inputs, and one in so many.
const LEAST_MENDED: usize = 5;
const LEAST_SHARE: usize = 7;
/// With fewer passing inputs to break, a change that is right by chance is not found out, so it must
/// mend half of the failing ones.
const LEAST_PASSING: usize = 10;
/// Below this, little more than half of the lines were where real authors then fixed the program.
const MENDED_FOR_EACH_BROKEN: usize = 7;
/// A change that makes it print 0 mends every input whose answer is 0.
const LEAST_ANSWERS: usize = 3;
/// Lines this far apart are two suspects.
const SAME_PLACE: usize = 3;

/// The best outcome, if it is good, and no change elsewhere does nearly as well.
pub(crate) fn telling(outcomes: &[Outcome]) -> Attempt<&Outcome> {
    let best = outcomes.first().ok_or(Miss::Quiet("no change does any good"))?;
    let share = if best.passing < LEAST_PASSING { 2 } else { LEAST_SHARE };
    let is_good = best.mended >= LEAST_MENDED
        && (best.misses() == 0 || best.answers >= LEAST_ANSWERS)
        && share * best.mended >= best.failing
        && MENDED_FOR_EACH_BROKEN * best.broken <= best.mended;
    let mut rivals =
        outcomes.iter().filter(|it| it.change.line.abs_diff(best.change.line) > SAME_PLACE);
    // Of several changes that each mend everything, the likeliest slip comes first.
    let is_clear = best.misses() == 0 || rivals.all(|rival| 5 * rival.gain() < 4 * best.gain());
    tracing::debug!(
        line = best.change.line,
        best.mended,
        best.failing,
        best.broken,
        best.passing,
        "best change"
    );
    match (is_good, is_clear) {
        (false, _) => Err(Miss::Quiet("the best change mends too little or breaks too much")),
        (_, false) => Err(Miss::Quiet("a change elsewhere does nearly as well")),
        _ => Ok(best),
    }
}

pub(crate) fn location(source: &Source, outcome: &Outcome, parting: Option<&Parting>) -> Location {
    let &Outcome { ref change, failing, mended, passing, broken, .. } = outcome;
    let heading = match outcome.misses() {
        0 => text!("hinges-here"),
        _ => text!("look-here"),
    };
    let evidence = Wording::new(|lang| {
        let failing = count(failing, "failing input");
        match broken {
            0 => phrase!(lang, "varied-harmlessly", mended, passing, failing),
            _ => phrase!(lang, "varied", mended, broken, passing, failing),
        }
    });
    let mut location = Location::new(source, change.line, heading, vec![evidence]);
    location.may_be_repaired = outcome.misses() == 0;
    (location.turn, location.step) = parting.map(|it| (it.turn, it.step)).unzip();
    location
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gets_a_line((mended, failing): (usize, usize), (broken, passing): (usize, usize)) -> bool {
        let change = turnwise_languages::Change::NONE;
        telling(&[Outcome { change, failing, mended, answers: mended, passing, broken }]).is_ok()
    }

    #[test]
    fn a_few_mended_inputs_tell_only_beside_unbroken_ones() {
        assert!(!gets_a_line((5, 28), (0, 0)));
        assert!(gets_a_line((14, 28), (0, 0)));
        assert!(gets_a_line((5, 28), (0, 28)));
    }

    #[test]
    fn a_change_that_breaks_much_gets_no_line() {
        assert!(!gets_a_line((23, 27), (4, 72)));
        assert!(gets_a_line((23, 27), (3, 72)));
    }
}
