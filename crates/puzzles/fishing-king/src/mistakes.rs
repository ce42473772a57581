//! The known wrong rules. Each is the model with one step replaced.

use turnwise_core::{Conduct, Direction, Grid, Mistake, Text, Trace};

use crate::input::{Pool, Shark};
use crate::model::{self, RIGHT, Rules, Swim, Trip, ahead, room_ahead};

pub(crate) fn all() -> Vec<Mistake<Pool, u32>> {
    let mistake = |name, rules, en, ko| Mistake::new(name, Text::new(en, ko), by(rules));
    let keeps_direction = Rules { meet: winner_takes_direction, ..RIGHT };
    let keeps_direction_in_list = Rules {
        meet: |crowd| vec![Shark { direction: crowd[0].shark.direction, ..model::meet(crowd)[0] }],
        ..RIGHT
    };
    let first_listed =
        Rules { catch: |column, _| column.iter().copied().take(1).collect(), ..RIGHT };
    let last_in_list = Rules { meet: |crowd| vec![crowd[crowd.len() - 1].shark], ..RIGHT };
    let rebuilding = |rules| Rules { turn: rebuild_the_list, ..rules };
    let slow_turns = Rules { swim: turn_costs_a_step, ..RIGHT };
    vec![
        mistake(
            "mod-precedence",
            Rules { swim: |pool, shark, trace| swim_cells(pool, shark, shark.speed % (pool.period(shark.direction) / 2) * 2, trace), ..RIGHT },
            "`s % (n - 1) * 2` takes the remainder first and then doubles it. Write `s % ((n - 1) * 2)`.",
            "`s % (n - 1) * 2`는 나머지를 먼저 구한 뒤 2를 곱합니다. `s % ((n - 1) * 2)`로 쓰세요.",
        ),
        mistake(
            "winner-keeps-losers-direction",
            keeps_direction,
            "The larger shark keeps its own speed and direction. Replace the whole shark on the cell, not just its size and speed.",
            "이긴 상어는 자기 속력과 방향을 그대로 유지합니다. 크기와 속력만 덮어쓰지 말고 방향까지 함께 바꾸세요.",
        )
        .or(with_speeds_reduced(keeps_direction))
        .or(by(keeps_direction_in_list))
        .or(by(rebuilding(keeps_direction_in_list)))
        .or(with_speeds_reduced(keeps_direction_in_list))
        .or(with_speeds_reduced(rebuilding(keeps_direction_in_list))),
        mistake(
            "wrong-axis-period",
            Rules { swim: |pool, shark, trace| swim_modulo(pool, shark, Direction::Up, trace), ..RIGHT },
            "A swim repeats every 2(R − 1) cells up and down, and every 2(C − 1) cells left and right. Reduce each speed by its own axis.",
            "위아래로 움직이는 상어의 주기는 2(R − 1), 좌우로 움직이는 상어의 주기는 2(C − 1)입니다. 방향에 맞는 주기로 나머지를 구하세요.",
        )
        .or(by(Rules { swim: |pool, shark, trace| swim_modulo(pool, shark, Direction::Left, trace), ..RIGHT }))
        .or(by(Rules { swim: swim_modulo_other_axis, ..RIGHT })),
        mistake(
            "direction-not-saved",
            Rules { swim: |pool, shark, trace| Shark { direction: shark.direction, ..model::swim(pool, shark, trace) }, ..RIGHT },
            "A shark that has turned round starts its next swim in the new direction. Store the direction that it ends with.",
            "벽에서 방향을 바꾼 상어는 다음 턴에 바뀐 방향으로 출발합니다. 이동이 끝난 뒤의 방향을 저장하세요.",
        ),
        mistake(
            "turn-costs-a-step",
            slow_turns,
            "Turning round at a wall is free: the shark turns and moves one cell in the same step.",
            "벽에서 방향을 바꾸는 데는 이동 횟수가 들지 않습니다. 방향을 바꾸고 곧바로 한 칸 움직여야 합니다.",
        )
        .or(with_speeds_reduced(slow_turns)),
        Mistake::new(
            "left-right-swapped",
            Text::new("In this puzzle, direction 3 is right and 4 is left.", "이 문제에서는 방향 3이 오른쪽, 4가 왼쪽입니다."),
            left_right_swapped,
        ),
        mistake(
            "moves-before-catching",
            Rules { turn: swim_eat_fish, ..RIGHT },
            "In each column the angler fishes first. The sharks swim afterwards.",
            "각 열에서 낚시왕이 먼저 상어를 잡고, 그다음에 상어가 움직입니다.",
        ),
        mistake(
            "whole-column-caught",
            Rules { catch: |column, _| column.to_vec(), ..RIGHT },
            "The angler takes one shark from a column. Stop looking after the first.",
            "한 열에서는 상어를 한 마리만 잡습니다. 처음 찾은 상어를 잡았으면 반복을 멈추세요.",
        ),
        mistake(
            "first-listed-caught", first_listed,
"The angler takes the shark with the smallest row number, wherever it stood in the input.",
            "입력 순서와 상관없이, 그 열에서 행 번호가 가장 작은 상어를 잡습니다.",
        ).or(by(rebuilding(first_listed))),
        mistake(
            "last-arrival-wins",
            Rules { meet: |crowd| in_reading_order(crowd).split_off(crowd.len() - 1), ..RIGHT },
            "Compare sizes before you put a shark on a cell that is taken. The largest stays, not the last to arrive.",
            "이미 상어가 있는 칸에 놓을 때는 크기를 비교하세요. 나중에 온 상어가 아니라 가장 큰 상어가 남습니다.",
        )
        .or(by(last_in_list)).or(by(rebuilding(last_in_list))),
        mistake(
            "one-bounce-only",
            Rules { swim: one_bounce, ..RIGHT },
            "A fast shark can turn round many times in one swim.",
            "빠른 상어는 한 번 이동하면서 방향을 여러 번 바꿀 수 있습니다.",
        )
        .clue_only(),
        mistake(
            "moves-in-place",
            Rules { turn: move_in_place, ..RIGHT },
            "All sharks swim at once. Put them on a new board, or one will meet a shark that has not left yet.",
            "상어는 모두 동시에 움직입니다. 새 격자에 옮겨 담지 않으면 아직 떠나지 않은 상어와 부딪힙니다.",
        )
        .clue_only(),
        mistake(
            "three-way-survivor",
            Rules { meet: smallest_is_eaten, ..RIGHT },
            "Three or more sharks can land on one cell. Only the largest of them all stays.",
            "한 칸에 상어가 세 마리 이상 모일 수 있습니다. 그중 가장 큰 한 마리만 남습니다.",
        )
        .clue_only(),
        mistake(
            "erases-while-looping",
            Rules { turn: erase_while_looping, ..RIGHT },
            "Erasing from a list shifts what follows, so a loop over it skips a shark. Build a new list.",
            "리스트를 도는 중에 원소를 지우면 뒤의 원소가 당겨져 하나를 건너뜁니다. 새 리스트를 만드세요.",
        )
        .clue_only(),
        mistake(
            "empty-column",
            Rules { catch: catch_unchecked, ..RIGHT },
            "The angler's column may be empty. Then nothing is caught, and the sharks still swim.",
            "낚시왕이 선 열에 상어가 없을 수 있습니다. 그때는 아무것도 잡지 않고, 상어는 그대로 움직입니다.",
        )
        .clue_only(),
    ]
}

