//! The known wrong rules. Each is the model with one step replaced.

use turnwise_core::Direction::{self, Down, Left, Right, Up};
use turnwise_core::{Mistake, Pos, Text, Trace};

use crate::FAILED;
use crate::input::City;
use crate::model::{self, Day, Fare, Leg, RIGHT, Rules, Survey};

/// The orders in which programs try the directions, the most usual first.
const SEARCH_ORDERS: [Order; 4] = [
    [Up, Left, Right, Down],
    [Up, Left, Down, Right],
    [Up, Down, Left, Right],
    [Up, Right, Down, Left],
];

type Order = [Direction; 4];
type Play = fn(&City, &mut Trace) -> i64;

pub(crate) fn all() -> Vec<Mistake<City, i64>> {
    let mistake = |name, play: Play, en, ko| Mistake::new(name, Text::new(en, ko), play);
    vec![
        mistake(
            "unreachable-destination-unchecked",
            |city, trace| Rules { route: &route_or_minus_one, ..RIGHT }.play(city, trace),
            "Walls can cut a destination off. Check for \"no route\" before you use the ride's length.",
            "벽 때문에 목적지에 못 갈 수도 있습니다. 거리를 쓰기 전에 \"길 없음\"인지부터 확인하세요.",
        )
        .or(|city, trace| Rules { route: &route_or_minus_one, at_pickup: |_| Ok(()), ..RIGHT }.play(city, trace))
        .or(|city, trace| Rules { route: &route_or_minus_one, at_pickup: needs_fuel_left, ..RIGHT }.play(city, trace)),
        mistake(
            "unreachable-passenger-unchecked",
            |city, trace| Rules { choose: &unreachable_is_nearest, ..RIGHT }.play(city, trace),
            "A passenger behind walls has no distance. A -1 for \"no route\" must not count as the nearest.",
            "벽에 막힌 승객에게는 거리가 없습니다. \"길 없음\"을 뜻하는 -1이 가장 가까운 거리로 뽑히면 안 됩니다.",
        ),
        mistake(
            "stranded-passengers-ignored",
            |city, trace| Rules { stranded: |day| day.fuel, ..RIGHT }.play(city, trace),
            "Everyone must be served. If someone who waits cannot be reached, print -1.",
            "승객을 모두 데려다줘야 합니다. 갈 수 없는 승객이 남았다면 -1을 출력하세요.",
        ),
        mistake(
            "empty-tank-on-arrival-fails",
            |city, trace| Rules { at_destination: needs_fuel_left, ..RIGHT }.play(city, trace),
            "Arriving at the destination with exactly 0 fuel succeeds.",
            "목적지에 도착하는 순간 연료가 정확히 0이면 성공입니다.",
        ),
        mistake(
            "empty-tank-at-pickup-prints-zero",
            |city, trace| Rules { at_pickup: |fuel| if fuel == 0 { Err(0) } else { model::fuel_has_lasted(fuel) }, ..RIGHT }.play(city, trace),
            "With 0 fuel at a pickup the ride cannot be made, so the answer is -1 and not 0.",
            "승객을 태운 순간 연료가 0이면 운행할 수 없으므로 답은 0이 아니라 -1입니다.",
        ),
        in_search_orders("search-quits-at-first-dry-cell", &SEARCH_ORDERS,
            |order, city, trace| Rules { route: &|day, fare| quit_at_first_dry_cell(order, day, fare), ..RIGHT }.play(city, trace),
            "One cell reached with 0 fuel does not end the search: the destination may be equally far. Find the distance first, then compare it with the fuel.",
            "연료가 0이 되는 칸을 하나 만났다고 탐색을 끝내면 안 됩니다. 목적지가 같은 거리에 있을 수 있으니, 거리를 먼저 구한 뒤 연료와 비교하세요.",
        ),
        in_search_orders("tie-by-search-order", &SEARCH_ORDERS,
            |order, city, trace| Rules { choose: &|day| choose_among_nearest(order, day, |met| met.first()), ..RIGHT }.play(city, trace),
            "No order of directions makes a search meet cells by row and column. Collect everyone at the least distance, and compare them.",
            "방향 순서를 어떻게 정해도 탐색이 행, 열 순으로 칸을 만나지는 않습니다. 가장 가까운 승객을 모두 모은 뒤 비교하세요.",
        ),
        mistake(
            "tie-by-input-order",
            |city, trace| Rules { choose: &|day| choose_among_nearest(Direction::ALL, day, |met| met.iter().min_by_key(|fare| fare.number)), ..RIGHT }.play(city, trace),
            "Among equally near passengers, the smallest row wins, then the smallest column. The input's order plays no part.",
            "거리가 같으면 행이 작은 승객, 그다음 열이 작은 승객을 고릅니다. 입력 순서는 상관없습니다.",
        ),
        in_search_orders("tie-ignores-column",
// A clockwise search meets the left one last, and so is nearly always right.
&SEARCH_ORDERS[..3],
            |order, city, trace| Rules { choose: &|day| choose_among_nearest(order, day, |met| met.iter().rev().min_by_key(|fare| fare.start.row)), ..RIGHT }.play(city, trace),
            "When distance and row are both equal, the smaller column wins.",
            "거리와 행이 모두 같으면 열이 작은 승객을 고릅니다.",
        ),
        mistake(
            "passenger-underfoot-missed",
            |city, trace| Rules { choose: &|day| choose_among(day, |fare| fare.start != day.taxi), ..RIGHT }.play(city, trace),
            "Someone may be waiting on the taxi's own cell, at distance 0. Look there before the first step.",
            "택시가 선 칸에 승객이 있을 수 있습니다(거리 0). 움직이기 전에 그 칸부터 확인하세요.",
        ),
        mistake(
            "passenger-underfoot-not-removed",
            |city, trace| Rules { pick_up: remove_unless_underfoot, ..RIGHT }.play(city, trace),
            "A passenger picked up at distance 0 must be taken off the map too.",
            "거리 0에서 태운 승객도 지도에서 지워야 합니다.",
        ),
        mistake(
            "start-and-destination-overwrite",
|city, trace| one_grid_for_both(city, model::route, trace),
            "One passenger's destination may be another's start. Do not keep both in one grid.",
            "어떤 승객의 목적지가 다른 승객의 출발지일 수 있습니다. 둘을 한 격자에 같이 저장하지 마세요.",
        ).or(|city, trace| one_grid_for_both(city, route_if_last_bound_there, trace)),
        mistake(
            "shared-destination-overwritten",
            |city, trace| Rules { route: &route_if_last_bound_there, ..RIGHT }.play(city, trace),
            "Several passengers may have the same destination. Store it with the passenger, not in a grid.",
            "여러 승객의 목적지가 같을 수 있습니다. 목적지는 격자가 아니라 승객별로 저장하세요.",
        ),
        mistake(
            "passengers-block-the-ride",
            |city, trace| Rules { route: &|day, fare| route_round_passengers(day, fare, true), ..RIGHT }.play(city, trace),
            "Only walls block the way. The taxi drives through cells where passengers wait.",
            "길을 막는 것은 벽뿐입니다. 승객이 기다리는 칸도 지나갈 수 있습니다.",
        )
        .or(|city, trace| Rules { route: &|day, fare| route_round_passengers(day, fare, false), ..RIGHT }.play(city, trace)),
        mistake(
            "ride-ignores-walls",
            |city, trace| Rules { route: &straight_through_walls, ..RIGHT }.play(city, trace),
            "The ride goes round walls too. Its length needs a search, not the difference in rows and columns.",
            "승객을 태우고 갈 때도 벽을 돌아가야 합니다. 행과 열의 차이가 아니라 탐색으로 거리를 구하세요.",
        ),
    ]
}

