//! Things that happen in a game, which clues may speak of.

use crate::Text;

/// Tells a trace that an event happened, if the condition holds. The condition is evaluated only
/// while someone listens and has not yet heard of the event.
///
/// The id names a row of the table in the calling crate's `events.md`:
///
/// ```text
/// | `three-meet` | three sharks meeting | 상어 세 마리가 한 칸에서 만난 경우 |
///
/// event!(trace, "three-meet", crowd.len() >= 3);
/// event!(trace, "three-meet");    // it did happen
/// ```
#[macro_export]
macro_rules! event {
    ($trace:expr, $id:literal) => {
        $crate::event!($trace, $id, true)
    };
    ($trace:expr, $id:literal, $happened:expr $(,)?) => {{
        const EVENT: &$crate::Event = $crate::__event!($id);
        if $trace.awaits(EVENT) && $happened {
            $trace.record(EVENT);
        }
    }};
}

#[doc(hidden)]
#[macro_export]
macro_rules! __event {
    ($id:literal) => {
        &const { $crate::Event::new($id, $crate::__row!("events.md", $id)) }
    };
}

/// Something that happened in a game. [`event!`](crate::event) reports one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// Its name, in kebab case.
    pub id: &'static str,
    /// Words that follow "every failing input has": "three sharks meeting".
    pub text: Text,
    pub(super) key: u64,
}

impl Event {
    #[doc(hidden)]
    pub const fn new(id: &'static str, text: Text) -> Self {
        Self { id, text, key: key(id) }
    }
}

/// The FNV-1a hash of an id. A model asks after each event in every step, and numbers compare
/// faster than names.
const fn key(id: &str) -> u64 {
    let (mut hash, mut rest) = (0xcbf2_9ce4_8422_2325_u64, id.as_bytes());
    while let [byte, others @ ..] = rest {
        (hash, rest) = ((hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3), others);
    }
    hash
}
