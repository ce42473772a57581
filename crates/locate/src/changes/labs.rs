//! Several labs that share out the changes, so that all cores compile them.

use std::time::Instant;

use anyhow::Result;
use rayon::prelude::*;
use turnwise_core::text;
use turnwise_languages::lab::{Case, Design, Lab, Probe, Recording, Watch};
use turnwise_languages::{Change, Harmless};

use crate::method::{Attempt, Miss, Scene};

/// A build of fewer is mostly its headers.
const LEAST_CHANGES: usize = 150;
/// A build of more may meet the compiler's limits.
const MOST_CHANGES: usize = 1400;

/// There is at least one.
pub(super) struct Labs(Vec<Box<dyn Lab>>);

impl Labs {
    pub(super) fn build(
        scene: &Scene,
        copy: &Harmless,
        changes: &[Change],
        watch: &Watch,
    ) -> Attempt<Self> {
        let (program, until) = (scene.program, scene.deadline());
        let share = changes.len().div_ceil(scene.session.options().jobs.get());
        let shares = changes.par_chunks(share.clamp(LEAST_CHANGES, MOST_CHANGES));
        let build = |share| program.lab(copy, Design::Trials(share, watch), until);
        let labs: Result<Vec<_>> = scene.session.on_jobs(|| shares.map(build).collect());
        scene.ensure_time().map_err(|_| Miss::told(text!("no-changes-in-time")))?;
        let labs: Vec<_> = labs?.into_iter().flatten().collect();
        (!labs.is_empty()).then_some(Self(labs)).ok_or(Miss::told(text!("no-changes-built")))
    }

    fn holder(&self, change: &Change) -> usize {
        self.0.iter().position(|lab| lab.holds(change)).unwrap_or(0)
    }
}

impl Lab for Labs {
    fn probes(&self) -> &[Probe] {
        self.0[0].probes()
    }

    fn holds(&self, change: &Change) -> bool {
        self.0.iter().any(|lab| lab.holds(change))
    }

    fn record(
        &self,
        watch: &Watch,
        runs: &[(&Change, &Case)],
        until: Instant,
        take: &mut dyn FnMut(Recording),
    ) -> Result<()> {
        for runs in runs.chunk_by(|a, b| self.holder(a.0) == self.holder(b.0)) {
            let mut done = 0;
            self.0[self.holder(runs[0].0)].record(watch, runs, until, &mut |recording| {
                done += 1;
                take(recording);
            })?;
            if done < runs.len() {
                break;
            }
        }
        Ok(())
    }
}
