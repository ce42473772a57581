//! A source file, whatever its encoding.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::language::Language;

const MOST_BYTES: usize = 4 << 20;

pub(super) struct Source {
    pub(super) language: Language,
    /// The file's name, which compilers and tracebacks show.
    pub(super) name: String,
    /// Where its own headers and modules are.
    pub(super) home: PathBuf,
    pub(super) text: String,
}

impl Source {
    pub(super) fn read(file: &Path) -> Result<Self> {
        let shown = file.display();
        let mut bytes = Vec::new();
        let read = File::open(file)
            .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.with_context(|| format!("cannot read {shown}"))?;
        let language = Language::of_file(file).with_context(|| {
            format!(
                "cannot tell the language of {shown}: give a .cpp, .cc, .c, .py, .java or .rs \
                 file, or a command with -c"
            )
        })?;
        ensure!(bytes.len() <= MOST_BYTES, "{shown} is larger than {} MiB", MOST_BYTES >> 20);

        let mut home = std::path::absolute(file)?;
        let name = home.file_name().unwrap_or_default().to_string_lossy().into_owned();
        home.pop();
        Ok(Self { language, name, home, text: turnwise_core::decode(&bytes).into_owned() })
    }

    /// The text without comments, and without what `#ifndef ONLINE_JUDGE` keeps from a judge.
    pub(super) fn code(&self) -> String {
        let mut is_local = false;
        let code = self.stripped(true);
        let judged = code.lines().filter(|line| {
            if let Some(directive) = line.trim_start().strip_prefix('#') {
                is_local = directive.starts_with("ifdef") && !directive.contains("ONLINE_JUDGE")
                    || directive.starts_with("ifndef") && directive.contains("ONLINE_JUDGE");
            }
            !is_local
        });
        judged.collect::<Vec<_>>().join("\n")
    }

    /// The text with a space for each comment, and for each quoted text unless those are kept.
    pub(super) fn stripped(&self, keep_quoted: bool) -> String {
        let comments: &[(&str, &str)] = match self.language {
            Language::Python => &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")],
            _ => &[("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\"")],
        };
        let mut code = String::new();
        let mut rest = self.text.as_str();
        while let Some(first) = rest.chars().next() {
            let comment =
                comments.iter().find_map(|(open, close)| Some((rest.strip_prefix(open)?, *close)));
            if let Some((inside, close)) = comment {
                code += if close == "\n" { "\n" } else { " " };
                rest = inside.split_once(close).map_or("", |(_, after)| after);
                continue;
            }
            let is_quoted = first == '"' || first == '\'';
            let (piece, after) = rest.split_at(if is_quoted {
                quoted_length(rest, first)
            } else {
                first.len_utf8()
            });
            code += if is_quoted && !keep_quoted { " " } else { piece };
            rest = after;
        }
        code
    }
}

/// Up to the closing quote, or to the end of the line if there is none.
fn quoted_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    let end = text.char_indices().skip(1).find(|&(_, character)| {
        let closes = character == '\n' || (character == quote && !is_escaped);
        is_escaped = character == '\\' && !is_escaped;
        closes
    });
    end.map_or(text.len(), |(index, _)| index + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(language: Language, text: &str) -> Source {
        Source { language, name: String::new(), home: PathBuf::new(), text: text.to_owned() }
    }

    #[test]
    fn code_is_what_a_judge_would_compile() {
        let text = "a // b\n\"//\\\"\" /* c */ d\n#ifndef ONLINE_JUDGE\ne\n#endif\nf";
        assert_eq!(source(Language::Cpp, text).code(), "a \n\"//\\\"\"   d\n#endif\nf");
        assert_eq!(source(Language::Python, "a // 2 # b\n'#' '''c'''").code(), "a // 2 \n'#'  ");
        assert_eq!(source(Language::Java, "f('{', \"}\")").stripped(false), "f( ,  )");
    }
}
