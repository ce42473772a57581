//! `turnwise replay`

use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use turnwise_core::{Entry, Instance, Lang, Mistake, Rendition, Trace};
use turnwise_replay::{Page, Replay};

use crate::input::Source;
use crate::output::{self, printable};
use crate::page::Destination;
use crate::{Status, lookup};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A puzzle's id, title or alias
    puzzle: String,
    /// The input [default: stdin]
    file: Option<PathBuf>,
    /// Only these turns, both included: 3..5, 3.., ..5 or 3. The start is turn 0
    #[arg(long, value_name = "A..B", value_parser = turns)]
    turns: Option<RangeInclusive<usize>>,
    /// Play a mistake beside the right rules (see `rules --mistakes`)
    #[arg(long, value_name = "NAME")]
    mistake: Option<String>,
    /// Write one self-contained page instead
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

pub(crate) fn run(args: &Args, lang: Lang) -> Result<Status> {
    let puzzle = lookup::puzzle(&args.puzzle)?;
    let mistakes = puzzle.mistakes();
    let mistake = args
        .mistake
        .as_ref()
        .map(|name| lookup::named("mistake", name, &mistakes, Mistake::name))
        .transpose()?;
    let destination = args.html.as_deref().map(Destination::new).transpose()?;
    let source = Source::new(args.file.as_deref());
    let input = source.accept(puzzle.read(&source.bytes()?))?;

    let replay = match mistake {
        Some(mistake) => {
            Replay::comparing(&input, mistake, telling_rendition(mistake, &input), lang)
        }
        None => Replay::new(&input, lang),
    };
    let mut replay = replay.with_context(|| format!("{} has no replay", puzzle.info().id))?;
    if let Some(turns) = args.turns.clone() {
        let (first, last) = replay.turns().into_inner();
        replay = replay
            .only(turns)
            .with_context(|| format!("this game has only turns {first} to {last}"))?;
    }

    let title = title(puzzle, &file_name(Path::new(&source.name())), lang);
    if let Some(destination) = destination {
        let mut page = Page::new(&title, lang);
        page.set_replay(&replay);
        destination.write(&page, lang)?;
    } else if io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
    {
        replay.watch(&title, &mut anstream::stdout()).context("cannot use the terminal")?;
    } else {
        output::stream(|stdout| replay.write_text(stdout))?;
    }
    Ok(Status::Fine)
}

pub(crate) fn title(puzzle: &Entry, subject: &str, lang: Lang) -> String {
    format!("{}: {}", puzzle.info().title.get(lang), printable(subject))
}

/// Without its folders, because pages get passed on.
pub(crate) fn file_name(file: &Path) -> String {
    file.file_name().unwrap_or_default().display().to_string()
}

/// Of the ways to make a mistake, the first that gets this input wrong.
fn telling_rendition(mistake: &Mistake, input: &Instance) -> usize {
    let right = input.solve();
    let is_wrong = |rendition: &Rendition| rendition.play(input, &mut Trace::silent()) != right;
    match mistake.renditions() {
        [_] => 0,
        several => several.iter().position(is_wrong).unwrap_or(0),
    }
}

fn turns(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let bound = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    let (first, last) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let range = bound(first, 0).zip(bound(last, usize::MAX)).map(|(first, last)| first..=last);
    range
        .filter(|range| !range.is_empty())
        .ok_or("expected turns from low to high, such as 3..5, 3.., ..5 or 3")
}
