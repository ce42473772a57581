//! Imports that a judge may not have.

use std::collections::HashSet;

use turnwise_core::text;
use turnwise_judge::Warning;

use crate::source::syntax::{Descent, descendants, last_name};
use crate::source::{Edit, Mend, Source};

pub(super) fn without_strays(source: &Source) -> Option<Mend> {
    let (mut imports, mut used) = (Vec::new(), HashSet::from(["*"]));
    source.walk(|node, _| {
        if node.kind() == "import_declaration" {
            imports.push(node);
            return Descent::Skip;
        }
        used.extend(node.kind().ends_with("identifier").then(|| source.text_of(node)));
        Descent::Enter
    });
    let strays = imports.into_iter().filter(|&import| {
        let package = descendants(import).find(|node| node.kind() == "identifier");
        package.is_some_and(|package| source.text_of(package) != "java")
            && !used.contains(last_name(source.text_of(import).trim_end_matches(';')))
    });
    let edits = strays.map(|import| Edit::new(import.byte_range(), ""));
    source.mended(Warning::Advice(text!("stray-import")), edits.collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::java::GRAMMAR;

    #[test]
    fn javas_own_packages_are_never_stray() {
        let text = "import java.util.Map;\nimport a.b.Node;\nimport a.b.Used;\nimport c.*;\n\
                    class Main { Used used; }";
        let mend = without_strays(&Source::of(&GRAMMAR, text)).unwrap();
        assert_eq!(mend.remark.lines.iter().map(|line| line.number).collect::<Vec<_>>(), [2]);
    }
}
