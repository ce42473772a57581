//! Reads what the sanitizers and libstdc++'s debug mode print.

use itertools::Itertools;

use crate::crash::{Cause, Crash, Sighting, groups};

const UNDEFINED: &str = ": runtime error: ";
const ADDRESS: &str = "ERROR: AddressSanitizer: ";
/// Each place is reported once, so a program with more is beyond help.
const MOST_REPORTS: usize = 40;

/// What was reported on the lines of `file`, in order.
pub(super) fn sightings(stderr: &str, file: &str) -> Vec<Sighting> {
    let lines = stderr.lines().collect_vec();
    let is_report = |at: &usize| lines[*at].contains(UNDEFINED) || lines[*at].contains(ADDRESS);
    let reports = (0..lines.len()).filter(is_report).take(MOST_REPORTS);
    let sighting = |at: usize| match lines[at].split_once(UNDEFINED) {
        Some((place, message)) => undefined(own_line(place, file)?, message),
        None => address(&lines[..at], &lines[at..], file),
    };
    reports.filter_map(sighting).collect()
}

pub(super) fn own_line(place: &str, file: &str) -> Option<usize> {
    let (before, after) = place.rsplit_once(&format!("{file}:"))?;
    let is_whole_name = before.is_empty() || before.ends_with([' ', '/', '\\']);
    is_whole_name.then(|| after.split(':').next()?.trim().parse().ok())?
}

fn undefined(line: usize, message: &str) -> Option<Sighting> {
    let cause = if let Some([index, length]) =
        groups(r"^index (-?\d+) out of bounds for type '[^\[]*\[(\d+)\]", message)
    {
        Cause::index(index, length)?
    } else if let Some([calculation, integer]) =
        groups(r"^signed integer overflow: (.+) cannot be represented in type '(.+?)'", message)
    {
        Cause::Overflow { calculation: calculation.into(), integer: integer.into() }
    } else if message.starts_with("division by zero") {
        Cause::Zero { divisor: None }
    } else if message.contains("end of a value-returning function") {
        Cause::NoReturn
    } else if message.contains("null pointer of type") {
        Cause::NullPointer
    } else {
        return None;
    };
    Some(Sighting { crash: Crash::on_stack(&[line], None, Some(cause))?, is_fatal: false })
}

fn address(before: &[&str], report: &[&str], file: &str) -> Option<Sighting> {
    let is_frame = |line: &&&str| line.trim_start().starts_with('#');
    let frames = report.iter().skip_while(|it| !is_frame(it)).take_while(is_frame);
    let lines = frames.filter_map(|frame| own_line(frame, file)).collect_vec();
    let access = report.get(1).copied().unwrap_or_default();
    let (cause, is_fatal) = match report[0].split_once(ADDRESS)?.1.split(' ').next()? {
        "ABRT" => return aborted(before, &lines),
        "stack-overflow" => (Some(Cause::Recursion), true),
        "SEGV" | "BUS" => (Some(Cause::InvalidAddress), true),
        "FPE" => (None, true),
        _ if access.starts_with("READ") => (Some(Cause::StrayRead), false),
        _ if access.starts_with("WRITE") => (Some(Cause::StrayWrite), false),
        _ => return None,
    };
    Some(Sighting { crash: Crash::on_stack(&lines, None, cause)?, is_fatal })
}

/// The library says why before it aborts, and wraps its lines.
fn aborted(before: &[&str], lines: &[usize]) -> Option<Sighting> {
    let last_words =
        before.iter().rev().take(40).rev().flat_map(|it| it.split_whitespace()).join(" ");
    let index = |pattern| groups(pattern, &last_words).and_then(|[at, of]| Cause::index(at, of));
    let complaint = groups(r"Error: (.+?\.)(?: Objects| AddressSanitizer)", &last_words);
    let thrown = groups(r"throwing an instance of '(.+?)'", &last_words);
    let is_empty = ["an empty container", "!this->empty()", "!empty()"];
    let cause = index(r"out-of-bounds index (-?\d+), but container only holds (\d+)")
        .or_else(|| index(r"\(which is (\d+)\) >= [^ ]+ \(which is (\d+)\)"))
        .or_else(|| {
            is_empty
                .iter()
                .any(|it| last_words.contains(it))
                .then_some(Cause::Empty { container: None })
        });
    let is_library_check = complaint.is_some() || last_words.contains("Assertion '");
    let failed_check = groups(r"(Assertion .+? failed)", &last_words);
    let message = thrown.or(complaint.or(failed_check).filter(|_| cause.is_none()));
    let crash = Crash::on_stack(lines, message.map(|[text]| text), cause)?;
    Some(Sighting { crash, is_fatal: !is_library_check })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_learners_lines_count() {
        let stderr = "/lib/data.cpp:3:1: runtime error: division by zero\n\
                      a.cpp:6:15: runtime error: index 7 out of bounds for type 'int [5][9]'\n\
                      Error: attempt to subscript container with out-of-bounds index -1, but \n\
                      container only holds 3 elements.\n\
                      AddressSanitizer:DEADLYSIGNAL\n\
                      ==1==ERROR: AddressSanitizer: ABRT on unknown address\n\
                      \x20   #0 0x1 in at() /include/vector:442\n\
                      \x20   #1 0x2 in step() a.cpp:13:2\n\
                      \x20   #2 0x3 in main a.cpp:20\n";
        let found = sightings(stderr, "a.cpp").into_iter();
        assert_eq!(
            found.map(|it| (it.crash.line, it.crash.cause, it.is_fatal)).collect_vec(),
            [(6, Cause::index("7", "5"), false), (13, Cause::index("-1", "3"), false)]
        );
    }
}
