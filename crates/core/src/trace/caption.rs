//! The values that a [`say!`](crate::say) caption can hold.

use std::fmt::Display;

use crate::words::Phrase;
pub use crate::words::Worded;
use crate::{Lang, counted, listed};

/// Adds a line to the caption of the next step, from a row of the calling crate's `words.md`. Its
/// placeholders take [`Worded`] values, which are worked out only if someone watches.
///
/// ```text
/// | `walks` | robot {number} goes {cells} {way} | {number}번 로봇이 {way}으로 {cells}칸 갑니다 |
///
/// say!(trace, "walks", number, way = robot.facing, cells = count(steps, "cell"));
/// ```
#[macro_export]
macro_rules! say {
    ($trace:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $trace.say(|lang| $crate::phrase!(lang, $id $(, $name $(= $value)?)*))
    };
}

/// More items than this in one list are left out.
const MOST_LISTED: usize = 8;

/// "1 cell" or "2 cells" in English. In Korean it is the bare number, which the template follows
/// with a counter.
///
/// ```
/// use turnwise_core::Lang;
/// use turnwise_core::caption::{Worded, count};
///
/// assert_eq!(count(2, "cell").worded(Lang::English), "2 cells");
/// assert_eq!(count(2, "cell").worded(Lang::Korean), "2");
/// ```
pub fn count(number: impl Display, noun: &str) -> impl Worded {
    Phrase(move |lang| count_in(lang, &number, noun))
}

fn count_in(lang: Lang, number: &dyn Display, noun: &str) -> String {
    match lang {
        Lang::English => counted(number, noun),
        Lang::Korean => number.to_string(),
    }
}

/// "1, 2 and 3". A long list ends in "…".
///
/// ```
/// use turnwise_core::caption::{Worded, list};
/// use turnwise_core::{Direction, Lang};
///
/// assert_eq!(list([Direction::Up, Direction::Left]).worded(Lang::Korean), "위쪽, 왼쪽");
/// assert_eq!(list(1..).worded(Lang::English), "1, 2, 3, 4, 5, 6, 7, 8, …");
/// ```
pub fn list(items: impl IntoIterator<Item = impl Worded>) -> impl Worded {
    let items: Vec<_> = items.into_iter().take(MOST_LISTED + 1).collect();
    Phrase(move |lang| list_in(lang, items.len(), &|index| items[index].worded(lang)))
}

fn list_in(lang: Lang, length: usize, item: &dyn Fn(usize) -> String) -> String {
    let words: Vec<String> = (0..length.min(MOST_LISTED)).map(item).collect();
    if length > MOST_LISTED { words.join(", ") + ", …" } else { listed(lang, words) }
}
