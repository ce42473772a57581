use std::fmt::Display;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::{InputError, Scanner, Spot};

/// Checks that no two items of a list have the same value.
///
/// ```
/// use turnwise_core::{Distinct, Scanner};
///
/// let mut scanner = Scanner::new(b"7\n8\n7\n");
/// let mut sizes = Distinct::new(3, "shark", "has size");
/// let mut read = || {
///     let spot = scanner.spot();
///     let size: usize = scanner.number(1..=9, "a size")?;
///     sizes.add(&scanner, spot, size)
/// };
/// assert!(read().is_ok() && read().is_ok());
/// assert_eq!(read().unwrap_err().message(), "shark 3 has size 7, and so does shark 1 (line 1)");
/// ```
#[derive(Debug)]
pub struct Distinct<Value> {
    noun: &'static str,
    verb: &'static str,
    /// For each value, the number of its item and where it was read.
    owners: FxHashMap<Value, (usize, Spot)>,
}

impl<Value: Copy + Display + Eq + Hash> Distinct<Value> {
    /// For a list of `count` items. An error says that `noun` 2 `verb` the value: "passenger",
    /// "starts on".
    pub fn new(count: usize, noun: &'static str, verb: &'static str) -> Self {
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
        let message =
            format!("{noun} {number} {verb} {value}, and so does {noun} {other} (line {line})");
        Err(scanner.refuse(spot, message))
    }
}
