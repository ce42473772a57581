//! How a game ends under each set of rules, in words.

use turnwise_core::{Conduct, Lang, phrase};

use crate::track::Track;

const MOST_CHARACTERS: usize = 60;

/// An answer on one line, and only its start if it is long.
pub(crate) fn abridged(answer: &str) -> String {
    let line = answer.replace('\n', " / ");
    match line.char_indices().nth(MOST_CHARACTERS) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None => line,
    }
}

/// The last line of a track's last caption. Two games can differ in nothing else.
pub(crate) fn caption(own: &Track, other: &Track, lang: Lang) -> String {
    if own.conduct.crashes() {
        return phrase!(lang, "ends-crashing");
    }
    if own.conduct == Conduct::Hangs {
        return phrase!(lang, "ends-hanging");
    }
    let is_long = |track: &Track| abridged(&track.answer).ends_with('…');
    let [ours, theirs] = [own, other].map(|track| track.answer.lines());
    let agreeing = ours.zip(theirs).take_while(|(ours, theirs)| ours == theirs).count();
    let line = agreeing + 1;
    match own.answer.lines().nth(agreeing) {
        _ if own.answer == other.answer || !is_long(own) && !is_long(other) => {
            phrase!(lang, "ends-printing", answer = abridged(&own.answer))
        }
        Some(text) => phrase!(lang, "ends-with-line", line, text),
        None => phrase!(lang, "ends-without-line", line),
    }
}
