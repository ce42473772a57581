use std::ops::RangeInclusive;

use turnwise_core::frame::Token;
use turnwise_core::{Conduct, Instance, Lang, Mistake, Text, Trace, tr};

use crate::track::{Palette, Shot, Track, differ};

/// A game in frames: under the right rules, and perhaps beside that under a wrong one.
pub struct Replay {
    pub(crate) lang: Lang,
    pub(crate) palette: Palette,
    /// The right rules, then the mistake if there is one.
    pub(crate) tracks: Vec<Track>,
    pub(crate) steps: Vec<Step>,
    mistake: Option<&'static str>,
    /// The turn on which the tracks first differ.
    parting_turn: Option<usize>,
    /// The step at which they do, unless the steps were cut down to some turns.
    pub(crate) parting_step: Option<usize>,
}

/// What is shown at one time.
#[derive(serde::Serialize)]
pub(crate) struct Step {
    pub(crate) turn: usize,
    /// For each track, a place among its shots.
    pub(crate) shots: Vec<usize>,
}

impl Replay {
    /// Plays an input. `None` if its puzzle has no model, or one that shows no frames.
    pub fn new(input: &Instance, lang: Lang) -> Option<Self> {
        Self::record(lang, |trace| input.model(trace))
    }

    pub(crate) fn record(
        lang: Lang,
        play: impl FnOnce(&mut Trace) -> Option<String>,
    ) -> Option<Self> {
        let mut palette = Palette::default();
        let tracks = vec![Track::record(&mut palette, lang, play)?];
        Some(Self {
            lang,
            palette,
            steps: align(&tracks),
            tracks,
            mistake: None,
            parting_turn: None,
            parting_step: None,
        })
    }

    /// Plays an input by the right rules and, beside that, by one rendition of a mistake.
    pub fn comparing(
        input: &Instance,
        mistake: &Mistake,
        rendition: usize,
        lang: Lang,
    ) -> Option<Self> {
        let mut replay = Self::new(input, lang)?;
        let rendition = mistake.renditions().get(rendition)?;
        replay.tracks.push(Track::record(&mut replay.palette, lang, |trace| {
            Some(rendition.play(input, trace))
        })?);
        replay.steps = align(&replay.tracks);
        replay.mistake = Some(mistake.name());

        let differing = replay.steps.iter().position(|step| replay.tracks_differ(step));
        let last =
            (replay.tracks[0].answer != replay.tracks[1].answer).then_some(replay.steps.len() - 1);
        replay.parting_step = differing.or(last);
        replay.parting_turn = replay.parting_step.map(|step| replay.steps[step].turn);
        Some(replay)
    }

    /// The turns that it has. Turn 0 is the start.
    pub fn turns(&self) -> RangeInclusive<usize> {
        self.steps[0].turn..=self.steps[self.steps.len() - 1].turn
    }

    /// Only some turns of it, opening at the first of those. `None` if it has none of them.
    pub fn only(mut self, turns: RangeInclusive<usize>) -> Option<Self> {
        self.steps.retain(|step| turns.contains(&step.turn));
        self.parting_step = None;
        (!self.steps.is_empty()).then_some(self)
    }

    pub(crate) fn shots(&self, step: &Step) -> impl Iterator<Item = &Shot> {
        self.tracks.iter().zip(&step.shots).map(|(track, &shot)| &track.shots[shot])
    }

    fn tracks_differ(&self, step: &Step) -> bool {
        let [right, wrong] = self.shots(step).collect::<Vec<_>>()[..] else { return false };
        right.turn != wrong.turn
            || right.gauges != wrong.gauges
            || right.cells().zip(wrong.cells()).any(|(a, b)| differ(&self.palette, a, b))
    }

    /// What each track is called. A single track needs no name.
    pub(crate) fn track_titles(&self) -> Vec<String> {
        match self.mistake {
            Some(name) => vec![tr!(self.lang, "right", "올바른 규칙"), name.to_owned()],
            None => vec![String::new()],
        }
    }

    /// The answers, and where the rules part.
    pub(crate) fn summary(&self) -> String {
        let answer = |track: &Track| abridged(&track.answer);
        let (lang, right) = (self.lang, answer(&self.tracks[0]));
        let Some((name, track)) = self.mistake.zip(self.tracks.get(1)) else {
            return tr!(lang, "answer: {right}", "정답: {right}");
        };
        let wrong = answer(track);
        let outcome = match track.conduct {
            Conduct::Answers => tr!(lang, "gives {wrong}", "답은 {wrong}"),
            Conduct::Crashes => {
                tr!(lang, "makes a real program crash", "실제 프로그램은 비정상 종료")
            }
            _ => tr!(
                lang,
                "gives {wrong} here, but a real program may do anything",
                "여기서는 {wrong}, 실제 프로그램의 동작은 예측 불가"
            ),
        };
        let parting = match self.parting_turn {
            Some(turn) => tr!(lang, "they part on turn {turn}", "{turn}턴에서 달라집니다"),
            None => tr!(lang, "on this input they never part", "이 입력에서는 차이가 없습니다"),
        };
        tr!(
            lang,
            "answer: {right}; {name} {outcome}; {parting}",
            "정답: {right} | {name}: {outcome} | {parting}"
        )
    }

    /// Each line of the legend, with a token of each kind that it explains.
    pub(crate) fn legend(&self) -> Vec<(Text, Vec<Token>)> {
        let mut legend: Vec<(Text, Vec<Token>)> = Vec::new();
        for token in self.palette.iter().flat_map(|cell| [cell.piece, cell.floor]).flatten() {
            match legend.iter_mut().find(|(text, _)| *text == token.kind.legend) {
                Some((_, samples)) if samples.iter().any(|sample| sample.kind == token.kind) => {}
                Some((_, samples)) => samples.push(token),
                None => legend.push((token.kind.legend, vec![token])),
            }
        }
        legend
    }
}

/// The legend's lines for the two marks that a cell can have.
pub(crate) const HIGHLIGHT: Text = Text::new("what the caption is about", "설명이 가리키는 칸");
pub(crate) const DIFFERENCE: Text = Text::new("differs between the two", "양쪽이 서로 다른 칸");

/// An answer on one line, and only its start if it is long.
fn abridged(answer: &str) -> String {
    const MOST_CHARACTERS: usize = 60;
    let line = answer.replace('\n', " / ");
    match line.char_indices().nth(MOST_CHARACTERS) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None => line,
    }
}

/// Pairs the tracks' shots turn by turn. A track with fewer waits on its last.
fn align(tracks: &[Track]) -> Vec<Step> {
    let mut next = vec![0; tracks.len()];
    let mut steps = Vec::new();
    while let Some(turn) = tracks
        .iter()
        .zip(&next)
        .filter_map(|(track, &shot)| Some(track.shots.get(shot)?.turn))
        .min()
    {
        for (track, shot) in tracks.iter().zip(&mut next) {
            *shot += usize::from(track.shots.get(*shot).is_some_and(|shot| shot.turn == turn));
        }
        steps.push(Step { turn, shots: next.iter().map(|shot| shot.saturating_sub(1)).collect() });
    }
    steps
}
