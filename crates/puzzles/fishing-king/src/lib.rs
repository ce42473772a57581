//! Fishing King: an angler walks along a pool of sharks that swim and eat each other.

mod events;
mod frames;
mod generate;
mod input;
mod mistakes;
mod model;
mod shrink;
mod solve;
#[cfg(test)]
mod tests;

use turnwise_core::{
    Info, InputError, Lang, Mistake, Profile, Puzzle, Scanner, Text, Trace, counted, tr,
};

use input::Pool;

struct FishingKing;

turnwise_core::register!(FishingKing);

impl Puzzle for FishingKing {
    type Input = Pool;
    type Answer = u32;

    const INFO: Info = Info::new("fishing-king", Text::new("Fishing King", "낚시왕"))
        .aliases(&["17143"])
        .origin("Baekjoon 17143");
    const BOARD_FORMAT: Option<Text> = Some(Text::new(
        "After each column, once the sharks have swum and eaten, R rows of C numbers: the size of the shark on each cell, or 0.",
        "한 열을 처리할 때마다(상어가 이동하고 잡아먹은 뒤) R개의 줄에 C개씩, 각 칸에 있는 상어의 크기(없으면 0)를 출력합니다.",
    ));

    fn parse(scanner: &mut Scanner) -> Result<Pool, InputError> {
        Pool::parse(scanner)
    }

    fn solve(pool: &Pool) -> u32 {
        solve::total_catch(pool)
    }

    fn write(pool: &Pool) -> Option<String> {
        Some(pool.write())
    }

    fn model(pool: &Pool, trace: &mut Trace) -> Option<u32> {
        Some(model::RIGHT.play(pool, trace))
    }

    fn profiles() -> Vec<Profile<Pool>> {
        generate::profiles()
    }

    fn smaller(pool: &Pool) -> impl Iterator<Item = Pool> {
        shrink::smaller(pool)
    }

    fn mistakes() -> Vec<Mistake<Pool, u32>> {
        mistakes::all()
    }

    fn describe(pool: &Pool, lang: Lang) -> Option<String> {
        let (rows, cols, count) = (pool.rows, pool.cols, pool.sharks.len());
        let sharks = counted(count, "shark");
        Some(tr!(lang, "{sharks} on a {rows}×{cols} board", "{rows}×{cols} 격자, 상어 {count}마리"))
    }
}
