//! A source file, whatever its encoding, and what its syntax tells.
//!
//! Only a copy is ever edited, and every edit keeps the line numbers.

pub(crate) mod files;
pub(crate) mod imports;
pub(crate) mod java;
mod language;
pub(crate) mod pasted;
pub(crate) mod prints;
pub(crate) mod reach;
pub(crate) mod syntax;

use std::fs::File;
use std::io::Read;
use std::iter::successors;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use tree_sitter::{Node, Tree};
use turnwise_core::text;

use crate::{Line, Remark, Warning, Wording};
pub(crate) use language::Language;

const MOST_BYTES: usize = 4 << 20;

#[derive(Clone)]
pub(crate) struct Source {
    pub(crate) language: Language,
    /// The file's name, which compilers and tracebacks show.
    pub(crate) name: String,
    /// Where its own headers, modules and classes are.
    pub(crate) home: PathBuf,
    pub(crate) text: String,
    /// The text before any edit.
    written: Arc<str>,
    tree: Option<Tree>,
}

/// Text to put in place of some bytes.
pub(crate) struct Edit {
    bytes: Range<usize>,
    text: String,
    /// The line breaks among the bytes go before this.
    end: &'static str,
}

impl Edit {
    pub(crate) fn new(bytes: Range<usize>, text: impl Into<String>) -> Self {
        Self { bytes, text: text.into(), end: "" }
    }

    pub(crate) fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::new(at..at, text)
    }
}

/// An edited copy, and the lines that the learner should hear of.
pub(crate) struct Mend {
    pub(crate) source: Source,
    pub(crate) remark: Remark,
}

impl Source {
    pub(crate) fn read(file: &Path) -> Result<Self> {
        let shown = &file.display();
        let mut bytes = Vec::new();
        let read = File::open(file)
            .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.with_context(|| Wording::of(text!("cannot-read", shown)))?;
        let language = Language::of_file(file)
            .with_context(|| Wording::of(text!("unknown-language", shown)))?;
        ensure!(
            bytes.len() <= MOST_BYTES,
            Wording::of(text!("source-too-large", shown, size = MOST_BYTES >> 20))
        );

        let mut home = std::path::absolute(file)?;
        let name = home.file_name().unwrap_or_default().to_string_lossy().into_owned();
        home.pop();
        Ok(Self { name, home, ..Self::of(language, &turnwise_core::decode(&bytes)) })
    }

    pub(crate) fn of(language: Language, text: &str) -> Self {
        // Compilers count a lone CR as a line break too, and the parser does not.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (name, home, tree) = (String::new(), PathBuf::new(), syntax::parse(language, &text));
        Self { language, name, home, written: text.as_str().into(), text, tree }
    }

    /// Rust is not.
    pub(crate) fn is_parsed(&self) -> bool {
        self.tree.is_some()
    }

