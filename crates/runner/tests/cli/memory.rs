//! `solve` needs a small multiple of its input in memory, whatever text it skips.

use std::process::Command;

use crate::{Ran, TWO_SHARKS, finish};

const INPUT_BYTES: usize = 4 << 20;
/// Linux counts all memory that is set aside, and a growing buffer has up to twice what it uses.
const MOST_KIB: usize = 10 * INPUT_BYTES / 1024;

/// Each `…` in the input stands for the filler, repeated to the full size.
fn solve(input: &str, filler: &str) -> Ran {
    let mut shell = Command::new("sh");
    let script = format!("ulimit -d {MOST_KIB} && exec \"$0\" solve fishing-king --lang en");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_turnwise")]);
    finish(shell, input.replace('…', &filler.repeat(INPUT_BYTES / filler.len())))
}

#[test]
fn skipped_text_takes_little_memory() {
    for (above, filler, below) in [
        ("…", "#\n", ""),
        ("", "\n", "…# end"),
        ("", "\r\n", "…# end"),
        ("", "```\n", "…"),
        ("", "a:\n", "…"),
        ("", "a:", "…"),
        ("", "/**/", "…"),
        ("", "1\n", "Output\n…"),
        ("…\n", "title ", "# end"),
    ] {
        let ran = solve(&format!("{above}{TWO_SHARKS}{below}"), filler);
        assert_eq!((ran.code, &*ran.stdout), (0, "7\n"), "{filler:?}: {}", ran.stderr);
    }
}

#[test]
fn every_skipped_comment_is_counted() {
    let more = format!("and {} more", INPUT_BYTES / 2 - 4);
    let ran = solve(&format!("{TWO_SHARKS}…"), "#\n");
    assert!(ran.stderr.contains(&more), "{}", ran.stderr);
}

#[test]
fn a_refusal_takes_little_memory() {
    for (input, filler) in [("…", "title\n"), ("…", "1\n"), ("2 2 2\n1 1\nx …", "1 ")] {
        let ran = solve(input, filler);
        assert!(ran.code == 2 && ran.stderr.contains("expected"), "{filler:?}: {}", ran.stderr);
    }
}
