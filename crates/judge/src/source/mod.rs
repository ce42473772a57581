//! A source file, whatever its encoding, and what its syntax tells.
//!
//! Only a copy is ever edited, and every edit keeps the line numbers.

pub(crate) mod files;
pub(crate) mod imports;
mod innermost;
pub(crate) mod java;
mod language;
mod parsing;
pub(crate) mod pasted;
pub(crate) mod prints;
pub(crate) mod reach;
pub(crate) mod syntax;

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::iter::successors;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, ensure};
use tree_sitter::{Node, Tree};
use turnwise_core::text;

use crate::process::ensure_not_interrupted;
use crate::{Line, Remark, Warning, Wording};
pub(crate) use innermost::Innermost;
pub(crate) use language::Language;
use syntax::Descent;

/// Real solutions have a hundredth of this.
const MOST_BYTES: usize = 2 << 20;

#[derive(Clone)]
pub(crate) struct Source {
    pub(crate) language: Language,
    /// The file's name, which compilers and tracebacks show.
    pub(crate) name: String,
    /// Where its own headers, modules and classes are.
    pub(crate) home: PathBuf,
    pub(crate) text: String,
    /// The text before any edit.
    written: Arc<Written>,
    index: Arc<Index>,
}

struct Written {
    text: String,
    line_starts: Vec<usize>,
}

/// What is worked out from the text once, and only if it is asked for.
#[derive(Default)]
struct Index {
    tree: OnceLock<Option<Tree>>,
    line_starts: OnceLock<Vec<usize>>,
    macros: OnceLock<HashSet<String>>,
    /// The bytes of each function, by its lines.
    functions: OnceLock<Innermost<Range<usize>>>,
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
        Self {
            language,
            name: String::new(),
            home: PathBuf::new(),
            written: Arc::new(Written { line_starts: line_starts(&text), text: text.clone() }),
            index: Arc::default(),
            text,
        }
    }

    /// Rust is not, and nor is a text that would take the parser too long.
    pub(crate) fn is_parsed(&self) -> bool {
        self.root().is_some()
    }

    fn root(&self) -> Option<Node<'_>> {
        let tree = self.index.tree.get_or_init(|| parsing::parse(self.language, &self.text));
        tree.as_ref().map(Tree::root_node)
    }

    /// Every node that a judge would compile, parents first. Ctrl-C cuts them short, which is safe
    /// because no program is started after it.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        let all = self.root().into_iter().flat_map(syntax::descendants);
        all.take_while(|_| ensure_not_interrupted().is_ok()).filter(self.compiled_filter())
    }

    /// Visits the same nodes as [`nodes`](Self::nodes), each with its ancestors from the root on.
    pub(crate) fn walk<'a>(&'a self, mut visit: impl FnMut(Node<'a>, &[Node<'a>]) -> Descent) {
        let Some(root) = self.root() else { return };
        let (mut waiting, mut ancestors) = (vec![(root, 0)], Vec::new());
        let (mut cursor, mut is_compiled) = (root.walk(), self.compiled_filter());
        while let Some((node, depth)) = waiting.pop()
            && ensure_not_interrupted().is_ok()
        {
            ancestors.truncate(depth);
            if is_compiled(&node) && visit(node, &ancestors) == Descent::Enter {
                ancestors.push(node);
                let siblings = waiting.len();
                waiting.extend(node.named_children(&mut cursor).map(|child| (child, depth + 1)));
                waiting[siblings..].reverse();
            }
        }
    }

    /// Whether a judge would compile each node, if it is asked in the order of the text.
    fn compiled_filter(&self) -> impl FnMut(&Node) -> bool {
        let mut left_out = 0..0;
        move |&node| {
            if left_out.contains(&node.start_byte()) {
                return false;
            }
            left_out = syntax::local_only(self, node).unwrap_or(0..0);
            true
        }
    }

    fn macros(&self) -> &HashSet<String> {
        self.index.macros.get_or_init(|| syntax::defined_macros(&self.text))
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
        let functions = self.index.functions.get_or_init(|| {
            let lines = |node: Node| syntax::line_of(node)..node.end_position().row + 2;
            // In C and C++, what looks like a function in a block is a macro such as `FOR(i, n)`.
            let is_in_block =
                |node: &Node| node.parent().is_some_and(|it| it.kind() == "compound_statement");
            let functions =
                self.nodes().filter(|it| kinds.contains(&it.kind()) && !is_in_block(it));
            functions.map(|function| (lines(function), function.byte_range())).collect()
        });
        let bytes = functions.at(line)?;
        self.root()?.named_descendant_for_byte_range(bytes.start, bytes.end)
    }

    pub(crate) fn name_of_function(&self, function: Node) -> Option<&str> {
        let declarators = successors(Some(function), |it| it.child_by_field_name("declarator"));
        let name = function.child_by_field_name("name").or(declarators.skip(1).last())?;
        // A reference's declarator has no field, and ends up here whole.
        self.text_of(name).split('(').next().map(|name| name.trim_start_matches(['&', ' ']))
    }

    /// The text without comments.
    pub(crate) fn code(&self) -> String {
        self.text_after(self.comments().map(|comment| Edit::new(comment, " ")).collect())
    }

    /// The bytes of each comment, in no order.
    fn comments(&self) -> impl Iterator<Item = Range<usize>> {
        let parsed = self.nodes().filter(|node| node.kind().ends_with("comment"));
        parsed.map(|it| it.byte_range()).chain(parsing::hidden_comments(self.language, &self.text))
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
        Self { text, index: Arc::default(), ..self.clone() }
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
        let start = self.written.line_starts.get(number.wrapping_sub(1));
        let text = start.and_then(|&start| self.written.text[start..].lines().next());
        let text = text.unwrap_or_default();
        Line { file: self.name.clone(), number, text: text.trim().to_owned() }
    }

    /// The lines up to `reach` away, as they were written, with their numbers.
    pub(crate) fn lines_around(&self, number: usize, reach: usize) -> Vec<(usize, String)> {
        let lines = (1..).zip(self.written.text.lines());
        let near = lines.filter(|(other, _)| number.abs_diff(*other) <= reach);
        near.map(|(number, text)| (number, text.to_owned())).collect()
    }

    pub(crate) fn line_at(&self, byte: usize) -> usize {
        let starts = self.index.line_starts.get_or_init(|| line_starts(&self.text));
        starts.partition_point(|&start| start <= byte)
    }
}

