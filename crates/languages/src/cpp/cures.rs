//! What comes along with code from Visual Studio, and stops a judge's compiler.

use tree_sitter::Node;
use turnwise_core::text;
use turnwise_judge::Warning;

use super::diagnostics::absent_header;
use crate::habits::pasted::with_plain_characters;
use crate::source::syntax::arguments;
use crate::source::{Edit, Mend, Source};

const GCC_ONLY_HEADER: &str = "bits/stdc++.h";

pub(super) fn cure(source: &Source, complaint: &str) -> Option<Mend> {
    match absent_header(complaint) {
        Some(header) if header != GCC_ONLY_HEADER => without_header(source, header),
        _ => with_plain_characters(source).or_else(|| with_standard_calls(source)),
    }
}

pub(super) fn lacks_gccs_header(complaint: &str) -> bool {
    absent_header(complaint) == Some(GCC_ONLY_HEADER)
}

/// A copy without the `#include` of this header, which the judge may well have.
fn without_header(source: &Source, header: &str) -> Option<Mend> {
    let is_named =
        |include: &Node| source.field(*include, "path").trim_matches(['<', '>', '"']) == header;
    let includes = source.nodes().filter(|node| node.kind() == "preproc_include").filter(is_named);
    source.mended(
        Warning::Advice(text!("stray-import")),
        includes.map(|it| Edit::new(it.byte_range(), "")).collect(),
    )
}

/// A copy that calls `scanf` for `scanf_s`, and so on.
pub(super) fn with_standard_calls(source: &Source) -> Option<Mend> {
    let calls = source.nodes().filter(|node| node.kind() == "call_expression");
    let edits = calls.filter_map(|call| {
        let callee = call.child_by_field_name("function")?;
        // These take the address of the stream first, or the size of the target second.
        let dropped = |index: usize| {
            let arguments = arguments(call);
            let (argument, next) = (arguments.get(index)?, arguments.get(index + 1)?);
            Some(Edit::new(argument.start_byte()..next.start_byte(), ""))
        };
        let argument = match source.text_of(callee) {
            "scanf_s" | "printf_s" => None,
            "freopen_s" => dropped(0),
            "memcpy_s" => dropped(1),
            _ => return None,
        };
        Some([Edit::new(callee.end_byte() - 2..callee.end_byte(), "")].into_iter().chain(argument))
    });
    source.mended(Warning::Refused(text!("visual-studio-only")), edits.flatten().collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpp::C_GRAMMAR;

    #[test]
    fn visual_studios_calls_lose_their_extra_argument() {
        let text = "void f() { freopen_s(&f, p, m, stdin); memcpy_s(a, 1, b, 2); scanf_s(s, &n); }";
        assert_eq!(
            with_standard_calls(&Source::of(&C_GRAMMAR, text)).unwrap().source.text,
            "void f() { freopen(p, m, stdin); memcpy(a, b, 2); scanf(s, &n); }"
        );
    }
}
