//! `turnwise check`

mod answers;
mod args;
mod boards;
mod caveats;
mod explanation;
mod findings;
mod folder;
mod json;
mod location;
mod notes;
mod origins;
mod page;
mod progress;
mod text;
mod watch;

use std::path::Path;

use anyhow::{Result, bail, ensure};
use turnwise_core::{Lang, text};
use turnwise_judge::{Interrupted, Wording};

use crate::lookup::Task;
use crate::page::Destination;
use crate::{Status, lookup, output};
pub(crate) use args::Args;
use findings::Findings;

pub(crate) fn run(args: &Args, lang: Lang) -> Result<Status> {
    let (task, file) = target(args)?;
    let destination = args.html.as_deref().map(Destination::new).transpose()?;
    turnwise_judge::supervise()?;
    if let Some(folder) = file.filter(|file| file.is_dir()) {
        ensure!(
            !args.watch && args.html.is_none() && args.input.is_none(),
            Wording::of(text!("needs-one-file", folder = folder.display()))
        );
        return folder::check(folder, task, args, lang);
    }
    let task = task.map_or_else(|| lookup::of_path(&args.puzzle), Ok)?;
    let check = || {
        let findings = Findings::gather(task, file, args, String::new(), lang)?;
        match args.json {
            true => output::print_json(&json::object(&findings, lang))?,
            false => output::print(&text::report(&findings, args, lang))?,
        }
        Interrupted::check()?;
        if let Some(destination) = &destination {
            destination.write(&page::of(&findings, args, lang), lang)?;
        }
        Ok(findings.status())
    };
    match file.filter(|_| args.watch) {
        Some(file) => watch::on_each_save(file, check, lang),
        None => check(),
    }
}

/// The puzzle, unless a path is to tell, and the path, unless there is a command.
fn target(args: &Args) -> Result<(Option<Task>, Option<&Path>)> {
    let is_alone = args.file.is_none() && args.command.is_none();
    if is_alone && args.puzzle.exists() {
        return Ok((None, Some(&args.puzzle)));
    }
    let name = args.puzzle.to_string_lossy();
    match lookup::task(&name) {
        Ok(_) if is_alone => bail!(Wording::of(text!("no-program-given"))),
        Err(_) if is_alone => bail!(Wording::of(text!("no-such-path", name = &name))),
        task => Ok((Some(task?), args.file.as_deref())),
    }
}
