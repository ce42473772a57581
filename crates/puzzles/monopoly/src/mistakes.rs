//! The known wrong rules. Each is the model with one step replaced.

use turnwise_core::{Direction, Mistake, Text, Trace};

use crate::input::Game;
use crate::model::{self, Rules, Sight, Table, Walker, age_marks};

pub(crate) fn all(last_turn: usize) -> Vec<Mistake<Game, i32>> {
    let right = Rules::right(last_turn);
    let by =
        |rules: Rules| move |game: &Game, trace: &mut Trace| crate::answer(rules.play(game, trace));
    let mistake = |name, rules, en, ko| Mistake::new(name, Text::new(en, ko), by(rules));
    let (early, late) =
        (Rules { last_turn: last_turn - 1, ..right }, Rules { last_turn: last_turn + 1, ..right });

    let mut mistakes = if last_turn == 1000 {
        vec![
            mistake(
                "stops-a-turn-early",
                early,
                "Turn 1000 is still played, and a game that ends on it prints 1000. Stopping after 999 turns is right for monopoly-codetree.",
                "1000번째 턴까지 진행하며, 그 턴에 끝나면 1000을 출력합니다. 999턴에서 멈추는 것은 monopoly-codetree에서는 맞는 풀이입니다.",
            ),
            mistake(
                "runs-a-turn-late",
                late,
                "There is no turn 1001. Print -1 if player 1 is not alone after turn 1000.",
                "1001번째 턴은 없습니다. 1000턴이 끝났을 때 1번만 남아 있지 않으면 -1을 출력하세요.",
            ),
        ]
    } else {
        vec![
            mistake(
                "runs-a-turn-late",
                late,
                "Here the game must end by turn 999, or the answer is -1. Counting turn 1000 is right for monopoly.",
                "여기서는 999턴 안에 끝나지 않으면 답이 -1입니다. 1000번째 턴까지 인정하는 것은 monopoly에서는 맞는 풀이입니다.",
            )
            .or(by(Rules { last_turn: last_turn + 2, ..right })),
        ]
    };
    mistakes.extend([
        mistake(
            "three-way-survivor",
            Rules { meet: |table, crowd| all_but_largest(table, crowd, <[Walker]>::first), ..right },
            "Up to four players can meet on one cell. All but the smallest number leave, not just one of them.",
            "한 칸에 최대 네 명이 모일 수 있습니다. 한 명만 빼지 말고, 번호가 가장 작은 플레이어 외에는 모두 탈락시키세요.",
        )
        .or(by(Rules { meet: |table, crowd| all_but_largest(table, crowd, <[Walker]>::last), ..right })),
        mistake(
            "facing-never-updated",
            Rules { step: step_without_turning, ..right },
            "After a move, a player faces the way it went. That facing picks its next order of priority.",
            "이동한 뒤에는 방금 움직인 방향을 바라봅니다. 다음 턴의 우선순위는 그 방향으로 정해집니다.",
        ),
        mistake(
            "no-initial-mark",
            Rules { set_up: set_up_unmarked, ..right },
            "Before the first turn, every player already has a mark with K turns left on its cell.",
            "첫 턴을 시작하기 전에 모든 플레이어가 자기 칸에 K턴짜리 표시를 남겨야 합니다.",
        ),
        mistake(
            "ages-before-moving",
            Rules { turn: age_move_settle, ..right },
            "Players choose first, and marks age afterwards. A mark with one turn left still blocks the way.",
            "이동이 먼저이고 표시 감소는 그다음입니다. 1턴 남은 표시도 아직 길을 막습니다.",
        ),
        mistake(
            "ages-after-marking",
            Rules { turn: move_settle_age, ..right },
            "Age the old marks before the survivors make new ones. A new mark ends its turn with all K turns left.",
            "기존 표시를 먼저 줄이고 나서 새 표시를 남기세요. 새 표시는 그 턴이 끝났을 때 K턴이 그대로 남아 있어야 합니다.",
        ),
        mistake(
            "mark-lasts-too-long",
            Rules { set_up: |game| model::set_up(&Game { mark_turns: game.mark_turns + 1, ..game.clone() }), ..right },
            "A mark is seen by the next K moves and is then gone. Yours stays for one more.",
            "표시는 이후 K번의 이동에만 영향을 주고 사라집니다. 지금은 한 턴 더 남아 있습니다.",
        ),
        mistake(
            "one-pass-choice",
            Rules { choose: first_free_or_own, ..right },
            "Look for a free cell in all four directions first. A player's own marks count only when there is none.",
            "네 방향 모두에서 빈칸을 먼저 찾으세요. 빈칸이 하나도 없을 때만 자기 표시가 있는 칸으로 갑니다.",
        ),
        mistake(
            "own-last-candidate",
            Rules { choose: free_or_last_own, ..right },
            "Among a player's own marks, the first in priority order wins. Do not let a later one overwrite it.",
            "자기 표시가 있는 칸이 여럿이면 우선순위가 가장 높은 칸으로 갑니다. 나중에 찾은 칸으로 덮어쓰지 마세요.",
        ),
        mistake(
            "own-only-previous",
            Rules { choose: free_or_back, ..right },
            "With no free neighbour, the priority order chooses among all the player's own marks. That is not always the cell it came from.",
            "빈칸이 없으면 자기 표시가 있는 칸 중에서 우선순위대로 고릅니다. 직전에 있던 칸이 아닐 수도 있습니다.",
        ),
        mistake(
            "own-not-refreshed",
            Rules { meet: mark_only_if_unmarked, ..right },
            "A player that steps onto its own mark sets it back to K turns.",
            "자기 표시가 있는 칸으로 돌아가도 그 표시의 남은 턴을 K로 되돌려야 합니다.",
        )
        .or(by(Rules { turn: mark_only_cells_that_were_free, ..right })),
        mistake(
            "loser-owns-cell",
            Rules { meet: largest_marks, ..right },
            "Where players meet, the new mark belongs to the one that stays. Remove the others before marking.",
            "여럿이 만난 칸의 표시는 살아남은 플레이어의 것입니다. 탈락을 먼저 처리하고 표시를 남기세요.",
        ),
        mistake(
            "dead-marks-erased",
            Rules { meet: erase_losers_marks, ..right },
            "A removed player's marks stay on the board until they run out.",
            "탈락한 플레이어의 표시도 남은 턴이 0이 될 때까지 그대로 남습니다.",
        ),
        mistake(
            "mark-while-moving",
            Rules { turn: mark_while_moving, ..right },
            "All players choose from the same board. If each marks as it steps, the others avoid that cell and nobody ever meets.",
            "모든 플레이어는 같은 격자를 보고 동시에 움직입니다. 움직이자마자 표시를 남기면 다른 플레이어가 그 칸을 피하므로 아무도 만나지 못합니다.",
        )
        .clue_only(),
        mistake(
            "larger-wins",
            Rules { meet: |table, crowd| model::meet(table, &crowd[crowd.len() - 1..]), ..right },
            "The smallest number stays. If the largest does, player 1 can never win.",
            "번호가 가장 작은 플레이어가 남습니다. 큰 번호를 남기면 1번은 절대 이길 수 없습니다.",
        )
        .clue_only(),
    ]);
    mistakes
}

