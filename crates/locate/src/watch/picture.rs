//! The one shape to which both the model's state and a program's variables are brought.

use std::collections::BTreeMap;

use turnwise_core::Pos;

/// Numbers by place. A place that is absent holds 0.
pub(super) type Picture = BTreeMap<Place, i64>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Place {
    /// A row and a column, from 0.
    Cell(i64, i64),
    /// A piece's number, or a place in a list, from 0.
    Item(i64),
    Whole,
}

/// What a picture is of. Only pictures of one kind are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A number on each cell.
    Grid,
    /// How many pieces are on each cell.
    Crowd,
    /// A number for each item. Items that the model has dropped may linger in a program.
    Numbers,
    /// Likewise, a [`spot`] for each item.
    Spots,
    Number,
    Spot,
}

const SPOT_BASE: i64 = 1000;

/// A row and a column as one number, which is not 0 on or near a board.
pub(super) fn spot(row: i64, col: i64) -> i64 {
    let near = |at: i64| at.clamp(-99, 899) + 100;
    near(row) * SPOT_BASE + near(col)
}

pub(super) fn row_and_col(spot: i64) -> (i64, i64) {
    (spot / SPOT_BASE - 100, spot % SPOT_BASE - 100)
}

pub(super) fn cell(pos: Pos) -> Place {
    Place::Cell(pos.row as i64, pos.col as i64)
}

/// Which differences between numbers are only a program's choice of markers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tolerance {
    None,
    /// All below 1 are alike, as where a broken piece's power goes on falling.
    BelowOne,
    /// Only whether a number is 0 counts.
    Presence,
}

impl Tolerance {
    pub(super) fn apply(self, number: i64) -> i64 {
        match self {
            Self::None => number,
            Self::BelowOne => number.max(0),
            Self::Presence => (number != 0).into(),
        }
    }

    /// The places at which a program's picture is not the model's.
    pub(super) fn differences<'a>(
        self,
        kind: Kind,
        right: &'a Picture,
        theirs: &'a Picture,
    ) -> impl Iterator<Item = Place> + 'a {
        let may_linger = matches!(kind, Kind::Numbers | Kind::Spots);
        let extra = theirs.keys().filter(move |place| !may_linger && !right.contains_key(place));
        let places = right.keys().chain(extra).copied();
        places.filter(move |place| self.apply(at(right, *place)) != self.apply(at(theirs, *place)))
    }
}

pub(super) fn at(picture: &Picture, place: Place) -> i64 {
    picture.get(&place).copied().unwrap_or(0)
}
