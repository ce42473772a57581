//! What one round of a check comes to.

use std::sync::Arc;

use crate::failure::Failure;
use crate::judgement::Judgement;
use crate::session::Trial;
use crate::subject::Stray;

/// The failure as a search for its line needs it.
#[derive(Clone)]
pub enum Lead {
    /// A wrong answer or a crash.
    Failure(Arc<Trial>),
    /// It goes over a limit on an input that is too small to excuse that.
    Stuck(Arc<Trial>),
    /// It goes over a limit or comes near it, and may be merely slow. The run is one that shows that.
    Slow(Arc<Trial>),
    /// It sleeps or waits.
    Asleep,
    /// Its answers were right, but an index was out of bounds.
    Stray(Stray),
}

/// A judgement that is true as far as it goes, so that an error loses only what would have followed.
pub(super) struct Ruling {
    pub(super) judgement: Judgement,
    pub(super) lead: Option<Lead>,
    /// The error that kept it from going further.
    pub(super) stop: Option<anyhow::Error>,
}

impl Ruling {
    pub(super) fn of(judgement: Judgement) -> Self {
        Self { judgement, lead: None, stop: None }
    }

    /// `first` is the failure from which `shown` was shrunk.
    pub(super) fn failed(shown: &Trial, first: &Trial) -> Self {
        Self::of(Judgement::failed(shown.verdict, Failure::new(shown, first)))
    }

    pub(super) fn leading_to(self, lead: Lead) -> Self {
        Self { lead: Some(lead), ..self }
    }

    pub(super) fn stopped(self, error: anyhow::Error) -> Self {
        Self { lead: None, stop: Some(error), ..self }
    }
}