fn in_search_orders(
    name: &'static str,
    orders: &[Order],
    play: fn(Order, &City, &mut Trace) -> i64,
    en: &'static str,
    ko: &'static str,
) -> Mistake<City, i64> {
    let by = |&order: &Order| move |city: &City, trace: &mut Trace| play(order, city, trace);
    orders[1..]
        .iter()
        .map(by)
        .fold(Mistake::new(name, Text::new(en, ko), by(&orders[0])), Mistake::or)
}

fn no_route() -> Leg {
    Leg { length: -1, path: Vec::new() }
}

fn needs_fuel_left(fuel: i64) -> Result<(), i64> {
    if fuel <= 0 { Err(FAILED) } else { Ok(()) }
}

fn remove_unless_underfoot(day: &mut Day, fare: Fare, approach: &Leg) {
    if approach.length > 0 {
        model::pick_up(day, fare, approach);
    }
}

fn choose_among(day: &Day, is_seen: impl Fn(&Fare) -> bool) -> Option<(Fare, Leg)> {
    model::choose(&Day { waiting: day.waiting.iter().copied().filter(is_seen).collect(), ..*day })
}

/// `pick` is given the nearest passengers, in the order in which the search meets them.
fn choose_among_nearest(
    order: Order,
    day: &Day,
    pick: fn(&[Fare]) -> Option<&Fare>,
) -> Option<(Fare, Leg)> {
    let survey = Survey::new(&day.city.walls, day.taxi, order);
    let mut nearest = day.as_near_as(model::choose(day)?.0);
    nearest.sort_by_key(|fare| survey.order.iter().position(|&cell| cell == fare.start));
    survey.approach(*pick(&nearest)?)
}

