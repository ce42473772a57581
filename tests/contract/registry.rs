//! The registry agrees with the files.

use std::path::Path;

use turnwise_core::Entry;
use turnwise_tests::{entries, stem};

pub(crate) fn every_folder_is_registered() {
    let paths = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/puzzles"));
    let folders: Vec<String> =
        paths.iter().filter(|path| path.is_dir()).map(|path| stem(path)).collect();
    let ids: Vec<&str> = turnwise::puzzles().iter().map(|puzzle| puzzle.info().id).collect();
    assert_eq!(
        folders, ids,
        "each folder needs a `register!` with its name as the id, and lines in the runner's \
         Cargo.toml and src/puzzles.rs"
    );
}

pub(crate) fn every_name_leads_here(puzzle: &Entry) {
    for name in puzzle.info().names() {
        let found = turnwise::puzzle(name).unwrap().info().id;
        assert_eq!(found, puzzle.info().id, "both are called `{name}`");
    }
}
