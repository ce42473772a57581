//! `turnwise rules`

use anyhow::Result;
use turnwise_core::Lang;

use crate::output::STRONG;
use crate::{Status, lookup, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A puzzle's id, title or alias
    puzzle: String,
}

pub(crate) fn run(args: &Args, lang: Lang) -> Result<Status> {
    let puzzle = lookup::puzzle(&args.puzzle)?;
    output::print(&with_strong_headings(puzzle.rules().get(lang)))?;
    Ok(Status::Fine)
}

fn with_strong_headings(markdown: &str) -> String {
    let styled = |line: &str| match line.starts_with('#') {
        true => format!("{STRONG}{line}{STRONG:#}\n"),
        false => format!("{line}\n"),
    };
    markdown.lines().map(styled).collect()
}
