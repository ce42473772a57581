//! The parts of which the report for people is made.

use std::fmt;

use anstyle::Style;
use turnwise_core::{Lang, phrase};

use crate::output::{clipped, printable};

const MOST_INPUT_LINES: usize = 40;
const MOST_LINE_CHARACTERS: usize = 160;

/// A heading with indented lines below it. No text in it can steer a terminal.
pub(super) struct Section {
    pub(super) style: Style,
    /// The start of the heading, which gets the style.
    pub(super) label: String,
    pub(super) heading: String,
    pub(super) lines: Vec<String>,
}

impl Section {
    pub(super) fn new(style: Style, label: String, heading: &str, lines: Vec<String>) -> Self {
        Self { style, label, heading: printable(heading), lines }
    }
}

impl fmt::Display for Section {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { style, label, heading, lines } = self;
        writeln!(f, "{}", format!("{style}{label}{style:#} {heading}").trim_end())?;
        f.write_str(&indented(lines))
    }
}

pub(super) fn indented(lines: &[String]) -> String {
    lines.iter().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect()
}

pub(super) fn input_lines(input: &str, lang: Lang) -> Vec<String> {
    let is_long = input.lines().count() > MOST_INPUT_LINES;
    // Nobody reads a long one here, and the saved file has all of it.
    excerpt(input, if is_long { 7 } else { MOST_INPUT_LINES }, lang)
}

/// The lines of someone else's text, without the middle ones if there are too many.
pub(super) fn excerpt(text: &str, most: usize, lang: Lang) -> Vec<String> {
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    let hidden = lines.len().saturating_sub(most - 1);
    let gap = phrase!(lang, "more-lines", hidden);
    if lines.len() > most {
        lines.splice(most / 2..most / 2 + hidden, [gap.as_str()]);
    }
    lines
        .into_iter()
        .map(|line| clipped(&line.replace('\t', "    "), MOST_LINE_CHARACTERS))
        .collect()
}
