//! The known wrong rules.
//!
//! Like most real programs, they enter at the top plate's first cell only, which is right as long
//! as every plate may turn. Naming a mistake plays it many times, and some have millions of
//! stackings, so they share a search that leaves out those that cannot have a route.

use std::array::from_fn;
use std::cell::RefCell;

use turnwise_core::{Mistake, Text, Trace};

use crate::answer;
use crate::input::{LAST, Plates, Point, SHORTEST, SIDE, points};
use crate::model::{
    Explore, MOVES, Placed, Route, Rules, Solution, every_stacking, keep_if_shorter, moved, walk,
};

const ENTRANCE: Point = [0; 3];
const EXIT: Point = [LAST; 3];

/// A program's choices.
#[derive(Clone, Copy)]
struct Search {
    /// What it takes the input to say.
    read: fn(&Plates) -> Plates,
    /// Whether a plate may go below the levels that are stacked so far.
    allows: fn(&[Placed], &Placed) -> bool,
    /// The ways in which it lays a plate, given the four turns.
    lays: fn([Placed; 4]) -> Vec<Placed>,
    checks_entrance: bool,
    moves: &'static [[isize; 3]],
}

const RIGHT: Search = Search {
    read: |plates| *plates,
    allows: is_unused,
    lays: Vec::from,
    checks_entrance: true,
    moves: &MOVES,
};

pub(crate) fn all() -> Vec<Mistake<Plates, i32>> {
    let by = |search: Search| {
        move |plates: &Plates, trace: &mut Trace| answer(search.play(plates, trace))
    };
    let mistake = |name, search, en, ko| Mistake::new(name, Text::new(en, ko), by(search));
    vec![
        small_infinity(),
        mistake(
            "order-kept",
            Search { allows: |above, next| next.index == above.len(), ..RIGHT },
            "The plates may be stacked in any order. Try all 120.",
            "판은 어떤 순서로든 쌓을 수 있습니다. 120가지 순서를 모두 시도하세요.",
        ),
        mistake(
            "plates-reused",
            Search { allows: |_, _| true, ..RIGHT },
            "Each plate fills exactly one level. Keep track of those that are used.",
            "판 하나는 한 층에만 쓸 수 있습니다. 이미 쓴 판을 표시해 두세요.",
        ),
        mistake(
            "never-rotates",
            Search { allows: |above, next| is_unused(above, next) && next.quarter_turns == 0, ..RIGHT },
            "Each plate may be turned by 90°, 180° or 270°. Check that the turned plate is the one you stack.",
            "판마다 90°, 180°, 270° 돌릴 수 있습니다. 돌린 결과를 실제로 쌓고 있는지 확인하세요.",
        ),
        mistake(
            "three-rotations",
            Search { allows: |above, next| is_unused(above, next) && next.quarter_turns != 3, ..RIGHT },
            "A plate has four turns: 0°, 90°, 180° and 270°. One of them is never tried.",
            "판을 놓는 방향은 0°, 90°, 180°, 270° 네 가지입니다. 그중 하나를 시도하지 않고 있습니다.",
        )
        .or(by(Search { allows: |above, next| is_unused(above, next) && next.quarter_turns != 1, ..RIGHT })),
        mistake(
            "top-never-turns",
            Search { allows: |above, next| is_unused(above, next) && (!above.is_empty() || next.quarter_turns == 0), ..RIGHT },
            "The top plate turns too. If you keep it still, try all four of its corners as the entrance.",
            "맨 위의 판도 돌릴 수 있습니다. 고정하려면 네 꼭짓점을 모두 입구로 시도해야 합니다.",
        ),
        mistake(
            "flips-plates",
            Search { lays: |turns| [turns, turns.map(flipped)].concat(), ..RIGHT },
            "Plates turn but are never flipped. A quarter turn is `new[r][c] = old[4 - c][r]`; `old[c][r]` is a mirror image.",
            "판은 돌릴 수만 있고 뒤집을 수 없습니다. 90° 회전은 `new[r][c] = old[4 - c][r]`이고, `old[c][r]`은 뒤집은 것입니다.",
        )
        // Turning by either diagonal's mirror image, over and over, gives only two positions.
        .or(by(Search { lays: |turns| vec![turns[0], flipped(turns[1])], ..RIGHT }))
        .or(by(Search { lays: |turns| vec![turns[0], flipped(turns[3])], ..RIGHT })),
        mistake(
            "corner-not-checked",
            Search { checks_entrance: false, ..RIGHT },
            "The entrance and the exit must both be open cells.",
            "입구와 출구는 둘 다 열린 칸이어야 합니다.",
        ),
        mistake(
            "never-goes-back-up",
            Search { moves: MOVES.split_at(5).0, ..RIGHT },
            "A route may climb back to a level that it has left. Search in all six directions.",
            "이미 지나온 층으로 다시 올라가는 길도 있습니다. 여섯 방향을 모두 탐색하세요.",
        ),
        mistake(
            "walls-inverted",
            Search { read: |plates| Plates::from_fn(|point| !plates[point]), ..RIGHT },
            "In this puzzle, 1 is open and 0 is closed.",
            "이 문제에서는 1이 열린 칸, 0이 막힌 칸입니다.",
        ),
        Mistake::new(
            "visited-not-cleared",
            Text::new("Every search starts with no cell visited, and with an empty queue.", "탐색을 시작할 때마다 방문 표시와 큐를 비워야 합니다."),
            visited_not_cleared,
        )
        .clue_only(),
        mistake(
            "wrong-axis",
            Search { read: |plates| Plates::from_fn(|[plate, row, col]| plates[[row, plate, col]]), ..RIGHT },
            "Five rows in a row make one plate. Use the same index for the plate when you read, turn and stack.",
            "연속한 다섯 줄이 판 하나입니다. 읽을 때와 돌리고 쌓을 때 판 번호로 쓰는 인덱스가 같아야 합니다.",
        )
        .clue_only(),
    ]
}

