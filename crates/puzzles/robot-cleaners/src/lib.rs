//! AI Robot Cleaners: each goes to the nearest dust and cleans, while the rest grows and spreads.

mod events;
mod floor;
mod frames;
mod generate;
mod input;
mod mistakes;
mod model;

use std::time::Duration;

use turnwise_core::prelude::*;

use input::{ROBOTS, Room, TURNS};
use model::Totals;

/// This puzzle has less time than most of Codetree's.
const LIMITS: Limits = {
    let mut limits = Limits::CODETREE;
    limits.time = Duration::from_millis(500);
    limits.memory_mb = 64;
    limits.python = Some((Duration::from_millis(1500), 288));
    limits
};

struct RobotCleaners;

turnwise_core::register!(RobotCleaners);

impl Puzzle for RobotCleaners {
    type Input = Room;
    type Answer = Totals;

    const INFO: Info = Info::new("robot-cleaners", Text::new("AI Robot Cleaners", "AI 로봇청소기"))
        .aliases(&["ai-robot"])
        .origin("Codetree")
        .exam(2025, Half::Second, Session::Afternoon)
        .limits(LIMITS);
    const BOARD_FORMAT: Option<Text> = Some(text!("board-format"));

    fn parse(scanner: &mut Scanner) -> Result<Room, InputError> {
        Room::parse(scanner)
    }

    fn solve(room: &Room) -> Totals {
        model::RIGHT.play(room, &mut Trace::silent())
    }

    fn write(room: &Room) -> Option<String> {
        Some(room.write())
    }

    fn model(room: &Room, trace: &mut Trace) -> Option<Totals> {
        Some(model::RIGHT.play(room, trace))
    }

    fn profiles() -> Vec<Profile<Room>> {
        generate::profiles()
    }

    fn smaller(room: &Room) -> impl Iterator<Item = Room> {
        room.smaller()
    }

    fn mistakes() -> Vec<Mistake<Room, Totals>> {
        mistakes::all()
    }

    fn unsettled(room: &Room) -> Option<Text> {
        let starts_clean = room.dust.cells().iter().all(|&amount| amount <= 0);
        (starts_clean || model::turns_with_work(room) < room.turns)
            .then_some(text!("unsettled-clean-early"))
    }

    fn meaning(totals: &Totals, line: usize, value: usize, lang: Lang) -> Option<String> {
        (line < totals.0.len() && value == 0).then(|| phrase!(lang, "means-total", turn = line + 1))
    }

    fn describe(room: &Room, lang: Lang) -> Option<String> {
        let amounts = [(ROBOTS, room.robots.len()), (TURNS, room.turns)];
        Some(described(lang, (room.side(), room.side()), amounts))
    }
}