fn set_up_unmarked(game: &Game) -> Table {
    let mut table = model::set_up(game);
    table.marks.cells_mut().fill(None);
    table
}

fn age_move_settle(rules: &Rules, table: &mut Table, trace: &mut Trace) {
    age_marks(table, trace);
    rules.move_all(table, trace);
    rules.settle(table, trace);
}

fn move_settle_age(rules: &Rules, table: &mut Table, trace: &mut Trace) {
    rules.move_all(table, trace);
    rules.settle(table, trace);
    age_marks(table, trace);
}

/// Unlike [`mark_only_if_unmarked`], this leaves a cell bare when its mark runs out underfoot.
fn mark_only_cells_that_were_free(rules: &Rules, table: &mut Table, trace: &mut Trace) {
    rules.move_all(table, trace);
    let was_marked = table.marks.map(Option::is_some);
    age_marks(table, trace);
    let aged = table.marks.clone();
    rules.settle(table, trace);
    for walker in table.walkers.iter().filter(|walker| was_marked[walker.pos]) {
        table.marks[walker.pos] = aged[walker.pos];
    }
}

fn mark_while_moving(rules: &Rules, table: &mut Table, trace: &mut Trace) {
    for index in 0..table.walkers.len() {
        let mut walker = table.walkers[index];
        let choice = model::choose(table, &walker);
        crate::frames::choice(trace, table, &walker, choice);
        if let Some(direction) = choice {
            model::step(&mut walker, direction);
        }
        table.mark(&walker);
        table.walkers[index] = walker;
    }
    crate::frames::moved(trace, table);
    age_marks(table, trace);
    rules.settle(table, trace);
}

fn first_free_or_own(table: &Table, walker: &Walker) -> Option<Direction> {
    walker
        .order()
        .into_iter()
        .find(|&way| matches!(table.look(walker, way), Sight::Free | Sight::Own))
}

fn free_or_last_own(table: &Table, walker: &Walker) -> Option<Direction> {
    table.ways(walker, Sight::Free).next().or_else(|| table.ways(walker, Sight::Own).last())
}

/// Every first move is to a free cell, so there is always a cell to go back to.
fn free_or_back(table: &Table, walker: &Walker) -> Option<Direction> {
    table.ways(walker, Sight::Free).next().or(Some(walker.facing.opposite()))
}

fn step_without_turning(walker: &mut Walker, direction: Direction) {
    let facing = walker.facing;
    model::step(walker, direction);
    walker.facing = facing;
}

fn all_but_largest(
    table: &mut Table,
    crowd: &[Walker],
    owner: fn(&[Walker]) -> Option<&Walker>,
) -> Vec<Walker> {
    let staying = &crowd[..(crowd.len() - 1).max(1)];
    table.mark(owner(staying).expect("somebody stays"));
    staying.to_vec()
}

fn mark_only_if_unmarked(table: &mut Table, crowd: &[Walker]) -> Vec<Walker> {
    match table.marks[crowd[0].pos] {
        Some(_) => vec![crowd[0]],
        None => model::meet(table, crowd),
    }
}

fn largest_marks(table: &mut Table, crowd: &[Walker]) -> Vec<Walker> {
    table.mark(&crowd[crowd.len() - 1]);
    vec![crowd[0]]
}

fn erase_losers_marks(table: &mut Table, crowd: &[Walker]) -> Vec<Walker> {
    for loser in &crowd[1..] {
        for cell in table.marks.cells_mut() {
            cell.take_if(|mark| mark.owner == loser.number);
        }
    }
    model::meet(table, crowd)
}
