//! The known wrong rules. Each is the model with a step replaced.

use turnwise_core::prelude::*;

use crate::game::{Exit, Fight, Game, Gun, Pile};
use crate::input::Setup;
use crate::model::{RIGHT, Rules, rearm};

pub(crate) fn all() -> Vec<Mistake<Setup, OneLine<usize>>> {
    let holder_wins_ties = Rules { beats: |mover, holder| mover.total() > holder.total(), ..RIGHT };
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("points-overwritten", Rules { score: |_, margin| margin, ..RIGHT })
        .or(Rules { score: |points, margin| if margin > 0 { margin } else { points }, ..RIGHT })
        .add("loser-turns-add-up", Rules { escape: turns_add_up, ..RIGHT })
        .add("vacated-cell-still-blocks", Rules { escape: avoid_vacated_cell, ..RIGHT })
        .add("loser-keeps-gun", Rules { drop_gun: |hand, pile| pile.extend(*hand), ..RIGHT })
        .add("loser-takes-no-gun", Rules { loser_rearms: |_, _| (), ..RIGHT })
        .add("bounce-forgotten-in-a-fight", Rules { facing_in_fight: |before, _| before, ..RIGHT })
        .add("tie-ignores-skill", holder_wins_ties)
        .or(Rules { beats: |mover, holder| mover.total() >= holder.total(), ..RIGHT })
        .add("loser-tries-three-directions", Rules { escape: try_three_ways, ..RIGHT })
        .add("one-gun-per-cell", Rules { drop_gun: drop_over_the_rest, ..RIGHT })
        .add("loser-takes-a-copy", Rules { loser_rearms: take_a_copy, ..RIGHT })
        .finish()
}

fn turns_add_up(game: &Game, fight: &Fight) -> Option<Exit> {
    game.exits(fight, [0, 1, 1 + 2, 1 + 2 + 3]).next()
}

fn avoid_vacated_cell(game: &Game, fight: &Fight) -> Option<Exit> {
    game.exits(fight, 0..4).find(|&(pos, _)| pos != fight.vacated)
}

fn try_three_ways(game: &Game, fight: &Fight) -> Option<Exit> {
    game.exits(fight, 0..3).next()
}

fn drop_over_the_rest(hand: &mut Option<Gun>, pile: &mut Pile) {
    if let Some(gun) = hand.take() {
        *pile = Pile::from([gun]);
    }
}

fn take_a_copy(hand: &mut Option<Gun>, pile: &mut Pile) {
    let held = *hand;
    rearm(hand, pile);
    pile.extend(hand.filter(|_| *hand != held));
}
