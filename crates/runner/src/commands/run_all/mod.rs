//! `turnwise run-all`

mod cases;
mod row;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::Serialize;
use serde_json::json;

use crate::output::{self, BAD, GOOD, NOTICE, PLAIN, clipped};
use crate::table::Align::{Left, Right};
use crate::table::Table;
use crate::{Status, lookup};
use row::{Outcome, Row};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Puzzles by id, title or alias [default: all]
    #[arg(value_name = "PUZZLE")]
    puzzles: Vec<String>,
    /// Read DIR/ID/NAME.in and NAME.out instead of the embedded cases
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Summary {
    passed: usize,
    failed: usize,
    refused: usize,
    unchecked: usize,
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

    let count = |outcome| rows.iter().filter(|row| row.status == outcome).count();
    let summary = Summary {
        passed: count(Outcome::Passed),
        failed: count(Outcome::Failed),
        refused: count(Outcome::Refused),
        unchecked: count(Outcome::Unchecked),
    };
    match args.json {
        true => output::print_json(&json!({ "cases": rows, "summary": summary }))?,
        false => output::print(&format!("{}\n{}\n", table(&rows), summary.line()))?,
    }
    Ok(match summary {
        Summary { failed: 1.., .. } => Status::Wrong,
        Summary { refused: 1.., .. } => Status::BadInput,
        _ => Status::Fine,
    })
}

fn table(rows: &[Row]) -> String {
    let one_line = |text: &str| clipped(&text.split_whitespace().collect::<Vec<_>>().join(" "), 40);
    let mut table = Table::new([
        ("puzzle", Left),
        ("case", Left),
        ("answer", Right),
        ("time", Right),
        ("status", Left),
    ]);
    for row in rows {
        let (word, style) = match row.status {
            Outcome::Passed => ("passed", GOOD),
            Outcome::Failed => ("FAILED", BAD),
            Outcome::Refused => ("REFUSED", BAD),
            Outcome::Unchecked => ("unchecked", NOTICE),
        };
        let status = match (&row.reason, &row.expected, row.status) {
            (Some(reason), ..) => format!("{word}: {}", clipped(reason, 200)),
            (None, Some(expected), Outcome::Failed) => {
                format!("{word}: expected {}", one_line(expected))
            }
            _ => word.to_owned(),
        };
        table.styled_row([
            (clipped(&row.puzzle, 60), PLAIN),
            (clipped(&row.case, 60), PLAIN),
            (row.answer.as_deref().map(one_line).unwrap_or_default(), PLAIN),
            (row.microseconds.map(|time| format!("{time:.1} µs")).unwrap_or_default(), PLAIN),
            (status, style),
        ]);
    }
    table.render()
}

impl Summary {
    fn line(&self) -> String {
        let rare = [(self.refused, "refused"), (self.unchecked, "unchecked")]
            .into_iter()
            .filter(|&(count, _)| count > 0);
        let counts = [(self.passed, "passed"), (self.failed, "failed")].into_iter().chain(rare);
        counts.map(|(count, word)| format!("{count} {word}")).collect::<Vec<_>>().join(", ")
    }
}
