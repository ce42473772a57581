//! Finds the line at which a program goes wrong. A wrong line is worse than none, so each method
//! stays silent where its evidence is thin. `order.rs` lists the methods, and the README describes
//! them.

mod cases;
mod changes;
mod crash;
mod hang;
mod hinge;
mod location;
mod method;
mod order;
mod repair;
mod stray;
mod undefined;
mod uninitialised;
mod watch;

pub use location::Location;
pub use order::{Goal, Located, locate};
pub use repair::Repair;
pub use watch::Parting;