fn by(rules: Rules) -> impl Fn(&Pool, &mut Trace) -> u32 {
    move |pool, trace| rules.play(pool, trace)
}

/// Reducing speeds while reading is right by itself, but changes what some mistakes lead to.
fn with_speeds_reduced(rules: Rules) -> impl Fn(&Pool, &mut Trace) -> u32 {
    move |pool, trace| rules.play(&Pool { sharks: pool.reduced_speeds(), ..*pool }, trace)
}

fn left_right_swapped(pool: &Pool, trace: &mut Trace) -> u32 {
    let mut misread = pool.clone();
    for shark in misread.sharks.iter_mut().filter(|shark| !shark.direction.is_vertical()) {
        shark.direction = shark.direction.opposite();
    }
    RIGHT.play(&misread, trace)
}

fn swim_eat_fish(rules: &Rules, trip: &mut Trip, trace: &mut Trace) {
    let swims = rules.swim_all(trip, trace);
    rules.eat(trip, swims, trace);
    rules.fish(trip, trace);
}

/// Right by itself: as in a dictionary of cells, a winner takes the first arrival's place in the list.
fn rebuild_the_list(rules: &Rules, trip: &mut Trip, trace: &mut Trace) {
    rules.fish(trip, trace);
    let swims = rules.swim_all(trip, trace);
    let mut first_arrivals = Grid::new(trip.pool.rows, trip.pool.cols, 0);
    swims.iter().rev().for_each(|swim| first_arrivals[swim.shark.pos()] = swim.index);
    rules.eat(trip, swims, trace);
    trip.pool.sharks.sort_by_key(|shark| first_arrivals[shark.pos()]);
}

