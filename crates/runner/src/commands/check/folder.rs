//! `check FOLDER`

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde_json::json;
use turnwise_core::{Cancel, Lang, Wording, phrase, text};
use walkdir::{DirEntry, WalkDir};

use super::args::Args;
use super::progress::Progress;
use super::{ending, notes};
use crate::Status;
use crate::check::{self, Findings, Target};
use crate::lookup::{self, Task};
use crate::output::{self, NOTICE, PLAIN, clipped, printable};
use crate::table::{Align, Table};

/// Folders of other people's code and of build products.
const NOT_THE_LEARNERS: [&str; 5] =
    ["venv", "site-packages", "node_modules", "target", "CMakeFiles"];
const MOST_FINDING_CHARACTERS: usize = 60;

type Row = (PathBuf, Task, Result<Findings>);

/// Without a `task`, a file whose path names no puzzle is left out.
pub(super) fn check(
    folder: &Path,
    task: Option<Task>,
    args: &Args,
    cancel: &Cancel,
    lang: Lang,
) -> Result<Status> {
    let files = programs_in(folder)?;
    let with_task = |file: &PathBuf| match (task, lookup::of_path(file).ok()) {
        (Some(wanted), Some(own)) if own.puzzle.info().id != wanted.puzzle.info().id => None,
        (wanted, own) => Some((file.clone(), wanted.or(own)?)),
    };
    let solutions: Vec<(PathBuf, Task)> = files.iter().filter_map(with_task).collect();
    let (total, shown) = (solutions.len(), &folder.display());
    ensure!(!files.is_empty(), Wording::of(text!("no-programs", shown)));
    ensure!(total > 0, Wording::of(text!("no-named-programs", shown)));

    // After Ctrl-C, what has been checked is still shown.
    let rows = (1..).zip(solutions).map_while(|(number, (file, task))| {
        cancel.check().ok()?;
        let label = format!("[{number}/{total}] {}: ", printable(&file.to_string_lossy()));
        let (progress, request) =
            (Progress::start(label, lang), args.request(task, Target::File(file.clone()), lang));
        let findings =
            request.and_then(|it| check::run(&it, cancel, &|event| progress.show(event)));
        (findings.is_ok() || cancel.check().is_ok()).then_some((file, task, findings))
    });
    let rows: Vec<Row> = rows.collect();
    match args.json {
        true => output::print_json(&rows.iter().map(|row| object(row, lang)).collect::<Vec<_>>())?,
        false => output::print(
            &(table(&rows, folder, lang) + &summary(&rows, files.len() - total, lang)),
        )?,
    }
    cancel.check()?;
    let statuses =
        rows.iter().map(|(_, _, it)| it.as_ref().map_or(Status::BadInput, ending::status));
    // As in `run-all`, something wrong outweighs something that could not be checked.
    let rank =
        |status: &Status| [Status::Wrong, Status::BadInput, Status::Open].map(|it| *status == it);
    Ok(statuses.max_by_key(rank).unwrap_or(Status::Fine))
}

fn programs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_learners = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || NOT_THE_LEARNERS.contains(&&*name))
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_learners);
    let paths = entries.map(|entry| Ok(entry?.into_path())).collect::<Result<Vec<_>>>()?;
    Ok(paths.into_iter().filter(|path| path.is_file() && Target::is_in(path)).collect())
}

fn object((file, Task { puzzle, .. }, findings): &Row, lang: Lang) -> serde_json::Value {
    match findings {
        Ok(findings) => json!(ending::json(findings, lang)),
        Err(error) => {
            let (file, id) = (file.to_string_lossy(), puzzle.info().id);
            json!({ "file": file, "puzzle": id, "verdict": null, "error": output::reason(error, lang) })
        }
    }
}

fn table(rows: &[Row], folder: &Path, lang: Lang) -> String {
    let names = [text!("file"), text!("puzzle"), text!("verdict"), text!("finding")];
    let mut table = Table::new(names.map(|name| (name, Align::Left)), lang);
    for (file, Task { puzzle, .. }, findings) in rows {
        let (verdict, style, finding) = match findings {
            Ok(it) => (it.judgement.verdict.code(), ending::style(it), finding(it, lang)),
            Err(error) => ("-", NOTICE, output::reason(error, lang)),
        };
        table.styled_row([
            (printable(&file.strip_prefix(folder).unwrap_or(file).to_string_lossy()), PLAIN),
            (puzzle.info().id.to_owned(), PLAIN),
            (verdict.to_owned(), style),
            (clipped(&finding, MOST_FINDING_CHARACTERS), PLAIN),
        ]);
    }
    table.render()
}

/// The one thing that is most worth knowing.
fn finding(findings: &Findings, lang: Lang) -> String {
    let mistake = findings.judgement.mistake.as_ref().map(|mistake| mistake.name.to_owned());
    let input = findings.saved.as_ref().filter(|_| !findings.judgement.is_right_otherwise);
    let input = input.map(|(file, _)| file.display().to_string());
    let warning = findings.warnings(lang).next().map(|(sentence, _)| sentence);
    let line =
        findings.located.location.as_ref().map(|it| phrase!(lang, "line", number = it.line.number));
    mistake
        .or(line)
        .or(input)
        .or(warning)
        .or(notes::untried(&findings.judgement, lang))
        .unwrap_or_default()
}

fn summary(rows: &[Row], count: usize, lang: Lang) -> String {
    let is_fine =
        |(_, _, it): &&Row| it.as_ref().is_ok_and(|it| ending::status(it) == Status::Fine);
    let (accepted, total) = (rows.iter().filter(is_fine).count(), rows.len());
    let sentences = [
        Some(phrase!(lang, "folder-summary", accepted, total)),
        (accepted < total).then(|| phrase!(lang, "folder-advice")),
        (count > 0).then(|| phrase!(lang, "folder-left-out", count)),
    ];
    format!("\n{}\n", sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
}