fn small_infinity() -> Mistake<Plates, i32> {
    let hint = Text::new(
        "A best route can take 60 moves or more. Start the minimum from a length that no route has, such as 125.",
        "최단 경로가 60 이상일 수도 있습니다. 최솟값의 초깃값은 125처럼 어떤 경로보다도 큰 수로 잡으세요.",
    );
    let with = |infinity: usize| {
        move |plates: &Plates, trace: &mut Trace| {
            let explore =
                |cube: &Plates| RIGHT.explore(cube).filter(|route| route.len() <= infinity);
            answer(
                Rules { stack: &|plates, explore| RIGHT.stack(plates, explore), explore: &explore }
                    .play(plates, trace),
            )
        }
    };
    // Much lower, and it would answer like a search that cannot double back.
    (20..60)
        .rev()
        .step_by(2)
        .fold(Mistake::new("small-infinity", hint, with(60)), |mistake, odd| {
            mistake.or(with(odd - 1))
        })
}

fn visited_not_cleared(plates: &Plates, trace: &mut Trace) -> i32 {
    let visited = RefCell::new(Plates::default());
    let explore = |cube: &Plates| {
        if !cube[ENTRANCE] || !cube[EXIT] {
            return None;
        }
        let mut visited = visited.borrow_mut();
        let fresh = Plates::from_fn(|point| cube[point] && !visited[point]);
        let mut pending = vec![ENTRANCE];
        while let Some(cell) = pending.pop() {
            let next = MOVES.into_iter().filter_map(|change| moved(cell, change));
            pending.extend(
                next.filter(|&next| fresh[next] && !std::mem::replace(&mut visited[next], true)),
            );
        }
        walk(&fresh, ENTRANCE, &MOVES)
    };
    answer(Rules { stack: &every_stacking, explore: &explore }.play(plates, trace))
}

fn flipped(placed: Placed) -> Placed {
    Placed { cells: placed.cells.flipped(), ..placed }
}

fn is_unused(above: &[Placed], next: &Placed) -> bool {
    above.iter().all(|placed| placed.index != next.index)
}

impl Search {
    fn play(&self, plates: &Plates, trace: &mut Trace) -> Option<usize> {
        let rules = Rules {
            stack: &|plates, explore| self.stack(plates, explore),
            explore: &|cube| self.explore(cube),
        };
        rules.play(&(self.read)(plates), trace)
    }

    fn explore(&self, cube: &Plates) -> Option<Route> {
        (cube[ENTRANCE] || !self.checks_entrance).then(|| walk(cube, ENTRANCE, self.moves))?
    }

    fn stack(&self, plates: &Plates, explore: Explore) -> Option<Solution> {
        let laid = (0..SIDE).flat_map(|index| {
            (self.lays)(from_fn(|quarters| Placed::new(plates, index, quarters)))
        });
        let bits = |placed: &Placed| {
            let top = points().take(SIDE * SIDE);
            top.fold(0_u32, |bits, [_, row, col]| bits << 1 | u32::from(placed.cells.0[row][col]))
        };
        let choices: Vec<(Placed, u32)> = laid.map(|placed| (placed, bits(&placed))).collect();
        let mut best = None;
        self.extend(&mut Vec::new(), 1 << (SIDE * SIDE - 1), &choices, explore, &mut best);
        best
    }

    /// Stacks the remaining levels. The next must be open on one of the cells `ways_in`.
    fn extend(
        &self,
        above: &mut Vec<Placed>,
        ways_in: u32,
        choices: &[(Placed, u32)],
        explore: Explore,
        best: &mut Option<Solution>,
    ) {
        if above.len() == SIDE {
            if above[LAST].cells.0[LAST][LAST] {
                keep_if_shorter(best, from_fn(|level| above[level]), explore);
            }
            return;
        }
        for &(next, open) in choices {
            let open =
                if above.is_empty() && !self.checks_entrance { open | ways_in } else { open };
            let can_improve = best.as_ref().is_none_or(|best| best.moves() > SHORTEST);
            if can_improve && open & ways_in != 0 && (self.allows)(above, &next) {
                above.push(next);
                self.extend(above, open, choices, explore, best);
                above.pop();
            }
        }
    }
}
