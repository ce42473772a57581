use crate::words::Worded;
use crate::{Lang, Text, text};

/// A way to a cell that shares a side. `direction as usize` is its index in [`Direction::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// Up, down, left, right.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Up, right, down, left.
    pub const CLOCKWISE: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The way after a quarter turn to the right.
    #[inline]
    pub const fn clockwise(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    /// The way after a quarter turn to the left.
    #[inline]
    pub const fn anticlockwise(self) -> Self {
        self.clockwise().opposite()
    }

    /// The way after so many quarter turns to the right.
    #[inline]
    pub fn turned(self, quarters: usize) -> Self {
        (0..quarters).fold(self, |way, _| way.clockwise())
    }

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// Whether it is up or down.
    #[inline]
    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// Its name in a caption. Every Korean name ends in 쪽, so the same particles follow each.
    pub const fn name(self) -> Text {
        match self {
            Self::Up => text!("up"),
            Self::Down => text!("down"),
            Self::Left => text!("left"),
            Self::Right => text!("right"),
        }
    }
}

/// A way to a cell that shares a side or a corner. `way as usize` is its index in
/// [`Compass::CLOCKWISE`].
///
/// ```
/// use turnwise_core::{Compass, Direction, Pos};
///
/// let way = Compass::towards(Pos::new(5, 5), Pos::new(0, 6)).unwrap();
/// assert_eq!((way, way.opposite()), (Compass::UpRight, Compass::DownLeft));
/// assert_eq!(way.turned(-2), Compass::UpLeft);
/// assert_eq!(way.turned(1), Direction::Right.into());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Compass {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
}

impl Compass {
    /// All eight, from up.
    pub const CLOCKWISE: [Self; 8] = {
        use Compass::*;
        [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft]
    };

    /// The four between the [`Direction`]s, clockwise.
    pub const DIAGONALS: [Self; 4] = [Self::UpRight, Self::DownRight, Self::DownLeft, Self::UpLeft];

    /// What a step adds to the row and to the column.
    #[inline]
    pub const fn offset(self) -> (isize, isize) {
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)][self as usize]
    }

    /// The way after so many eighths of a turn to the right, or to the left if that is negative.
    #[inline]
    pub const fn turned(self, eighths: isize) -> Self {
        Self::CLOCKWISE[(self as isize + eighths).rem_euclid(8) as usize]
    }

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        self.turned(4)
    }

    /// Its name in a caption. Every Korean name ends in 쪽, as a [`Direction`]'s does.
    pub const fn name(self) -> Text {
        match self {
            Self::Up => Direction::Up.name(),
            Self::UpRight => text!("up-right"),
            Self::Right => Direction::Right.name(),
            Self::DownRight => text!("down-right"),
            Self::Down => Direction::Down.name(),
            Self::DownLeft => text!("down-left"),
            Self::Left => Direction::Left.name(),
            Self::UpLeft => text!("up-left"),
        }
    }
}

impl From<Direction> for Compass {
    #[inline]
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Up,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        }
    }
}

impl Worded for Direction {
    fn worded(&self, lang: Lang) -> String {
        self.name().worded(lang)
    }
}

impl Worded for Compass {
    fn worded(&self, lang: Lang) -> String {
        self.name().worded(lang)
    }
}
