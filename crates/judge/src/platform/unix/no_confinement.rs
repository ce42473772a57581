//! Stands in for `confinement.rs` where there is no Landlock.

use std::io;
use std::process::{Child, Command};

use crate::platform::Confinement;

pub(crate) fn confines_programs() -> bool {
    false
}

pub(super) fn start(command: &mut Command, _: Confinement) -> io::Result<Child> {
    super::runs::start(command)
}
