//! The registry agrees with the files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

fn entries(folder: &str) -> impl Iterator<Item = PathBuf> {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(folder)
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
}

pub(crate) fn every_folder_is_registered() {
    let folders = entries("../crates/puzzles").filter(|path| path.is_dir());
    let mut folders: Vec<String> =
        folders.map(|path| path.file_name().unwrap().to_str().unwrap().to_owned()).collect();
    folders.sort();
    let ids: Vec<&str> = turnwise::puzzles().iter().map(|puzzle| puzzle.info().id).collect();
    assert_eq!(
        folders, ids,
        "each folder needs a `register!` with its name as the id, and lines in the runner's Cargo.toml and src/puzzles.rs"
    );
}

pub(crate) fn no_name_is_taken_twice() {
    let mut owners = BTreeMap::new();
    for info in turnwise::puzzles().iter().map(|puzzle| puzzle.info()) {
        for name in info.names() {
            let owner =
                *owners.entry(name.to_lowercase().replace([' ', '-', '_'], "")).or_insert(info.id);
            assert_eq!(owner, info.id, "both are called `{name}`");
        }
    }
}

pub(crate) fn every_snapshot_has_a_case() {
    let mut expected = BTreeSet::new();
    for puzzle in turnwise::puzzles() {
        let names = puzzle.cases().into_iter().map(|case| case.name).chain(["_generators"]);
        expected.extend(names.map(|name| format!("{}__{name}", puzzle.info().id)));
    }
    let snapshots = entries("snapshots").filter(|path| path.extension() == Some("snap".as_ref()));
    let stale: Vec<_> = snapshots
        .filter(|path| !expected.contains(path.file_stem().unwrap().to_str().unwrap()))
        .collect();
    assert!(stale.is_empty(), "delete the snapshots of cases that are gone: {stale:?}");
}
