//! What the contract, the snapshots and the benchmarks share: a puzzle's files, its inputs, and
//! programs that solve it.

mod files;
mod inputs;
mod programs;

pub use files::{bad_inputs, entries, folder, stem};
pub use inputs::{case, cases, has_model, inputs};
pub use programs::{Reference, play};
