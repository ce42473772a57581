//! What clues may say about a game.

use turnwise_core::{Grid, Text, Trace};

use crate::input::{MAX_SIDE, MAX_SIZE, MAX_SPEED, Pool, Shark};
use crate::model::{Swim, room_ahead};

pub(crate) fn column(trace: &mut Trace, pool: &Pool, sharks: &[Shark]) {
    let top = sharks.iter().map(Shark::pos).min();
    trace.events_among([
        (sharks.is_empty(), "the angler at an empty column", "낚시왕이 상어가 없는 열에 섬"),
        (
            sharks.len() > 1,
            "the angler at a column with several sharks",
            "낚시왕이 선 열에 상어가 여러 마리 있음",
        ),
        (
            top.is_some_and(|pos| pos.col == 0),
            "a catch in the first column",
            "첫 열에서 상어를 잡음",
        ),
        (
            top.is_some_and(|pos| pos.col + 1 == pool.cols),
            "a catch in the last column",
            "마지막 열에서 상어를 잡음",
        ),
        (top.is_some_and(|pos| pos.row == 0), "a catch in the first row", "첫 행에서 상어를 잡음"),
        (
            top.is_some_and(|pos| pos.row + 1 == pool.rows),
            "a catch in the last row",
            "마지막 행에서 상어를 잡음",
        ),
    ]);
}

pub(crate) fn turning(trace: &mut Trace, turns: usize) {
    trace.event(turns >= 1, Text::new("a shark turning round", "상어가 벽에서 방향을 바꿈"));
    trace.event(
        turns >= 2,
        Text::new(
            "a shark turning round twice or more in one swim",
            "상어가 한 번 이동하면서 방향을 두 번 이상 바꿈",
        ),
    );
}

pub(crate) fn swims(trace: &mut Trace, pool: &Pool, swims: &[Swim]) {
    let movers = || swims.iter().filter(|swim| swim.from != swim.shark.pos());
    let mut left = Grid::new(pool.rows, pool.cols, false);
    movers().for_each(|swim| left[swim.from] = true);
    trace.event(
        movers().any(|swim| left[swim.shark.pos()]),
        Text::new(
            "a shark landing on a cell that another is leaving",
            "다른 상어가 같은 턴에 떠나는 칸에 상어가 도착함",
        ),
    );
    trace.event(
        movers().any(|swim| room_ahead(pool, swim.shark) == 0),
        Text::new("a swim that ends right at a wall", "상어가 정확히 벽 앞에서 멈춤"),
    );
}

pub(crate) fn meeting(trace: &mut Trace, crowd: &[Swim]) {
    trace.event(crowd.len() >= 2, Text::new("sharks meeting", "상어끼리 한 칸에서 만남"));
    trace.event(
        crowd.len() >= 3,
        Text::new("three or more sharks meeting", "상어 세 마리 이상이 한 칸에서 만남"),
    );
}

pub(crate) fn eaten(trace: &mut Trace, count: usize) {
    trace.event(
        count >= 2,
        Text::new("several sharks eaten in one turn", "한 턴에 상어 여러 마리가 잡아먹힘"),
    );
}

pub(crate) fn game(trace: &mut Trace, pool: &Pool, total: u32) {
    let any = |test: &dyn Fn(&Shark) -> bool| pool.sharks.iter().any(test);
    let count = pool.sharks.len();
    trace.events_among([
        (count == 0, "no shark", "상어가 한 마리도 없음"),
        (count >= 2, "more than one shark", "상어가 두 마리 이상임"),
        (count > 127, "more than 127 sharks", "상어가 127마리보다 많음"),
        (count == MAX_SIDE * MAX_SIDE, "the most sharks, 10,000", "상어 수가 최대인 10,000마리임"),
        (pool.rows != pool.cols, "a board that is not square", "격자가 정사각형이 아님"),
        (pool.rows == MAX_SIDE, "the most rows, 100", "행의 수가 최대인 100임"),
        (pool.cols == MAX_SIDE, "the most columns, 100", "열의 수가 최대인 100임"),
        (any(&|shark| shark.speed == 0), "a shark of speed 0", "속력이 0인 상어가 있음"),
        (any(&|shark| shark.speed > 127), "a speed above 127", "속력이 127보다 큰 상어가 있음"),
        (any(&|shark| shark.speed > 255), "a speed above 255", "속력이 255보다 큰 상어가 있음"),
        (
            any(&|shark| shark.speed == MAX_SPEED),
            "the top speed, 1000",
            "속력이 최대인 1000인 상어가 있음",
        ),
        (any(&|shark| shark.size > 127), "a size above 127", "크기가 127보다 큰 상어가 있음"),
        (any(&|shark| shark.size > 255), "a size above 255", "크기가 255보다 큰 상어가 있음"),
        (
            any(&|shark| shark.size == MAX_SIZE),
            "the largest size, 10,000",
            "크기가 최대인 10,000인 상어가 있음",
        ),
        (
            any(&|shark| shark.speed >= pool.period(shark.direction)),
            "a shark that swims a whole lap in one turn",
            "한 턴에 한 번 이상 왕복하는 상어가 있음",
        ),
        (
            any(&|shark| room_ahead(pool, *shark) == 0),
            "a shark that starts facing a wall",
            "벽을 마주 보고 시작하는 상어가 있음",
        ),
        (total > 32_767, "a total above 32,767", "잡은 크기의 합이 32,767보다 큼"),
        (total > 65_535, "a total above 65,535", "잡은 크기의 합이 65,535보다 큼"),
    ]);
}
