//! Builds Java.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use turnwise_core::{Text, Wording, text};

use super::files;
use super::layout::{layout, package};
use crate::build::{Direct, INPUT, Launch, Outcome, Tool, UTF8_LOCALE, Workshop, on_this_system};
use crate::source::Source;

const ADVICE: Text = on_this_system(text!("jdk-windows"), text!("jdk-macos"), text!("jdk-linux"));
static JAVAC: Tool = Tool::new(text!("java-compiler"), "JAVAC", &["javac"], ADVICE);
static JAVA: Tool = Tool::new(text!("java-runtime"), "JAVA", &["java"], ADVICE);

const STAND_IN: &str = include_str!("harness/StandIn.java");
const WORKER: &str = include_str!("harness/Worker.java");
/// Without this flag, every virtual machine leaves a file in the system's temporary folder.
const NO_LITTER: &str = "-XX:-UsePerfData";
const MOST_SIBLINGS: usize = 2000;

pub(super) fn build(source: &Source, workshop: &Workshop) -> Result<Outcome<Launch>> {
    let compiler = &JAVAC.require(workshop, &[&format!("-J{NO_LITTER}"), "-version"])?.words;
    let runtime = &JAVA.require(workshop, &[NO_LITTER, "-version"])?.words;
    let layout = layout(source);
    let edits = files::stand_ins(source);
    let stand_in = (!edits.is_empty()).then(|| workshop.place("harness/StandIn.java", STAND_IN));
    let (stand_in, text) = (stand_in.transpose()?, source.text_after(edits));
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
        let main = layout.main_class.ok_or(Wording::of(text!("no-main")))?;
        let flags = [
            NO_LITTER,
            "-XX:+UseSerialGC",
            "-Xss64m",
            "-Xms16m",
            "-Dfile.encoding=UTF-8",
            "-Djava.io.tmpdir=.",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
            // The program runs in a folder within the workshop.
            "-cp",
            "..",
        ];
        let args = |class: &[&str]| flags.iter().chain(class).map(OsString::from).collect();
        Ok(Launch::Direct(Direct {
            start: runtime.clone(),
            memory_option: Some(|megabytes| format!("-Xmx{}m", megabytes.max(16))),
            args: args(&[&main]),
            worker_args: Some(args(&["turnwise.Worker", "..", &main, INPUT])),
            env: vec![UTF8_LOCALE],
        }))
    }))
}

/// Copies the files beside the source that it names, or that those name, and says whether there
/// were any.
fn place_siblings(source: &Source, workshop: &Workshop) -> Result<bool> {
    let entries = source.home.read_dir().into_iter().flatten().flatten().take(MOST_SIBLINGS);
    let mut others: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    others.retain(|file| {
        file.extension().is_some_and(|it| it.eq_ignore_ascii_case("java"))
            && !file.ends_with(&source.name)
    });
    let package = package(source).map_or("", |name| source.text_of(name));
    let folder = Path::new("siblings").join(package.replace('.', "/"));

    let read = |file: PathBuf| Source::read(&file, source.grammar, &source.cancel).ok();
    let (mut unread, mut has_any) = (vec![source.clone()], false);
    while let Some(user) = unread.pop() {
        let is_named = |file: &mut PathBuf| {
            user.nodes().any(|node| file.file_stem() == Some(user.text_of(node).as_ref()))
        };
        for sibling in others.extract_if(.., is_named).filter_map(read) {
            workshop.place(folder.join(&sibling.name), &sibling.text)?;
            unread.push(sibling);
            has_any = true;
        }
    }
    Ok(has_any)
}
