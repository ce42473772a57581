//! The solver against the model, at the edge of each shortcut.

use turnwise_core::{Pos, Random, Trace};

use crate::generate::one_colour;
use crate::input::{Game, SIDE};
use crate::model::Rules;
use crate::solve::winning_turn;

fn modelled(game: &Game, last_turn: usize) -> Option<usize> {
    let expected = Rules::right(last_turn).play(game, &mut Trace::silent());
    assert_eq!(
        winning_turn(game, last_turn),
        expected,
        "up to turn {last_turn} of\n{}",
        game.write()
    );
    expected
}

/// Each K puts the first expiry at another point of a period.
#[test]
fn a_skip_stops_before_any_stale_mark_expires() {
    let mut random = Random::new(1, 0);
    let mut late_ends = 0;
    for _ in 0..150 {
        let (side, count) = (random.range(3..=6), random.range(2..=12));
        let game = one_colour(&mut random, side, count, 1);
        for mark_turns in 1..=36 {
            let end = modelled(&Game { mark_turns, ..game.clone() }, 200);
            late_ends += usize::from(end.is_some_and(|turn| mark_turns > 20 && turn > mark_turns));
        }
    }
    assert!(late_ends > 100, "{late_ends}");
}

#[test]
fn a_skip_never_passes_the_last_turn() {
    let mut random = Random::new(2, 0);
    let mut ends = 0;
    for mark_turns in (20..=1000).step_by(3) {
        let game = one_colour(&mut random, 4, 5, mark_turns);
        if let Some(turn) = modelled(&game, 1100) {
            assert_eq!((modelled(&game, turn - 1), modelled(&game, turn)), (None, Some(turn)));
            ends += 1;
        }
    }
    assert!(ends > 50, "{ends}");
}

#[test]
fn the_shared_rim_holds_on_the_widest_board() {
    let mut random = Random::new(3, 0);
    for mark_turns in 1..=40 {
        modelled(&one_colour(&mut random, SIDE.most, 200, mark_turns), 1000);
    }
}

#[test]
fn one_player_on_the_other_colour_is_never_met() {
    let mut random = Random::new(4, 0);
    for odd_one in (0..4).cycle().take(100) {
        let mut game = one_colour(&mut random, 5, 4, 2);
        let Pos { row, col } = game.players[odd_one].start;
        game.side = 8;
        game.players[odd_one].start = Pos::new(7, (row + col) % 2);
        assert_eq!(modelled(&game, 1000), None);
    }
}
