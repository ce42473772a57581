use std::path::{Path, PathBuf};

use turnwise_core::Entry;

/// The folder of a puzzle's crate.
pub fn folder(puzzle: &Entry) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/puzzles").join(puzzle.info().id)
}

/// What is in a folder, in order of name. A missing folder holds nothing.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// A file's name without its extension.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap().to_string_lossy().into_owned()
}

/// The inputs that a puzzle must refuse, each with a name that says why.
pub fn bad_inputs(puzzle: &Entry) -> Vec<(String, Vec<u8>)> {
    let files = entries(&folder(puzzle).join("tests/bad"));
    files.iter().map(|file| (stem(file), std::fs::read(file).unwrap())).collect()
}
