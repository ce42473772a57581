//! Finds the line at which a program goes wrong. A wrong line is worse than none, so each way of
//! finding one stays silent where its evidence is thin.

mod cases;
mod crash;
mod fault;
mod hang;
mod location;
mod proof;
mod repairs;
mod watch;
mod wrong_answer;

use cases::Cases;
pub(crate) use crash::stray;
pub(crate) use fault::fault;
pub use location::{Location, Repair};
pub use watch::Parting;
pub(crate) use wrong_answer::locate as wrong_answer;
