//! `turnwise solve`

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;

use crate::input::Source;
use crate::{Status, lookup, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A puzzle's id, title or alias
    puzzle: String,
    /// The input [default: stdin]
    file: Option<PathBuf>,
    /// End stderr with the microseconds spent reading, parsing and solving
    #[arg(long)]
    time: bool,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let puzzle = lookup::puzzle(&args.puzzle)?;
    let source = Source::new(args.file.as_deref());

    let start = Instant::now();
    let bytes = source.bytes()?;
    let solved = puzzle.solve(&bytes);
    let time = start.elapsed();

    output::print(&(source.accept(solved)? + "\n"))?;
    if args.time {
        output::aside(format_args!("{:.1} µs", output::microseconds(time)));
    }
    Ok(Status::Fine)
}
