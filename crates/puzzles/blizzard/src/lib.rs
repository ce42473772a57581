//! Blizzard: spells knock marbles out of a spiral, and runs of four explode in waves.

mod events;
mod frames;
mod generate;
mod input;
mod mistakes;
mod model;
mod shrink;
mod solve;
mod spiral;

use std::time::Duration;

use turnwise_core::{
    Info, InputError, Lang, Limits, Mistake, Profile, Puzzle, Scanner, Text, Trace, counted, tr,
};

use input::Storm;

struct Blizzard;

turnwise_core::register!(Blizzard);

impl Puzzle for Blizzard {
    type Input = Storm;
    type Answer = usize;

    const INFO: Info = Info::new("blizzard", Text::new("Blizzard", "마법사 상어와 블리자드"))
        .aliases(&["21611", "블리자드"])
        .origin("Baekjoon 21611")
        .limits(Limits::new(Duration::from_secs(1), 1024).without_extra_time());
    const BOARD_FORMAT: Option<Text> = Some(Text::new(
        "After each spell, once the marbles have regrouped, N rows of N numbers: the colour on each cell, or 0.",
        "마법을 한 번 처리할 때마다(구슬이 변화한 뒤) N개의 줄에 N개씩, 각 칸의 구슬 번호(없으면 0)를 출력합니다.",
    ));

    fn parse(scanner: &mut Scanner) -> Result<Storm, InputError> {
        Storm::parse(scanner)
    }

    fn solve(storm: &Storm) -> usize {
        solve::score(storm)
    }

    fn write(storm: &Storm) -> Option<String> {
        Some(storm.write())
    }

    fn model(storm: &Storm, trace: &mut Trace) -> Option<usize> {
        Some(model::RIGHT.play(storm, trace))
    }

    fn profiles() -> Vec<Profile<Storm>> {
        generate::profiles()
    }

    fn smaller(storm: &Storm) -> impl Iterator<Item = Storm> {
        shrink::smaller(storm)
    }

    fn mistakes() -> Vec<Mistake<Storm, usize>> {
        mistakes::all()
    }

    fn describe(storm: &Storm, lang: Lang) -> Option<String> {
        let (side, marble_count, spell_count) =
            (storm.side, storm.marbles.len(), storm.spells.len());
        let (marbles, spells) = (counted(marble_count, "marble"), counted(spell_count, "spell"));
        Some(tr!(
            lang,
            "{marbles} and {spells} on a {side}×{side} board",
            "{side}×{side} 격자, 구슬 {marble_count}개, 마법 {spell_count}번"
        ))
    }
}
