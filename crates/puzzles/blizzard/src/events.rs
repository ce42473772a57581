//! What clues may say about a game.

use std::ops::Range;

use turnwise_core::{Text, Trace};

use crate::input::{Colour, MAX_SIDE, MAX_SPELLS, Storm, capacity};
use crate::model::{Board, runs};

/// The generator looks for this too.
pub(crate) const NEIGHBOURING_BLASTS: Text = Text::new(
    "two neighbouring runs exploding in one wave",
    "맞닿은 두 묶음이 한 번에 같이 폭발함",
);

pub(crate) fn strike(trace: &mut Trace, board: &Board, targets: &[usize]) {
    let count = board.line.len();
    trace.events_among([
        (
            targets.iter().any(|&index| index >= count),
            "a spell that reaches past the last marble",
            "마법이 마지막 구슬 너머까지 닿음",
        ),
        (
            count == capacity(board.side),
            "a marble on the last cell",
            "마지막 칸까지 구슬이 차 있음",
        ),
    ]);
}

pub(crate) fn wave(trace: &mut Trace, marbles: &[Colour], blasts: &[Range<usize>], number: usize) {
    trace.event(blasts.windows(2).any(|pair| pair[0].end == pair[1].start), NEIGHBOURING_BLASTS);
    trace.events_among([
        (true, "an explosion", "폭발이 일어남"),
        (number > 1, "a second wave of explosions", "폭발이 연쇄적으로 일어남"),
        (number > 100, "more than 100 waves in one spell", "한 마법에서 폭발이 100번 넘게 이어짐"),
        (blasts.len() > 1, "several runs exploding in one wave", "여러 묶음이 한 번에 폭발함"),
        (
            blasts.iter().any(|blast| blast.len() > 4),
            "a run of five or more exploding",
            "다섯 개 이상인 묶음이 폭발함",
        ),
        (
            blasts.iter().any(|blast| blast.end == marbles.len()),
            "the outermost run exploding",
            "가장 바깥쪽 묶음이 폭발함",
        ),
        (
            blasts.iter().any(|blast| blast.start == 0),
            "the innermost run exploding",
            "가장 안쪽 묶음이 폭발함",
        ),
    ]);
}

pub(crate) fn regrouping(trace: &mut Trace, old: &[Colour], capacity: usize) {
    let made = 2 * runs(old).count();
    trace.events_among([
        (old.is_empty(), "no marble left to regroup", "변화시킬 구슬이 하나도 없음"),
        (old.len() == 1, "a single marble left to regroup", "변화시킬 구슬이 하나만 남음"),
        (made < old.len(), "a regrouping that shortens the line", "변화한 뒤 구슬이 줄어듦"),
        (
            made >= capacity,
            "a regrouping that fills the last cell",
            "변화한 구슬이 마지막 칸까지 채움",
        ),
        (made > capacity, "a regrouping that overflows the board", "변화한 구슬이 격자를 넘침"),
        (
            made > 2500,
            "a regrouping that makes more than 2,500 marbles",
            "변화한 구슬이 2,500개보다 많음",
        ),
    ]);
}

pub(crate) fn game(trace: &mut Trace, storm: &Storm, score: usize) {
    trace.events_among([
        (storm.spells.len() > 1, "more than one spell", "마법을 두 번 이상 씀"),
        (storm.spells.len() == MAX_SPELLS, "the most spells, 100", "마법 횟수가 최대인 100번임"),
        (
            storm.spells.iter().any(|spell| spell.reach > 1),
            "a spell that reaches further than one cell",
            "마법의 거리가 2 이상임",
        ),
        (storm.side == MAX_SIDE, "the largest board, 49×49", "격자가 최대 크기인 49×49임"),
        (storm.marbles.len() > 255, "more than 255 marbles", "구슬이 255개보다 많음"),
        (score > 255, "a score above 255", "점수가 255보다 큼"),
    ]);
}
