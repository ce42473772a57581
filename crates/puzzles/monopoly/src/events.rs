//! What clues may say about a game.

use turnwise_core::{Conduct, Direction, Text, Trace};

use crate::input::{Game, MAX_SIDE};
use crate::model::{Sight, Table, Walker};

pub(crate) fn choice(trace: &mut Trace, table: &Table, walker: &Walker, choice: Option<Direction>) {
    let Some(chosen) = choice else {
        // Only a wrong rule leaves a player without a move.
        return trace.derail(Conduct::Unpredictable);
    };
    let retreats = table.look(walker, chosen) == Sight::Own;
    trace.event(
        retreats,
        Text::new("a player stepping onto its own mark", "자기 표시가 있는 칸으로 이동함"),
    );
    trace.event(
        retreats && table.ways(walker, Sight::Own).count() > 1,
        Text::new(
            "a player choosing among several of its own marks",
            "자기 표시가 있는 칸 여러 개 중에서 고름",
        ),
    );
    let is_gone =
        |owner| table.walkers.binary_search_by_key(&owner, |walker| walker.number).is_err();
    let mut passed_over = walker.order().into_iter().take_while(|&direction| direction != chosen);
    trace.event(
        passed_over.any(|direction| matches!(table.look(walker, direction), Sight::MarkOf(owner) if is_gone(owner))),
        Text::new("a removed player's mark standing in the way", "탈락한 플레이어의 표시가 길을 막음"),
    );
}

pub(crate) fn meeting(trace: &mut Trace, crowd: &[Walker]) {
    trace.event(crowd.len() >= 2, Text::new("players meeting", "플레이어끼리 한 칸에서 만남"));
    trace.event(
        crowd.len() >= 3,
        Text::new("three or more players meeting", "플레이어 셋 이상이 한 칸에서 만남"),
    );
    trace
        .event(crowd.len() >= 4, Text::new("four players meeting", "플레이어 넷이 한 칸에서 만남"));
    trace.event(
        crowd.len() >= 2 && crowd[0].number != 1,
        Text::new("a meeting without player 1", "1번이 아닌 플레이어끼리 만남"),
    );
}

pub(crate) fn game(trace: &mut Trace, game: &Game, winning_turn: Option<usize>) {
    let (players, turn) = (game.players.len(), winning_turn.unwrap_or(0));
    trace.events_among([
        (turn == 0, "a game that does not end in time", "게임이 제한 턴 안에 끝나지 않음"),
        (turn > 0, "a game that ends", "게임이 제한 턴 안에 끝남"),
        (turn == 1, "a game that ends on turn 1", "게임이 1턴 만에 끝남"),
        (turn > 100, "a game that ends after turn 100", "게임이 100턴을 넘겨서 끝남"),
        (turn >= 998, "a game that ends on turn 998 or later", "게임이 998턴 이후에 끝남"),
        (game.mark_turns == 1, "K = 1", "K = 1"),
        (game.mark_turns > 127, "K above 127", "K가 127보다 큼"),
        (game.mark_turns > 255, "K above 255", "K가 255보다 큼"),
        (game.side == MAX_SIDE, "the largest board, 20×20", "격자가 최대 크기인 20×20임"),
        (players > MAX_SIDE, "more than 20 players", "플레이어가 20명보다 많음"),
        (players > 127, "more than 127 players", "플레이어가 127명보다 많음"),
    ]);
}

pub(crate) fn aged(trace: &mut Trace, vanished: usize) {
    trace.event(vanished > 0, Text::new("a mark running out", "표시가 수명을 다해 사라짐"));
}
