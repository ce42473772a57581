//! The game in pictures and captions.

use turnwise_core::frame::{Board, Cell, Colour, Kind, Scene, Shape};
use turnwise_core::{Direction, Grid, Lang, Pos, Text, Trace, counted, listed, tr};

use crate::model::{Sight, Table, Walker};

const PLAYER: &Kind = &Kind::new(
    "",
    Shape::Disc,
    Colour::Blue,
    Text::new("player and facing", "플레이어와 바라보는 방향"),
);
const MARK: &Kind = &Kind::new(
    "",
    Shape::Tint,
    Colour::Grey,
    Text::new("mark: owner and turns left", "표시: 주인과 남은 턴"),
);
const CROWD: &Kind = &Kind::new(
    "×",
    Shape::Ring,
    Colour::Red,
    Text::new("number of players that share a cell", "한 칸에 모인 플레이어 수"),
);

pub(crate) fn start(trace: &mut Trace, table: &Table) {
    trace.say(|lang| {
        let (k, turns) = (table.mark_turns, counted(table.mark_turns, "turn"));
        tr!(lang, "a mark lasts {turns}", "표시는 {k}턴 동안 남습니다")
    });
    trace.frame(Text::new("start", "시작"), || scene(table, []));
    board(trace, table);
}

pub(crate) fn choice(trace: &mut Trace, table: &Table, walker: &Walker, choice: Option<Direction>) {
    trace.say(|lang| {
        let number = walker.number;
        let why = match choice {
            Some(direction) => reason(lang, table, walker, direction),
            None => tr!(lang, "it has no move", "갈 곳이 없습니다"),
        };
        tr!(lang, "player {number}: {why}", "{number}번: {why}")
    });
}

fn reason(lang: Lang, table: &Table, walker: &Walker, chosen: Direction) -> String {
    let way = chosen.name().get(lang);
    if table.look(walker, chosen) != Sight::Free {
        return match table.ways(walker, Sight::Free).next() {
            None => tr!(
                lang,
                "no neighbour is free, so it goes {way}, onto its own mark",
                "빈칸이 없어 자기 표시가 있는 {way}으로 갑니다"
            ),
            Some(_) => {
                tr!(lang, "it goes {way}, onto its own mark", "자기 표시가 있는 {way}으로 갑니다")
            }
        };
    }
    let passed_over = walker.order().into_iter().take_while(|&direction| direction != chosen);
    let (outside, marked): (Vec<_>, Vec<_>) =
        passed_over.partition(|&direction| table.look(walker, direction) == Sight::Edge);
    let clause = |directions: &[Direction], state: Text| {
        let verb = if directions.len() == 1 { "is" } else { "are" };
        let (names, state) =
            (listed(lang, directions.iter().map(|d| d.name().get(lang))), state.get(lang));
        (!directions.is_empty()).then(|| tr!(lang, "{names} {verb} {state}", "{names}은 {state}"))
    };
    let marked_state =
        Text::new("marked", if outside.is_empty() { "표시가 있어서" } else { "표시가 있고" });
    let clauses = [
        clause(&marked, marked_state),
        clause(&outside, Text::new("off the board", "격자 밖이라서")),
    ];
    match clauses.into_iter().flatten().collect::<Vec<_>>().join(", ") {
        why if why.is_empty() => {
            tr!(
                lang,
                "its first choice is free, so it goes {way}",
                "1순위인 {way}이 비어 있어 그쪽으로 갑니다"
            )
        }
        why => tr!(lang, "{why}, so it goes {way}", "{why} {way}으로 갑니다"),
    }
}

pub(crate) fn moved(trace: &mut Trace, table: &Table) {
    trace.frame(Text::new("players move", "이동"), || scene(table, []));
}

pub(crate) fn aged(trace: &mut Trace, table: &Table, vanished: usize) {
    trace.say(|lang| match vanished {
        0 => tr!(lang, "every mark loses a turn", "모든 표시의 남은 턴이 1 줄어듭니다"),
        _ => tr!(
            lang,
            "every mark loses a turn, and {vanished} of them ran out",
            "모든 표시의 남은 턴이 1 줄고, 0이 된 표시 {vanished}개가 사라집니다"
        ),
    });
    trace.frame(Text::new("marks age", "표시 감소"), || scene(table, []));
}

pub(crate) fn meeting(trace: &mut Trace, crowd: &[Walker], staying: &[Walker]) {
    if crowd.len() > 1 {
        trace.say(|lang| {
            let numbers =
                |walkers: &[Walker]| listed(lang, walkers.iter().map(|walker| walker.number));
            let (pos, met, left) = (crowd[0].pos, numbers(crowd), numbers(staying));
            tr!(
                lang,
                "players {met} meet at {pos}, leaving only {left}",
                "{met}번이 {pos}에서 만나 {left}번만 남습니다"
            )
        });
    }
}

pub(crate) fn settled(trace: &mut Trace, table: &Table, arrivals: &[Walker]) {
    trace.say_otherwise(Text::new(
        "nobody meets; each player marks its cell",
        "아무도 만나지 않고, 각자 자기 칸에 표시를 남깁니다",
    ));
    let meetings = arrivals.windows(2).filter(|pair| pair[0].pos == pair[1].pos);
    trace.frame(Text::new("meet and mark", "충돌과 표시"), || {
        scene(table, meetings.map(|pair| pair[0].pos))
    });
}

pub(crate) fn end(trace: &mut Trace, table: &Table, winning_turn: Option<usize>, last_turn: usize) {
    trace.say(|lang| match winning_turn {
        Some(turn) => {
            tr!(lang, "player 1 is alone after turn {turn}", "{turn}턴 만에 1번만 남았습니다")
        }
        None => tr!(
            lang,
            "player 1 has not won after turn {last_turn}",
            "{last_turn}턴이 지나도 1번이 이기지 못했습니다"
        ),
    });
    trace.frame(Text::new("end", "끝"), || scene(table, []));
}

pub(crate) fn board(trace: &mut Trace, table: &Table) {
    trace.board(|| {
        let mut board = Grid::new(table.marks.rows(), table.marks.cols(), 0);
        for walker in &table.walkers {
            board[walker.pos] = walker.number as i32;
        }
        board
    });
}

fn scene(table: &Table, highlighted: impl IntoIterator<Item = Pos>) -> Scene {
    let mut cells = table.marks.map(|mark| {
        Cell::new(
            mark.map(|mark| MARK.token().label(mark.owner).note(mark.turns_left).team(mark.owner)),
            None,
        )
    });
    let mut standing = cells.map(|_| 0);
    for walker in &table.walkers {
        standing[walker.pos] += 1;
        cells[walker.pos].piece = Some(match standing[walker.pos] {
            1 => PLAYER.token().label(walker.number).facing(walker.facing).team(walker.number),
            several => CROWD.token().label(several),
        });
    }
    for pos in highlighted {
        cells[pos].highlighted = true;
    }
    Scene::new([Board::new(cells)])
        .gauge(Text::new("players", "남은 플레이어"), table.walkers.len() as i64)
}
