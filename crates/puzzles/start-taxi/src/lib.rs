//! Start Taxi: serve the nearest passenger again and again, without running out of fuel.

mod events;
mod frames;
mod generate;
mod input;
mod mistakes;
mod model;
mod shrink;
mod solve;

use std::time::Duration;

use turnwise_core::{
    Info, InputError, Lang, Limits, Mistake, Profile, Puzzle, Scanner, Text, Trace, counted, tr,
};

use input::City;

/// The answer after any failure.
const FAILED: i64 = -1;

struct StartTaxi;

turnwise_core::register!(StartTaxi);

impl Puzzle for StartTaxi {
    type Input = City;
    type Answer = i64;

    const INFO: Info = Info::new("start-taxi", Text::new("Start Taxi", "스타트 택시"))
        .aliases(&["19238"])
        .origin("Baekjoon 19238")
        .limits(Limits::new(Duration::from_secs(1), 512).without_extra_time());
    const BOARD_FORMAT: Option<Text> = Some(Text::new(
        "After each completed ride, N rows of N numbers: the fuel on the taxi's cell, -1 on any other cell where a passenger still waits, and 0 elsewhere.",
        "승객을 내려 줄 때마다 N개의 줄에 N개씩 출력합니다. 택시가 있는 칸에는 남은 연료, 그 밖에 승객이 기다리는 칸에는 -1, 나머지 칸에는 0을 씁니다.",
    ));

    fn parse(scanner: &mut Scanner) -> Result<City, InputError> {
        City::parse(scanner)
    }

    fn solve(city: &City) -> i64 {
        solve::fuel_left(city).unwrap_or(FAILED)
    }

    fn write(city: &City) -> Option<String> {
        Some(city.write())
    }

    fn model(city: &City, trace: &mut Trace) -> Option<i64> {
        Some(model::RIGHT.play(city, trace))
    }

    fn profiles() -> Vec<Profile<City>> {
        generate::profiles()
    }

    fn smaller(city: &City) -> impl Iterator<Item = City> {
        shrink::smaller(city)
    }

    fn mistakes() -> Vec<Mistake<City, i64>> {
        mistakes::all()
    }

    fn describe(city: &City, lang: Lang) -> Option<String> {
        let (side, count, fuel) = (city.side(), city.passengers.len(), city.fuel);
        let passengers = counted(count, "passenger");
        Some(tr!(
            lang,
            "{passengers} on a {side}×{side} map with fuel {fuel}",
            "{side}×{side} 지도, 승객 {count}명, 연료 {fuel}"
        ))
    }
}
