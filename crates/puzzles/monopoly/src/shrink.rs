//! Simpler versions of a game.

use turnwise_core::prelude::*;

use crate::input::{Game, MARK_TURNS, Player, SIDE};

pub(crate) fn smaller(game: &Game) -> Shrinker<'_, Game> {
    Shrinker::of(game)
        .drop_items(|game| &mut game.players)
        .or(corners(game.side).map(|part| cropped(game, part)))
        .lower(|game| &mut game.mark_turns, MARK_TURNS.least)
        .change_items(|game| &mut game.players, |&player| plainer(player))
}

/// The squares in a board's corners, the smallest first. A [`Cut`] would move some players to the
/// other checkerboard colour, and then the game never ends.
fn corners(whole: usize) -> impl Iterator<Item = Rect> {
    (SIDE.least..whole).flat_map(move |side| {
        let gap = whole - side;
        let square = |(top, left)| Rect::new(Pos::new(top, left), side, side);
        [(0, 0), (gap, gap), (0, gap), (gap, 0)].map(square)
    })
}

/// A square part of the board, with the players that stand on it.
fn cropped(game: &Game, part: Rect) -> Game {
    let within = |pos: Pos| Pos::new(pos.row - part.corner.row, pos.col - part.corner.col);
    let inside = game.players.iter().filter(|player| part.contains(player.start));
    let players = inside.map(|player| Player { start: within(player.start), ..*player }).collect();
    Game { side: part.rows, players, ..*game }
}

/// Orders of priority that do not matter become `1 2 3 4`, so that those that do stand out.
fn plainer(player: Player) -> impl Iterator<Item = Player> {
    (0..4).filter(move |&facing| player.priorities[facing] != Direction::ALL).map(move |facing| {
        let mut plainer = player;
        plainer.priorities[facing] = Direction::ALL;
        plainer
    })
}
