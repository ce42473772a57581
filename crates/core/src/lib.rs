//! What every turnwise puzzle is made of: the [`Puzzle`] trait, the registry that [`register!`]
//! adds to, and the parts that puzzles share.
//!
//! This crate touches no file, starts no process and prints nothing. Its README describes the
//! architecture of the whole workspace.

mod grid;
mod info;
mod input;
mod instance;
mod mistake;
mod profile;
mod puzzle;
mod random;
mod registry;
pub mod shrink;
mod text;
mod trace;

pub use grid::{Direction, Grid, Pos};
pub use info::{Info, Limits};
pub use input::{InputError, MAX_INPUT_BYTES, Scanner, Spot, decode};
pub use instance::{Instance, Size};
pub use mistake::{Mistake, Rendition};
pub use profile::{Profile, Stage};
pub use puzzle::Puzzle;
pub use random::Random;
pub use registry::{Case, Entry, Reading, puzzles};
pub use text::{Lang, Text, counted, listed, spaced};
pub use trace::{Conduct, Trace, frame};

/// What [`register!`] expands to. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use {include_dir, inventory};
}
