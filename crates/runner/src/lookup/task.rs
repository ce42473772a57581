//! A puzzle as one judge sets it.

use turnwise_core::{Entry, Lang, Limits, Retelling, Text};

/// A puzzle as one judge sets it: with that judge's limits, and in the words of its story.
#[derive(Clone, Copy)]
pub struct Task {
    pub(crate) puzzle: &'static Entry,
    pub(crate) limits: Limits,
    pub(crate) retelling: Retelling,
    name: &'static str,
}

impl Task {
    /// `is_asked` says whether the user called the puzzle by one of its names.
    pub(crate) fn new(puzzle: &'static Entry, is_asked: impl Fn(&str) -> bool) -> Self {
        let info = puzzle.info();
        let is_among = |names: &[&str]| names.iter().any(|name| is_asked(name));
        let elsewhere = info.elsewhere.filter(|(names, _)| is_among(names));
        let (names, limits) = elsewhere.unwrap_or((&[], info.limits));
        let retelling = Some(info.retelling).filter(|it| is_among(it.names)).unwrap_or_default();
        let name = names.first().or(retelling.names.first()).unwrap_or(&info.id);
        Self { puzzle, limits, retelling, name }
    }

    /// What to call it in a suggested command, which must lead to the same limits and words.
    pub(crate) fn name(&self) -> &'static str {
        self.name
    }

    pub(crate) fn title(&self, lang: Lang) -> &'static str {
        let retold = self.retelling.title.filter(|_| lang == Lang::Korean);
        retold.unwrap_or(self.puzzle.info().title.get(lang))
    }

    /// Some of the puzzle's own words.
    pub(crate) fn word(&self, text: Text, lang: Lang) -> String {
        self.retelling.of(text.get(lang))
    }
}

#[cfg(test)]
mod tests {
    use super::Task;
    use crate::lookup::task;

    #[test]
    fn a_suggested_command_keeps_the_edition_and_its_limits() {
        let edition = |it: Task| (it.puzzle.info().id, format!("{:?}", (it.limits, it.retelling)));
        for name in crate::puzzles().into_iter().flat_map(|puzzle| puzzle.info().names()) {
            let asked = task(name).unwrap();
            assert_eq!(edition(task(asked.name()).unwrap()), edition(asked), "{name}");
        }
    }
}
