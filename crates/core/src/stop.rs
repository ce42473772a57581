//! How one check is told to stop.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// Ends a check from another thread. Its clones are the same token, and other tokens are not
/// affected.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Tells every holder of this token to stop.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Fails once the token has been cancelled.
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.0.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// Whether work that may last `until` then must stop now, for that reason or for this token.
    pub fn is_cut_off(&self, until: Instant) -> bool {
        Instant::now() > until || self.check().is_err()
    }
}

/// The two reasons for which all the work of a check ends early.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    /// The check's own token.
    pub cancel: Cancel,
    /// When the check must be over.
    pub deadline: Option<Instant>,
}

impl Stop {
    /// Fails with [`Cancelled`] or [`PastDeadline`].
    pub fn check(&self) -> anyhow::Result<()> {
        self.cancel.check()?;
        Ok(PastDeadline::check(self.deadline)?)
    }
}

/// The error with which work ends once its token has been cancelled.
#[derive(Debug)]
pub struct Cancelled;

/// The error with which a run or a build ends when the deadline cuts it off.
#[derive(Debug)]
pub struct PastDeadline;

impl PastDeadline {
    /// Fails once the deadline has passed.
    pub fn check(deadline: Option<Instant>) -> Result<(), Self> {
        if deadline.is_some_and(|deadline| Instant::now() > deadline) { Err(Self) } else { Ok(()) }
    }
}

impl fmt::Display for Cancelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("cancelled")
    }
}

impl fmt::Display for PastDeadline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("past the deadline")
    }
}

impl std::error::Error for Cancelled {}

impl std::error::Error for PastDeadline {}
