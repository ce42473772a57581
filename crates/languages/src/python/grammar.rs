//! How Python is parsed.

use std::ops::Range;

use crate::source::Grammar;

/// At each comment, Python's grammar reads on to the next statement for its indent.
const MOST_COMMENTS_IN_A_ROW: usize = 8;

pub(crate) static GRAMMAR: Grammar = Grammar {
    name: "python",
    parser: Some(|| tree_sitter_python::LANGUAGE.into()),
    hidden_comments,
    is_function: |node| node.kind() == "function_definition",
    ..Grammar::UNPARSED
};

/// The later ones of a long run of comments.
fn hidden_comments(text: &str) -> Vec<Range<usize>> {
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
    fn a_long_run_of_comments_is_parsed() {
        let text = format!("if a:\n  b()\n{}  c()", "# 주석\n\n".repeat(20_000));
        let source = Source::of(&GRAMMAR, &text);
        let calls = source.nodes().filter(|node| node.kind() == "call");
        assert_eq!(calls.map(line_of).collect::<Vec<_>>(), [2, 40_003]);
        assert!(!source.code().contains('#'));
    }

    #[test]
    fn code_among_lines_that_look_like_comments_is_seen() {
        let lines = "# text\n".repeat(20);
        let source = Source::of(&GRAMMAR, &format!("f'''\n{lines}# {{a()}}\n#'''; b()"));
        assert_eq!(source.nodes().filter(|node| node.kind() == "call").count(), 2);
    }
}
