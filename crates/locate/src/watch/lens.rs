//! The ways to read a program's variable as a picture.

use itertools::iproduct;
use turnwise_languages::Value;

use super::picture::{Kind, Picture, Place, row_and_col, spot};

const MOST_FIELDS: usize = 6;
/// Rows above the board, for padding or for pieces that enter from there.
const MOST_ROWS_ABOVE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Lens {
    /// Nested lists, with the board's first cell at `corner`.
    Grid {
        corner: (usize, usize),
        content: Content,
    },
    /// Records that each hold a place.
    Crowd(Coordinates),
    /// Records by number, of which the first is at `first`.
    Numbers {
        first: i64,
        field: usize,
    },
    Spots {
        first: i64,
        at: Coordinates,
    },
    Number {
        field: usize,
    },
    Spot(Coordinates),
}

/// What of a cell is read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Content {
    Itself,
    Length,
    Greatest,
    Field(usize),
}

/// Where a record has its row and its column, and what the first of those is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Coordinates {
    field: usize,
    base: i64,
    is_col_first: bool,
}

impl Lens {
    /// The plainest come first.
    pub(super) fn all(kind: Kind) -> Vec<Self> {
        let coordinates = iproduct!([false, true], 0..MOST_FIELDS, 0..=1)
            .map(|(is_col_first, field, base)| Coordinates { field, base, is_col_first });
        let contents = [Content::Itself, Content::Length, Content::Greatest]
            .into_iter()
            .chain((0..3).map(Content::Field));
        match kind {
            Kind::Grid => iproduct!(contents, 0..=MOST_ROWS_ABOVE, 0..=1)
                .map(|(content, row, col)| Self::Grid { corner: (row, col), content })
                .collect(),
            Kind::Crowd => coordinates.map(Self::Crowd).collect(),
            Kind::Numbers => iproduct!(0..MOST_FIELDS, 0..=1)
                .map(|(field, first)| Self::Numbers { first, field })
                .collect(),
            Kind::Spots => {
                iproduct!(coordinates, 0..=1).map(|(at, first)| Self::Spots { first, at }).collect()
            }
            Kind::Number => (0..3).map(|field| Self::Number { field }).collect(),
            Kind::Spot => coordinates.map(Self::Spot).collect(),
        }
    }

    /// `None` if the value has another shape.
    pub(super) fn picture(self, value: &Value, size: (usize, usize)) -> Option<Picture> {
        let mut picture = Picture::new();
        match self {
            Self::Grid { corner, content } => {
                let rows = value.items()?.get(corner.0..corner.0 + size.0)?;
                for (row, cells) in (0..).zip(rows) {
                    for (col, cell) in (0..).zip(cells.items()?.get(corner.1..corner.1 + size.1)?) {
                        let number = content.of(cell)?;
                        picture.extend((number != 0).then_some((Place::Cell(row, col), number)));
                    }
                }
            }
            Self::Crowd(at) => {
                let is_on_board = |&(row, col): &(i64, i64)| {
                    (0..size.0 as i64).contains(&row) && (0..size.1 as i64).contains(&col)
                };
                for (row, col) in
                    records(value)?.filter_map(|(_, it)| at.read(&it)).filter(is_on_board)
                {
                    *picture.entry(Place::Cell(row, col)).or_default() += 1;
                }
            }
            Self::Numbers { first, field } => {
                let numbers = records(value)?.filter_map(|(key, it)| Some((key?, *it.get(field)?)));
                picture.extend(numbers.map(|(key, number)| (Place::Item(key - first), number)));
            }
            Self::Spots { first, at } => {
                let places = records(value)?.filter_map(|(key, it)| Some((key?, at.read(&it)?)));
                picture.extend(
                    places.map(|(key, (row, col))| (Place::Item(key - first), spot(row, col))),
                );
            }
            Self::Number { field } => picture.extend([(Place::Whole, *short(value)?.get(field)?)]),
            Self::Spot(at) => {
                let (row, col) = at.read(&short(value)?)?;
                picture.insert(Place::Whole, spot(row, col));
            }
        }
        Some(picture)
    }

    /// A place as the program would write it, after the variable's name.
    pub(super) fn subscript(self, place: Place) -> String {
        match (self, place) {
            (Self::Grid { corner, content }, Place::Cell(row, col)) => {
                let field = if let Content::Field(field) = content {
                    format!("[{field}]")
                } else {
                    String::new()
                };
                format!("[{}][{}]{field}", row + corner.0 as i64, col + corner.1 as i64)
            }
            (Self::Numbers { first, .. } | Self::Spots { first, .. }, Place::Item(item)) => {
                format!("[{}]", item + first)
            }
            _ => String::new(),
        }
    }

    /// A number of a picture, as the program would have it.
    pub(super) fn shown(self, number: i64) -> String {
        match self {
            Self::Spots { at, .. } | Self::Spot(at) => at.written(row_and_col(number)),
            _ => number.to_string(),
        }
    }
}

impl Content {
    fn of(self, cell: &Value) -> Option<i64> {
        match (self, cell) {
            (Self::Itself, Value::Number(number)) => Some(*number),
            (Self::Length, Value::List(items)) => Some(items.len() as i64),
            (Self::Greatest, Value::List(_)) => Some(cell.numbers().into_iter().max().unwrap_or(0)),
            (Self::Field(field), Value::List(_)) => {
                Some(cell.numbers().get(field).copied().unwrap_or(0))
            }
            _ => None,
        }
    }
}

impl Coordinates {
    fn read(self, record: &[i64]) -> Option<(i64, i64)> {
        let (a, b) = (record.get(self.field)? - self.base, record.get(self.field + 1)? - self.base);
        Some(if self.is_col_first { (b, a) } else { (a, b) })
    }

    pub(super) fn written(self, (row, col): (i64, i64)) -> String {
        let (a, b) = if self.is_col_first { (col, row) } else { (row, col) };
        format!("({}, {})", a + self.base, b + self.base)
    }
}

/// A number, or a few.
fn short(value: &Value) -> Option<Vec<i64>> {
    Some(value.numbers())
        .filter(|numbers| numbers.len() <= MOST_FIELDS && *value != Value::Other(()))
}

/// Each item's numbers, with its index or its key. A key of several numbers goes before them.
fn records(value: &Value) -> Option<impl Iterator<Item = (Option<i64>, Vec<i64>)>> {
    let records: Vec<_> = match value {
        Value::List(items) => {
            (0..).zip(items).map(|(index, it)| (Some(index), it.numbers())).collect()
        }
        Value::Map { items } => items
            .iter()
            .map(|(key, item)| match key {
                Value::Number(key) => (Some(*key), item.numbers()),
                _ => (None, [key.numbers(), item.numbers()].concat()),
            })
            .collect(),
        _ => return None,
    };
    Some(records.into_iter())
}
