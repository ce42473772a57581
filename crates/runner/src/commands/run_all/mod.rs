//! `turnwise run-all`

mod cases;
mod difference;
mod row;
mod summary;
mod text;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde_json::json;

use crate::{Status, lookup, output};
use row::Row;
use summary::Summary;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Puzzles by id, title or alias [default: all]
    #[arg(value_name = "PUZZLE")]
    puzzles: Vec<String>,
    /// Read DIR/ID/NAME.in and NAME.out instead of the embedded cases
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Show every case, not only those that failed or were refused
    #[arg(short, long)]
    verbose: bool,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let ids = args.puzzles.iter().map(|name| Ok(lookup::puzzle(name)?.info().id));
    let ids = ids.collect::<Result<Vec<_>>>()?;
    let mut cases =
        args.cases.as_deref().map_or_else(|| Ok(cases::embedded()), cases::in_folder)?;
    cases.retain(|case| {
        ids.is_empty() || case.puzzle.as_ref().is_ok_and(|puzzle| ids.contains(&puzzle.info().id))
    });
    ensure!(
        !cases.is_empty(),
        "found no case to run: --cases DIR expects DIR/ID/NAME.in, such as DIR/maze/1.in"
    );

    // A solver's panic belongs in its row, not in the middle of stderr.
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let rows: Vec<Row> = cases.iter().map(Row::run).collect();
    std::panic::set_hook(hook);

    let summary = Summary::of(&rows);
    if args.json {
        output::print_json(&json!({ "cases": rows, "summary": summary }))?;
    } else {
        output::print(&format!("{}\n{}\n", text::tables(&rows, args.verbose), summary.line()))?;
    }
    Ok(summary.status())
}
