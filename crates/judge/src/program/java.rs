//! Finds what a Java file must be called, and which class to start.

#[derive(Debug, PartialEq)]
pub(super) struct Layout {
    /// The public class, after which the file must be named.
    pub(super) file_stem: String,
    /// The class with `main`, as `java` wants it: `pack.age.Outer$Inner`.
    pub(super) main_class: Option<String>,
}

/// `code` has no comments and no quoted text.
pub(super) fn layout(code: &str) -> Layout {
    let spaced: String = code
        .chars()
        .flat_map(|character| match character {
            '.' | '_' | '$' => [None, Some(character), None],
            _ if character.is_ascii_punctuation() => [Some(' '), Some(character), Some(' ')],
            _ => [None, Some(character), None],
        })
        .flatten()
        .collect();
    let tokens: Vec<&str> = spaced.split_whitespace().collect();

    let (mut package, mut public_class, mut mains) = (String::new(), None, Vec::new());
    // For each open brace, the class that it opens, if any.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for (index, &token) in tokens.iter().enumerate() {
        let following = &tokens[index + 1..];
        match (token, following) {
            ("package", _) => {
                package =
                    following.iter().copied().take_while(|&part| part != ";").chain(["."]).collect()
            }
            ("public", _) => is_public = true,
            ("class" | "interface" | "enum", [name, ..]) | ("record", [name, "(" | "<", ..]) => {
                declared = Some(*name);
                if is_public && scopes.is_empty() {
                    public_class = declared;
                }
            }
            ("void", ["main", "(", ..]) => {
                mains.push(scopes.iter().flatten().copied().collect::<Vec<_>>().join("$"))
            }
            ("{", _) => {
                scopes.push(declared.take());
                is_public = false;
            }
            ("}", _) => {
                scopes.pop();
                is_public = false;
            }
            _ => {}
        }
    }
    let file_stem = public_class.unwrap_or("Main").to_owned();
    let main = mains.iter().find(|main| **main == file_stem).or(mains.first());
    // A `main` outside any class belongs to one that is named after the file.
    let main_class = main.map(|main| package + if main.is_empty() { &file_stem } else { main });
    Layout { file_stem, main_class }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_file_name_and_the_main_class() {
        for (code, file_stem, main_class) in [
            ("class Solution { public static void main(String[] a) {} }", "Main", Some("Solution")),
            (
                "package a.b_1; public final class 낚시왕{static public void main (){}}",
                "낚시왕",
                Some("a.b_1.낚시왕"),
            ),
            (
                "class Shark<T> { public int z; } class Go { Object o = Go.class; void main() {} }",
                "Main",
                Some("Go"),
            ),
            (
                "public class A { public static class B { static void main() {} } }",
                "A",
                Some("A$B"),
            ),
            ("class Test { void main() {} } public class P { void main() {} }", "P", Some("P")),
            ("public class Empty {}", "Empty", None),
        ] {
            assert_eq!(
                layout(code),
                Layout {
                    file_stem: file_stem.to_owned(),
                    main_class: main_class.map(str::to_owned)
                },
                "{code}"
            );
        }
    }
}
