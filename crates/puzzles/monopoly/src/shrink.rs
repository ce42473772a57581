//! Simpler versions of a game.

use turnwise_core::shrink::{lower, replacing, sublists};
use turnwise_core::{Direction, Pos};

use crate::input::{Game, Player};

pub(crate) fn smaller(game: &Game) -> impl Iterator<Item = Game> {
    let with_players = |players| Game { players, ..*game };
    let fewer_players = sublists(&game.players).map(with_players);
    let smaller_boards = (2..game.side).flat_map(|side| {
        let cut = game.side - side;
        [(0, 0), (cut, cut), (0, cut), (cut, 0)]
            .map(|(top, left)| cropped(game, Pos::new(top, left), side))
    });
    let shorter_marks =
        lower(game.mark_turns, 1).map(|mark_turns| Game { mark_turns, ..game.clone() });
    let plainer_players = replacing(&game.players, plainer).map(with_players);
    fewer_players.chain(smaller_boards).chain(shorter_marks).chain(plainer_players)
}

/// A square part of the board, with the players that stand on it.
fn cropped(game: &Game, corner: Pos, side: usize) -> Game {
    let inside = |at: usize, first: usize| at.checked_sub(first).filter(|&at| at < side);
    let players = game.players.iter().filter_map(|player| {
        let start =
            Pos::new(inside(player.start.row, corner.row)?, inside(player.start.col, corner.col)?);
        Some(Player { start, ..*player })
    });
    Game { side, mark_turns: game.mark_turns, players: players.collect() }
}

/// Orders of priority that do not matter become `1 2 3 4`, so that those that do stand out.
fn plainer(player: &Player) -> impl Iterator<Item = Player> {
    (0..4).filter(|&facing| player.priorities[facing] != Direction::ALL).map(|facing| {
        let mut plainer = *player;
        plainer.priorities[facing] = Direction::ALL;
        plainer
    })
}