fn line_starts(text: &str) -> Vec<usize> {
    [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect()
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
    fn a_line_is_in_its_innermost_function() {
        let text = "def f():\n  def g():\n    a\n  b\nc\ndef h(): d";
        let source = Source::of(Language::Python, text);
        let name = |line| source.function_at(line).and_then(|it| source.name_of_function(it));
        assert_eq!((0..8).map(|line| name(line).unwrap_or("-")).collect::<String>(), "-fggf-h-");
    }

    #[test]
    fn a_line_break_belongs_to_the_line_that_it_ends() {
        let source = Source::of(Language::Python, "a\n\nb");
        assert_eq!([0, 1, 2, 3, 4].map(|byte| source.line_at(byte)), [1, 1, 2, 3, 3]);
        assert_eq!([0, 1, 2, 3, 4].map(|line| source.line(line).text), ["", "a", "", "b", ""]);
    }

    #[test]
    fn a_walk_knows_the_ancestors_of_what_a_judge_compiles() {
        let text = "#define AB\n#ifdef A\nint a;\n#else\nint b;\n#endif\n#ifdef AB\nint c;\n#endif";
        let (source, mut walked) = (Source::of(Language::Cpp, text), Vec::new());
        source.walk(|node, ancestors| {
            assert!(syntax::ancestors(node).eq(ancestors.iter().rev().copied()));
            walked.push(node);
            Descent::Enter
        });
        assert_eq!(walked, source.nodes().collect::<Vec<_>>());
        let declarations = walked.into_iter().filter(|node| node.kind() == "declaration");
        assert_eq!(declarations.map(syntax::line_of).collect::<Vec<_>>(), [5, 8]);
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
