//! The known wrong rules. Each is the model with one step replaced.

use std::ops::Range;

use turnwise_core::{Conduct, Mistake, Text, Trace};

use crate::input::{BLAST, Colour, Spell, Storm, capacity};
use crate::model::{self, Board, RIGHT, Rules, runs};

/// A line without a limit grows by a third with each spell. Beyond this, a real program is on its
/// way to running out of time or memory.
const LONGEST_LINE: usize = 10_000;
/// A usual size for the array that takes the regrouped line.
const SHORT_ARRAY: usize = 2500;

pub(crate) fn all() -> Vec<Mistake<Storm, usize>> {
    let mistake = |name, rules: Rules, en, ko| {
        Mistake::new(name, Text::new(en, ko), move |storm, trace| rules.play(storm, trace))
    };
    vec![
        mistake(
            "last-run-survives",
            Rules { wave: |marbles| model::wave(marbles).into_iter().filter(|run| run.end < marbles.len()).collect(), ..RIGHT },
            "The outermost run explodes too, although no other colour follows it. Check it after the loop.",
            "가장 바깥쪽 묶음도 폭발합니다. 뒤에 다른 구슬이 없으니 반복문이 끝난 뒤에 따로 확인하세요.",
        ),
        mistake(
            "last-group-dropped",
            Rules { regroup: |marbles, room, trace| model::regroup(&marbles[..runs(marbles).last().map_or(0, |run| run.start)], room, trace), ..RIGHT },
            "The outermost run is regrouped too. Write it after the loop.",
            "가장 바깥쪽 묶음도 변화시켜야 합니다. 반복문이 끝난 뒤에 마지막 묶음을 써 주세요.",
        ),
        mistake(
            "merge-mid-wave",
            Rules { wave: |marbles| model::wave(marbles).into_iter().take(1).collect(), ..RIGHT },
            "All runs of four explode at the same time, and the marbles close up only afterwards. A stack joins them too early.",
            "네 개 이상인 묶음은 모두 동시에 터지고, 그다음에야 구슬이 당겨집니다. 스택으로 처리하면 너무 일찍 합쳐집니다.",
        ),
        mistake(
            "skip-after-blast",
            Rules { wave: skip_after_blast, ..RIGHT },
            "The marble just after an exploded run is the first of the next run. Count it.",
            "폭발한 묶음 바로 뒤의 구슬은 다음 묶음의 첫 구슬입니다. 그 구슬도 세어야 합니다.",
        ),
        mistake(
            "stale-tail",
            Rules { regroup: keep_stale_tail, ..RIGHT },
            "The regrouped line can be shorter than the old one. Clear the cells beyond its end.",
            "변화한 뒤에 구슬이 줄어들 수도 있습니다. 새 구슬 뒤에 남은 칸을 비워 주세요.",
        ),
        mistake(
            "last-cell-skipped",
            Rules { strike: lose_last_cell, ..RIGHT },
            "The top left corner is the last cell of the spiral, and can hold a marble. Read it before you stop.",
            "왼쪽 위 모서리는 나선의 마지막 칸이고 구슬이 있을 수 있습니다. 그 칸까지 읽은 뒤에 멈추세요.",
        ),
        mistake(
            "no-capacity-limit",
            Rules { regroup: keep_everything, ..RIGHT },
            "After regrouping, only N² − 1 marbles fit. Drop the rest.",
            "변화한 뒤에는 구슬이 N² − 1개까지만 들어갑니다. 나머지는 버리세요.",
        ),
        mistake(
            "capacity-pair-short",
            Rules { regroup: |marbles, room, trace| model::regroup(marbles, room - 2, trace), ..RIGHT },
            "Regrouping fills the board to its very last cell, number N² − 1.",
            "변화한 구슬은 마지막 칸인 N² − 1번 칸까지 채웁니다.",
        ),
        mistake(
            "three-explodes",
            Rules { wave: |marbles| runs(marbles).filter(|run| run.len() >= 3).collect(), ..RIGHT },
            "A run explodes from four marbles on. Three stay.",
            "구슬이 네 개 이상 이어져야 폭발합니다. 세 개는 그대로 남습니다.",
        ),
        mistake(
            "struck-marbles-score",
            Rules { strike: score_struck_marbles, ..RIGHT },
            "Only marbles that explode count. Those that the spell removes score nothing.",
            "점수가 되는 것은 폭발한 구슬뿐입니다. 마법으로 파괴된 구슬은 세지 않습니다.",
        ),
        mistake(
            "score-reset-each-spell",
            Rules { strike: reset_score, ..RIGHT },
            "The answer is the sum over all spells. Do not restart the count.",
            "답은 모든 마법에 걸친 합입니다. 마법마다 개수를 초기화하지 마세요.",
        ),
        mistake(
            "empty-line-crash",
            Rules { regroup: |marbles, room, trace| crash_if(marbles.is_empty(), marbles, room, trace), ..RIGHT },
            "There may be no marble at all. Check before you read the first.",
            "구슬이 하나도 없을 수 있습니다. 첫 구슬을 읽기 전에 확인하세요.",
        )
        .clue_only(),
        mistake(
            "lone-marble-crash",
            Rules { regroup: |marbles, room, trace| crash_if(marbles.len() == 1, marbles, room, trace), ..RIGHT },
            "With one marble, a loop that starts at the second never runs. Close the last run after the loop.",
            "구슬이 하나뿐이면 두 번째 구슬부터 도는 반복문은 실행되지 않습니다. 마지막 묶음은 반복문 밖에서 마무리하세요.",
        )
        .clue_only(),
        mistake(
            "strike-past-end",
            Rules { strike: strike_unchecked, ..RIGHT },
            "A spell can reach cells beyond the last marble. Check the index against the list's length.",
            "마법이 마지막 구슬 너머의 칸까지 닿을 수 있습니다. 인덱스가 리스트 길이 안인지 확인하세요.",
        )
        .clue_only(),
        mistake(
            "regroup-overflows-array",
            Rules { regroup: |marbles, room, trace| crash_if(2 * runs(marbles).count() > SHORT_ARRAY, marbles, room, trace), ..RIGHT },
            "Regrouping can make nearly 4,800 marbles. Stop writing when the board is full.",
            "변화한 구슬은 4,800개 가까이 될 수 있습니다. 격자가 다 차면 쓰기를 멈추세요.",
        )
        .clue_only(),
    ]
}

