//! The Markdown beside a puzzle holds what its code asks for, and nothing else.

use std::fs::read_to_string;

use turnwise_core::{Entry, Mistake};
use turnwise_tests::{entries, folder};

/// The id, the English and the Korean of each row of a puzzle's table.
pub(crate) fn rows(puzzle: &Entry, file: &str) -> Vec<[String; 3]> {
    let table = read_to_string(folder(puzzle).join(file)).unwrap_or_default();
    let cells = |row: &str| -> [String; 3] {
        let cells = row.trim_matches('|').split('|').map(|cell| cell.trim().to_owned());
        let cells = cells.collect::<Vec<_>>().try_into();
        let [id, en, ko] = cells.unwrap_or_else(|_| panic!("{file}: not three cells: {row}"));
        [id.trim_matches('`').to_owned(), en, ko]
    };
    table.lines().filter(|line| line.starts_with("| `")).map(cells).collect()
}

pub(crate) fn every_row_is_used_and_translated(puzzle: &Entry) {
    let sources = entries(&folder(puzzle).join("src"));
    let code: String = sources.iter().flat_map(read_to_string).collect();
    let code: String = code.split_whitespace().collect();
    let uses: [(&str, &[&str]); 2] = [
        ("words.md", &["text!(", "say!(trace,", "phrase!(lang,"]),
        ("events.md", &["event!(trace,"]),
    ];
    for (file, macros) in uses {
        let rows = rows(puzzle, file);
        for (index, [id, en, ko]) in rows.iter().enumerate() {
            let is_used = macros.iter().any(|call| code.contains(&format!("{call}\"{id}\"")));
            assert!(is_used, "{file}: nothing uses `{id}`");
            assert!(rows[..index].iter().all(|row| row[0] != *id), "{file}: `{id}` is there twice");
            assert!(!has_hangul(en) && is_korean(ko), "{file}: `{id}` lacks a language");
        }
    }
    assert!(has_hangul(puzzle.rules().ko), "README.ko.md is not in Korean");
}

pub(crate) fn hints_and_mistakes_match(puzzle: &Entry) {
    let mistakes = puzzle.mistakes();
    for (name, hint) in mistakes.iter().map(|mistake| (mistake.name(), mistake.hint())) {
        assert!(!has_hangul(hint.en) && has_hangul(hint.ko), "`{name}` lacks a language");
    }
    let names: Vec<&str> = mistakes.iter().map(Mistake::name).collect();
    let hints = read_to_string(folder(puzzle).join("mistakes.md")).unwrap_or_default();
    for heading in hints.lines().filter_map(|line| line.strip_prefix("## ")) {
        assert!(names.contains(&heading), "mistakes.md: there is no mistake `{heading}`");
    }
}

fn has_hangul(text: &str) -> bool {
    text.contains(|letter| ('가'..='힣').contains(&letter))
}

/// A formula such as "K = {k}" needs no translation.
fn is_korean(text: &str) -> bool {
    let mut outside_placeholders = text.split(['{', '}']).step_by(2);
    has_hangul(text) || !outside_placeholders.any(|part| part.contains(char::is_lowercase))
}
