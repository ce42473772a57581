//! Stands in for `confinement.rs` where there is no Landlock.

use std::io;
use std::process::{Child, Command};

use crate::platform::Confinement;

/// Whether even a learner's unchanged program cannot write outside its folder.
pub fn confines_programs() -> bool {
    false
}

pub(super) fn start(command: &mut Command, _: Confinement) -> io::Result<Child> {
    super::runs::start(command)
}
