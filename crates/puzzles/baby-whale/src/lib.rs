//! The Baby Whale's First Voyage: it visits every sea cell, going to the nearest new one when stuck.

mod answer;
mod events;
mod frames;
mod generate;
mod input;
mod mistakes;
mod model;

use turnwise_core::prelude::*;

use answer::Log;
use input::Sea;

struct BabyWhale;

turnwise_core::register!(BabyWhale);

impl Puzzle for BabyWhale {
    type Input = Sea;
    type Answer = Log;

    const INFO: Info =
        Info::new("baby-whale", Text::new("The Baby Whale's First Voyage", "아기 고래의 첫 항해"))
            .aliases(&["baby-whale-first-voyage"])
            .origin("Codetree")
            .exam(2026, Half::First, Session::Afternoon)
            .limits(Limits::CODETREE);
    const BOARD_FORMAT: Option<Text> = Some(text!("board-format"));

    fn parse(scanner: &mut Scanner) -> Result<Sea, InputError> {
        Sea::parse(scanner)
    }

    fn solve(sea: &Sea) -> Log {
        model::RIGHT.play(sea, &mut Trace::silent())
    }

    fn write(sea: &Sea) -> Option<String> {
        Some(sea.write())
    }

    fn model(sea: &Sea, trace: &mut Trace) -> Option<Log> {
        Some(model::RIGHT.play(sea, trace))
    }

    fn profiles() -> Vec<Profile<Sea>> {
        generate::profiles()
    }

    fn smaller(sea: &Sea) -> impl Iterator<Item = Sea> {
        sea.smaller()
    }

    fn mistakes() -> Vec<Mistake<Sea, Log>> {
        mistakes::all()
    }

    fn unsettled(sea: &Sea) -> Option<Text> {
        (sea.open_cells() == 1).then_some(text!("unsettled-one-cell"))
    }

    fn meaning(log: &Log, line: usize, value: usize, lang: Lang) -> Option<String> {
        log.meaning(line, value, lang)
    }

    fn describe(sea: &Sea, lang: Lang) -> Option<String> {
        Some(described(lang, (sea.side(), sea.side()), []))
    }
}
