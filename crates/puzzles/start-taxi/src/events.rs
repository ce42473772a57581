//! What clues may say about a day.

use turnwise_core::Trace;

use crate::input::{City, MAX_SIDE};
use crate::model::{Day, Fare, Leg};

pub(crate) fn stranded(trace: &mut Trace) {
    trace.events_among([(
        true,
        "a passenger who cannot be reached",
        "갈 수 없는 곳에 승객이 있음",
    )]);
}

pub(crate) fn choice(trace: &mut Trace, day: &Day, fare: Fare, approach: &Leg) {
    let nearest = day.as_near_as(fare);
    let in_same_row = nearest.iter().filter(|other| other.start.row == fare.start.row).count();
    trace.events_among([
        (nearest.len() > 1, "several passengers equally near", "거리가 같은 승객이 여럿임"),
        (
            in_same_row > 1,
            "equally near passengers in one row",
            "거리와 행이 모두 같은 승객이 여럿임",
        ),
        (approach.length == 0, "a passenger on the taxi's own cell", "택시가 선 칸에 승객이 있음"),
        (
            approach.length >= 100,
            "a drive of 100 steps or more to a passenger",
            "승객까지의 거리가 100 이상임",
        ),
        (
            day.fuel == approach.length,
            "an empty tank at a pickup",
            "승객을 태우는 순간 연료가 0이 됨",
        ),
        (
            day.fuel < approach.length,
            "fuel running out on the way to a passenger",
            "승객에게 가는 도중 연료가 떨어짐",
        ),
    ]);
}

pub(crate) fn ride(trace: &mut Trace, day: &Day, fare: Fare, ride: Option<&Leg>) {
    let Some(Leg { length, path }) = ride else {
        return trace.events_among([(
            true,
            "a destination that cannot be reached",
            "목적지까지 갈 수 없음",
        )]);
    };
    let is_waited_on = |cell| day.waiting.iter().any(|other| other.start == cell);
    trace.events_among([
        (day.fuel == *length, "an empty tank on arrival", "도착하는 순간 연료가 0이 됨"),
        (
            day.fuel < *length,
            "fuel running out during a ride",
            "승객을 태우고 가는 도중 연료가 떨어짐",
        ),
        (
            *length > fare.start.distance(fare.destination) as i64,
            "a ride that goes round a wall",
            "벽을 돌아가는 운행이 있음",
        ),
        (*length > 127, "a ride of more than 127 steps", "127칸보다 긴 운행이 있음"),
        (
            path.iter().any(|&cell| is_waited_on(cell)),
            "a ride over a waiting passenger",
            "기다리는 승객이 있는 칸을 지나감",
        ),
    ]);
}

pub(crate) fn day(trace: &mut Trace, city: &City, fuel_left: Option<i64>) {
    let mut arrivals = city.walls.map(|_| 0);
    city.passengers.iter().for_each(|passenger| arrivals[passenger.destination] += 1);
    let count = city.passengers.len();
    trace.events_among([
        (fuel_left.is_some(), "a day that succeeds", "모든 승객을 데려다줌"),
        (fuel_left.is_none(), "a day that fails", "운행에 실패함"),
        (count > 1, "more than one passenger", "승객이 두 명 이상임"),
        (count > 127, "more than 127 passengers", "승객이 127명보다 많음"),
        (count > 255, "more than 255 passengers", "승객이 255명보다 많음"),
        (count == MAX_SIDE * MAX_SIDE, "the most passengers, 400", "승객 수가 최대인 400명임"),
        (city.side() == MAX_SIDE, "the largest map, 20×20", "지도가 최대 크기인 20×20임"),
        (
            city.fuel.max(fuel_left.unwrap_or(0)) > 32_767,
            "fuel above 32,767",
            "연료가 32,767보다 많음",
        ),
        (
            fuel_left > Some(crate::input::MAX_FUEL),
            "an answer above 500,000",
            "답이 500,000보다 큼",
        ),
        (
            arrivals.cells().iter().any(|&count| count > 1),
            "passengers with the same destination",
            "목적지가 같은 승객이 있음",
        ),
        (
            city.passengers.iter().any(|who| arrivals[who.start] > 0),
            "a destination on another passenger's start",
            "목적지가 다른 승객의 출발지와 겹침",
        ),
    ]);
}
