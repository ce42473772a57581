//! One snapshot for each embedded case of each registered puzzle, and one for its generators.

use libtest_mimic::{Arguments, Trial};
use turnwise_core::{Case, Entry, Random};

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

fn solved(puzzle: &Entry, case: Case) -> String {
    let input = puzzle.read(case.input).unwrap().value;
    format!("answer: {}\n", input.solve())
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
