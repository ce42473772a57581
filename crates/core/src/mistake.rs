use crate::{Instance, Text, Trace};

/// A wrong rule that learners program, with its words and the ways to play by it.
/// [`Mistakes`](crate::Mistakes) makes a list of them.
pub struct Mistake<Input = Instance, Answer = String> {
    pub(crate) about: About,
    pub(crate) renditions: Vec<Rendition<Input, Answer>>,
}

/// The part of a mistake that does not depend on its puzzle's types.
pub(crate) struct About {
    pub(crate) name: &'static str,
    pub(crate) effect: Text,
    pub(crate) hint: Text,
    pub(crate) is_clue_only: bool,
}

/// One way of programming a mistake: the model with a step replaced.
pub struct Rendition<Input = Instance, Answer = String>(pub(crate) Box<Play<Input, Answer>>);

type Play<Input, Answer> = dyn Fn(&Input, &mut Trace) -> Answer + Send + Sync;

impl<Input, Answer> Rendition<Input, Answer> {
    /// The answer under the wrong rule. The trace's [`conduct`](Trace::conduct) says whether a
    /// real program would get as far as printing it.
    pub fn play(&self, input: &Input, trace: &mut Trace) -> Answer {
        (self.0)(input, trace)
    }
}

impl<Input, Answer> Mistake<Input, Answer> {
    /// Its name, in kebab case.
    pub fn name(&self) -> &'static str {
        self.about.name
    }

    /// What a program that makes it does, as a sentence that holds for every rendition.
    pub fn effect(&self) -> Text {
        self.about.effect
    }

    /// What the right rule is, for someone who made this mistake.
    pub fn hint(&self) -> Text {
        self.about.hint
    }

    /// Whether it is never named.
    pub fn is_clue_only(&self) -> bool {
        self.about.is_clue_only
    }

    /// The ways of making it, the most usual first. There is at least one.
    pub fn renditions(&self) -> &[Rendition<Input, Answer>] {
        &self.renditions
    }
}
