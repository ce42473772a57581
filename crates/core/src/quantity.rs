//! The numbers that size an input, each declared once.

use std::ops::RangeInclusive;

use crate::{Lang, Text, counted, listed, phrase};

/// A number of the input, with its limits and its words. The parser, the generators, the shrinker
/// and [`described`] all read it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Quantity {
    /// What an error calls it: "the number of sharks M".
    pub name: Text,
    /// Its least value.
    pub least: usize,
    /// Its greatest value.
    pub most: usize,
    wording: Option<Wording>,
}

#[derive(Clone, Copy, Debug)]
enum Wording {
    Count(Text),
    Setting(Text),
}

impl Quantity {
    /// A quantity that descriptions leave out.
    pub const fn new(name: Text, range: RangeInclusive<usize>) -> Self {
        Self { name, least: *range.start(), most: *range.end(), wording: None }
    }

    /// Describes it as a count, by a regular English noun and a Korean phrase: "상어 {}마리".
    pub const fn counts(self, words: Text) -> Self {
        Self { wording: Some(Wording::Count(words)), ..self }
    }

    /// Describes it as a setting, by a phrase in each language: "fuel {}".
    pub const fn sets(self, words: Text) -> Self {
        Self { wording: Some(Wording::Setting(words)), ..self }
    }

    /// The same with a lower ceiling, where another number limits it.
    pub fn at_most(self, most: usize) -> Self {
        Self { most: most.min(self.most), ..self }
    }

    /// The values that it can have.
    pub const fn range(self) -> RangeInclusive<usize> {
        self.least..=self.most
    }
}

/// An input in a few words, for [`Puzzle::describe`](crate::Puzzle::describe).
///
/// ```
/// use turnwise_core::{Lang, Quantity, Text, described};
///
/// const NAME: Text = Text::new("a number", "수");
/// const SHARKS: Quantity = Quantity::new(NAME, 0..=9).counts(Text::new("shark", "상어 {}마리"));
/// const BAIT: Quantity = Quantity::new(NAME, 1..=9).sets(Text::new("bait {}", "미끼 {}"));
///
/// let words = |lang| described(lang, (2, 3), [(SHARKS, 1), (BAIT, 4)]);
/// assert_eq!(words(Lang::English), "1 shark on a 2×3 board with bait 4");
/// assert_eq!(words(Lang::Korean), "2×3 격자, 상어 1마리, 미끼 4");
/// assert_eq!(described(Lang::English, (8, 8), []), "an 8×8 board");
/// ```
pub fn described(
    lang: Lang,
    size: (usize, usize),
    amounts: impl IntoIterator<Item = (Quantity, usize)>,
) -> String {
    description(lang, size, &Vec::from_iter(amounts))
}

fn description(lang: Lang, (rows, cols): (usize, usize), amounts: &[(Quantity, usize)]) -> String {
    let (mut counts, mut settings) = (Vec::new(), Vec::new());
    for &(quantity, amount) in amounts {
        let filled = |phrase: Text| phrase.get(lang).replace("{}", &amount.to_string());
        match quantity.wording {
            Some(Wording::Count(noun)) if lang == Lang::English => {
                counts.push(counted(amount, noun.en));
            }
            Some(Wording::Count(phrase)) => counts.push(filled(phrase)),
            Some(Wording::Setting(phrase)) => settings.push(filled(phrase)),
            None => {}
        }
    }
    let article = if matches!(rows, 8 | 11 | 18 | 80..=89) { "an" } else { "a" };
    let mut words = phrase!(lang, "board", article, rows, cols);
    if !counts.is_empty() {
        let counts = listed(lang, counts);
        words = phrase!(lang, "with-counts", counts, words);
    }
    if !settings.is_empty() {
        let settings = listed(lang, settings);
        words = phrase!(lang, "with-settings", words, settings);
    }
    words
}
