//! The maze in pictures and captions. A turn is one move of the best route.

use turnwise_core::frame::{Board, Cell, Colour, Kind, Scene, Shape};
use turnwise_core::{Grid, Lang, Pos, Text, Trace, tr};

use crate::input::{Plates, Point, SHORTEST, SIDE};
use crate::model::{Solution, cube};

const CLOSED: &Kind =
    &Kind::new("#", Shape::Block, Colour::Grey, Text::new("closed cell", "막힌 칸"));
const TRAIL: &Kind = &Kind::new(
    "",
    Shape::Tint,
    Colour::Green,
    Text::new("route: moves so far", "경로: 그때까지의 이동 횟수"),
);
const WALKER: &Kind = &Kind::new("@", Shape::Disc, Colour::Green, Text::new("walker", "현재 위치"));
const EXIT: &Kind = &Kind::new("E", Shape::Ring, Colour::Red, Text::new("exit", "출구"));

const PLATES: [Text; SIDE] = [
    Text::new("plate 1", "1번 판"),
    Text::new("plate 2", "2번 판"),
    Text::new("plate 3", "3번 판"),
    Text::new("plate 4", "4번 판"),
    Text::new("plate 5", "5번 판"),
];
const LEVELS: [Text; SIDE] = [
    Text::new("level 1 (top)", "1층 (맨 위)"),
    Text::new("level 2", "2층"),
    Text::new("level 3", "3층"),
    Text::new("level 4", "4층"),
    Text::new("level 5", "5층"),
];

pub(crate) fn start(trace: &mut Trace, plates: &Plates) {
    trace.say_otherwise(Text::new(
        "the five plates, as the input lists them",
        "입력에 주어진 판 다섯 개입니다",
    ));
    trace.frame(Text::new("plates", "판"), || Scene::new(boards(plates, PLATES)));
}

pub(crate) fn solution(trace: &mut Trace, plates: &Plates, solution: &Solution) {
    for (level, placed) in (1..).zip(&solution.stack) {
        trace.say(|lang| {
            let (plate, degrees) = (placed.index + 1, placed.quarter_turns * 90);
            if placed.cells != plates.0[placed.index].turned(placed.quarter_turns) {
                tr!(
                    lang,
                    "level {level}: plate {plate}, flipped over",
                    "{level}층: {plate}번 판을 뒤집어 놓습니다"
                )
            } else if degrees == 0 {
                tr!(
                    lang,
                    "level {level}: plate {plate}, not turned",
                    "{level}층: {plate}번 판을 그대로 놓습니다"
                )
            } else {
                tr!(
                    lang,
                    "level {level}: plate {plate}, turned {degrees}° clockwise",
                    "{level}층: {plate}번 판을 시계 방향으로 {degrees}° 돌려 놓습니다"
                )
            }
        });
    }
    trace.frame(Text::new("best stacking", "가장 좋은 배치"), || walked(solution, 0));
    for (moves, pair) in (1..).zip(solution.route.windows(2)) {
        trace.next_turn();
        trace.say(|lang| step(lang, pair[0], pair[1]));
        if moves == solution.moves() {
            trace.say(|lang| {
                tr!(
                    lang,
                    "that is the exit, after {moves} moves",
                    "{moves}번 만에 출구에 도착했습니다"
                )
            });
        }
        trace.frame(Text::new("move", "이동"), || walked(solution, moves));
    }
}

fn step(lang: Lang, from: Point, [level, row, col]: Point) -> String {
    let (to, number) = (Pos::new(row, col), level + 1);
    let within_level = Pos::new(from[1], from[2]).direction_to(to);
    match within_level.map(|way| way.name().get(lang)) {
        Some(way) => tr!(
            lang,
            "{way} to {to} on level {number}",
            "{number}층에서 {way}으로 가서 {to}에 섭니다"
        ),
        None if level > from[0] => {
            tr!(lang, "drops to level {number} at {to}", "{to}에서 {number}층으로 내려갑니다")
        }
        None => tr!(
            lang,
            "climbs back to level {number} at {to}",
            "{to}에서 {number}층으로 다시 올라갑니다"
        ),
    }
}

pub(crate) fn no_route(trace: &mut Trace, plates: &Plates) {
    trace.say(|lang| {
        let open = plates.open_cells();
        let closed_plate = (1..=SIDE).find(|plate| open.iter().all(|cell| cell[0] + 1 != *plate));
        if let Some(plate) = closed_plate {
            tr!(lang, "plate {plate} has no open cell, so no route crosses its level", "{plate}번 판에 열린 칸이 없어 그 층을 지날 수 없습니다")
        } else if plates.0.iter().filter(|plate| plate.has_open_corner()).count() < 2 {
            tr!(
                lang,
                "the entrance and the exit need an open corner each, and fewer than two plates have one",
                "입구와 출구 모두 열린 꼭짓점이어야 하는데, 그런 판이 두 개가 안 됩니다"
            )
        } else if open.len() <= SHORTEST {
            tr!(lang, "a route takes at least 13 open cells, and there are fewer", "길에는 열린 칸이 13개 이상 필요한데 그보다 적습니다")
        } else {
            tr!(
                lang,
                "in every stacking tried, closed cells cut the entrance off from the exit",
                "시도한 모든 배치에서 막힌 칸이 입구와 출구 사이를 가로막습니다"
            )
        }
    });
    trace.frame(Text::new("no route", "길 없음"), || Scene::new(boards(plates, PLATES)));
}

/// The best stack, after so many moves of its route.
fn walked(solution: &Solution, moves: usize) -> Scene {
    fn cell(levels: &mut [Board], [level, row, col]: Point) -> &mut Cell {
        &mut levels[level].cells[Pos::new(row, col)]
    }
    let mut levels = boards(&cube(&solution.stack), LEVELS);
    for (earlier, &point) in solution.route[..=moves].iter().enumerate() {
        cell(&mut levels, point).floor.get_or_insert(TRAIL.token().label(earlier));
    }
    cell(&mut levels, solution.route[solution.moves()]).piece = Some(EXIT.token());
    cell(&mut levels, solution.route[moves]).piece = Some(WALKER.token());
    Scene::new(levels).gauge(Text::new("moves", "이동 횟수"), moves as i64)
}

fn boards(plates: &Plates, titles: [Text; SIDE]) -> [Board; SIDE] {
    std::array::from_fn(|level| {
        let cell = |Pos { row, col }| {
            Cell::new((!plates[[level, row, col]]).then(|| CLOSED.token()), None)
        };
        Board::new(Grid::from_fn(SIDE, SIDE, cell)).titled(titles[level])
    })
}
