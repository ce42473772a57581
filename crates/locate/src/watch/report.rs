//! Puts a parting into words, with the program's own names and indices.

use turnwise_core::{Grid, Lang, Text, Wording, phrase};

use super::lens::{Content, Lens};
use super::mirror::Mirror;
use super::picture::{Picture, Place, Tolerance, at, cell};

/// The first state of the rules that a program was seen not to reach.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parting {
    /// The turn, from 1.
    pub turn: usize,
    /// The step by whose end the state is wrong. A program that merges steps may go wrong sooner.
    pub step: Text,
    /// The line that wrote the wrong value, if one did. The cause often lies before it.
    pub writer: Option<usize>,
    /// The grid by the rules and the program's, if they can be compared number by number.
    pub grids: Option<[Grid<i64>; 2]>,
    /// The program's indices of those grids' first row and column.
    pub corner: (usize, usize),
    evidence: Wording,
}

impl Parting {
    /// What a variable holds, and what the rules have. It quotes the program's names.
    pub fn evidence(&self, lang: Lang) -> &str {
        self.evidence.get(lang)
    }
}

pub(super) struct Difference<'a> {
    pub(super) mirror: &'a Mirror,
    pub(super) place: Place,
    pub(super) right: &'a Picture,
    pub(super) theirs: &'a Picture,
    pub(super) size: (usize, usize),
}

impl Difference<'_> {
    pub(super) fn at(&self, (turn, step): (usize, Text), writer: Option<usize>) -> Parting {
        let (grids, corner) = match self.mirror.lens {
            Lens::Grid { corner, .. } => (self.grids(), corner),
            _ => (None, (0, 0)),
        };
        Parting {
            turn,
            step,
            writer,
            grids,
            corner,
            evidence: Wording::new(|lang| self.sentence(lang)),
        }
    }

    fn grids(&self) -> Option<[Grid<i64>; 2]> {
        let is_exact = self.mirror.tolerance == Tolerance::None;
        let grid = |picture| Grid::from_fn(self.size.0, self.size.1, |pos| at(picture, cell(pos)));
        Some([self.right, self.theirs].map(grid))
            .filter(|[right, theirs]| is_exact && right != theirs)
    }

    fn sentence(&self, lang: Lang) -> String {
        let (lens, place) = (self.mirror.lens, self.place);
        let name = format!("{}{}", self.mirror.variable, lens.subscript(place));
        let name = match lens {
            Lens::Grid { content: Content::Length, .. } => format!("len({name})"),
            Lens::Grid { content: Content::Greatest, .. } => format!("max({name})"),
            Lens::Numbers { field: field @ 1.., .. } | Lens::Number { field: field @ 1.. } => {
                phrase!(lang, "state-field", name, number = field + 1)
            }
            Lens::Spots { .. } | Lens::Spot(_) => phrase!(lang, "state-place", name),
            _ => name,
        };
        let (theirs, right) = (lens.shown(at(self.theirs, place)), at(self.right, place));
        let right = match self.mirror.tolerance {
            Tolerance::Presence if right != 0 => phrase!(lang, "state-not-zero"),
            Tolerance::BelowOne if right <= 0 => phrase!(lang, "state-below-one"),
            _ => lens.shown(right),
        };
        match (lens, place) {
            (Lens::Crowd(at), Place::Cell(row, col)) => {
                phrase!(lang, "state-count", name, cell = at.written((row, col)), theirs, right)
            }
            (Lens::Numbers { .. } | Lens::Spots { .. }, _) if !self.theirs.contains_key(&place) => {
                phrase!(lang, "state-absent", name, right)
            }
            _ => phrase!(lang, "state-differs", name, theirs, right),
        }
    }
}
