//! What a model tells whoever is watching.

pub mod frame;

use crate::{Grid, Lang, Text, tr};
use frame::{Frame, Scene};

/// More lines than this in one caption are counted and not written.
const MOST_CAPTION_LINES: usize = 24;

/// Takes a model's events, frames and boards. Frames, captions and boards come as closures, which
/// are called only when someone asked for them. The default trace asks for none.
#[derive(Default)]
pub struct Trace<'a> {
    turn: usize,
    events: Vec<Text>,
    conduct: Conduct,
    camera: Option<Camera<'a>>,
    boards: Option<Vec<Grid<i32>>>,
}

struct Camera<'a> {
    lang: Lang,
    watcher: &'a mut dyn FnMut(Frame),
    caption: Vec<String>,
    unsaid: usize,
}

/// What a real program that follows the traced rules does on the traced input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conduct {
    /// It prints the answer.
    #[default]
    Answers,
    /// It crashes.
    Crashes,
    /// It gets where the rules say nothing, and may do anything.
    Unpredictable,
}

/// For the model.
impl Trace<'_> {
    /// Starts the next turn. What comes before the first belongs to turn 0.
    pub fn next_turn(&mut self) {
        self.turn += 1;
    }

    /// Records, if it `happened`, something that clues may speak of. Word it to follow "every
    /// failing input has": "three sharks meeting".
    #[inline]
    pub fn event(&mut self, happened: bool, event: Text) {
        if happened && !self.events.contains(&event) {
            self.events.push(event);
        }
    }

    /// Records several events, each as whether it happened and its English and Korean words.
    pub fn events_among<const N: usize>(
        &mut self,
        events: [(bool, &'static str, &'static str); N],
    ) {
        for (happened, en, ko) in events {
            self.event(happened, Text::new(en, ko));
        }
    }

    /// Adds a line to the caption of the next frame.
    #[inline]
    pub fn say(&mut self, line: impl FnOnce(Lang) -> String) {
        match &mut self.camera {
            Some(camera) if camera.caption.len() == MOST_CAPTION_LINES => camera.unsaid += 1,
            Some(camera) => camera.caption.push(line(camera.lang)),
            None => {}
        }
    }

    /// Says a line only if the next frame would otherwise have no caption.
    pub fn say_otherwise(&mut self, line: Text) {
        if self.camera.as_ref().is_some_and(|camera| camera.caption.is_empty()) {
            self.say(|lang| line.get(lang).to_owned());
        }
    }

    /// Ends a phase with a picture of it, captioned with what was said since the last one.
    pub fn frame(&mut self, phase: Text, scene: impl FnOnce() -> Scene) {
        let Some(camera) = &mut self.camera else { return };
        let mut caption = std::mem::take(&mut camera.caption);
        if let unsaid @ 1.. = std::mem::take(&mut camera.unsaid) {
            caption.push(tr!(camera.lang, "… and {unsaid} more", "… 외 {unsaid}건"));
        }
        (camera.watcher)(Frame { turn: self.turn, phase, caption, scene: scene() });
    }

    /// Reports the board in the puzzle's [`BOARD_FORMAT`](crate::Puzzle::BOARD_FORMAT): once at
    /// the start, and once after each turn.
    pub fn board(&mut self, board: impl FnOnce() -> Grid<i32>) {
        if let Some(boards) = &mut self.boards {
            boards.push(board());
        }
    }

    /// Lets a wrong rule say that a real program would not simply go on from here. Only the first
    /// such report counts.
    pub fn derail(&mut self, conduct: Conduct) {
        if self.conduct == Conduct::Answers {
            self.conduct = conduct;
        }
    }
}

/// For the watcher.
impl<'a> Trace<'a> {
    /// Hands each frame to `watcher`, captioned in `lang`.
    pub fn with_frames(self, lang: Lang, watcher: &'a mut dyn FnMut(Frame)) -> Self {
        Self { camera: Some(Camera { lang, watcher, caption: Vec::new(), unsaid: 0 }), ..self }
    }

    /// Keeps the boards.
    pub fn with_boards(self) -> Self {
        Self { boards: Some(Vec::new()), ..self }
    }

    /// The events, each once, in the order in which they first happened.
    pub fn events(&self) -> &[Text] {
        &self.events
    }

    /// The starting board, then the board after each turn.
    pub fn boards(&self) -> &[Grid<i32>] {
        self.boards.as_deref().unwrap_or_default()
    }

    /// What a real program would have done.
    pub fn conduct(&self) -> Conduct {
        self.conduct
    }
}
