//! What the command prints about mistakes. This test program plays both the command and the
//! learner's program, so that no compiler is needed.

use std::env;
use std::io::Read;
use std::process::{Command, ExitCode};

use turnwise_core::{Entry, Mistake};
use turnwise_judge::Ending;
use turnwise_tests::play;

const AS_COMMAND: &str = "TURNWISE_SNAPSHOT_COMMAND";
const AS_LEARNER: &str = "--as-learner";

pub(crate) fn play_another_role() -> Option<ExitCode> {
    match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [role, id, index] if role == AS_LEARNER => Some(learner(id, index.parse().unwrap())),
        _ => env::var_os(AS_COMMAND).map(|_| turnwise::main()),
    }
}

fn learner(id: &str, mistake: usize) -> ExitCode {
    let puzzle = turnwise::puzzle(id).unwrap();
    let mut bytes = Vec::new();
    std::io::stdin().read_to_end(&mut bytes).unwrap();
    let Ok(input) = puzzle.read(&bytes) else { return ExitCode::FAILURE };
    let (run, _) = play(&puzzle.mistakes()[mistake].renditions()[0], &input.value);
    println!("{}", run.stdout);
    if run.ending == Ending::Finished { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

pub(crate) fn hints(puzzle: &Entry) -> String {
    in_both_languages(&["rules", puzzle.info().id, "--mistakes"])
}

/// The report on the first mistake that is named, and on the first that gets clues.
pub(crate) fn reports(puzzle: &Entry) -> String {
    let (id, mistakes) = (puzzle.info().id, puzzle.mistakes());
    let report = |index: usize| {
        let learner =
            format!("\"{}\" {AS_LEARNER} {id} {index}", env::current_exe().unwrap().display());
        // One job makes the count of runs the same every time, and the limit is never the point.
        in_both_languages(&["check", id, "-c", &learner, "-j", "1", "-t", "60"])
    };
    let named = mistakes.iter().position(|mistake| !mistake.is_clue_only());
    let with_clues = mistakes.iter().position(Mistake::is_clue_only);
    [named, with_clues].into_iter().flatten().map(report).collect()
}

fn in_both_languages(args: &[&str]) -> String {
    let printed = |lang| {
        let desk = tempfile::tempdir().unwrap();
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(args).args(["--lang", lang]).env(AS_COMMAND, "1").env_remove("CLICOLOR_FORCE");
        let output = command.current_dir(&desk).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        without_time(&String::from_utf8(output.stdout).unwrap().replace('\\', "/")) + "\n"
    };
    ["en", "ko"].map(printed).concat()
}

/// A report's first line ends with the seconds that the check took: "(52 runs, 1.3 s)".
fn without_time(text: &str) -> String {
    let (first, rest) = text.split_once('\n').unwrap();
    match first.rsplit_once(", ").filter(|(_, time)| time.ends_with(')')) {
        Some((start, _)) => format!("{start}, …)\n{rest}"),
        None => text.to_owned(),
    }
}
