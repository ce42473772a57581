//! What the search tries, in what order, and when it stops.

use std::num::NonZero;

use anyhow::Result;
use turnwise_core::{Cancelled, Ending, Run};
use turnwise_judge::{Options, Phase, Request, Subject, Verdict};

use crate::stand_in::{on_a_pool, prints};
use crate::{check, has_untried, options, puzzle};

#[test]
fn jobs_do_not_change_the_result() {
    let outcome = |jobs| {
        let program = on_a_pool(|pool| {
            let is_rare = |&[_, _, speed, _, size]: &[u32; 5]| size % 7 == 5 && speed % 11 == 3;
            prints(pool.answer + u32::from(pool.rows == 8 && pool.sharks.iter().any(is_rare)))
        });
        let mut options = Options::default();
        (options.seed, options.jobs) = (5, NonZero::new(jobs).unwrap());
        let found = check(program, &options);
        let input = found.failure.unwrap().input.text().to_owned();
        (found.verdict, input, found.mistake.map(|it| it.name), found.clues, found.effort.passed)
    };
    let alone = outcome(1);
    assert_eq!(alone.0, Verdict::WrongAnswer);
    assert_eq!(alone, outcome(7));
}

/// It is wrong on just those inputs of turrets that the judge's tests miss.
struct WrongWhereUntested;

impl Subject for WrongWhereUntested {
    fn run(&self, request: &Request) -> Result<Run> {
        let input = puzzle("turrets").read(request.input.as_bytes()).ok().map(|it| it.value);
        let answer = input.filter(|input| input.untested().is_none()).map(|input| input.solve());
        Ok(Run::new(Ending::Finished, answer.unwrap_or("-1".to_owned())))
    }
}

#[test]
fn an_untested_kind_of_input_counts_and_comes_last() {
    let options = options();
    let found =
        turnwise_judge::check(puzzle("turrets"), WrongWhereUntested, &options).unwrap().close(None);
    assert!(
        !has_untried(&found, Phase::Limits) && !has_untried(&found, Phase::Search),
        "{found:?}"
    );
    assert_eq!((found.verdict, &*found.failure.unwrap().run.stdout), (Verdict::WrongAnswer, "-1"));
}

#[test]
fn cancelling_keeps_a_failure_and_never_gives_ac() {
    let cancelled = |error: u32| {
        let mut options = options();
        options.jobs = NonZero::<usize>::MIN;
        let cancel = options.stop.cancel.clone();
        let program = on_a_pool(move |pool| {
            if error > 0 || pool.sharks.len() == 10_000 {
                cancel.cancel();
            }
            prints(pool.answer + error)
        });
        turnwise_judge::check(puzzle("fishing-king"), program, &options).map(|it| it.close(None))
    };
    assert!(cancelled(0).unwrap_err().is::<Cancelled>());
    let found = cancelled(1).unwrap();
    assert!(found.verdict == Verdict::WrongAnswer && found.skipped.len() == 1, "{found:?}");
}
