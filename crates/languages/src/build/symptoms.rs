//! What the usual runtimes print when something is amiss. Every run is read for all of it, because
//! a command may start any of them.

use turnwise_core::{Ending, Run};

const OUT_OF_MEMORY: [&str; 4] =
    ["java.lang.OutOfMemoryError", "MemoryError", "std::bad_alloc", "memory allocation of"];
const REFUSALS: [&str; 3] = ["Permission denied", "PermissionError", "AccessDeniedException"];
const MISSING_FILE: [&str; 3] = ["No such file", "FileNotFound", "NoSuchFile"];
/// After this, Python and Java still exit with code 0.
const THREAD_CRASH: [&str; 1] = ["Exception in thread"];

/// `is_confined` says whether a refusal may have been ours.
pub(super) fn diagnosed(mut run: Run, is_confined: bool) -> Run {
    let says = |messages: &[&str]| messages.iter().any(|message| run.stderr.contains(message));
    let has_crashed = matches!(run.ending, Ending::Crashed(_));
    run.symptoms.thread_crashed = says(&THREAD_CRASH);
    run.symptoms.misses_a_file = says(&MISSING_FILE);
    if has_crashed && says(&OUT_OF_MEMORY) {
        run.ending = Ending::OutOfMemory;
    } else {
        run.symptoms.was_hindered = has_crashed && is_confined && says(&REFUSALS);
    }
    run
}
