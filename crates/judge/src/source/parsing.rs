//! Parses a text with work in proportion to its length, or not at all.

use std::borrow::Cow;
use std::cell::Cell;
use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use tree_sitter::{ParseOptions, ParseState, Parser, Tree};

use super::Language;
use crate::process::is_cut_off;

/// The parser asks for the text in pieces, and can be stopped at each.
const PIECE_BYTES: usize = 1024;
/// It may read the text so many times over, and this much more.
const MOST_READINGS: usize = 32;
const SPARE_BYTES: usize = 32 << 20;
/// Recovering from errors takes time without reading anything.
const MOST_TIME: Duration = Duration::from_secs(5);
/// At each comment, Python's grammar reads on to the next statement for its indent.
const MOST_COMMENTS_IN_A_ROW: usize = 8;

/// `None` for Rust, for a text that takes too much work, and after Ctrl-C.
pub(super) fn parse(language: Language, text: &str) -> Option<Tree> {
    let until = Instant::now() + MOST_TIME;
    parse_unless(language, text, || is_cut_off(until))
}

fn parse_unless(language: Language, text: &str, is_abandoned: impl Fn() -> bool) -> Option<Tree> {
    let grammar = match language {
        Language::Cpp | Language::C => tree_sitter_cpp::LANGUAGE,
        Language::Python => tree_sitter_python::LANGUAGE,
        Language::Java => tree_sitter_java::LANGUAGE,
        Language::Rust => return None,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).expect("the grammars suit this version of tree-sitter");

    let mut bytes = Cow::from(text.as_bytes());
    for comment in hidden_comments(language, text) {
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

/// The bytes of the comments that the parser is not shown, and that the tree therefore lacks.
pub(super) fn hidden_comments(language: Language, text: &str) -> Vec<Range<usize>> {
    if language != Language::Python {
        return Vec::new();
    }
    let (mut hidden, mut start, mut in_a_row, mut is_continued) = (Vec::new(), 0, 0, false);
    for line in text.split('\n') {
        let content = line.trim_ascii_start();
        if content.starts_with('#') {
            in_a_row += 1;
            // It may be a line of a string, and then code can follow or stand in braces.
            let may_hold_code = is_continued
                || line.ends_with('\\')
                || ["'''", "\"\"\"", "{", "}"].iter().any(|it| line.contains(it));
            if in_a_row > MOST_COMMENTS_IN_A_ROW && !may_hold_code {
                hidden.push(start + line.len() - content.len()..start + line.len());
            }
        } else if !content.is_empty() {
            in_a_row = 0;
        }
        (start, is_continued) = (start + line.len() + 1, line.ends_with('\\'));
    }
    hidden
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Source;
    use crate::source::syntax::line_of;

    #[test]
    fn an_abandoned_parse_stops_at_once() {
        let (text, asked) = ("a = 1\n".repeat(100_000), Cell::new(0));
        let is_abandoned = || asked.replace(asked.get() + 1) >= 10;
        assert!(parse_unless(Language::Python, &text, is_abandoned).is_none());
        assert!(asked.get() < 20, "{asked:?}");
    }

    #[test]
    fn a_long_run_of_comments_is_parsed() {
        let text = format!("if a:\n  b()\n{}  c()", "# 주석\n\n".repeat(20_000));
        let source = Source::of(Language::Python, &text);
        let calls = source.nodes().filter(|node| node.kind() == "call");
        assert_eq!(calls.map(line_of).collect::<Vec<_>>(), [2, 40_003]);
        assert!(!source.code().contains('#'));
    }

    #[test]
    fn code_among_lines_that_look_like_comments_is_seen() {
        let lines = "# text\n".repeat(20);
        let source = Source::of(Language::Python, &format!("f'''\n{lines}# {{a()}}\n#'''; b()"));
        assert_eq!(source.nodes().filter(|node| node.kind() == "call").count(), 2);
    }

    #[test]
    fn a_text_that_is_read_over_and_over_is_given_up() {
        let text = format!("if a:\n  b()\n{}  c()", "# {}\n".repeat(20_000));
        assert!(parse_unless(Language::Python, &text, || false).is_none());
    }

    #[test]
    fn a_character_may_span_two_pieces() {
        let source = Source::of(Language::Python, &"가나다 = 1\n".repeat(1000));
        assert_eq!(source.nodes().filter(|it| source.text_of(*it) == "가나다").count(), 1000);
    }
}
