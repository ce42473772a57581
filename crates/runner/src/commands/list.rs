//! `turnwise list`

use anyhow::Result;
use serde_json::{Value, json};
use turnwise_core::{Entry, Lang, Limits, Profile};

use crate::table::Align::{Left, Right};
use crate::table::Table;
use crate::{Status, lookup, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only the puzzle with this id, title or alias
    puzzle: Option<String>,
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, lang: Lang) -> Result<Status> {
    let puzzles = match &args.puzzle {
        Some(name) => vec![lookup::puzzle(name)?],
        None => crate::puzzles(),
    };
    let limits = |puzzle| lookup::limits(puzzle, args.puzzle.as_deref().unwrap_or_default());
    if args.json {
        output::print_json(
            &puzzles.iter().map(|puzzle| to_json(puzzle, limits(puzzle), lang)).collect::<Vec<_>>(),
        )?;
        return Ok(Status::Fine);
    }
    let mut table = Table::new([
        ("id", Left),
        ("title", Left),
        ("time", Right),
        ("memory", Right),
        ("also called", Left),
    ]);
    for puzzle in &puzzles {
        let (info, limits) = (puzzle.info(), limits(puzzle));
        let other_title =
            (lang != Lang::Korean && info.title.ko != info.title.en).then_some(info.title.ko);
        table.row([
            info.id.to_owned(),
            info.title.get(lang).to_owned(),
            format!("{} s", limits.time.as_secs_f64()),
            format!("{} MB", limits.memory_mb),
            info.names().skip(3).chain(other_title).collect::<Vec<_>>().join(", "),
        ]);
    }
    output::print(&table.render())?;
    Ok(Status::Fine)
}

fn to_json(puzzle: &Entry, limits: Limits, lang: Lang) -> Value {
    let info = puzzle.info();
    json!({
        "id": info.id,
        "title": info.title.get(lang),
        "aliases": info.names().skip(1).collect::<Vec<_>>(),
        "origin": info.origin,
        "time_limit_seconds": limits.time.as_secs_f64(),
        "memory_limit_mb": limits.memory_mb,
        "extra_time": limits.extra_time,
        "profiles": puzzle.profiles().iter().map(Profile::name).collect::<Vec<_>>(),
    })
}
