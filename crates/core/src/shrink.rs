//! Building blocks for [`Puzzle::smaller`](crate::Puzzle::smaller).

use std::iter::successors;

/// The list without a stretch of it: without each half, then each quarter, down to each item.
///
/// ```
/// let shorter: Vec<_> = turnwise_core::shrink::sublists(&[1, 2, 3]).collect();
/// assert_eq!(shorter, [vec![1, 2], vec![3], vec![1, 2], vec![1, 3], vec![2, 3]]);
/// ```
pub fn sublists<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let half = items.len().div_ceil(2).max(1);
    successors(Some(half), |&width| (width > 1).then(|| width.div_ceil(2))).flat_map(move |width| {
        (0..items.len()).step_by(width).rev().map(move |start| {
            let end = (start + width).min(items.len());
            [&items[..start], &items[end..]].concat()
        })
    })
}

/// Numbers from `least` to just below `value`: the first few, then ever closer to `value`.
///
/// ```
/// let lower: Vec<_> = turnwise_core::shrink::lower(40, 1).collect();
/// assert_eq!(lower, [1, 2, 3, 21, 31, 36, 38, 39]);
/// ```
pub fn lower(value: usize, least: usize) -> impl Iterator<Item = usize> {
    let first_few = least..value.min(least + 3);
    let gaps = successors(Some(value.saturating_sub(least) / 2), |gap| Some(gap / 2));
    let closer = gaps.take_while(|&gap| gap > 0).map(move |gap| value - gap);
    first_few.chain(closer.filter(move |&number| number >= least + 3))
}

/// The list with one item replaced, for every item and every replacement that `simpler` offers.
///
/// ```
/// let halved: Vec<_> = turnwise_core::shrink::replacing(&[4, 6], |&n| [n / 2]).collect();
/// assert_eq!(halved, [[2, 6], [4, 3]]);
/// ```
pub fn replacing<'a, T: Clone, Simpler: IntoIterator<Item = T>>(
    items: &'a [T],
    simpler: impl Fn(&'a T) -> Simpler,
) -> impl Iterator<Item = Vec<T>> {
    items.iter().enumerate().flat_map(move |(index, item)| {
        simpler(item).into_iter().map(move |replacement| {
            let mut items = items.to_vec();
            items[index] = replacement;
            items
        })
    })
}
