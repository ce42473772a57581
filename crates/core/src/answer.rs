//! Answers that are lists.

use std::fmt::{self, Display};

use crate::{Field, Writer};

/// An answer with a line for each item.
///
/// ```
/// assert_eq!(turnwise_core::Lines(vec![[1, 2], [3, 4]]).to_string(), "1 2\n3 4");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lines<Item>(pub Vec<Item>);

/// An answer with all its items on one line.
///
/// ```
/// assert_eq!(turnwise_core::OneLine(vec![1, 2, 3]).to_string(), "1 2 3");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OneLine<Item>(pub Vec<Item>);

impl<Item: Field> Display for Lines<Item> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Writer::new().lines(&self.0).finish().trim_end())
    }
}

impl<Item: Field> Display for OneLine<Item> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Writer::new().line(&self.0).finish().trim_end())
    }
}
