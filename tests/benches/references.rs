//! Times each puzzle's parsing and solver beside its reference, an ordinary C++ solution, on the
//! heavy profiles. A puzzle's `solve` may be its model as long as it is not the slower.

use std::time::Instant;

use turnwise_core::{Random, Stage};
use turnwise_tests::Reference;

const RUNS: usize = 15;

fn main() {
    let filter = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    println!("| Puzzle | Profile | C++ | turnwise | Ratio |\n|---|---|--:|--:|--:|");
    for puzzle in turnwise::puzzles() {
        let id = puzzle.info().id;
        if !id.contains(&filter) || !Reference::source(puzzle).exists() {
            continue;
        }
        let reference = Reference::build(puzzle, "-O2", env!("CARGO_TARGET_TMPDIR"));
        for profile in puzzle.profiles().iter().filter(|profile| profile.stage() == Stage::Heavy) {
            let input = profile.generate(&mut Random::new(0, Random::FULL_SCALE));
            let theirs =
                median(|| reference.run(None, input.text()).stderr.trim().parse().unwrap());
            let ours = median(|| {
                let start = Instant::now();
                std::hint::black_box(puzzle.solve(input.text().as_bytes())).unwrap();
                start.elapsed().as_secs_f64() * 1e6
            });
            let (name, ratio) = (profile.name(), theirs / ours);
            println!("| `{id}` | `{name}` | {theirs:.0} µs | {ours:.0} µs | {ratio:.1}× |");
        }
    }
}

fn median(microseconds: impl FnMut() -> f64) -> f64 {
    let mut times: Vec<f64> = std::iter::repeat_with(microseconds).take(RUNS).collect();
    times.sort_by(f64::total_cmp);
    times[RUNS / 2]
}
