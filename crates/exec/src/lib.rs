//! Runs one process within limits, and leaves nothing of it behind. This crate knows no language
//! and no puzzle. Its README says what each system enforces.

mod capture;
mod platform;
mod process;
mod worker;

pub use capture::text_of;
pub use platform::{
    CLOCK_TICK, Confinement, confines_programs, narrow, shell, sweep, visual_studio,
};
pub use process::{Bounds, MOST_STDOUT, execute, supervise};
pub use worker::Worker;
