//! The day in pictures and captions. A turn is one passenger.

use turnwise_core::frame::{Board, Cell, Colour, Kind, Scene, Shape};
use turnwise_core::{Pos, Text, Trace, listed, tr};

use crate::model::{Day, Fare, Leg};

const WALL: &Kind = &Kind::new("#", Shape::Block, Colour::Grey, Text::new("wall", "벽"));
const TAXI: &Kind = &Kind::new("T", Shape::Disc, Colour::Yellow, Text::new("taxi", "택시"));
const PASSENGER: &Kind =
    &Kind::new("P", Shape::Disc, Colour::Blue, Text::new("waiting passenger", "기다리는 승객"));
const DESTINATION: &Kind = &Kind::new(
    "D",
    Shape::Ring,
    Colour::Blue,
    Text::new("destination of that passenger", "그 번호 승객의 목적지"),
);
const ROUTE: &Kind = &Kind::new(
    "",
    Shape::Tint,
    Colour::Yellow,
    Text::new("route: steps so far", "경로: 그때까지 간 칸 수"),
);

/// With more passengers than this waiting, their destinations would crowd the map.
const MOST_DESTINATIONS: usize = 8;

pub(crate) fn start(trace: &mut Trace, day: &Day) {
    let (taxi, fuel) = (day.taxi, day.fuel);
    trace.say(|lang| {
        tr!(
            lang,
            "the taxi starts on {taxi} with fuel {fuel}",
            "택시가 {taxi}에서 출발합니다 (연료 {fuel})"
        )
    });
    trace.frame(Text::new("start", "시작"), || scene(day, None, &[]));
    board(trace, day);
}

pub(crate) fn stranded(trace: &mut Trace, day: &Day) {
    trace.say_otherwise(Text::new(
        "the taxi finds no way to anyone who waits",
        "기다리는 승객 누구에게도 갈 길을 찾지 못했습니다",
    ));
    trace.frame(Text::new("stranded", "고립"), || scene(day, None, &[]));
}

pub(crate) fn choice(trace: &mut Trace, day: &Day, fare: Fare, approach: &Leg) {
    trace.say(|lang| {
        let (number, start, distance, nearest) = (fare.number, fare.start, approach.length, day.as_near_as(fare));
        if nearest.len() == 1 {
            return tr!(lang, "passenger {number} at {start} is nearest, {distance} away", "{start}의 {number}번 승객이 가장 가깝습니다 (거리 {distance})");
        }
        let all = listed(lang, nearest.iter().take(6).map(|other| other.number)) + if nearest.len() > 6 { " …" } else { "" };
        let is_first = nearest.iter().all(|other| fare.start <= other.start);
        let why = if is_first { Text::new(", first by row and then column", "행, 열 순으로 가장 앞선 ").get(lang) } else { "" };
        tr!(
            lang,
            "passengers {all} are equally near, {distance} away; the taxi takes {number} at {start}{why}",
            "{all}번 승객의 거리가 모두 {distance}입니다. {why}{start}의 {number}번을 태웁니다"
        )
    });
}

pub(crate) fn picked_up(trace: &mut Trace, day: &Day, fare: Fare, approach: &Leg, goes_on: bool) {
    let (before, length, after) = (day.fuel + approach.length, approach.length, day.fuel);
    trace.say(|lang| match goes_on {
        true => {
            tr!(lang, "fuel: {before} − {length} = {after}", "연료: {before} − {length} = {after}")
        }
        false => tr!(
            lang,
            "fuel: {before} − {length} = {after}, and the day ends here",
            "연료: {before} − {length} = {after}, 여기서 운행이 끝납니다"
        ),
    });
    trace.frame(Text::new("pick up", "승차"), || scene(day, Some(fare), &approach.path));
}

pub(crate) fn no_route(trace: &mut Trace, day: &Day, fare: Fare) {
    let destination = fare.destination;
    trace.say(|lang| {
        tr!(
            lang,
            "the taxi finds no way to the destination, {destination}",
            "목적지 {destination}까지 갈 길을 찾지 못했습니다"
        )
    });
    trace.frame(Text::new("ride", "운행"), || scene(day, Some(fare), &[]));
}

pub(crate) fn arrived(trace: &mut Trace, day: &Day, fare: Fare, ride: &Leg, goes_on: bool) {
    let (number, destination, length, after) =
        (fare.number, fare.destination, ride.length, day.fuel);
    let (refill, before) = (2 * length, if goes_on { after - length } else { after + length });
    trace.say(|lang| {
        tr!(
            lang,
            "passenger {number} rides {length} to {destination}",
            "{number}번 승객을 {destination}까지 {length}칸 데려갑니다"
        )
    });
    trace.say(|lang| match goes_on {
        true => tr!(
            lang,
            "fuel: {before} − {length} + {refill} = {after}",
            "연료: {before} − {length} + {refill} = {after}"
        ),
        false => tr!(
            lang,
            "fuel: {before} − {length} = {after}, and the day ends here",
            "연료: {before} − {length} = {after}, 여기서 운행이 끝납니다"
        ),
    });
    trace.frame(Text::new("ride", "운행"), || scene(day, None, &ride.path));
    if goes_on {
        board(trace, day);
    }
}

fn board(trace: &mut Trace, day: &Day) {
    trace.board(|| {
        let mut board = day.city.walls.map(|_| 0);
        day.waiting.iter().for_each(|fare| board[fare.start] = -1);
        board[day.taxi] = day.fuel as i32;
        board
    });
}

fn scene(day: &Day, aboard: Option<Fare>, path: &[Pos]) -> Scene {
    let mut cells = day.city.walls.map(|&is_wall| Cell::new(is_wall.then(|| WALL.token()), None));
    for (steps, &pos) in path.iter().enumerate() {
        cells[pos].floor.get_or_insert(ROUTE.token().label(steps).along(path, steps));
    }
    let mut put = |pos: Pos, kind: &'static Kind, fare: &Fare| {
        cells[pos].piece = Some(kind.token().label(fare.number).team(fare.number))
    };
    let shown = if day.waiting.len() <= MOST_DESTINATIONS { &day.waiting[..] } else { &[] };
    shown.iter().for_each(|fare| put(fare.destination, DESTINATION, fare));
    day.waiting.iter().for_each(|fare| put(fare.start, PASSENGER, fare));
    aboard.iter().for_each(|fare| put(fare.destination, DESTINATION, fare));
    cells[day.taxi].piece = Some(TAXI.token());
    Scene::new([Board::new(cells)])
        .gauge(Text::new("fuel", "연료"), day.fuel)
        .gauge(Text::new("waiting", "남은 승객"), day.waiting.len() as i64)
}
