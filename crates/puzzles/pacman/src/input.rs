//! Pacman and the first monsters: read, written and made smaller.

use turnwise_core::prelude::*;

use crate::game::{MONSTERS, Setup, TURNS};
use crate::model::survivors;
use crate::monsters::{FACINGS, Monster, SIDE};

pub(crate) const MOST_ALIVE: usize = 1_000_000;
const CODES: Codes<Compass> = Codes::new(1, &FACINGS);

impl Setup {
    pub(crate) fn parse(scanner: &mut Scanner) -> Result<Self, InputError> {
        let count = scanner.quantity(MONSTERS)?;
        let spot = scanner.spot();
        let turns = scanner.quantity(TURNS)?;
        let pacman = scanner.pos(SIDE, SIDE, text!("the-pacman"))?;
        let mut monsters = Vec::with_capacity(count);
        for number in 1..=count {
            let who = text!("monster-n", number);
            let pos = scanner.pos(SIDE, SIDE, who)?;
            let facing = scanner.direction(CODES, text!("facing-of", who))?;
            monsters.push(Monster { pos, facing });
        }
        let mut setup = Self { turns, pacman, monsters, known_answer: None };
        // The monsters at most double in a turn, so a short game need not be played. Nor do they
        // ever dwindle, since each one eaten has laid an egg, so the last count is the greatest.
        if count << turns > MOST_ALIVE {
            let alive = survivors(&setup);
            let most = MOST_ALIVE;
            require!(scanner, spot, alive <= most, "too-many-alive", most, turns, alive);
            setup.known_answer = Some(alive);
        }
        Ok(setup)
    }

    pub(crate) fn write(&self) -> String {
        let monsters = self.monsters.iter().map(|it| (it.pos, CODES.code(it.facing)));
        let header = [self.monsters.len(), self.turns];
        Writer::new().line(header).line(self.pacman).lines(monsters).finish()
    }

    pub(crate) fn smaller(&self) -> impl Iterator<Item = Self> {
        let simpler = |&Monster { pos, facing }: &Monster| {
            let moved = nearer_the_corner(pos).map(move |pos| Monster { pos, facing });
            let earlier = FACINGS.into_iter().take_while(move |&other| other != facing);
            moved.chain(earlier.map(move |facing| Monster { pos, facing }))
        };
        Shrinker::of(self)
            .lower(|setup| &mut setup.turns, TURNS.least)
            .drop_items(|setup| &mut setup.monsters)
            .change(|setup| &mut setup.pacman, nearer_the_corner)
            .change_items(|setup| &mut setup.monsters, simpler)
            .map(|setup| Self { known_answer: None, ..setup })
    }
}
