//! The game in pictures and captions.

use std::ops::Range;

use turnwise_core::frame::{self, Cell, Kind, Scene, Shape};
use turnwise_core::{Grid, Text, Trace, counted, spaced, tr};

use crate::input::{Colour, Spell};
use crate::model::{Board, runs};

const SPIRAL: &Kind =
    &Kind::new("", Shape::Tint, frame::Colour::Cyan, Text::new("the spiral", "나선"));
const WIZARD: &Kind = &Kind::new(
    "@",
    Shape::Ring,
    frame::Colour::Purple,
    Text::new("the centre, where spells are cast", "마법을 쓰는 중앙 칸"),
);
const MARBLE: &Kind = &Kind::new(
    "",
    Shape::Disc,
    frame::Colour::Blue,
    Text::new("marble and colour", "구슬과 그 번호"),
);

/// A longer line is not spelled out in a caption.
const MOST_QUOTED: usize = 16;

pub(crate) fn start(trace: &mut Trace, board: &Board) {
    trace.say_otherwise(Text::new(
        "the spiral leaves the centre to the left, and turns counter-clockwise",
        "나선은 중앙에서 왼쪽으로 나가 반시계 방향으로 돕니다",
    ));
    trace.frame(Text::new("start", "시작"), || scene(board, []));
    report(trace, board);
}

pub(crate) fn struck(
    trace: &mut Trace,
    board: &Board,
    spell: Spell,
    targets: &[usize],
    count: usize,
) {
    trace.say(|lang| {
        let (way, reach, cells, marbles) = (
            spell.direction.name().get(lang),
            spell.reach,
            counted(spell.reach, "cell"),
            counted(count, "marble"),
        );
        match count {
            0 => tr!(
                lang,
                "the spell goes {cells} {way} and hits nothing",
                "마법이 {way}으로 {reach}칸 날아가지만 맞은 구슬이 없습니다"
            ),
            _ => tr!(
                lang,
                "the spell goes {cells} {way} and removes {marbles}",
                "마법이 {way}으로 {reach}칸 날아가 구슬 {count}개를 없앱니다"
            ),
        }
    });
    trace.frame(Text::new("strike", "파괴"), || scene(board, targets.iter().copied()));
}

pub(crate) fn closed_up(trace: &mut Trace, board: &Board, had_gap: bool) {
    if had_gap {
        trace.say_otherwise(Text::new(
            "the marbles slide towards the centre",
            "구슬이 빈칸을 메우며 중앙 쪽으로 당겨집니다",
        ));
        trace.frame(Text::new("close up", "당기기"), || scene(board, []));
    }
}

pub(crate) fn exploded(
    trace: &mut Trace,
    board: &Board,
    marbles: &[Colour],
    blasts: &[Range<usize>],
    wave: usize,
) {
    for blast in blasts {
        trace.say(|lang| {
            let (count, colour, first, last) = (blast.len(), marbles[blast.start], blast.start + 1, blast.end);
            let points = count * usize::from(colour);
            tr!(
                lang,
                "wave {wave}: {count} of colour {colour} in a row, on cells {first} to {last}, explode for {points}",
                "{wave}차 폭발: {first}~{last}번 칸에 이어진 {colour}번 구슬 {count}개가 터져 {points}점"
            )
        });
    }
    trace.frame(Text::new("explode", "폭발"), || scene(board, blasts.iter().cloned().flatten()));
}

pub(crate) fn regrouped(trace: &mut Trace, board: &Board, old: &[Colour]) {
    trace.say(|lang| {
        let bracketed = |marbles: &[Colour]| format!("({})", spaced(marbles).trim_end());
        let (count, groups, new) =
            (runs(old).count(), counted(runs(old).count(), "run"), board.marbles());
        if old.is_empty() {
            tr!(lang, "no marble is left to regroup", "변화시킬 구슬이 없습니다")
        } else if old.len() <= MOST_QUOTED {
            let before = runs(old).map(|run| bracketed(&old[run])).collect::<Vec<_>>().join(" ");
            let after = new.chunks(2).map(bracketed).collect::<Vec<_>>().join(" ");
            tr!(
                lang,
                "each run becomes its length and its colour: {before} → {after}",
                "묶음마다 개수와 번호로 바뀝니다: {before} → {after}"
            )
        } else {
            tr!(
                lang,
                "each of {groups} becomes its length and its colour",
                "묶음 {count}개가 저마다 개수와 번호로 바뀝니다"
            )
        }
    });
    if let lost @ 1.. = (2 * runs(old).count()).saturating_sub(board.line.len()) {
        trace.say(|lang| tr!(lang, "the last {lost} are lost", "마지막 {lost}개는 사라집니다"));
    }
    trace.frame(Text::new("regroup", "변화"), || scene(board, []));
    report(trace, board);
}

fn report(trace: &mut Trace, board: &Board) {
    trace.board(|| {
        let mut grid = Grid::new(board.side, board.side, 0);
        board.spiral[1..]
            .iter()
            .zip(&board.line)
            .for_each(|(&pos, colour)| grid[pos] = colour.map_or(0, i32::from));
        grid
    });
}

/// `highlighted` are places in the line.
fn scene(board: &Board, highlighted: impl IntoIterator<Item = usize>) -> Scene {
    let mut cells = Grid::new(board.side, board.side, Cell::default());
    let marbles = board
        .line
        .iter()
        .map(|colour| colour.map(|colour| MARBLE.token().label(colour.into()).team(colour.into())));
    let mut pieces = [Some(WIZARD.token())].into_iter().chain(marbles);
    for (number, &pos) in board.spiral.iter().enumerate() {
        cells[pos] =
            Cell::new(Some(SPIRAL.token().along(&board.spiral, number)), pieces.next().flatten());
    }
    for &pos in highlighted.into_iter().filter_map(|index| board.spiral.get(index + 1)) {
        cells[pos].highlighted = true;
    }
    Scene::new([frame::Board::new(cells)])
        .gauge(Text::new("score", "점수"), board.score as i64)
        .gauge(Text::new("marbles", "구슬"), board.line.iter().flatten().count() as i64)
}
