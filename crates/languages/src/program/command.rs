//! What can be learnt of a program that is given as a shell command.

use std::fs;
use std::path::{Path, PathBuf};

use turnwise_core::{Cancel, Run};

use super::target::{Code, of_file};

const MOST_EXECUTABLE_BYTES: u64 = 32 << 20;
/// What shells and interpreters say when there is nothing to run.
const SHELLS_LACK: [&str; 4] = ["not found", "No such file", "ermission denied", "cannot execute"];
const OTHERS_LACK: [&str; 8] = [
    "can't open file",
    "Could not find or load main class",
    "Unable to access jarfile",
    "as an internal or external command",
    "내부 또는 외부 명령",
    "The system cannot find the path specified",
    "지정된 경로를 찾을 수 없습니다",
    "Python was not found",
];

fn words(line: &str) -> Vec<String> {
    // Windows' paths would lose their backslashes.
    let line = if cfg!(windows) { line.replace('\\', "/") } else { line.to_owned() };
    shlex::split(&line).unwrap_or_default()
}

/// Opening a pipe, or any other word that is no plain file, could block.
fn is_source(word: &&String) -> bool {
    of_file(word.as_ref()).is_some() && Path::new(word).is_file()
}

/// The one source file that the command names.
pub(super) fn source(line: &str, cancel: &Cancel) -> Option<Code> {
    let words = words(line);
    let mut sources =
        words.iter().filter(is_source).filter_map(|it| Code::read(it.as_ref(), cancel).ok());
    sources.next().filter(|_| sources.next().is_none())
}

/// The command with `copy` in place of its source file, if that stands in it plainly.
pub(super) fn with_copy(line: &str, copy: &Path) -> Option<String> {
    let word = words(line).iter().find(is_source)?.clone();
    let spellings = |word: String| [format!("\"{word}\""), format!("'{word}'"), word];
    let mut spellings = [word.replace('/', "\\"), word].into_iter().flat_map(spellings);
    let spelling = spellings.find(|spelling| line.contains(spelling))?;
    let copy = copy.to_str()?;
    let quoted = if cfg!(windows) {
        format!("\"{copy}\"")
    } else {
        shlex::try_quote(copy).ok()?.into_owned()
    };
    Some(line.replace(&spelling, &quoted))
}

/// The executables, classes and other files that the command names.
pub(super) fn contents(line: &str) -> impl Iterator<Item = Vec<u8>> {
    let files = words(line).into_iter().flat_map(|word| [word.replace('.', "/") + ".class", word]);
    files.map(PathBuf::from).filter_map(|file| {
        let is_small = |it: fs::Metadata| it.is_file() && it.len() <= MOST_EXECUTABLE_BYTES;
        file.metadata().is_ok_and(is_small).then(|| fs::read(file).ok())?
    })
}

/// Whether the run never got as far as the program.
pub(super) fn is_unknown(run: &Run) -> bool {
    let says = |messages: &[&str]| {
        run.stderr.lines().take(1).any(|line| messages.iter().any(|it| line.contains(it)))
    };
    // A later command of the line may set the exit code.
    let is_shells = matches!(run.exit_code, Some(126 | 127)) || run.stderr.starts_with("sh: ");
    run.stdout.is_empty() && (is_shells && says(&SHELLS_LACK) || says(&OTHERS_LACK))
}
