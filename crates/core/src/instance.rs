//! The one place where a puzzle's own types are erased.

use std::any::Any;
use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::{Lang, Puzzle, Scanner, Text, Trace};

/// A valid input of some puzzle. Clones share it.
#[derive(Clone)]
pub struct Instance(Arc<dyn Erased>);

impl Instance {
    /// `source` is what it was parsed from, which stands in where a puzzle has no `write`.
    pub(crate) fn new<P: Puzzle>(input: P::Input, source: Option<Vec<u8>>) -> Self {
        Self(Arc::new(Typed::<P> { input, source, text: OnceLock::new() }))
    }

    pub(crate) fn input<P: Puzzle>(&self) -> &P::Input {
        let erased: &dyn Any = &*self.0;
        &erased.downcast_ref::<Typed<P>>().expect("an input of the same puzzle").input
    }

    /// The solver's answer, as a judge expects it but for the final line end.
    pub fn solve(&self) -> String {
        self.0.solve()
    }

    /// The literal model's answer, if the puzzle has a model.
    pub fn model(&self, trace: &mut Trace) -> Option<String> {
        self.0.model(trace)
    }

    /// What happens in the game, for clues.
    pub fn events(&self) -> Vec<Text> {
        let mut trace = Trace::default();
        self.0.events(&mut trace);
        trace.events().to_vec()
    }

    /// The input as a judge would give it to a program.
    pub fn text(&self) -> &str {
        self.0.text()
    }

    /// The input in a few words, if the puzzle has them.
    pub fn describe(&self, lang: Lang) -> Option<String> {
        self.0.describe(lang)
    }

    /// See [`Puzzle::untested`]. An unsettled input is untested too.
    pub fn untested(&self) -> Option<Text> {
        self.unsettled().or_else(|| self.0.untested())
    }

    /// See [`Puzzle::unsettled`].
    pub fn unsettled(&self) -> Option<Text> {
        self.0.unsettled()
    }

    /// What a value of the right answer means. See [`Puzzle::meaning`].
    pub fn meaning(&self, line: usize, value: usize, lang: Lang) -> Option<String> {
        self.0.meaning(line, value, lang)
    }

    /// How large the input is.
    pub fn size(&self) -> Size {
        let numbers: Vec<i64> = self.text().split_ascii_whitespace().flat_map(str::parse).collect();
        let magnitude = numbers.iter().map(|number| u128::from(number.unsigned_abs())).sum();
        Size { count: numbers.len(), magnitude, numbers }
    }

    /// Valid inputs that resemble this one and are smaller, boldest first. Each comes with its
    /// place among the puzzle's candidates, of which the first `skipped` are passed over cheaply.
    pub fn smaller(&self, skipped: usize) -> impl Iterator<Item = (usize, Self)> {
        let size = self.size();
        self.0.simpler(skipped).filter(move |(_, candidate)| candidate.size() < size)
    }
}

impl fmt::Debug for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}

/// Orders inputs by how much there is to read: fewer numbers first, then smaller ones.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    count: usize,
    magnitude: u128,
    numbers: Vec<i64>,
}

impl Size {
    /// How many numbers the input has.
    pub fn numbers(&self) -> usize {
        self.count
    }
}

trait Erased: Any + Send + Sync {
    fn solve(&self) -> String;
    fn model(&self, trace: &mut Trace) -> Option<String>;
    fn events(&self, trace: &mut Trace);
    fn text(&self) -> &str;
    fn describe(&self, lang: Lang) -> Option<String>;
    fn untested(&self) -> Option<Text>;
    fn unsettled(&self) -> Option<Text>;
    fn meaning(&self, line: usize, value: usize, lang: Lang) -> Option<String>;
    fn simpler(&self, skipped: usize) -> Box<dyn Iterator<Item = (usize, Instance)> + '_>;
}

struct Typed<P: Puzzle> {
    input: P::Input,
    source: Option<Vec<u8>>,
    text: OnceLock<String>,
}

impl<P: Puzzle> Erased for Typed<P> {
    fn solve(&self) -> String {
        P::solve(&self.input).to_string()
    }

    fn model(&self, trace: &mut Trace) -> Option<String> {
        P::model(&self.input, trace).map(|answer| answer.to_string())
    }

    fn events(&self, trace: &mut Trace) {
        P::events(&self.input, trace);
    }

    fn text(&self) -> &str {
        self.text.get_or_init(|| {
            let text =
                P::write(&self.input).or_else(|| self.source.as_deref().map(crate::input::plain));
            text.expect("a puzzle with profiles implements `write`")
        })
    }

    fn describe(&self, lang: Lang) -> Option<String> {
        P::describe(&self.input, lang)
    }

    fn untested(&self) -> Option<Text> {
        P::untested(&self.input)
    }

    fn unsettled(&self) -> Option<Text> {
        P::unsettled(&self.input)
    }

    fn meaning(&self, line: usize, value: usize, lang: Lang) -> Option<String> {
        P::meaning(&P::solve(&self.input), line, value, lang)
    }

    fn simpler(&self, skipped: usize) -> Box<dyn Iterator<Item = (usize, Instance)> + '_> {
        Box::new(P::smaller(&self.input).enumerate().skip(skipped).filter_map(
            |(place, candidate)| {
                let text = P::write(&candidate)?;
                let valid = Scanner::new(text.as_bytes()).whole(P::parse).ok()?;
                Some((
                    place,
                    Instance(Arc::new(Typed::<P> {
                        input: valid,
                        source: None,
                        text: text.into(),
                    })),
                ))
            },
        ))
    }
}
