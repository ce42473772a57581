//! Inputs that the statement is not known to allow, or on which accepted programs disagree.

use turnwise_core::prelude::*;

use crate::space::Space;

pub(crate) fn reason(space: &Space) -> Option<Text> {
    let ((foot, gap), edge) = (space.way_down(), space.edge());
    let sources: Vec<Pos> = space.anomalies.iter().map(|anomaly| anomaly.source).collect();
    let is_shared = |index: usize| sources[..index].contains(&sources[index]);
    let meets_earlier = |index: usize| {
        space.anomalies[..index].iter().any(|&other| space.meet(space.anomalies[index], other))
    };
    let is_in_fence = |&pos: &Pos| space.is_by_cube(pos) && space.is_obstacle(pos);
    let fence = Pos::all(space.side(), space.side()).filter(is_in_fence).count();
    let reasons = [
        (space.hem().count() < 4 * edge, text!("cube-at-edge")),
        (fence < 4 * edge + 3, text!("open-corner")),
        (space.obstacles[foot], text!("gap-sealed")),
        (sources.contains(&gap), text!("source-on-gap")),
        ((0..sources.len()).any(is_shared), text!("shared-source")),
        ((0..sources.len()).any(meets_earlier), text!("overlap")),
    ];
    reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
}
