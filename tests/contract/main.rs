//! What every registered puzzle must do. A puzzle is not held to a capability that it lacks.

mod mistakes;
mod properties;
mod registry;

use libtest_mimic::{Arguments, Trial};

fn main() -> std::process::ExitCode {
    let mut trials = vec![
        trial("every_folder_is_registered".to_owned(), registry::every_folder_is_registered),
        trial("no_name_is_taken_twice".to_owned(), registry::no_name_is_taken_twice),
        trial("every_snapshot_has_a_case".to_owned(), registry::every_snapshot_has_a_case),
    ];
    for puzzle in turnwise::puzzles() {
        let id = puzzle.info().id;
        for (name, property) in properties::of(puzzle) {
            trials.push(trial(format!("{id}::{name}"), move || property(puzzle)));
        }
        for (index, mistake) in puzzle.mistakes().iter().enumerate() {
            let name = format!("{id}::mistake::{}", mistake.name());
            trials.push(trial(name, move || mistakes::is_caught_and_explained(puzzle, index)));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trial(name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}
