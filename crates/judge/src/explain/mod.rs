//! From a first failure to a small counterexample with a name or with clues.

mod clues;
mod naming;
mod shrinking;
mod survey;

use std::sync::Arc;

use anyhow::Result;
use turnwise_core::Entry;

pub use clues::Clue;

use crate::Named;
use crate::search::Generator;
use crate::session::{Session, Trial};

/// Fixed, so that a failure is explained in the same way whichever seed found it.
const SEED: u64 = 1 << 20;

pub(crate) struct Explanation {
    pub(crate) trial: Arc<Trial>,
    pub(crate) mistake: Option<Named>,
    pub(crate) clues: Vec<Clue>,
}

pub(crate) fn explain(
    session: &mut Session,
    puzzle: &Entry,
    failure: &Arc<Trial>,
) -> Result<Explanation> {
    if !failure.verdict.is_explained() {
        return Ok(Explanation { trial: failure.clone(), mistake: None, clues: Vec::new() });
    }
    let generator = Generator::new(puzzle, SEED, session.tries_untested);
    // Naming comes first: a named mistake is shrunk on its model, without running the program.
    if let Some((named, trial)) = naming::name(session, puzzle, &generator, failure)? {
        return Ok(Explanation { trial, mistake: Some(named), clues: Vec::new() });
    }

    survey::broadly(session, puzzle, &generator)?;
    let mut trial = shrinking::shrink(session, failure)?;
    survey::challenge_suspects(session, &generator)?;
    survey::smaller_lookalikes(session, &generator, &trial)?;
    trial = shrinking::shrink(session, &trial)?;
    let clues = clues::count(&session.evidence(), &trial);
    Ok(Explanation { trial, mistake: None, clues })
}
