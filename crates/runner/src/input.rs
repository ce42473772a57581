//! Reading an input from a file or stdin, and saying what is wrong with it.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anyhow::{Context, Result};
use turnwise_core::{InputError, MAX_INPUT_BYTES, Reading};

use crate::output::{self, NOTICE, clipped, printable};

/// Room for the largest usual input. Pages that stay untouched cost nothing.
const USUAL_BYTES: usize = 256 << 10;

/// Where an input comes from: a file, or stdin.
pub(crate) struct Source<'a>(Option<&'a Path>);

impl<'a> Source<'a> {
    /// No path, or `-`, is stdin.
    pub(crate) fn new(path: Option<&'a Path>) -> Self {
        let path = path.filter(|path| *path != Path::new("-"));
        if path.is_none() && io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            output::aside(format_args!("Paste the input, then press {end} on an empty line."));
        }
        Self(path)
    }

    pub(crate) fn name(&self) -> String {
        self.0.map_or("stdin".to_owned(), |path| path.display().to_string())
    }

    /// The bytes, but just one more than an input may have, so that an endless pipe ends.
    pub(crate) fn bytes(&self) -> Result<Vec<u8>> {
        let most = MAX_INPUT_BYTES as u64 + 1;
        let mut bytes = Vec::with_capacity(USUAL_BYTES);
        let read = match self.0 {
            Some(path) => File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)),
            None => io::stdin().take(most).read_to_end(&mut bytes),
        };
        read.with_context(|| format!("cannot read {}", self.name()))?;
        Ok(bytes)
    }

    /// What was read from this source, after a note on the lines that were skipped.
    pub(crate) fn accept<T>(&self, reading: Result<Reading<T>, InputError>) -> Result<T> {
        for title in reading.as_ref().map_or_else(InputError::titles, |reading| &reading.titles) {
            output::aside(format_args!(
                "{NOTICE}note{NOTICE:#}: skipped the title line \"{}\"",
                clipped(title, 60)
            ));
        }
        Ok(reading.map_err(|error| Refusal { source: self.name(), error })?.value)
    }
}

/// A bad input, and where it came from.
#[derive(Debug)]
pub(crate) struct Refusal {
    source: String,
    error: InputError,
}

impl Refusal {
    /// The message, above the line with the token marked.
    pub(crate) fn render(&self) -> String {
        let (line, token) = self.error.excerpt();
        let escaped_offset = |offset: usize| printable(&line[..offset]).len();
        let marked =
            AnnotationKind::Primary.span(escaped_offset(token.start)..escaped_offset(token.end));
        let snippet =
            |number| Snippet::source(printable(line)).line_start(number).annotation(marked);
        let title = Level::ERROR.primary_title(printable(&self.to_string()));
        let report = Group::with_title(title).elements(self.error.line().map(snippet));
        Renderer::styled().render(&[report])
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.source, self.error)
    }
}

impl std::error::Error for Refusal {}
