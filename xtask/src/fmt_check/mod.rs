//! `cargo xtask fmt-check`

mod skipped;

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::{cargo, files};

const ADVICE: &str = "\
rustfmt gives up on an expression when a part of it, usually a string, cannot fit the line.
Wrap the string with `\\` continuations or name it as a constant, then run `cargo fmt --all`.";

pub(crate) fn run(root: &Path) -> Result<ExitCode> {
    let formatted = cargo(&["fmt", "--all", "--check"]).status().context("cannot start cargo")?;
    let places = skipped_places(root)?;
    for place in &places {
        eprintln!("{place}: rustfmt gives up on this code");
    }
    if !places.is_empty() {
        eprintln!("\n{ADVICE}");
    }
    Ok(if formatted.success() && places.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Each as `file:line`.
fn skipped_places(root: &Path) -> Result<Vec<String>> {
    let mut places = Vec::new();
    for file in files::ending_in(".rs", root).context("cannot list the sources")? {
        let name = file.strip_prefix(root)?.display();
        let source = fs::read_to_string(&file).with_context(|| format!("cannot read {name}"))?;
        let lines = skipped::find(&source, root).with_context(|| format!("cannot check {name}"))?;
        places.extend(lines.iter().map(|line| format!("{name}:{line}")));
    }
    Ok(places)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_file_and_line_under_the_projects_width() {
        let source = format!("fn f() {{\n    a.b(\"{}\").c();\n}}\n", "x".repeat(70));
        let places = |config| {
            let root = files::temporary(&[(".rustfmt.toml", config), ("lib.rs", &source)]);
            skipped_places(root.path()).unwrap()
        };
        assert_eq!(places("max_width = 60"), ["lib.rs:2"]);
        assert!(places("max_width = 100").is_empty());
    }
}
