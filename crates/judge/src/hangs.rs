//! Shrinks an input on which a program goes over a limit, and tells stuck from slow.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use turnwise_core::Instance;

use crate::explain::descend;
use crate::options::Phase;
use crate::probes::Probe;
use crate::session::{Session, Trial};
use crate::subject::Request;

/// On more numbers than this, going over a limit may be mere slowness.
const MOST_NUMBERS: usize = 500;
const MOST_NUMBERS_TO_SHRINK: usize = 3000;
const MOST_TRIES: usize = 300;
/// What all tries may cost. One that is given up counts as the whole patience.
const BUDGET: Duration = Duration::from_secs(3);
/// A try is given up after so many times what the program usually takes.
const PATIENCE_FACTOR: u32 = 5;

/// A small input with the same verdict under the full limits, or `None` if the program may only
/// be slow.
pub(crate) fn small_input(session: &Session, first: &Arc<Trial>) -> Result<Option<Arc<Trial>>> {
    let is_small = |input: &Instance| input.size().numbers() <= MOST_NUMBERS;
    let as_found = is_small(&first.input).then(|| first.clone());
    let options = session.options();
    let is_settled = options.settled.as_ref().is_some_and(|it| it.text() == first.input.text());
    if options.only.is_some() || is_settled || first.input.size().numbers() > MOST_NUMBERS_TO_SHRINK
    {
        return Ok(as_found);
    }

    let smaller = shrink(session, &first.input)?;
    if smaller.text() == first.input.text() || !is_small(&smaller) || !can_confirm(session) {
        return Ok(as_found);
    }
    let confirmed = session.afresh(&Probe::shrunk(smaller))?;
    Ok(match confirmed.verdict {
        verdict if verdict == first.verdict => Some(confirmed),
        _ if confirmed.overran() => as_found,
        // It outlasted our patience and then ended, as a slow program does.
        _ => None,
    })
}

fn shrink(session: &Session, input: &Instance) -> Result<Instance> {
    let (patience, mut spent) = (patience(session), Duration::ZERO);
    descend(input.clone(), MOST_TRIES, |candidates| {
        let mut tries = 0;
        for (place, candidate) in candidates.enumerate().filter(|(_, it)| session.would_try(it)) {
            if spent >= BUDGET || !can_confirm(session) {
                break;
            }
            let stdin = session.view().stdin(&candidate);
            let may_be_warm = session.meter().trusts_workers();
            let request = Request { may_be_warm, patience: Some(patience), ..Request::new(&stdin) };
            let run = session.meter().run(session.subject(), Phase::Shrink, &request)?;
            tries += 1;
            if run.ended_by_itself() {
                spent += run.time;
            } else {
                spent += patience;
                return Ok((Some((place, candidate)), tries));
            }
        }
        Ok((None, tries))
    })
}

fn patience(session: &Session) -> Duration {
    let passed = session.record().iter().filter(|trial| trial.passed());
    let times = passed.map(|trial| trial.run.time).sorted().collect_vec();
    let median = times.get(times.len() / 2).copied().unwrap_or_default();
    (PATIENCE_FACTOR * median).max(session.subject().traits().least_patience)
}

/// Whether a run with the full limit would end before the deadline.
fn can_confirm(session: &Session) -> bool {
    session.until.is_none_or(|until| Instant::now() + session.meter().time_limit() < until)
}
