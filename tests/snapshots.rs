//! One snapshot for each embedded case of each registered puzzle, and one for its generators.

use libtest_mimic::{Arguments, Trial};
use turnwise_core::{Case, Entry, Lang, Random};
use turnwise_replay::Replay;

// A snapshot must be short enough to read.
const MOST_NUMBERS_WITH_FRAMES: usize = 125;
const MOST_TURNS: usize = 12;
const MOST_LINES: usize = 300;

fn main() -> std::process::ExitCode {
    let mut trials = Vec::new();
    for puzzle in turnwise::puzzles() {
        for case in puzzle.cases() {
            trials.push(trial(puzzle, case.name, move || solved(puzzle, case)));
        }
        if !puzzle.profiles().is_empty() {
            trials.push(trial(puzzle, "_generators", move || generated(puzzle)));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trial(puzzle: &Entry, name: &str, content: impl FnOnce() -> String + Send + 'static) -> Trial {
    let id = puzzle.info().id;
    let snapshot = format!("{id}__{name}");
    Trial::test(format!("{id}::{name}"), move || {
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(snapshot, content());
        });
        Ok(())
    })
}

/// The answer, and for a small case its frames, so that a review shows the turn that changed.
fn solved(puzzle: &Entry, case: Case) -> String {
    let input = puzzle.read(case.input).unwrap().value;
    let answer = format!("solver: {}\n", input.solve().replace('\n', " "));
    let is_small = input.size().numbers() <= MOST_NUMBERS_WITH_FRAMES;
    let Some(replay) = is_small.then(|| Replay::new(&input, Lang::English)).flatten() else {
        return answer;
    };

    let mut frames = anstream::StripStream::new(Vec::new());
    replay.only(0..=MOST_TURNS).unwrap().write_text(&mut frames).unwrap();
    let frames = String::from_utf8(frames.into_inner()).unwrap();
    if frames.lines().count() <= MOST_LINES { answer + &frames } else { answer }
}

/// A seed must give the same bytes on every platform.
fn generated(puzzle: &Entry) -> String {
    let line = |profile: &turnwise_core::Profile| {
        let input = profile.generate(&mut Random::new(1, 40));
        let checksum = input
            .text()
            .bytes()
            .fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        let first_line = input.text().lines().next().unwrap();
        format!(
            "{}: `{first_line}`, {} bytes, checksum {checksum:08x}\n",
            profile.name(),
            input.text().len()
        )
    };
    puzzle.profiles().iter().map(line).collect()
}
