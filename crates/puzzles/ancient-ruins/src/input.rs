//! The board and the wall: read, written and made smaller.

use turnwise_core::prelude::*;

use crate::board::{SIDE, relic_cells};
use crate::game::{Site, TURNS, WALL};
use crate::model::{RIGHT, WallRunsOut};

pub(crate) const KINDS: u8 = 7;

/// A site that keeps the guarantees. Checking them takes playing the whole game, so the answer is
/// kept. The fields are private so that it cannot go stale.
#[derive(Clone, Debug)]
pub(crate) struct Survey {
    site: Site,
    worths: OneLine<usize>,
}

/// The guarantee that a site breaks.
pub(crate) enum Flaw {
    RelicAtStart(Pos),
    NoFirstRelic,
    WallRunsOut,
}

impl Site {
    pub(crate) fn survey(self) -> Result<Survey, Flaw> {
        if let Some(pos) = relic_cells(&self.board).next() {
            return Err(Flaw::RelicAtStart(pos));
        }
        match RIGHT.play(&self, &mut Trace::silent()) {
            Err(WallRunsOut) => Err(Flaw::WallRunsOut),
            Ok(worths) if worths.0.is_empty() => Err(Flaw::NoFirstRelic),
            Ok(worths) => Ok(Survey { site: self, worths }),
        }
    }

    pub(crate) fn write(&self) -> String {
        let header = [self.turns, self.wall.len()];
        Writer::new().line(header).grid(&self.board).line(&self.wall[..]).finish()
    }
}

impl Survey {
    pub(crate) fn parse(scanner: &mut Scanner) -> Result<Self, InputError> {
        let turns = scanner.quantity(TURNS)?;
        let length = scanner.quantity(WALL)?;
        let board_spot = scanner.spot();
        let board = scanner.grid(SIDE, SIDE, 1..=KINDS, text!("the-board"))?;
        let wall_spot = scanner.spot();
        let piece = |number: usize| scanner.number(1..=KINDS, text!("wall-piece", number));
        let wall = (1..=length).map(piece).collect::<Result<_, _>>()?;

        Site { turns, board, wall }.survey().map_err(|flaw| match flaw {
            Flaw::RelicAtStart(pos) => scanner
                .fault(board_spot.plus(pos.row * SIDE + pos.col), text!("relic-at-first", pos)),
            Flaw::NoFirstRelic => scanner.fault(board_spot, text!("no-first-relic")),
            Flaw::WallRunsOut => scanner.fault(wall_spot, text!("wall-too-short", length)),
        })
    }

    pub(crate) fn site(&self) -> &Site {
        &self.site
    }

    pub(crate) fn worths(&self) -> &OneLine<usize> {
        &self.worths
    }

    /// How many of the wall's pieces the game takes: one for each that it collects.
    pub(crate) fn used(&self) -> usize {
        self.worths.0.iter().sum()
    }

    /// The same game, with at most `spare` unused pieces unless the wall would be too short.
    pub(crate) fn with_spare(mut self, spare: usize) -> Self {
        self.site.wall.truncate(WALL.least.max(self.used() + spare));
        self
    }

    pub(crate) fn smaller(&self) -> impl Iterator<Item = Self> {
        let sites = Shrinker::of(&self.site)
            .lower(|site| &mut site.turns, TURNS.least)
            .or(self.later_starts().into_iter().rev())
            .drop_items(|site| &mut site.wall);
        sites.filter_map(|site| site.survey().ok())
    }

    /// The rest of the game after each of its turns but the last.
    fn later_starts(&self) -> Vec<Site> {
        let mut trace = Trace::silent().with_boards();
        let OneLine(worths) = RIGHT.play(&self.site, &mut trace).unwrap_or_default();
        let after = |played: usize| {
            let mut wall = self.site.wall.clone();
            let used = worths[..played].iter().sum();
            // The used pieces go to the back, where they keep the wall long enough.
            wall.rotate_left(used);
            wall.truncate(WALL.least.max(wall.len() - used));
            let board = trace.boards()[played].map(|&piece| piece as u8);
            Site { turns: self.site.turns - played, board, wall }
        };
        (1..worths.len()).map(after).collect()
    }
}
