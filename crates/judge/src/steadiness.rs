//! Whether a program fails in the same way each time.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use crate::session::{Session, Trial};

const REPEATS: usize = 4;
/// A run that costs more than this, or that starts an interpreter, is repeated less often.
const CHEAP: Duration = Duration::from_millis(200);

pub(crate) enum Steadiness {
    /// With a trial from a fresh process.
    Steady(Arc<Trial>),
    /// It is wrong each time, but not in the same way.
    AlwaysWrong,
    SometimesRight,
    /// Fresh processes agree with each other, and not with the worker.
    OnlyInWorker,
}

pub(crate) fn of(session: &Session, trial: &Arc<Trial>) -> Result<Steadiness> {
    let repeats = match trial.run.time > CHEAP || session.is_out_of_time() {
        true => usize::from(trial.is_warm || !session.is_out_of_time()),
        false if session.subject().traits().starts_slowly => REPEATS / 2,
        false => REPEATS,
    };
    let mut fresh = Vec::from_iter((!trial.is_warm).then(|| trial.clone()));
    for _ in 0..repeats {
        fresh.push(session.afresh(&trial.probe())?);
    }
    // A run near a limit may end on either side of it, and is no other answer.
    fresh.retain(|repeat| !repeat.overran());
    let is_steady = fresh.iter().all(|repeat| repeat.run.is_like(&fresh[0].run));
    Ok(match fresh.first() {
        Some(first) if is_steady && first.run.is_like(&trial.run) => {
            Steadiness::Steady(first.clone())
        }
        _ if is_steady => Steadiness::OnlyInWorker,
        _ if fresh.iter().any(|repeat| repeat.passed()) => Steadiness::SometimesRight,
        _ => Steadiness::AlwaysWrong,
    })
}
