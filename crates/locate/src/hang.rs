//! The loop that a program does not leave.

use std::time::Duration;

use turnwise_core::{Wording, text};
use turnwise_judge::Request;
use turnwise_languages::stuck_loop;

use crate::location::Location;
use crate::method::{Attempt, Miss, Scene};

/// A loop is stuck once it has run for half as long as the whole failing run, within these bounds.
const LEAST_SPAN: Duration = Duration::from_millis(50);
const MOST_SPAN: Duration = Duration::from_secs(1);
/// Enough for a slow loop to go round as often as the counters ask.
const PATIENCE: Duration = Duration::from_secs(3);

pub(crate) fn locate(scene: &Scene) -> Attempt<Location> {
    let Scene { session, program, source, failure, .. } = *scene;
    scene.ensure_time()?;
    let span = (failure.run.time / 2).clamp(LEAST_SPAN, MOST_SPAN);
    let copy =
        program.counting_laps(span)?.ok_or(Miss::Quiet("no copy that counts laps was built"))?;
    let stdin = session.view().stdin(&failure.input);
    let is_abandoned = &|| session.is_out_of_time();
    let request = Request { is_abandoned, patience: Some(PATIENCE), ..Request::new(&stdin) };
    let run = session.run_copy(&copy, &request)?;
    let (line, laps) = stuck_loop(&run.stderr).ok_or(Miss::Quiet("no loop went round for long"))?;
    let evidence = Wording::of(text!("still-looping", laps));
    Ok(Location::new(source, line, text!("stuck-here"), vec![evidence]))
}