fn move_in_place(rules: &Rules, trip: &mut Trip, trace: &mut Trace) {
    rules.fish(trip, trace);
    trip.pool.sharks.sort_by_key(Shark::pos);
    let swims = rules.swim_all(trip, trace);
    let mut waiting = Grid::new(trip.pool.rows, trip.pool.cols, None);
    swims.iter().for_each(|swim| waiting[swim.from] = Some(swim.shark.size));
    let mut survivors = Vec::new();
    for swim in swims {
        if waiting[swim.from].take().is_some() && waiting[swim.shark.pos()] < Some(swim.shark.size)
        {
            waiting[swim.shark.pos()] = None;
            survivors.push(Swim { index: survivors.len(), ..swim });
        }
    }
    rules.eat(trip, survivors, trace);
}

fn erase_while_looping(rules: &Rules, trip: &mut Trip, trace: &mut Trace) {
    rules.fish(trip, trace);
    let swims = rules.swim_all(trip, trace);
    rules.eat(trip, swims.clone(), trace);
    let mut winners = std::mem::take(&mut trip.pool.sharks).into_iter().peekable();
    let mut is_skipped = false;
    for Swim { shark, .. } in swims {
        let stays = winners.next_if(|winner| winner.size == shark.size).is_some() || is_skipped;
        trip.pool.sharks.extend(stays.then_some(shark));
        is_skipped = !stays;
    }
}

fn catch_unchecked(column: &[Shark], trace: &mut Trace) -> Vec<Shark> {
    if column.is_empty() {
        trace.derail(Conduct::Crashes);
    }
    model::catch(column, trace)
}

fn swim_cells(pool: &Pool, shark: Shark, cells: u16, trace: &mut Trace) -> Shark {
    Shark { speed: shark.speed, ..model::swim(pool, Shark { speed: cells, ..shark }, trace) }
}

fn swim_modulo(pool: &Pool, shark: Shark, axis: Direction, trace: &mut Trace) -> Shark {
    swim_cells(pool, shark, shark.speed % pool.period(axis), trace)
}

fn swim_modulo_other_axis(pool: &Pool, shark: Shark, trace: &mut Trace) -> Shark {
    swim_modulo(
        pool,
        shark,
        if shark.direction.is_vertical() { Direction::Left } else { Direction::Up },
        trace,
    )
}

fn turn_costs_a_step(pool: &Pool, mut shark: Shark, _: &mut Trace) -> Shark {
    let mut steps_left = shark.speed;
    while steps_left > room_ahead(pool, shark) {
        steps_left -= room_ahead(pool, shark) + 1;
        shark = ahead(shark, room_ahead(pool, shark));
        shark.direction = shark.direction.opposite();
    }
    ahead(shark, steps_left)
}

/// Reflected only once, a fast shark is still off the board.
fn one_bounce(pool: &Pool, shark: Shark, trace: &mut Trace) -> Shark {
    let reach = room_ahead(pool, shark) + pool.period(shark.direction) / 2;
    if shark.speed > reach {
        trace.derail(Conduct::Crashes);
    }
    swim_cells(pool, shark, shark.speed.min(reach), trace)
}

/// The order in which a loop over the board moves the sharks.
fn in_reading_order(crowd: &[Swim]) -> Vec<Shark> {
    let mut crowd = crowd.to_vec();
    crowd.sort_by_key(|swim| swim.from);
    crowd.iter().map(|swim| swim.shark).collect()
}

fn winner_takes_direction(crowd: &[Swim]) -> Vec<Shark> {
    let direction = in_reading_order(crowd)[0].direction;
    vec![Shark { direction, ..model::meet(crowd)[0] }]
}

fn smallest_is_eaten(crowd: &[Swim]) -> Vec<Shark> {
    let mut sharks = in_reading_order(crowd);
    sharks.sort_by_key(|shark| std::cmp::Reverse(shark.size));
    sharks.truncate((crowd.len() - 1).max(1));
    sharks
}
