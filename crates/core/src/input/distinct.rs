use std::fmt::Display;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::{InputError, Scanner, Spot, Text, text};

/// Checks that no two items of a list have the same value.
///
/// ```
/// use turnwise_core::{Distinct, Scanner, Text};
///
/// let mut scanner = Scanner::new(b"7\n8\n7\n");
/// let mut sizes = Distinct::new(3, Text::new("shark", "상어"), Text::new("has size", "크기가"));
/// let mut read = || {
///     let spot = scanner.spot();
///     let size: usize = scanner.number(1..=9, "a size")?;
///     sizes.add(&scanner, spot, size)
/// };
/// assert!(read().is_ok() && read().is_ok());
/// let error = read().unwrap_err();
/// assert_eq!(error.to_string(), "line 3: shark 3 has size 7, and so does shark 1 (line 1)");
/// ```
#[derive(Debug)]
pub struct Distinct<Value> {
    noun: Text,
    verb: Text,
    /// For each value, the number of its item and where it was read.
    owners: FxHashMap<Value, (usize, Spot)>,
}

impl<Value: Copy + Display + Eq + Hash> Distinct<Value> {
    /// For a list of `count` items. An error says that `noun` 2 `verb` the value: "passenger",
    /// "starts on". In Korean, `verb` is what is the same, with its particle: "출발 칸이".
    pub fn new(count: usize, noun: Text, verb: Text) -> Self {
        Self { noun, verb, owners: FxHashMap::with_capacity_and_hasher(count, <_>::default()) }
    }

    /// Takes the next item's value, which was read at `spot`.
    #[inline]
    pub fn add(&mut self, scanner: &Scanner, spot: Spot, value: Value) -> Result<(), InputError> {
        let number = self.owners.len() + 1;
        let Some((other, earlier)) = self.owners.insert(value, (number, spot)) else {
            return Ok(());
        };
        let (noun, verb, line) = (self.noun, self.verb, scanner.line(earlier));
        Err(scanner.fault(spot, text!("repeated", noun, number, verb, value, other, line)))
    }
}
