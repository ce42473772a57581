//! Parses a text with work in proportion to its length, or not at all.

use std::borrow::Cow;
use std::cell::Cell;
use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use tree_sitter::{Language, Node, ParseOptions, ParseState, Parser, Tree};
use turnwise_core::Cancel;

/// The parser asks for the text in pieces, and can be stopped at each.
const PIECE_BYTES: usize = 1024;
/// It may read the text so many times over, and this much more.
const MOST_READINGS: usize = 32;
const SPARE_BYTES: usize = 32 << 20;
/// Recovering from errors takes time without reading anything.
const MOST_TIME: Duration = Duration::from_secs(5);

/// How a language's text is read.
pub(crate) struct Grammar {
    /// As compilers call the language.
    pub(crate) name: &'static str,
    /// Without a parser a program is still judged, but no copy of it is made.
    pub(crate) parser: Option<fn() -> Language>,
    /// The bytes of comments that the parser is not shown, and that the tree therefore lacks.
    pub(crate) hidden_comments: fn(&str) -> Vec<Range<usize>>,
    /// The bytes at which a judge compiles nothing, given the text and its tree.
    pub(crate) left_out: fn(&str, Node) -> Vec<Range<usize>>,
    /// Whether a node defines a function or a method.
    pub(crate) is_function: fn(Node) -> bool,
}

impl Grammar {
    /// For a language to start from.
    pub(crate) const UNPARSED: Self = Self {
        name: "",
        parser: None,
        hidden_comments: |_| Vec::new(),
        left_out: |_, _| Vec::new(),
        is_function: |_| false,
    };

    /// `None` also for a text that takes too much work, and after cancelling.
    pub(super) fn parse(&self, text: &str, cancel: &Cancel) -> Option<Tree> {
        let until = Instant::now() + MOST_TIME;
        parse_unless(self, text, || cancel.is_cut_off(until))
    }
}

fn parse_unless(grammar: &Grammar, text: &str, is_abandoned: impl Fn() -> bool) -> Option<Tree> {
    let mut parser = Parser::new();
    parser.set_language(&grammar.parser?()).expect("the grammars suit this version of tree-sitter");

    let mut bytes = Cow::from(text.as_bytes());
    for comment in (grammar.hidden_comments)(text) {
        bytes.to_mut()[comment].fill(b' ');
    }
    let read = Cell::new(0);
    let is_over = || read.get() > MOST_READINGS * text.len() + SPARE_BYTES || is_abandoned();
    let mut piece = |start: usize, _| {
        read.update(|read| read + PIECE_BYTES);
        let rest = bytes.get(start..).filter(|_| !is_over()).unwrap_or_default();
        &rest[..rest.len().min(PIECE_BYTES)]
    };
    let mut goes_on =
        |_: &ParseState| if is_over() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    let options = ParseOptions::new().progress_callback(&mut goes_on);
    // A parser that was refused a piece has taken that for the end of the text.
    parser.parse_with_options(&mut piece, None, Some(options)).filter(|_| !is_over())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::python;
    use crate::source::Source;

    #[test]
    fn an_abandoned_parse_stops_at_once() {
        let (text, asked) = ("a = 1\n".repeat(100_000), Cell::new(0));
        let is_abandoned = || asked.replace(asked.get() + 1) >= 10;
        assert!(parse_unless(&python::GRAMMAR, &text, is_abandoned).is_none());
        assert!(asked.get() < 20, "{asked:?}");
    }

    #[test]
    fn a_text_that_is_read_over_and_over_is_given_up() {
        let text = format!("if a:\n  b()\n{}  c()", "# {}\n".repeat(20_000));
        assert!(parse_unless(&python::GRAMMAR, &text, || false).is_none());
    }

    #[test]
    fn a_character_may_span_two_pieces() {
        let source = Source::of(&python::GRAMMAR, &"가나다 = 1\n".repeat(1000));
        assert_eq!(source.nodes().filter(|it| source.text_of(*it) == "가나다").count(), 1000);
    }
}
