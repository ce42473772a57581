//! `turnwise list`

use anyhow::Result;
use serde_json::{Value, json};
use turnwise_core::{Entry, Lang, Profile};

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
    if args.json {
        output::print_json(
            &puzzles.iter().map(|puzzle| to_json(puzzle, lang)).collect::<Vec<_>>(),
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
    for info in puzzles.iter().map(|puzzle| puzzle.info()) {
        let other_title =
            (lang != Lang::Korean && info.title.ko != info.title.en).then_some(info.title.ko);
        table.row([
            info.id.to_owned(),
            info.title.get(lang).to_owned(),
            format!("{} s", info.limits.time.as_secs_f64()),
            format!("{} MB", info.limits.memory_mb),
            info.names().skip(3).chain(other_title).collect::<Vec<_>>().join(", "),
        ]);
    }
    output::print(&table.render())?;
    Ok(Status::Fine)
}

fn to_json(puzzle: &Entry, lang: Lang) -> Value {
    let info = puzzle.info();
    json!({
        "id": info.id,
        "title": info.title.get(lang),
        "aliases": info.names().skip(1).collect::<Vec<_>>(),
        "origin": info.origin,
        "time_limit_seconds": info.limits.time.as_secs_f64(),
        "memory_limit_mb": info.limits.memory_mb,
        "extra_time": info.limits.extra_time,
        "profiles": puzzle.profiles().iter().map(Profile::name).collect::<Vec<_>>(),
    })
}
