//! What `--boards` found, for people.

use std::cmp::Ordering;

use turnwise_core::{Grid, Lang, Pos, counted, tr};
use turnwise_judge::Boards;
use unicode_width::UnicodeWidthStr;

use super::Findings;
use super::text::{Section, input_lines};
use crate::output::{BAD, NOTICE, STRONG};

/// Of a larger board, the part around the first wrong cell is shown.
const MOST_ROWS: usize = 20;
const MOST_SIDE_COLUMNS: usize = 64;

pub(super) fn section(findings: &Findings, lang: Lang) -> Option<Section> {
    let id = findings.puzzle.info().id;
    let label = tr!(lang, "Boards:", "격자 비교:");
    Some(match findings.report.boards.as_ref()? {
        Boards::Wrong { input, turn, expected, actual, .. } => {
            // With no counterexample above it, the input has yet to be shown.
            let mut lines = if findings.report.failure.is_none() {
                input_lines(input, lang)
            } else {
                Vec::new()
            };
            lines.extend(side_by_side(expected, actual, lang));
            let heading = match findings.report.failure {
                Some(_) => tr!(
                    lang,
                    "turn {turn} is the first that is wrong",
                    "{turn}턴에서 처음 달라집니다"
                ),
                None => tr!(
                    lang,
                    "your answers are right, but turn {turn} is wrong on this input",
                    "답은 모두 맞지만, 아래 입력에서 {turn}턴의 격자가 다릅니다"
                ),
            };
            Section::new(BAD, label, &heading, lines)
        }
        &Boards::Right { printed, turns, .. } => {
            let (boards, played) = (counted(printed, "board"), counted(turns, "turn"));
            let advice = findings.report.failure.as_ref().map(|_| match printed.cmp(&turns) {
                Ordering::Less => tr!(
                    lang,
                    "But the game has {played}. Your program stops early, or leaves out the \
                     last board.",
                    "다만 게임은 {turns}턴까지 이어집니다. 너무 일찍 멈추거나 마지막 격자를 \
                     출력하지 않았습니다."
                ),
                Ordering::Greater => tr!(
                    lang,
                    "But the game ends after {played}, and your program plays on.",
                    "다만 게임은 {turns}턴에 끝나는데 그 뒤로도 진행했습니다."
                ),
                Ordering::Equal => tr!(
                    lang,
                    "Look at what the boards do not show, such as how the answer is counted.",
                    "답을 세는 부분처럼 격자에 드러나지 않는 곳을 살펴보세요."
                ),
            });
            let heading = tr!(
                lang,
                "every board is right ({boards} printed)",
                "출력한 격자 {printed}개가 모두 맞습니다"
            );
            Section::new(STRONG, label, &heading, advice.into_iter().collect())
        }
        Boards::NoneFound => {
            let format = findings.puzzle.board_format().map(|format| format.get(lang).to_owned());
            let advice = tr!(
                lang,
                "`turnwise rules {id}` has code to paste.",
                "붙여 넣을 코드는 `turnwise rules {id}`에 있습니다."
            );
            let heading = tr!(
                lang,
                "found none on stderr. Print this there:",
                "stderr에서 격자를 찾지 못했습니다. 다음과 같이 stderr에 출력하세요:"
            );
            Section::new(NOTICE, label, &heading, format.into_iter().chain([advice]).collect())
        }
        _ => {
            let heading = tr!(
                lang,
                "{id} has no turns to compare. Leave out --boards, and watch an input with `turnwise replay {id} FILE`",
                "{id}에는 비교할 턴이 없습니다. --boards를 빼고, `turnwise replay {id} FILE`로 풀이 과정을 보세요"
            );
            Section::new(NOTICE, label, &heading, Vec::new())
        }
    })
}

fn side_by_side(expected: &Grid<i64>, actual: &Grid<i64>, lang: Lang) -> Vec<String> {
    let wrong: Vec<Pos> =
        expected.positions().filter(|&pos| expected[pos] != actual[pos]).collect();
    let width = expected
        .cells()
        .iter()
        .chain(actual.cells())
        .map(|number| number.to_string().len())
        .max()
        .unwrap_or(1)
        .max(2)
        + 2;
    let around = |centre: usize, count: usize, most: usize| {
        let first = centre.saturating_sub(most / 2).min(count.saturating_sub(most));
        first..count.min(first + most)
    };
    let rows = around(wrong[0].row, expected.rows(), MOST_ROWS);
    let cols = around(wrong[0].col, expected.cols(), MOST_SIDE_COLUMNS / width);

    let side = |title: String, board: &Grid<i64>| {
        let cell = |pos: Pos| {
            if expected[pos] == actual[pos] {
                format!("{} ", board[pos])
            } else {
                format!("*{}*", board[pos])
            }
        };
        let line = |start: String, cell: &dyn Fn(usize) -> String| {
            cols.clone().fold(start, |line, col| line + &format!("{:>width$}", cell(col)))
        };
        let ruler = line("     ".to_owned(), &|col| format!("{} ", col + 1));
        let body = rows
            .clone()
            .map(|row| line(format!("{:>3} |", row + 1), &|col| cell(Pos::new(row, col))));
        [title, ruler].into_iter().chain(body).collect::<Vec<_>>()
    };
    let (left, right) = (
        side(tr!(lang, "expected", "정답"), expected),
        side(tr!(lang, "yours", "내 출력"), actual),
    );
    let column = left.iter().map(|line| line.width()).max().unwrap_or(0) + 4;
    let mut lines: Vec<String> = left
        .iter()
        .zip(right)
        .map(|(left, right)| format!("{left}{}{right}", " ".repeat(column - left.width())))
        .collect();

    let (count, cells) = (wrong.len(), counted(wrong.len(), "cell"));
    lines.push(match rows.len() * cols.len() == expected.cells().len() {
        true => {
            tr!(lang, "* marks the {cells} with a difference", "*는 서로 다른 칸입니다 ({count}개)")
        }
        false => tr!(
            lang,
            "* marks a difference; this is a part of the board, which has {count} in all",
            "*는 서로 다른 칸입니다. 격자의 일부만 표시했고, 다른 칸은 모두 {count}개입니다"
        ),
    });
    lines
}