    /// Every node that a judge would compile, parents first.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        let all = self.tree.iter().flat_map(|tree| syntax::descendants(tree.root_node()));
        let mut left_out = 0..0;
        all.filter(move |&node| {
            if left_out.contains(&node.start_byte()) {
                return false;
            }
            left_out = syntax::local_only(self, node).unwrap_or(0..0);
            true
        })
    }

    pub(crate) fn text_of(&self, node: Node) -> &str {
        &self.text[node.byte_range()]
    }

    /// The text of a node's part, or nothing.
    pub(crate) fn field(&self, node: Node, name: &str) -> &str {
        node.child_by_field_name(name).map_or("", |part| self.text_of(part))
    }

    /// The innermost named function that holds a line.
    pub(crate) fn function_at(&self, line: usize) -> Option<Node<'_>> {
        let kinds = ["function_definition", "method_declaration", "constructor_declaration"];
        let rows = |node: &Node| syntax::line_of(*node)..=node.end_position().row + 1;
        self.nodes()
            .filter(|node| kinds.contains(&node.kind()) && rows(node).contains(&line))
            .last()
    }

    pub(crate) fn name_of_function(&self, function: Node) -> Option<&str> {
        let declarators = successors(Some(function), |it| it.child_by_field_name("declarator"));
        let name = function.child_by_field_name("name").or(declarators.skip(1).last())?;
        // A reference's declarator has no field, and ends up here whole.
        self.text_of(name).split('(').next().map(|name| name.trim_start_matches(['&', ' ']))
    }

    /// The text without comments.
    pub(crate) fn code(&self) -> String {
        let comments = self.nodes().filter(|node| node.kind().ends_with("comment"));
        self.text_after(comments.map(|comment| Edit::new(comment.byte_range(), " ")).collect())
    }

    /// An edit that makes a statement, or any call in Python, do nothing.
    pub(crate) fn removal(&self, node: Node) -> Edit {
        match self.language {
            _ if node.kind() == "import_declaration" => Edit::new(node.byte_range(), ""),
            Language::Python => Edit { end: ")", ..Edit::new(node.byte_range(), "(None") },
            _ => Edit::new(node.byte_range(), ";"),
        }
    }

    /// An edit within the bytes of another is dropped.
    pub(crate) fn edited(&self, edits: Vec<Edit>) -> Self {
        self.rewritten(self.text_after(edits))
    }

    /// Unlike an edit, this may move lines.
    pub(crate) fn rewritten(&self, text: String) -> Self {
        Self { tree: syntax::parse(self.language, &text), text, ..self.clone() }
    }

    pub(crate) fn text_after(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|edit| edit.bytes.start);
        let (mut text, mut copied) = (String::new(), 0);
        for Edit { bytes, text: new, end } in edits {
            if bytes.start >= copied {
                text.extend([&self.text[copied..bytes.start], &new]);
                copied = bytes.end;
                text.extend(self.text[bytes].matches('\n').chain([end]));
            }
        }
        text + &self.text[copied..]
    }

    /// `None` if there is nothing to edit.
    pub(crate) fn mended(&self, warning: Warning, edits: Vec<Edit>) -> Option<Mend> {
        let lines = edits.iter().map(|edit| self.line_at(edit.bytes.start));
        let remark = self.remark(warning, lines);
        (!edits.is_empty()).then(|| Mend { source: self.edited(edits), remark })
    }

    pub(crate) fn remark(
        &self,
        warning: Warning,
        lines: impl IntoIterator<Item = usize>,
    ) -> Remark {
        let mut numbers: Vec<usize> = lines.into_iter().collect();
        numbers.sort_unstable();
        numbers.dedup();
        Remark {
            lines: numbers.into_iter().map(|number| self.line(number)).collect(),
            ..warning.into()
        }
    }

    /// A line as the learner wrote it.
    pub(crate) fn line(&self, number: usize) -> Line {
        let text = self.written.lines().nth(number.wrapping_sub(1)).unwrap_or_default();
        Line { file: self.name.clone(), number, text: text.trim().to_owned() }
    }

    /// The lines up to `reach` away, as they were written, with their numbers.
    pub(crate) fn lines_around(&self, number: usize, reach: usize) -> Vec<(usize, String)> {
        let lines = (1..).zip(self.written.lines());
        let near = lines.filter(|(other, _)| number.abs_diff(*other) <= reach);
        near.map(|(number, text)| (number, text.to_owned())).collect()
    }

    pub(crate) fn line_at(&self, byte: usize) -> usize {
        1 + self.text[..byte].matches('\n').count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_has_no_comments_and_keeps_its_lines() {
        let cpp = Source::of(Language::Cpp, "int a; // b\r\nauto c = \"//\" /* d\n */;");
        assert_eq!(cpp.code(), "int a;  \nauto c = \"//\"  \n;");
        assert_eq!(Source::of(Language::Python, "a // 2 # b\n'#'").code(), "a // 2  \n'#'");
    }

    #[test]
    fn a_removed_statement_leaves_its_lines() {
        let source = Source::of(Language::Python, "if a:\n  f(1,\n    g())\nb");
        let calls = source.nodes().filter(|node| node.kind() == "call");
        let edited = source.edited(calls.map(|call| source.removal(call)).collect());
        assert_eq!(edited.text, "if a:\n  (None\n)\nb");
        assert_eq!(edited.line(2).text, "f(1,");
    }
}
