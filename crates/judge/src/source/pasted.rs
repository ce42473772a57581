//! What comes along with code from a blog or from Visual Studio, and stops a judge's compiler.

use super::{Edit, Innermost, Language, Mend, Source};
use crate::Warning;

/// A copy with plain spaces and quotes.
pub(crate) fn with_plain_characters(source: &Source) -> Option<Mend> {
    let strings = source.nodes().filter(|node| node.kind().starts_with("string"));
    let free_text = strings.map(|string| string.byte_range()).chain(source.comments());
    let free_text: Innermost<()> = free_text.map(|bytes| (bytes, ())).collect();
    let edits = source.text.char_indices().filter_map(|(at, character)| {
        let plain = match character {
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => "",
            '‘' | '’' => "'",
            '“' | '”' => "\"",
            _ if character.is_whitespace() && !character.is_ascii() => " ",
            _ => return None,
        };
        let is_code = free_text.at(at).is_none();
        is_code.then(|| Edit::new(at..at + character.len_utf8(), plain))
    });
    source.mended(Warning::PastedCharacters, edits.collect())
}

/// A copy that calls `scanf` for `scanf_s`, and so on.
pub(crate) fn with_standard_calls(source: &Source) -> Option<Mend> {
    let is_c_family = matches!(source.language, Language::Cpp | Language::C);
    let calls = source.nodes().filter(|node| is_c_family && node.kind() == "call_expression");
    let edits = calls.filter_map(|call| {
        let callee = call.child_by_field_name("function")?;
        // These take the address of the stream first, or the size of the target second.
        let dropped = |index: usize| {
            let arguments = super::syntax::arguments(call);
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
    source.mended(Warning::VisualStudioOnly, edits.flatten().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_may_hold_anything() {
        let text = "a = '“\u{a0}”' # \u{3000}\nif a:\n\u{a0}\u{3000}print(“\u{200b}1”)";
        let mend = with_plain_characters(&Source::of(Language::Python, text)).unwrap();
        assert_eq!(mend.source.text, "a = '“\u{a0}”' # \u{3000}\nif a:\n  print(\"1\")");
        assert_eq!(mend.remark.lines.iter().map(|line| line.number).collect::<Vec<_>>(), [3]);
    }

    #[test]
    fn visual_studios_calls_lose_their_extra_argument() {
        let text = "void f() { freopen_s(&f, p, m, stdin); memcpy_s(a, 1, b, 2); scanf_s(s, &n); }";
        assert_eq!(
            with_standard_calls(&Source::of(Language::C, text)).unwrap().source.text,
            "void f() { freopen(p, m, stdin); memcpy(a, b, 2); scanf(s, &n); }"
        );
    }
}
