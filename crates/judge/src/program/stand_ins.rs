//! A learner's file may keep a log outside its folder, or clear one away. It is given stand-ins
//! within the folder, so that it does no harm and confinement does not make it crash.

use std::path::PathBuf;

use anyhow::Result;

use super::workshop::Workshop;
use crate::platform;
use crate::source::{Edit, Source, files, reach};

const C_STAND_INS: &str = include_str!("harness/turnwise_stand_ins.c");
const C_FILE: &str = "turnwise_stand_ins.c";
const PYTHON_STAND_INS: &str = include_str!("harness/turnwise_stand_ins.py");
const JAVA_STAND_IN: &str = include_str!("harness/StandIn.java");

/// The compiler's last arguments. These stand-ins step in where the system has refused.
pub(super) fn for_gcc(source: &Source, workshop: &Workshop) -> Result<&'static [&'static str]> {
    if !platform::confines_programs() || reach::keeps_to_its_folder(source) {
        return Ok(&[]);
    }
    workshop.place(C_FILE, C_STAND_INS)?;
    Ok(&["-x", "c", C_FILE, "-ldl"])
}

/// The variable that has the runner load them.
pub(super) fn for_python(
    source: &Source,
    workshop: &Workshop,
) -> Result<Option<(&'static str, &'static str)>> {
    if reach::keeps_to_its_folder(source) {
        return Ok(None);
    }
    workshop.place("harness/turnwise_stand_ins.py", PYTHON_STAND_INS)?;
    Ok(Some(("TURNWISE_STAND_INS", "1")))
}

/// The text to compile, and the file that it then needs.
pub(super) fn for_java(source: &Source, workshop: &Workshop) -> Result<(String, Option<PathBuf>)> {
    let wrapped = files::written_by_java(source).flat_map(|path| {
        [
            Edit::insert(path.start_byte(), "turnwise.StandIn.of("),
            Edit::insert(path.end_byte(), ")"),
        ]
    });
    let edits: Vec<Edit> = wrapped.collect();
    let class = (!edits.is_empty()).then(|| workshop.place("harness/StandIn.java", JAVA_STAND_IN));
    Ok((source.text_after(edits), class.transpose()?))
}
