//! A variable that is read before it has a value.
//!
//! The sanitizers miss these, and the compiler's warning is often false. So a variable that it
//! names is given two different starting values, which must lead to different outcomes.

use turnwise_core::{Wording, text};
use turnwise_languages::{Source, Unset};

use crate::location::Location;
use crate::method::{Attempt, Miss, Scene};

pub(crate) fn locate(scene: &Scene) -> Attempt<Location> {
    if !scene.program.may_be_undefined() {
        return Err(Miss::Quiet("its language has no such variables"));
    }
    // Another starting value is a change of ours, and could take the program anywhere.
    let copy = scene.program.harmless().and_then(Result::ok);
    let copy = copy.ok_or(Miss::Quiet("the program is not known to be harmless"))?;
    for Unset { name, line, copies } in scene.program.unset_variables(&copy) {
        if differ(scene, copies)? {
            let evidence = Wording::of(text!("read-before-set", name));
            return Ok(Location::new(scene.source, line, text!("undefined-here"), vec![evidence]));
        }
    }
    Err(Miss::Quiet("the compiler suspects no variable whose starting value matters"))
}

fn differ(scene: &Scene, copies: [Source; 2]) -> Attempt<bool> {
    let mut outcomes = Vec::new();
    for copy in copies {
        scene.ensure_time()?;
        let Some(copy) = scene.program.changed(copy)? else { return Ok(false) };
        let run = scene.rerun(&copy, scene.failure)?;
        // A program that varies for another reason would differ too.
        if !run.is_like(&scene.rerun(&copy, scene.failure)?) {
            return Ok(false);
        }
        outcomes.push(run);
    }
    Ok(!outcomes[0].is_like(&outcomes[1]))
}
