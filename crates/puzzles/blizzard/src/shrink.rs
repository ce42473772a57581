//! Simpler versions of a game. They work on the line of marbles, so that none has a gap. The parser
//! turns down those that make a run of four.

use turnwise_core::shrink::{lower, replacing, sublists};

use crate::input::{Spell, Storm, capacity};

pub(crate) fn smaller(storm: &Storm) -> impl Iterator<Item = Storm> {
    let with_spells = |spells| Storm { spells, ..storm.clone() };
    let with_marbles = |marbles| Storm { marbles, ..storm.clone() };
    let fewer_spells = sublists(&storm.spells).map(with_spells);
    let smaller_boards = lower(storm.side / 2, 1).map(|rings| inner_rings(storm, rings));
    let fewer_marbles = sublists(&storm.marbles).map(with_marbles);
    let shorter_spells = replacing(&storm.spells, |&spell| {
        lower(spell.reach, 1).map(move |reach| Spell { reach, ..spell })
    });
    let lower_colours = replacing(&storm.marbles, |&colour| 1..colour).map(with_marbles);
    fewer_spells
        .chain(smaller_boards)
        .chain(fewer_marbles)
        .chain(shorter_spells.map(with_spells))
        .chain(lower_colours)
}

fn inner_rings(storm: &Storm, rings: usize) -> Storm {
    let side = 2 * rings + 1;
    Storm {
        side,
        marbles: storm.marbles.iter().copied().take(capacity(side)).collect(),
        spells: storm
            .spells
            .iter()
            .map(|&spell| Spell { reach: spell.reach.min(rings), ..spell })
            .collect(),
    }
}
