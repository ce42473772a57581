//! What can be amiss with a program beside its rules.

use itertools::Itertools;
use turnwise_core::{Lang, Text, text};

/// A remark names at most so many lines.
const MOST_LINES: usize = 5;

/// Something about the program, rather than its rules, that makes it fail or that may.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// It opens a file such as `input.txt`.
    ReadsAFile,
    /// It prints the right answer among other things.
    ExtraOutput,
    /// It reads a count of test cases, which the judge does not give.
    ExpectsTestCount,
    /// It uses `scanf_s` or its like, which only Visual Studio has.
    VisualStudioOnly,
    /// It includes `bits/stdc++.h`, which this compiler lacks.
    GccOnlyHeader,
    /// Every value is right, but a line break is missing or too many.
    LineBreaks,
    /// The same, on a judge that may not mind.
    LooseLineBreaks,
    /// It prints to a file such as `output.txt`.
    WritesAFile,
    /// Some statements print what is no part of the answer.
    DebugPrint,
    /// It has no-break spaces, curly quotes or their like.
    PastedCharacters,
    /// It lacks a standard header that some compilers imply.
    MissingHeader,
    /// It imports or includes something that it does not use, and that a judge may lack.
    StrayImport,
    /// It does not compile as C++17.
    OtherStandard,
    /// The compiler warned of what is nearly always a bug.
    Compiler,
    /// Its answer differs between runs on the same input.
    Varies,
    /// It is fast enough on PyPy alone.
    NeedsPyPy,
    /// It is too slow on CPython, and PyPy is not installed.
    TryPyPy,
    /// It does not read the exam's count of cases.
    IgnoresTestCount,
    /// It does not print the exam's `#1` as the exam wants it.
    ExamLabel,
    /// It imports `sys`, which the exam forbids.
    ExamForbidsSys,
    /// Its class is not the one that the exam starts.
    ExamWantsSolution,
    /// It fails on a case that follows another, and passes on that case alone.
    CarriesOver,
    /// Given several cases, it answers only some.
    SkipsCases,
    /// Visual Studio's compiler was used, which judges do not have.
    VisualStudioBuild,
    /// It does not compile with a GCC that is older than a judge's.
    OldCompiler,
    /// Sanitizers were asked for, and this compiler has none.
    FewerChecks,
    /// It crashed because it may change nothing outside its temporary folder.
    Confined,
}

impl Warning {
    /// What is wrong, and what to do.
    pub fn text(self) -> Text {
        match self {
            Self::ReadsAFile => text!("reads-a-file"),
            Self::ExtraOutput => text!("extra-output"),
            Self::ExpectsTestCount => text!("expects-test-count"),
            Self::VisualStudioOnly => text!("visual-studio-only"),
            Self::GccOnlyHeader => text!("gcc-only-header"),
            Self::LineBreaks => text!("line-breaks"),
            Self::LooseLineBreaks => text!("loose-line-breaks"),
            Self::WritesAFile => text!("writes-a-file"),
            Self::DebugPrint => text!("debug-print"),
            Self::PastedCharacters => text!("pasted-characters"),
            Self::MissingHeader => text!("missing-header"),
            Self::StrayImport => text!("stray-import"),
            Self::OtherStandard => text!("other-standard"),
            Self::Compiler => text!("compiler"),
            Self::Varies => text!("varies"),
            Self::NeedsPyPy => text!("needs-pypy"),
            Self::TryPyPy => text!("try-pypy"),
            Self::IgnoresTestCount => text!("ignores-test-count"),
            Self::ExamLabel => text!("exam-label"),
            Self::ExamForbidsSys => text!("exam-forbids-sys"),
            Self::ExamWantsSolution => text!("exam-wants-solution"),
            Self::CarriesOver => text!("carries-over"),
            Self::SkipsCases => text!("skips-cases"),
            Self::VisualStudioBuild => text!("visual-studio-build"),
            Self::OldCompiler => text!("old-compiler"),
            Self::FewerChecks => text!("fewer-checks"),
            Self::Confined => text!("confined"),
        }
    }
}

/// A warning about one program.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// Its kind.
    pub warning: Warning,
    /// The lines that it is about, where they are known.
    pub lines: Vec<Line>,
    /// A header, a compiler's words or the like, which is the same in every language.
    pub(crate) detail: Option<String>,
}

/// A line of the learner's file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The file's name.
    pub file: String,
    /// Its number, from 1.
    pub number: usize,
    /// Its text without the indent. It may hold control characters.
    pub text: String,
}

impl From<Warning> for Remark {
    fn from(warning: Warning) -> Self {
        Self { warning, lines: Vec::new(), detail: None }
    }
}

impl Remark {
    pub(crate) fn about(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    /// The warning's text, and in brackets its place and its detail.
    pub fn text(&self, lang: Lang) -> String {
        let numbers = self.lines.iter().take(MOST_LINES).map(|line| line.number).join(", ");
        let more = if self.lines.len() > MOST_LINES { ", …" } else { "" };
        let place = self.lines.first().map(|line| format!("{}:{numbers}{more}", line.file));
        let text = self.warning.text().get(lang);
        match place.iter().chain(&self.detail).join(": ") {
            particulars if particulars.is_empty() => text.to_owned(),
            particulars => format!("{text} ({particulars})"),
        }
    }
}
