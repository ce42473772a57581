//! Frames and captions.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use turnwise_core::frame::Frame;
use turnwise_core::{Direction, Entry, Instance, Lang, Trace};
use turnwise_replay::Replay;
use turnwise_tests::{case, cases};

/// Beyond this many lines, a game shows only frames that bring something new.
const LINES_SHOWN_IN_FULL: usize = 60;

/// The legend, and then each frame, as `turnwise replay` prints them.
pub(crate) fn frames(input: &Instance) -> Vec<String> {
    let Some(replay) = Replay::new(input, Lang::English) else { return Vec::new() };
    let mut text = anstream::StripStream::new(Vec::new());
    replay.write_text(&mut text).unwrap();
    let text = String::from_utf8(text.into_inner()).unwrap();
    let mut parts = text.trim_end().split("\n\nturn ");
    let legend = parts.next().unwrap().to_owned();
    [legend].into_iter().chain(parts.map(|frame| format!("turn {frame}"))).collect()
}

/// Of the small cases, the one with the most kinds of step and of token. However long it is, it
/// shows the first frame of each step and the last frame.
pub(crate) fn one_game(puzzle: &Entry) -> String {
    let mut games: Vec<_> = cases(puzzle).collect();
    games.sort_by_cached_key(|(_, input)| input.size());
    games.truncate(1 + games.len() * 2 / 3);
    let (name, input) = games.iter().min_by_key(|(_, input)| Reverse(variety(input))).unwrap();

    let frames = frames(input);
    let (mut text, mut seen, mut skipped) = (format!("{name}\n"), BTreeSet::new(), 0);
    for (index, frame) in frames.iter().enumerate() {
        let step = frame.split_once(", ").and_then(|(_, rest)| rest.lines().next());
        let is_new = seen.insert(step.and_then(|heading| heading.split("   ").next()));
        if !is_new && index + 1 < frames.len() && text.lines().count() > LINES_SHOWN_IN_FULL {
            skipped += 1;
            continue;
        }
        if let count @ 1.. = std::mem::take(&mut skipped) {
            text += &format!("\n… {count} more frames\n");
        }
        text += &format!("\n{frame}\n");
    }
    text
}

fn variety(input: &Instance) -> (usize, usize) {
    let (mut steps, mut tokens) = (BTreeSet::new(), BTreeSet::new());
    let mut watcher = |frame: Frame| {
        steps.insert(frame.phase);
        let cells = frame.scene.boards.iter().flat_map(|board| board.cells.cells());
        tokens.extend(
            cells
                .flat_map(|cell| [cell.floor, cell.piece])
                .flatten()
                .map(|token| token.kind.legend),
        );
    };
    input.model(&mut Trace::silent().with_frames(Lang::English, &mut watcher));
    (steps.len(), tokens.len())
}

/// One example of each sort of caption that the cases and their mistakes bring, in both languages.
pub(crate) fn captions(puzzle: &Entry) -> String {
    let mut lines = Vec::new();
    for (_, input) in cases(puzzle) {
        lines.extend(in_both_languages(|trace| _ = input.model(trace)));
    }
    for mistake in puzzle.mistakes() {
        let input = case(puzzle, mistake.name());
        lines.extend(in_both_languages(|trace| _ = mistake.renditions()[0].play(&input, trace)));
    }
    let mut sorts = BTreeSet::new();
    lines.retain(|(english, _)| sorts.insert(sort_of(english)));
    lines.iter().map(|(english, korean)| format!("{english}\n    {korean}\n")).collect()
}

fn in_both_languages(play: impl Fn(&mut Trace)) -> Vec<(String, String)> {
    let [english, korean] = [Lang::English, Lang::Korean].map(|lang| {
        let mut lines = Vec::new();
        let mut watcher = |frame: Frame| lines.extend(frame.caption);
        play(&mut Trace::silent().with_frames(lang, &mut watcher));
        lines
    });
    english.into_iter().zip(korean).collect()
}

/// A caption's words, without those that come with its values.
fn sort_of(caption: &str) -> Vec<String> {
    let is_value = |word: &str| {
        ["", "and", "is", "are"].contains(&word)
            || Direction::ALL.iter().any(|way| way.name().en == word)
    };
    let words =
        caption.split(|letter: char| !letter.is_alphabetic()).filter(|word| !is_value(word));
    words.map(|word| word.trim_end_matches('s').to_owned()).collect()
}
