//! Monomino-Domino: every block falls into two boards at once, where full rows score and vanish.

mod events;
mod frames;
mod generate;
mod input;
mod mistakes;
mod model;
mod solve;
mod well;

use std::fmt;

use turnwise_core::shrink::{replacing, sublists};
use turnwise_core::{
    Info, InputError, Lang, Mistake, Profile, Puzzle, Scanner, Text, Trace, counted, tr,
};

use input::Block;

struct MonominoDomino;

turnwise_core::register!(MonominoDomino);

/// The two lines of the answer.
struct Outcome {
    score: usize,
    tiles: usize,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.score, self.tiles)
    }
}

impl Puzzle for MonominoDomino {
    type Input = Vec<Block>;
    type Answer = Outcome;

    const INFO: Info = Info::new("monomino-domino", Text::new("Monomino-Domino", "모노미노도미노"))
        .aliases(&["19235"])
        .origin("Baekjoon 19235");
    const BOARD_FORMAT: Option<Text> = Some(Text::new(
        "After each block, 12 rows of 4 numbers, 1 for a tile and 0 for none: the green board from its pale rows to its floor, then the blue board in the same way (transposed, if you keep it as 4×6).",
        "블록 하나를 처리할 때마다 12개의 줄에 4개씩, 타일이 있으면 1, 없으면 0을 출력합니다. 초록 보드를 연한 줄부터 바닥까지 쓰고, 이어서 파란 보드도 같은 방식으로 씁니다(4×6으로 저장했다면 행과 열을 바꿔서).",
    ));

    fn parse(scanner: &mut Scanner) -> Result<Vec<Block>, InputError> {
        input::parse(scanner)
    }

    fn solve(blocks: &Vec<Block>) -> Outcome {
        solve::play(blocks)
    }

    fn write(blocks: &Vec<Block>) -> Option<String> {
        Some(input::write(blocks))
    }

    fn model(blocks: &Vec<Block>, trace: &mut Trace) -> Option<Outcome> {
        Some(model::RIGHT.play(blocks, trace))
    }

    fn profiles() -> Vec<Profile<Vec<Block>>> {
        generate::profiles()
    }

    fn smaller(blocks: &Vec<Block>) -> impl Iterator<Item = Vec<Block>> {
        sublists(blocks).chain(replacing(blocks, |block| block.plainer()))
    }

    fn mistakes() -> Vec<Mistake<Vec<Block>, Outcome>> {
        mistakes::all()
    }

    fn describe(blocks: &Vec<Block>, lang: Lang) -> Option<String> {
        let (count, blocks) = (blocks.len(), counted(blocks.len(), "block"));
        Some(tr!(lang, "{blocks}", "블록 {count}개"))
    }
}
