use crate::mistake::About;
use crate::{Mistake, Rendition, Text, Trace};

/// Lists a puzzle's mistakes. Each is the model's `Rules` with a step replaced, and has its words
/// in Markdown: a heading with its name, then its [effect](Mistake::effect) and its
/// [hint](Mistake::hint), each as one English line and one Korean line.
///
/// ```
/// use turnwise_core::{Mistakes, Trace};
///
/// let hints = "## adds\n\nIt adds.\n\n더합니다.\n\nMultiply.\n\n곱하세요.\n";
/// let play = |step: &fn(u32) -> u32, input: &u32, _: &mut Trace| step(*input);
/// let mistakes = Mistakes::new(hints, play).add("adds", |n| n + 2).or(|n| n + 1).finish();
///
/// assert_eq!(mistakes[0].hint().ko, "곱하세요.");
/// assert_eq!(mistakes[0].renditions()[1].play(&5, &mut Trace::silent()), 6);
/// ```
#[must_use]
pub struct Mistakes<Rules, Input, Answer> {
    hints: &'static str,
    play: fn(&Rules, &Input, &mut Trace) -> Answer,
    list: Vec<Mistake<Input, Answer>>,
}

impl<Rules: Send + Sync + 'static, Input: 'static, Answer: 'static> Mistakes<Rules, Input, Answer> {
    /// No mistake yet. `hints` is the puzzle's `mistakes.md`, and `play` its model.
    pub fn new(hints: &'static str, play: fn(&Rules, &Input, &mut Trace) -> Answer) -> Self {
        Self { hints, play, list: Vec::new() }
    }

    /// Adds a mistake. It panics if the hints lack that name.
    #[inline(never)]
    pub fn add(mut self, name: &'static str, rules: Rules) -> Self {
        self.list.push(Mistake { about: about(self.hints, name), renditions: Vec::new() });
        self.or(rules)
    }

    /// Adds a mistake that is made in several ways, the most usual first.
    pub fn add_each(self, name: &'static str, ways: impl IntoIterator<Item = Rules>) -> Self {
        let mut ways = ways.into_iter();
        let usual = ways.next().expect("at least one way");
        ways.fold(self.add(name, usual), Self::or)
    }

    /// Adds another way of making the last mistake, which answers differently on some inputs.
    #[inline(never)]
    pub fn or(mut self, rules: Rules) -> Self {
        let play = self.play;
        let rendition = Rendition(Box::new(move |input, trace| play(&rules, input, trace)));
        self.last().renditions.push(rendition);
        self
    }

    /// Marks the last mistake as one that answers alone cannot identify. It is listed and tested
    /// for, but a program that makes it gets clues and no name.
    pub fn clue_only(mut self) -> Self {
        self.last().about.is_clue_only = true;
        self
    }

    /// The list, for [`Puzzle::mistakes`](crate::Puzzle::mistakes).
    pub fn finish(self) -> Vec<Mistake<Input, Answer>> {
        self.list
    }

    fn last(&mut self) -> &mut Mistake<Input, Answer> {
        self.list.last_mut().expect("a mistake was added first")
    }
}

fn about(markdown: &'static str, name: &'static str) -> About {
    let (effect, hint) = words(markdown, name).unwrap_or_else(|| {
        panic!("mistakes.md needs `## {name}`, then its effect and its hint in each language")
    });
    About { name, effect, hint, is_clue_only: false }
}

fn words(markdown: &'static str, name: &str) -> Option<(Text, Text)> {
    let below = markdown.lines().skip_while(|line| line.strip_prefix("## ") != Some(name)).skip(1);
    let section = below.take_while(|line| !line.starts_with('#')).map(str::trim);
    match section.filter(|line| !line.is_empty()).collect::<Vec<_>>()[..] {
        [does_en, does_ko, en, ko] => Some((Text::new(does_en, does_ko), Text::new(en, ko))),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_are_four_lines_under_the_exact_name() {
        let markdown =
            "## ab\r\n\r\nA\r\n\r\n가\r\nB\r\n나\r\n## a\nA\n가\n## c\nA\nwraps\n가\nB\n나";
        assert_eq!(words(markdown, "ab"), Some((Text::new("A", "가"), Text::new("B", "나"))));
        assert_eq!(["a", "b", "c"].map(|name| words(markdown, name)), [None; 3]);
    }
}
