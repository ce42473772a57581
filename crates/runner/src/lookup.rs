//! Finds what a user means by a name.

use anyhow::{Result, bail};
use turnwise_core::Entry;
use unicode_normalization::UnicodeNormalization;

/// The puzzle with this id, title or alias.
pub(crate) fn puzzle(name: &str) -> Result<&'static Entry> {
    let puzzles = crate::puzzles();
    let names =
        puzzles.iter().flat_map(|&puzzle| puzzle.info().names().map(move |name| (name, puzzle)));
    let ids: Vec<&str> = puzzles.iter().map(|puzzle| puzzle.info().id).collect();
    find("puzzle", name, names.collect(), &ids)
}

/// The item with this name. `kind` says in an error what the items are.
pub(crate) fn named<'a, T>(
    kind: &str,
    name: &str,
    items: &'a [T],
    name_of: fn(&T) -> &'static str,
) -> Result<&'a T> {
    let names: Vec<&str> = items.iter().map(name_of).collect();
    find(kind, name, names.iter().copied().zip(items).collect(), &names)
}

fn find<T: Copy>(kind: &str, name: &str, items: Vec<(&str, T)>, choices: &[&str]) -> Result<T> {
    let wanted = key(name);
    if let Some(&(_, item)) = items.iter().find(|(known, _)| key(known) == wanted) {
        return Ok(item);
    }
    let likeness = |known: &str| {
        let is_part = wanted.chars().count() >= 3 && key(known).contains(&wanted);
        strsim::normalized_damerau_levenshtein(&key(known), &wanted).max(if is_part {
            0.7
        } else {
            0.0
        })
    };
    let nearest = items
        .iter()
        .rev()
        .map(|(known, _)| (likeness(known), known))
        .max_by(|a, b| a.0.total_cmp(&b.0));
    let name = name.escape_debug();
    match nearest {
        Some((likeness, known)) if likeness >= 0.6 => {
            bail!("there is no {kind} `{name}`. Did you mean `{known}`?")
        }
        Some(_) => bail!("there is no {kind} `{name}`. Choose from: {}", choices.join(", ")),
        None => bail!("there is no {kind} `{name}`: this puzzle has none"),
    }
}

/// Decomposed, so that both normal forms agree and one wrong jamo is a small difference.
fn key(name: &str) -> String {
    name.nfkd().flat_map(char::to_lowercase).filter(|letter| !" -_".contains(*letter)).collect()
}
