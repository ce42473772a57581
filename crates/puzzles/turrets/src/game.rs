//! The game as it stands, and what can be read from it.

use std::cmp::{Ordering, Reverse};

use turnwise_core::prelude::*;

use crate::route::{self, Aim};

pub(crate) const LASER_ORDER: [Direction; 4] = [Right, Down, Left, Up];

/// The turrets as they stand.
#[derive(Clone)]
pub(crate) struct Field {
    /// 0 is a broken turret.
    pub(crate) power: Grid<usize>,
    /// The turn of each one's last attack. All count as having attacked in turn 0.
    pub(crate) last_attack: Grid<usize>,
    /// Those that attacked or were hit in this turn.
    pub(crate) involved: Grid<bool>,
}

/// Orders turrets from weak to strong, by each field in turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Strength {
    pub(crate) power: usize,
    pub(crate) last_attack: Reverse<usize>,
    pub(crate) row_plus_col: Reverse<usize>,
    pub(crate) col: Reverse<usize>,
}

pub(crate) struct Attack {
    pub(crate) aim: Aim,
    pub(crate) damage: usize,
    pub(crate) weapon: Weapon,
}

pub(crate) enum Weapon {
    /// Its route has both ends.
    Laser {
        route: Vec<Pos>,
    },
    Shell {
        splash: Vec<Pos>,
    },
}

impl Field {
    pub(crate) fn new(power: Grid<usize>) -> Self {
        Self { last_attack: power.map(|_| 0), involved: power.map(|_| false), power }
    }

    pub(crate) fn stands(&self, pos: Pos) -> bool {
        self.power[pos] > 0
    }

    /// What an attacker gains.
    pub(crate) fn boost(&self) -> usize {
        self.power.rows() + self.power.cols()
    }

    pub(crate) fn greatest_power(&self) -> usize {
        self.power.cells().iter().copied().max().unwrap_or(0)
    }

    /// The standing turrets, in reading order.
    pub(crate) fn turrets(&self) -> impl Iterator<Item = Pos> {
        self.power.positions().filter(|&pos| self.stands(pos))
    }

    pub(crate) fn strength(&self, pos: Pos) -> Strength {
        Strength {
            power: self.power[pos],
            last_attack: Reverse(self.last_attack[pos]),
            row_plus_col: Reverse(pos.row + pos.col),
            col: Reverse(pos.col),
        }
    }

    pub(crate) fn weakest(&self, counts: impl Fn(Pos) -> bool) -> Option<Pos> {
        self.extreme(Ordering::Less, counts)
    }

    pub(crate) fn strongest(&self, counts: impl Fn(Pos) -> bool) -> Option<Pos> {
        self.extreme(Ordering::Greater, counts)
    }

    /// The turret that compares so with all others that count. Power alone rules out most.
    #[inline]
    fn extreme(&self, wanted: Ordering, counts: impl Fn(Pos) -> bool) -> Option<Pos> {
        let mut best: Option<(Pos, Strength)> = None;
        for (index, &power) in self.power.cells().iter().enumerate() {
            if power == 0 || best.is_some_and(|(_, best)| best.power.cmp(&power) == wanted) {
                continue;
            }
            let pos = Pos::new(index / self.power.cols(), index % self.power.cols());
            let strength = self.strength(pos);
            if counts(pos) && best.is_none_or(|(_, best)| strength.cmp(&best) == wanted) {
                best = Some((pos, strength));
            }
        }
        best.map(|(pos, _)| pos)
    }

    /// The shortest route over standing turrets that comes first in this order of directions.
    pub(crate) fn route(&self, aim: Aim, order: [Direction; 4]) -> Option<Vec<Pos>> {
        route::shortest(&self.power, aim, order)
    }

    /// The standing turrets on the eight cells round one, across the edges too.
    pub(crate) fn around(&self, centre: Pos) -> impl Iterator<Item = Pos> {
        let cells = Compass::CLOCKWISE.map(|way| self.power.wrapping_step(centre, way));
        cells.into_iter().filter(|&pos| self.stands(pos))
    }
}

impl Attack {
    /// Those that take half the damage.
    pub(crate) fn bystanders(&self) -> &[Pos] {
        match &self.weapon {
            Weapon::Laser { route } => route.get(1..route.len() - 1).unwrap_or_default(),
            Weapon::Shell { splash } => splash,
        }
    }

    /// Each turret that is hit and what it loses, the target first.
    pub(crate) fn hits(&self) -> impl Iterator<Item = (Pos, usize)> {
        let halves = self.bystanders().iter().map(|&pos| (pos, self.damage / 2));
        std::iter::once((self.aim.target, self.damage)).chain(halves)
    }
}