fn lose_last_cell(board: &mut Board, spell: Spell, trace: &mut Trace) {
    board.line.truncate(capacity(board.side) - 1);
    model::strike(board, spell, trace);
}

fn score_struck_marbles(board: &mut Board, spell: Spell, trace: &mut Trace) {
    board.score += board
        .targets(spell)
        .into_iter()
        .filter_map(|index| *board.line.get(index)?)
        .map(usize::from)
        .sum::<usize>();
    model::strike(board, spell, trace);
}

fn reset_score(board: &mut Board, spell: Spell, trace: &mut Trace) {
    board.score = 0;
    model::strike(board, spell, trace);
}

fn strike_unchecked(board: &mut Board, spell: Spell, trace: &mut Trace) {
    if board.targets(spell).into_iter().any(|index| index >= board.line.len()) {
        trace.derail(Conduct::Crashes);
    }
    model::strike(board, spell, trace);
}

fn skip_after_blast(marbles: &[Colour]) -> Vec<Range<usize>> {
    let mut blasts: Vec<Range<usize>> = Vec::new();
    for run in runs(marbles) {
        let follows_blast = blasts.last().is_some_and(|blast| blast.end == run.start);
        blasts.extend(
            Some(run.start + usize::from(follows_blast)..run.end)
                .filter(|counted| counted.len() >= BLAST),
        );
    }
    blasts
}

fn keep_stale_tail(marbles: &[Colour], capacity: usize, trace: &mut Trace) -> Vec<Colour> {
    let mut line = model::regroup(marbles, capacity, trace);
    line.extend(marbles.iter().skip(line.len()));
    line
}

fn keep_everything(marbles: &[Colour], _: usize, trace: &mut Trace) -> Vec<Colour> {
    let line = model::regroup(marbles, LONGEST_LINE, trace);
    if line.len() == LONGEST_LINE {
        trace.derail(Conduct::Unpredictable);
    }
    line
}

fn crash_if(crashes: bool, marbles: &[Colour], capacity: usize, trace: &mut Trace) -> Vec<Colour> {
    if crashes {
        trace.derail(Conduct::Crashes);
    }
    model::regroup(marbles, capacity, trace)
}
