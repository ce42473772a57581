use crate::{Instance, Lang, Puzzle, Random, Text};

/// A named way to generate inputs. Name it for what it attacks.
pub struct Profile<Input = Instance> {
    name: &'static str,
    about: Text,
    stage: Stage,
    generate: Box<dyn Fn(&mut Random) -> Input + Send + Sync>,
}

/// When `turnwise check` uses a profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Many inputs of growing size, to find wrong answers.
    Search,
    /// A few inputs at the limits, to find short arrays and small integer types.
    Limit,
    /// The slowest inputs, for timing and benchmarks.
    Heavy,
    /// Inputs of growing size that the judge does not seem to test: see [`Puzzle::untested`] and
    /// [`Puzzle::unsettled`].
    Strict,
}

/// How often another stage's profile draws for an input that is not untested.
const MOST_DRAWS: usize = 30;

impl<Input: 'static> Profile<Input> {
    /// A profile whose inputs are all valid.
    pub fn new(
        stage: Stage,
        name: &'static str,
        about: &'static str,
        generate: impl Fn(&mut Random) -> Input + Send + Sync + 'static,
    ) -> Self {
        Self { name, about: about.into(), stage, generate: Box::new(generate) }
    }

    /// Its name in `turnwise gen --profile`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What its inputs are like, in a few words.
    pub fn about(&self) -> &'static str {
        self.about.en
    }

    /// The same in one language.
    pub fn about_in(&self, lang: Lang) -> &'static str {
        self.about.get(lang)
    }

    /// When it is used.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// One input.
    pub fn generate(&self, random: &mut Random) -> Input {
        (self.generate)(random)
    }

    pub(crate) fn erase<P: Puzzle<Input = Input>>(self) -> Profile {
        let Self { name, about, stage, generate } = self;
        let is_tested =
            |input: &Input| P::unsettled(input).or_else(|| P::untested(input)).is_none();
        let fits = move |input: &Input| stage == Stage::Strict || is_tested(input);
        let generate = Box::new(move |random: &mut Random| {
            Instance::new::<P>(random.retry(MOST_DRAWS, &generate, fits), None)
        });
        Profile { name, about, stage, generate }
    }
}

/// Lists a puzzle's profiles, each with its name, what its inputs are like, and its generator.
///
/// ```
/// use turnwise_core::{Profiles, Stage};
///
/// let profiles = Profiles::new()
///     .search("any", "any number", |random| random.sized(1..=99))
///     .limit("largest", "the largest number", |_| 99)
///     .finish();
/// assert_eq!((profiles[1].name(), profiles[1].stage()), ("largest", Stage::Limit));
/// ```
#[must_use]
pub struct Profiles<Input>(Vec<Profile<Input>>);

type Generate<Input> = fn(&mut Random) -> Input;

impl<Input: 'static> Profiles<Input> {
    /// No profile yet. The first that is added is the default of `turnwise gen`.
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds one of [`Stage::Search`].
    pub fn search(self, name: &'static str, about: impl Into<Text>, draw: Generate<Input>) -> Self {
        self.with(Stage::Search, name, about.into(), draw)
    }

    /// Adds one of [`Stage::Limit`].
    pub fn limit(self, name: &'static str, about: impl Into<Text>, draw: Generate<Input>) -> Self {
        self.with(Stage::Limit, name, about.into(), draw)
    }

    /// Adds one of [`Stage::Heavy`].
    pub fn heavy(self, name: &'static str, about: impl Into<Text>, draw: Generate<Input>) -> Self {
        self.with(Stage::Heavy, name, about.into(), draw)
    }

    /// Adds one of [`Stage::Strict`].
    pub fn strict(self, name: &'static str, about: impl Into<Text>, draw: Generate<Input>) -> Self {
        self.with(Stage::Strict, name, about.into(), draw)
    }

    /// The list, for [`Puzzle::profiles`].
    pub fn finish(self) -> Vec<Profile<Input>> {
        self.0
    }

    fn with(
        mut self,
        stage: Stage,
        name: &'static str,
        about: Text,
        draw: Generate<Input>,
    ) -> Self {
        self.0.push(Profile { name, about, stage, generate: Box::new(draw) });
        self
    }
}

impl<Input: 'static> Default for Profiles<Input> {
    fn default() -> Self {
        Self::new()
    }
}
