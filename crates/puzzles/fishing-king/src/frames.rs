//! The game in pictures and captions. Row 0 is the shore, where the angler walks.

use turnwise_core::frame::{Board, Cell, Colour, Kind, Scene, Shape};
use turnwise_core::{Grid, Pos, Text, Trace, listed, tr};

use crate::input::Shark;
use crate::model::{Swim, Trip};

const SHORE: &Kind = &Kind::new("~", Shape::Tint, Colour::Yellow, Text::new("shore", "땅"));
const ANGLER: &Kind = &Kind::new("@", Shape::Disc, Colour::Green, Text::new("angler", "낚시왕"));
const SHARK: &Kind = &Kind::new(
    "",
    Shape::Disc,
    Colour::Blue,
    Text::new("shark: size, direction and speed", "상어: 크기, 방향, 속력"),
);
const CROWD: &Kind = &Kind::new(
    "×",
    Shape::Ring,
    Colour::Red,
    Text::new("number of sharks that share a cell", "한 칸에 모인 상어 수"),
);

pub(crate) fn start(trace: &mut Trace, trip: &Trip) {
    trace.say_otherwise(Text::new(
        "the angler waits to the left of column 1",
        "낚시왕이 1열의 왼쪽에서 기다립니다",
    ));
    trace.frame(Text::new("start", "시작"), || scene(trip, []));
    board(trace, trip);
}

pub(crate) fn fished(trace: &mut Trace, trip: &Trip, caught: &[Shark]) {
    for shark in caught {
        let (size, pos) = (shark.size, shark.pos());
        trace.say(|lang| {
            tr!(
                lang,
                "the angler takes size {size} at {pos}",
                "낚시왕이 {pos}에서 크기 {size}인 상어를 잡습니다"
            )
        });
    }
    trace.say_otherwise(Text::new("there is no shark in this column", "이 열에는 상어가 없습니다"));
    trace.frame(Text::new("catch", "낚시"), || scene(trip, caught.iter().map(Shark::pos)));
}

pub(crate) fn swim(trace: &mut Trace, before: Shark, after: Shark) {
    trace.say(|lang| {
        let (size, speed, from, to) = (before.size, before.speed, before.pos(), after.pos());
        let (way, facing) = (before.direction.name().get(lang), after.direction.name().get(lang));
        if speed == 0 {
            tr!(lang, "size {size} has speed 0 and stays at {from}", "크기 {size}: 속력이 0이라 {from}에 그대로 있습니다")
        } else if way == facing && from.distance(to) == usize::from(speed) {
            tr!(lang, "size {size} swims {speed} {way}, from {from} to {to}", "크기 {size}: {from}에서 {way}으로 {speed}칸 가서 {to}에 도착합니다")
        } else {
            tr!(
                lang,
                "size {size} swims {speed} from {from}, turning at the wall, and ends at {to} facing {facing}",
                "크기 {size}: {from}에서 벽에 부딪혀 돌며 {speed}칸 가서, {to}에서 {facing}을 봅니다"
            )
        }
    });
}

pub(crate) fn swum(trace: &mut Trace, trip: &Trip) {
    trace.say_otherwise(Text::new("no shark is left", "남은 상어가 없습니다"));
    trace.frame(Text::new("swim", "이동"), || scene(trip, []));
}

pub(crate) fn meeting(trace: &mut Trace, crowd: &[Swim], winners: &[Shark]) {
    if crowd.len() > winners.len() {
        trace.say(|lang| {
            let sizes = crowd.iter().map(|swim| swim.shark.size);
            let eaten = listed(
                lang,
                sizes.filter(|&size| winners.iter().all(|winner| winner.size != size)),
            );
            let noun = if crowd.len() - winners.len() == 1 { "size" } else { "sizes" };
            let (winner, pos) = (winners[0].size, winners[0].pos());
            tr!(
                lang,
                "size {winner} eats {noun} {eaten} at {pos}",
                "{pos}에서 크기 {winner}인 상어가 크기 {eaten}인 상어를 잡아먹습니다"
            )
        });
    }
}

/// `swims` are in order of the cells that they end on.
pub(crate) fn eaten(trace: &mut Trace, trip: &Trip, swims: &[Swim]) {
    trace.say_otherwise(Text::new("no shark is eaten", "잡아먹히는 상어가 없습니다"));
    let meetings = swims.windows(2).filter(|pair| pair[0].shark.pos() == pair[1].shark.pos());
    trace.frame(Text::new("eat", "잡아먹기"), || {
        scene(trip, meetings.map(|pair| pair[0].shark.pos()))
    });
}

pub(crate) fn board(trace: &mut Trace, trip: &Trip) {
    trace.board(|| {
        let mut board = Grid::new(trip.pool.rows, trip.pool.cols, 0);
        for shark in &trip.pool.sharks {
            board[shark.pos()] = shark.size.into();
        }
        board
    });
}

fn scene(trip: &Trip, highlighted: impl IntoIterator<Item = Pos>) -> Scene {
    let below_shore = |pos: Pos| Pos::new(pos.row + 1, pos.col);
    let mut cells = Grid::from_fn(trip.pool.rows + 1, trip.pool.cols, |pos| match pos.row {
        0 => Cell::new(Some(SHORE.token()), (trip.angler == Some(pos.col)).then(|| ANGLER.token())),
        _ => Cell::default(),
    });
    let mut swimming = cells.map(|_| 0);
    for shark in &trip.pool.sharks {
        let pos = below_shore(shark.pos());
        swimming[pos] += 1;
        cells[pos].piece = Some(match swimming[pos] {
            1 => SHARK
                .token()
                .label(shark.size.into())
                .facing(shark.direction)
                .note(shark.speed.into()),
            several => CROWD.token().label(several),
        });
    }
    for pos in highlighted {
        cells[below_shore(pos)].highlighted = true;
    }
    Scene::new([Board::new(cells).numbered_from(0, 1)])
        .gauge(Text::new("total", "잡은 크기의 합"), trip.total.into())
        .gauge(Text::new("sharks", "남은 상어"), trip.pool.sharks.len() as i64)
}