fn unreachable_is_nearest(day: &Day) -> Option<(Fare, Leg)> {
    let distances = Survey::new(&day.city.walls, day.taxi, Direction::ALL).distances;
    let walled_off = day.waiting.iter().filter(|fare| distances[fare.start].is_none());
    walled_off
        .min_by_key(|fare| fare.start)
        .map(|&fare| (fare, no_route()))
        .or_else(|| model::choose(day))
}

fn route_or_minus_one(day: &Day, fare: Fare) -> Option<Leg> {
    model::route(day, fare).or(Some(no_route()))
}

fn quit_at_first_dry_cell(order: Order, day: &Day, fare: Fare) -> Option<Leg> {
    let survey = Survey::new(&day.city.walls, fare.start, order);
    let ends_search =
        |&&cell: &&Pos| cell == fare.destination || survey.distances[cell] == Some(day.fuel);
    survey
        .order
        .iter()
        .find(ends_search)
        .filter(|&&cell| cell == fare.destination)
        .and_then(|&cell| survey.leg_to(cell))
}

fn route_if_last_bound_there(day: &Day, fare: Fare) -> Option<Leg> {
    let is_erased = day.city.passengers[fare.number..]
        .iter()
        .any(|later| later.destination == fare.destination);
    model::route(day, fare).filter(|_| !is_erased)
}

fn one_grid_for_both(city: &City, route: fn(&Day, Fare) -> Option<Leg>, trace: &mut Trace) -> i64 {
    let later = |fare: &Fare| city.passengers[fare.number..].iter();
    let choose = |day: &Day| {
        choose_among(day, |fare| later(fare).all(|later| later.destination != fare.start))
    };
    let route = |day: &Day, fare: Fare| {
        route(day, fare).filter(|_| later(&fare).all(|later| later.start != fare.destination))
    };
    Rules { choose: &choose, route: &route, ..RIGHT }.play(city, trace)
}

fn route_round_passengers(day: &Day, fare: Fare, may_end_on_one: bool) -> Option<Leg> {
    let mut walls = day.city.walls.clone();
    day.waiting.iter().for_each(|other| {
        walls[other.start] = !(may_end_on_one && other.start == fare.destination)
    });
    Survey::new(&walls, fare.start, Direction::ALL).leg_to(fare.destination)
}

fn straight_through_walls(day: &Day, fare: Fare) -> Option<Leg> {
    Survey::new(&day.city.walls.map(|_| false), fare.start, Direction::ALL).leg_to(fare.destination)
}
