//! What a program's time and its growth make of its verdict.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use turnwise_core::{Ending, Limits, Run, Text, Wording};
use turnwise_judge::{
    Faster, Format, Judgement, Options, Request, Subject, Traits, Verdict, Warning,
};

use crate::{options, puzzle};

const LIMIT: Duration = Duration::from_secs(1);
/// About as many as tour's heavy profiles have.
const MOST_COMMANDS: f64 = 60_000.0;

/// A right program that takes so many seconds on that many commands.
struct Timed {
    id: &'static str,
    /// It crashes on more commands than this.
    capacity: usize,
    seconds: f64,
    power: i32,
}

impl Subject for Timed {
    fn run(&self, request: &Request) -> Result<Run> {
        let share = (request.input.lines().count() as f64 / MOST_COMMANDS).min(1.0);
        let time = Duration::from_secs_f64(0.01 + self.seconds * share.powi(self.power));
        let answer = puzzle(self.id).solve(request.input.as_bytes())?.value;
        let allowed = LIMIT * request.leeway;
        let mut run =
            Run::new(if time > allowed { Ending::OutOfTime } else { Ending::Finished }, answer);
        if request.input.lines().count() > self.capacity {
            run.ending = Ending::Crashed(Wording::of("an index"));
        }
        run.time = time.min(allowed);
        Ok(run)
    }

    fn traits(&self) -> Traits {
        Traits { time_limit: LIMIT, ..Traits::default() }
    }
}

fn check(seconds: f64, power: i32, options: &Options) -> Judgement {
    judged(Timed { id: "tour", capacity: usize::MAX, seconds, power }, options)
}

fn judged(program: Timed, options: &Options) -> Judgement {
    turnwise_judge::check(puzzle(program.id), program, options).unwrap().close(None)
}

#[test]
fn a_guessed_size_gives_only_a_doubt() {
    let on_a_guess = |capacity, seconds, power| {
        let judgement =
            judged(Timed { id: "pirate-captain", capacity, seconds, power }, &options());
        (judgement.verdict.code(), judgement.warns_of(Warning::FailsAGuess))
    };
    assert_eq!(on_a_guess(usize::MAX, 0.5, 1), ("AC", false));
    assert_eq!(on_a_guess(5000, 0.0, 1), ("AC", true));
    // The last is stopped before any growth can be seen.
    for (seconds, power) in [(3.0, 2), (20.0, 1), (2e6, 3)] {
        assert_eq!(on_a_guess(usize::MAX, seconds, power), ("SLOW", false), "{seconds}");
    }
}

#[test]
fn near_the_limit_the_growth_decides() {
    let verdicts = [(2.0, 2), (3.0, 1), (1.5, 1), (0.6, 2), (0.4, 2), (0.8, 1), (0.2, 1), (0.1, 2)]
        .map(|(seconds, power)| check(seconds, power, &options()).verdict.code());
    assert_eq!(verdicts, ["TLE", "TLE", "SLOW", "TLE", "SLOW", "SLOW", "AC", "AC"]);
}

#[test]
fn a_third_of_the_limit_is_slow_unless_the_limit_is_meant_as_it_is() {
    let taking = |seconds, options: &Options| {
        judged(Timed { id: "turrets", capacity: usize::MAX, seconds, power: 0 }, options).verdict
    };
    assert_eq!(taking(0.3, &options()), Verdict::Accepted);
    assert_eq!([0.4, 0.9].map(|seconds| taking(seconds, &options())), [Verdict::Slow; 2]);

    let (mut strict, mut own, mut limits) = (options(), options(), Limits::CODETREE);
    limits.has_light_tests = false;
    (strict.strict, own.limits) = (true, Some(limits));
    let mut slowed = options();
    slowed.is_timed_as_judged = false;
    assert_eq!([strict, own, slowed].map(|options| taking(0.9, &options)), [Verdict::Accepted; 3]);
}

/// Its runs take half of the limit, and the judge has another runtime.
struct Interpreted(fn() -> Faster);

impl Interpreted {
    const OWN: Timed = Timed { id: "turrets", capacity: usize::MAX, seconds: 0.5, power: 0 };
}

impl Subject for Interpreted {
    fn run(&self, request: &Request) -> Result<Run> {
        Self::OWN.run(request)
    }

    fn traits(&self) -> Traits {
        Self::OWN.traits()
    }

    fn faster(&self, _: Format) -> Result<Faster> {
        Ok(self.0())
    }
}

#[test]
fn only_the_judges_runtime_can_be_near_the_limit() {
    fn taking(seconds: f64) -> Faster {
        Faster::Ready(Arc::new(Timed { seconds, ..Interpreted::OWN }), None)
    }
    let absent = || Faster::OutOfReach(Warning::SlowerRuntime(Text::new("slower", "느림")));
    let verdicts = [|| taking(0.1), || taking(0.4), absent].map(|faster| {
        let (program, options) = (Interpreted(faster), options());
        let inquiry = turnwise_judge::check(puzzle("turrets"), program, &options).unwrap();
        // Later stages compare new runs with those on record, which the other runtime did not make.
        assert!(!inquiry.session.is_hastened());
        inquiry.close(None).verdict
    });
    assert_eq!(verdicts, [Verdict::Accepted, Verdict::Slow, Verdict::Accepted]);
}

#[test]
fn a_saved_input_gets_the_same_growth_again() {
    let first = check(200.0, 2, &options());
    let mut again = options();
    again.saved.push(("001.in".to_owned(), first.failure.clone().unwrap().input));
    for judgement in [first, check(200.0, 2, &again)] {
        let growth = judgement.growth.unwrap();
        assert_eq!(judgement.verdict, Verdict::TimeLimit);
        assert!(growth.shape.is_some() && (growth.power - 2.0).abs() < 0.1, "{growth:?}");
        assert!((150..250).contains(&growth.projected.as_secs()), "{growth:?}");
    }
}

/// It takes half of the limit on these inputs, but no time in a worker.
struct SlowWhenCold<F>(F);

impl<F: Fn(&str) -> bool + Send + Sync> Subject for SlowWhenCold<F> {
    fn run(&self, request: &Request) -> Result<Run> {
        let seconds = if self.0(request.input) && !request.may_be_warm { 0.5 } else { 0.0 };
        Timed { seconds, ..Interpreted::OWN }.run(request)
    }

    fn traits(&self) -> Traits {
        Traits { has_worker: true, ..Interpreted::OWN.traits() }
    }
}

#[test]
fn a_saved_heavy_input_is_still_timed_in_a_process_of_its_own() {
    let (turrets, mut with_saved) = (puzzle("turrets"), options());
    let on_large_boards = SlowWhenCold(|input: &str| input.lines().count() > 8);
    let first = turnwise_judge::check(turrets, on_large_boards, &options()).unwrap().close(None);
    let heavy = first.failure.unwrap().input;

    // The first two runs are never a worker's.
    let small = turnwise_judge::suite(turrets).into_iter().take(2).map(|case| case.input);
    with_saved.saved = small.chain([heavy.clone()]).map(|input| ("saved".into(), input)).collect();
    let on_that_one = SlowWhenCold(move |input: &str| input == heavy.text());
    let second = turnwise_judge::check(turrets, on_that_one, &with_saved).unwrap().close(None);
    assert_eq!([first.verdict, second.verdict], [Verdict::Slow; 2]);
}
