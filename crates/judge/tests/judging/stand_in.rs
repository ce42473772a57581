//! Programs for fishing-king that are closures.

use std::str::SplitAsciiWhitespace;
use std::time::Duration;

use anyhow::Result;
use turnwise_core::{Ending, Run, Wording};
use turnwise_judge::{Request, Subject, Traits};

const TIME_LIMIT: Duration = Duration::from_secs(1);

/// One case, with its right answer.
pub(crate) struct Pool {
    pub(crate) rows: u32,
    pub(crate) cols: u32,
    /// Each one's row, column, speed, direction and size.
    pub(crate) sharks: Vec<[u32; 5]>,
    pub(crate) answer: u32,
}

pub(crate) struct Stdin<'a>(SplitAsciiWhitespace<'a>);

impl Stdin<'_> {
    pub(crate) fn number(&mut self) -> Option<u32> {
        self.0.next()?.parse().ok()
    }

    /// `None` if the next numbers are no valid case.
    pub(crate) fn pool(&mut self) -> Option<Pool> {
        let (rows, cols, count) = (self.number()?, self.number()?, self.number()?);
        let numbers: Vec<u32> = (0..5 * count).map(|_| self.number()).collect::<Option<_>>()?;
        let text = numbers.iter().fold(format!("{rows} {cols} {count}"), |mut text, number| {
            text.extend([" ", &number.to_string()]);
            text
        });
        let answer =
            crate::puzzle("fishing-king").solve(text.as_bytes()).ok()?.value.parse().ok()?;
        Some(Pool { rows, cols, sharks: numbers.as_chunks().0.to_vec(), answer })
    }
}

/// What a program prints, and how many times each limit it needs.
#[derive(Default)]
pub(crate) struct Act {
    pub(crate) stdout: String,
    pub(crate) time: u32,
    pub(crate) memory: u32,
}

pub(crate) fn prints(answer: impl ToString) -> Act {
    Act { stdout: answer.to_string(), ..Act::default() }
}

/// It crashes where the closure gives `None`.
pub(crate) struct StandIn<F>(F);

pub(crate) fn reading(program: impl Fn(&mut Stdin) -> Option<Act> + Send + Sync) -> impl Subject {
    StandIn(program)
}

/// A program that reads one case.
pub(crate) fn on_a_pool(program: impl Fn(Pool) -> Act + Send + Sync) -> impl Subject {
    reading(move |stdin| stdin.pool().map(&program))
}

impl<F: Fn(&mut Stdin) -> Option<Act> + Send + Sync> Subject for StandIn<F> {
    fn run(&self, request: &Request) -> Result<Run> {
        let Some(act) = self.0(&mut Stdin(request.input.split_ascii_whitespace())) else {
            return Ok(Run::new(Ending::Crashed(Wording::of("misread")), String::new()));
        };
        let allowed = (TIME_LIMIT * request.leeway).min(request.patience.unwrap_or(Duration::MAX));
        let mut run = match act {
            _ if act.memory > request.leeway => Run::new(Ending::OutOfMemory, String::new()),
            _ if TIME_LIMIT * act.time > allowed => Run::new(Ending::OutOfTime, String::new()),
            _ => Run::new(Ending::Finished, act.stdout),
        };
        run.time = allowed.min(TIME_LIMIT * act.time);
        Ok(run)
    }

    fn traits(&self) -> Traits {
        Traits { time_limit: TIME_LIMIT, least_patience: TIME_LIMIT / 10, ..Traits::default() }
    }
}
