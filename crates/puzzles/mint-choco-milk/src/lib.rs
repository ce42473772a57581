//! Mint Choco Milk: students group by their favourite food, and each group's leader spreads it.

mod answer;
mod events;
mod food;
mod frames;
mod generate;
mod input;
mod mistakes;
mod model;

use turnwise_core::prelude::*;

use answer::Answer;
use input::{Class, DAYS};

struct MintChocoMilk;

turnwise_core::register!(MintChocoMilk);

impl Puzzle for MintChocoMilk {
    type Input = Class;
    type Answer = Answer;

    const INFO: Info = Info::new("mint-choco-milk", Text::new("Mint Choco Milk", "민트 초코 우유"))
        .origin("Codetree")
        .exam(2025, Half::First, Session::Morning)
        .limits(Limits::CODETREE);
    const BOARD_FORMAT: Option<Text> = Some(text!("board-format"));

    fn parse(scanner: &mut Scanner) -> Result<Class, InputError> {
        Class::parse(scanner)
    }

    fn solve(class: &Class) -> Answer {
        model::RIGHT.play(class, &mut Trace::silent())
    }

    fn write(class: &Class) -> Option<String> {
        Some(class.write())
    }

    fn model(class: &Class, trace: &mut Trace) -> Option<Answer> {
        Some(model::RIGHT.play(class, trace))
    }

    fn profiles() -> Vec<Profile<Class>> {
        generate::profiles()
    }

    fn smaller(class: &Class) -> impl Iterator<Item = Class> {
        class.smaller()
    }

    fn mistakes() -> Vec<Mistake<Class, Answer>> {
        mistakes::all()
    }

    fn unsettled(class: &Class) -> Option<Text> {
        match class.side() {
            1 => Some(text!("unsettled-one-student")),
            _ => events::has_a_deep_group(class).then_some(text!("unsettled-deep-group")),
        }
    }

    fn meaning(answer: &Answer, line: usize, value: usize, lang: Lang) -> Option<String> {
        answer.meaning(line, value, lang)
    }

    fn describe(class: &Class, lang: Lang) -> Option<String> {
        Some(described(lang, (class.side(), class.side()), [(DAYS, class.days)]))
    }
}
