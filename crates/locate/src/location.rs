//! A line, and the evidence against it.

use turnwise_core::{Lang, Text, Wording};
use turnwise_judge::Line;
use turnwise_languages::Source;

const SURROUNDING_LINES: usize = 10;

/// Where a program was seen to go wrong.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Location {
    /// The line.
    pub line: Line,
    /// The line and its neighbours, with their numbers. They may hold control characters.
    pub surroundings: Vec<(usize, String)>,
    /// The function that holds it, if one does.
    pub function: Option<String>,
    /// The turn, from 1, in which the program first parts from the rules, if that was seen.
    pub turn: Option<usize>,
    /// The step of that turn.
    pub step: Option<Text>,
    /// Whether it is worth asking for a [`Repair`](crate::Repair).
    pub may_be_repaired: bool,
    heading: Text,
    evidence: Vec<Wording>,
}

impl Location {
    pub(crate) fn new(source: &Source, line: usize, heading: Text, evidence: Vec<Wording>) -> Self {
        Self {
            line: source.line(line),
            surroundings: source.lines_around(line, SURROUNDING_LINES),
            function: source.name_of_function_at(line).map(str::to_owned),
            turn: None,
            step: None,
            may_be_repaired: false,
            heading,
            evidence,
        }
    }

    /// What the line is: "Your program crashes here".
    pub fn heading(&self, lang: Lang) -> &str {
        self.heading.get(lang)
    }

    /// What was observed, sentence by sentence. It may quote the program's names and values.
    pub fn evidence(&self, lang: Lang) -> impl Iterator<Item = &str> {
        self.evidence.iter().map(move |sentence| sentence.get(lang))
    }
}
