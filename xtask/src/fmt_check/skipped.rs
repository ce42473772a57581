//! Finds the code that rustfmt silently leaves as it is, because some part cannot fit the line.
//!
//! rustfmt replaces the white space in all code that it formats. So each line gets a mark made of
//! white space, and a mark that comes back shows a line that was copied.
//!
//! Strings, comments, some macros and `#[rustfmt::skip]` are copied at any width. A first run
//! without a width limit finds those lines, and the real run leaves them unmarked.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// A mark spells its line's number in binary, with white space that sources do not otherwise use.
const ZERO: &str = "\x0b";
const ONE: &str = "\x0c";

/// The first line of each skipped stretch, counted from 1. `root` holds rustfmt's configuration.
pub(super) fn find(source: &str, root: &Path) -> Result<Vec<usize>> {
    let unlimited = ["--config", "max_width=100000"];
    let always_copied = marks_in(&rustfmt(&marked(source, &BTreeSet::new()), root, &unlimited)?);
    let skipped = marks_in(&rustfmt(&marked(source, &always_copied), root, &[])?);

    let mut starts = Vec::new();
    let mut in_stretch = false;
    for (line, number) in source.lines().zip(1..) {
        // A line without a mark tells nothing, so it does not end a stretch.
        if line.trim().is_empty() || always_copied.contains(&number) {
            continue;
        }
        let is_skipped = skipped.contains(&number);
        if is_skipped && !in_stretch {
            starts.push(number);
        }
        in_stretch = is_skipped;
    }
    Ok(starts)
}

fn marked(source: &str, exempt: &BTreeSet<usize>) -> String {
    let mark_line = |(line, number): (&str, usize)| {
        let code = line.trim();
        if code.is_empty() || exempt.contains(&number) {
            return format!("{line}\n");
        }
        let mark = format!("{number:b}").replace('0', ZERO).replace('1', ONE);
        let indent = &line[..line.len() - line.trim_start().len()];
        // Even a skipped statement has its first line indented anew, so the end needs a mark too.
        match code.rfind([';', ',', '(', ')', '[', ']', '{', '}']) {
            Some(last) if last > 0 && last == code.len() - 1 => {
                format!("{indent}{mark}{}{mark}{}\n", &code[..last], &code[last..])
            }
            _ => format!("{indent}{mark}{code}\n"),
        }
    };
    source.lines().zip(1..).map(mark_line).collect()
}

fn marks_in(text: &str) -> BTreeSet<usize> {
    let marks = text.split(|character| !ZERO.contains(character) && !ONE.contains(character));
    let binary = marks.map(|mark| mark.replace(ZERO, "0").replace(ONE, "1"));
    binary.filter_map(|digits| usize::from_str_radix(&digits, 2).ok()).collect()
}

fn rustfmt(source: &str, root: &Path, args: &[&str]) -> Result<String> {
    let mut rustfmt = Command::new("rustfmt")
        .args(["--edition", "2024"])
        .args(args)
        .current_dir(root)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .context("cannot start rustfmt")?;
    // It reads to the end before it prints, so the pipes cannot deadlock.
    let written =
        rustfmt.stdin.take().context("rustfmt has no stdin")?.write_all(source.as_bytes());
    let output = rustfmt.wait_with_output()?;
    // After its first line, a complaint quotes the source with the marks in it.
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "rustfmt: {}", complaint.lines().next().unwrap_or("failed"));
    written.context("cannot write to rustfmt")?;
    Ok(String::from_utf8(output.stdout)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `LONG` stands for text that fits no line, and `FULL` for text that just fits one.
    #[track_caller]
    fn check(lines: &[&str], expected: &[usize]) {
        let source = lines.join("\n").replace("LONG", &"x".repeat(120));
        let source = source.replace("FULL", &"x".repeat(89));
        assert_eq!(find(&source, Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap(), expected);
    }

    #[test]
    fn each_skipped_stretch_is_found_once() {
        check(
            &[
                "fn f() {",
                "    let all = vec![",
                "        a.b(\"LONG\").c(),",
                "",
                "        // A comment (with brackets)",
                "d( 1,2 ),",
                "    ];",
                "    fine();",
                "    a.b(\"LONG\").c( 1,2 );",
                "}",
            ],
            &[2, 9],
        );
    }

    #[test]
    fn what_is_copied_at_any_width_is_not_reported() {
        check(
            &[
                "/// LONG (a doc comment)",
                "const TEXT: &str = \"LONG\";",
                "#[rustfmt::skip]",
                "const GRID: [u8; 4] = [",
                "    1,0,",
                "    0,1,",
                "];",
                "fn f() {",
                "    a.b(",
                "        \"wrapped \\",
                "         FULL\",",
                "    )",
                "    .c();",
                "    json!({",
                "        \"\": FULL,",
                "    });",
                "}",
            ],
            &[],
        );
    }

    #[test]
    fn code_that_is_only_untidy_is_left_to_cargo_fmt() {
        check(&["fn f( ) {", "a.b( 1,", "2 );", "}"], &[]);
    }

    #[test]
    fn a_syntax_error_is_reported_without_marks() {
        let error = find("fn f( {", Path::new(".")).unwrap_err().to_string();
        assert!(error.contains("delimiter") && !error.contains(char::is_control), "{error:?}");
    }
}
