//! Pacman: monsters double every turn, and Pacman eats as many as it can in three steps.

mod events;
mod frames;
mod generate;
mod input;
mod mistakes;
mod model;
mod monsters;
mod route;

use turnwise_core::prelude::*;

use input::{MONSTERS, SIDE, Setup, TURNS};

struct Pacman;

turnwise_core::register!(Pacman);

impl Puzzle for Pacman {
    type Input = Setup;
    type Answer = usize;

    const INFO: Info = Info::new("pacman", Text::new("Pacman", "팩맨"))
        .origin("Codetree")
        .exam(2021, Half::Second, Session::Afternoon)
        .limits(Limits::CODETREE);
    const BOARD_FORMAT: Option<Text> = Some(text!("board-format"));

    fn parse(scanner: &mut Scanner) -> Result<Setup, InputError> {
        Setup::parse(scanner)
    }

    fn solve(setup: &Setup) -> usize {
        setup.known_answer.unwrap_or_else(|| model::survivors(setup))
    }

    fn write(setup: &Setup) -> Option<String> {
        Some(setup.write())
    }

    fn model(setup: &Setup, trace: &mut Trace) -> Option<usize> {
        Some(model::RIGHT.play(setup, trace))
    }

    fn profiles() -> Vec<Profile<Setup>> {
        generate::profiles()
    }

    fn smaller(setup: &Setup) -> impl Iterator<Item = Setup> {
        setup.smaller()
    }

    fn mistakes() -> Vec<Mistake<Setup, usize>> {
        mistakes::all()
    }

    fn unsettled(setup: &Setup) -> Option<Text> {
        events::happens(setup, "eats-on-start").then_some(text!("unsettled-start"))
    }

    fn describe(setup: &Setup, lang: Lang) -> Option<String> {
        let amounts = [(MONSTERS, setup.monsters.len()), (TURNS, setup.turns)];
        Some(described(lang, (SIDE, SIDE), amounts))
    }
}
