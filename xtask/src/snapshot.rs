//! `cargo xtask snapshot`

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;

use crate::{cargo, finish};

pub(crate) fn run(root: &Path, filters: &[OsString]) -> Result<ExitCode> {
    let mut tests = cargo(&["test", "--workspace", "--test", "snapshots", "--", "--quiet"]);
    // Where CI is set, insta would otherwise write nothing to review.
    let code = finish(tests.args(filters).env("INSTA_UPDATE", "new"))?;

    let entries = root.join("tests/snapshots").read_dir().into_iter().flatten().flatten();
    let pending =
        entries.filter(|entry| entry.file_name().to_string_lossy().ends_with(".snap.new")).count();
    if pending > 0 {
        eprintln!("\nNew or changed snapshots: {pending}. Read them with `cargo insta review`.");
        eprintln!("If cargo has no such command, run `cargo install cargo-insta` first.");
    }
    Ok(code)
}
