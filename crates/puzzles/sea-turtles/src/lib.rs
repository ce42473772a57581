//! The Little Sea Turtles' Big Adventure: they swim for a haven while volcanoes set each other off.

mod answer;
mod events;
mod frames;
mod generate;
mod input;
mod mistakes;
mod model;
mod water;

use turnwise_core::prelude::*;

use answer::Arrivals;
use input::{Sea, TURTLES, VOLCANOES};

struct SeaTurtles;

turnwise_core::register!(SeaTurtles);

impl Puzzle for SeaTurtles {
    type Input = Sea;
    type Answer = Arrivals;

    const INFO: Info = Info::new(
        "sea-turtles",
        Text::new("The Little Sea Turtles' Big Adventure", "아기 바다거북의 대모험"),
    )
    .aliases(&["a-little-sea-turtles-big-adventure", "아기 바다거북의 대모험: 해저 화산 지대"])
    .origin("Codetree")
    .exam(2026, Half::First, Session::Morning)
    .limits(Limits::CODETREE);
    const BOARD_FORMAT: Option<Text> = Some(text!("board-format"));

    fn parse(scanner: &mut Scanner) -> Result<Sea, InputError> {
        Sea::parse(scanner)
    }

    fn solve(sea: &Sea) -> Arrivals {
        model::RIGHT.answer(sea)
    }

    fn write(sea: &Sea) -> Option<String> {
        Some(sea.write())
    }

    fn model(sea: &Sea, trace: &mut Trace) -> Option<Arrivals> {
        Some(model::RIGHT.play(sea, trace))
    }

    fn profiles() -> Vec<Profile<Sea>> {
        generate::profiles()
    }

    fn smaller(sea: &Sea) -> impl Iterator<Item = Sea> {
        sea.smaller()
    }

    fn mistakes() -> Vec<Mistake<Sea, Arrivals>> {
        mistakes::all()
    }

    /// The first two are ranges that nobody's notes give. The others are readings of how heat
    /// spreads that the judge has accepted.
    fn unsettled(sea: &Sea) -> Option<Text> {
        if sea.volcanoes.is_empty() {
            return Some(text!("unsettled-no-volcano"));
        }
        if !sea.volcanoes.iter().all(|volcano| volcano.has_usual_threshold()) {
            return Some(text!("unsettled-threshold"));
        }
        let right = Self::solve(sea);
        if mistakes::FOSSILS_SHIELD.answer(sea) != right {
            return Some(text!("unsettled-fossil"));
        }
        (mistakes::FLOODS.answer(sea) != right).then_some(text!("unsettled-corners"))
    }

    fn meaning(arrivals: &Arrivals, line: usize, value: usize, lang: Lang) -> Option<String> {
        (line < arrivals.0.len() && value == 0).then(|| phrase!(lang, "means", number = line + 1))
    }

    fn describe(sea: &Sea, lang: Lang) -> Option<String> {
        let amounts = [(TURTLES, sea.turtles.len()), (VOLCANOES, sea.volcanoes.len())];
        Some(described(lang, (sea.side(), sea.side()), amounts))
    }
}
