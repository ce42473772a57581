//! Builds Java.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use turnwise_core::text;

use super::launch::{Direct, Launch};
use super::workshop::{Outcome, UTF8_LOCALE, Workshop};
use super::{stand_ins, tool};
use crate::source::files::INPUT;
use crate::source::{Language, Source, java};

const WORKER: &str = include_str!("harness/Worker.java");
/// Without this flag, every virtual machine leaves a file in the system's temporary folder.
const NO_LITTER: &str = "-XX:-UsePerfData";
const MOST_SIBLINGS: usize = 2000;

pub(super) fn build(
    source: &Source,
    workshop: &Workshop,
    memory_mb: u32,
) -> Result<Outcome<Launch>> {
    let compiler = &tool::JAVAC.require(workshop, &[&format!("-J{NO_LITTER}"), "-version"])?.words;
    let runtime = &tool::JAVA.require(workshop, &[NO_LITTER, "-version"])?.words;
    let layout = java::layout(source);
    let (text, stand_in) = stand_ins::for_java(source, workshop)?;
    let file = workshop.place(format!("{}.java", layout.file_stem), &text)?;
    let worker = workshop.place("harness/Worker.java", WORKER)?;
    let compile = || {
        let machine = [NO_LITTER, "-XX:TieredStopAtLevel=1"].map(|flag| format!("-J{flag}").into());
        let flags = ["-g", "-encoding", "UTF-8", "-nowarn", "-d", ".", "-cp", "siblings"]
            .map(OsString::from);
        let files: Vec<_> =
            [&file, &worker].into_iter().chain(&stand_in).map(OsString::from).collect();
        workshop.run(compiler, [&machine[..], &flags, &files].concat())
    };

    // Siblings come second, because one called `Queue` or `List` would hide the library's.
    let mut outcome = compile()?;
    if outcome.is_err() && place_siblings(source, workshop)? {
        outcome = compile()?;
    }
    Ok(outcome.and_then(|_| {
        let main = layout.main_class.ok_or(text!("no-main").en)?;
        let heap = format!("-Xmx{}m", memory_mb.max(16));
        let flags = [
            NO_LITTER,
            "-XX:+UseSerialGC",
            "-Xss64m",
            "-Xms16m",
            &heap,
            "-Dfile.encoding=UTF-8",
            "-Djava.io.tmpdir=.",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
            // The program runs in a folder within the workshop.
            "-cp",
            "..",
        ];
        let start = |class: &[&str]| {
            runtime.iter().cloned().chain(flags.iter().chain(class).map(OsString::from)).collect()
        };
        let (words, worker) = (start(&[&main]), start(&["turnwise.Worker", "..", &main, INPUT]));
        Ok(Launch::Direct(Direct { words, worker: Some(worker), env: vec![UTF8_LOCALE] }))
    }))
}

/// Copies the files beside the source that it names, or that those name, and says whether there
/// were any.
fn place_siblings(source: &Source, workshop: &Workshop) -> Result<bool> {
    let entries = source.home.read_dir().into_iter().flatten().flatten().take(MOST_SIBLINGS);
    let mut others: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    others.retain(|file| {
        Language::of_file(file) == Some(Language::Java) && !file.ends_with(&source.name)
    });
    let package = java::package(source).map_or("", |name| source.text_of(name));
    let folder = Path::new("siblings").join(package.replace('.', "/"));

    let (mut unread, mut has_any) = (vec![source.clone()], false);
    while let Some(user) = unread.pop() {
        let is_named = |file: &mut PathBuf| {
            user.nodes().any(|node| file.file_stem() == Some(user.text_of(node).as_ref()))
        };
        for sibling in others.extract_if(.., is_named).filter_map(|file| Source::read(&file).ok()) {
            workshop.place(folder.join(&sibling.name), &sibling.text)?;
            unread.push(sibling);
            has_any = true;
        }
    }
    Ok(has_any)
}
