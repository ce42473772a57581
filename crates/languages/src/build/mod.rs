//! What building and running a program needs in every language.

mod desk;
mod executable;
mod launch;
mod settings;
mod symptoms;
mod tool;
mod workshop;

pub(crate) use desk::{INPUT, OUTPUT};
pub(crate) use executable::{Built, Executable};
pub(crate) use launch::{Direct, EXECUTABLE, Launch};
pub use settings::{Allowance, Python, Settings};
pub(crate) use tool::{Tool, on_this_system, runtime_name};
pub(crate) use workshop::{Outcome, TOOL_BOUNDS, UTF8_LOCALE, Workshop};
