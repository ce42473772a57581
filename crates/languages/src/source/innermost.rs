//! Finds which of many nested ranges holds a place, without a scan.

use std::collections::BTreeMap;
use std::ops::Range;

/// A value for each range of bytes or lines. Where ranges overlap, the later one counts.
#[derive(Clone)]
pub(crate) struct Innermost<T> {
    /// Each value holds from its place up to the next.
    starts: BTreeMap<usize, Option<T>>,
}

impl<T: Clone> Innermost<T> {
    pub(crate) fn new() -> Self {
        Self { starts: BTreeMap::new() }
    }

    pub(crate) fn insert(&mut self, range: Range<usize>, value: T) {
        let after = self.at(range.end).cloned();
        self.starts.extract_if(range.clone(), |_, _| true).for_each(drop);
        self.starts.extend([(range.start, Some(value)), (range.end, after)]);
    }

    pub(crate) fn at(&self, place: usize) -> Option<&T> {
        self.starts.range(..=place).next_back()?.1.as_ref()
    }
}

impl<T: Clone> FromIterator<(Range<usize>, T)> for Innermost<T> {
    fn from_iter<I: IntoIterator<Item = (Range<usize>, T)>>(ranges: I) -> Self {
        let mut all = Self::new();
        ranges.into_iter().for_each(|(range, value)| all.insert(range, value));
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_later_range_counts() {
        let ranges = Innermost::from_iter([(1..7, 'a'), (2..3, 'b'), (5..7, 'c'), (6..8, 'd')]);
        let found: String = (0..9).map(|place| ranges.at(place).unwrap_or(&'-')).collect();
        assert_eq!(found, "-abaacdd-");
    }
}
