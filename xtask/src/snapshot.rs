//! `cargo xtask snapshot`

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;

use crate::{cargo, files, finish};

pub(crate) fn run(root: &Path, filters: &[OsString]) -> Result<ExitCode> {
    let mut tests = cargo(&["test", "--workspace", "--test", "snapshots", "--", "--quiet"]);
    // Where CI is set, insta would otherwise write nothing to review.
    let code = finish(tests.args(filters).env("INSTA_UPDATE", "new"))?;

    let pending = count_pending(root);
    if pending > 0 {
        eprintln!("\nNew or changed snapshots: {pending}. Read them with `cargo insta review`.");
        eprintln!("If cargo has no such command, run `cargo install cargo-insta` first.");
    }
    Ok(code)
}

fn count_pending(root: &Path) -> usize {
    files::ending_in(".snap.new", &root.join("tests/snapshots")).map_or(0, |files| files.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pending_snapshots_are_counted_at_any_depth() {
        let root = files::temporary(&[
            ("tests/snapshots/a.snap.new", ""),
            ("tests/snapshots/maze/b.snap.new", ""),
            ("tests/snapshots/maze/b.snap", ""),
        ]);
        assert_eq!(count_pending(root.path()), 2);
    }
}
