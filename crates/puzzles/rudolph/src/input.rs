//! The board, the powers and where everyone starts: read, written and made smaller.

use turnwise_core::prelude::*;

use crate::game::{RUDOLPH_POWER, SANTA_POWER, SANTAS, SIDE, Setup, TURNS};
use crate::model;

impl Setup {
    pub(crate) fn parse(scanner: &mut Scanner) -> Result<Self, InputError> {
        let side = scanner.quantity(SIDE)?;
        let turns = scanner.quantity(TURNS)?;
        let count = scanner.quantity(SANTAS.at_most(side * side - 1))?;
        let rudolph_power = scanner.quantity(RUDOLPH_POWER.at_most(side))?;
        let santa_power = scanner.quantity(SANTA_POWER.at_most(side))?;
        let rudolph = scanner.pos(side, side, text!("the-rudolph"))?;

        // `Distinct` would call a Santa by his line, and not by his number.
        let mut santas: Vec<(usize, Pos)> = Vec::with_capacity(count);
        for _ in 0..count {
            let spot = scanner.spot();
            let number = scanner.number(1..=count, text!("santa-number"))?;
            let is_new = santas.iter().all(|&(other, _)| other != number);
            require!(scanner, spot, is_new, "listed-twice", number);
            let (spot, who) = (scanner.spot(), text!("santa-n", number));
            let pos = scanner.pos(side, side, who)?;
            require!(scanner, spot, pos != rudolph, "starts-on-rudolph", who, pos);
            if let Some((other, _)) = santas.iter().find(|&&(_, taken)| taken == pos) {
                let message = text!("starts-on-santa", who, pos, other);
                return Err(scanner.fault(spot, message));
            }
            santas.push((number, pos));
        }
        Ok(Self { side, turns, rudolph_power, santa_power, rudolph, santas })
    }

    pub(crate) fn write(&self) -> String {
        Writer::new()
            .line([self.side, self.turns, self.santas.len(), self.rudolph_power, self.santa_power])
            .line(self.rudolph)
            .lines(&self.santas)
            .finish()
    }

    pub(crate) fn smaller(&self) -> Shrinker<'_, Self> {
        let moved = |&(number, pos): &_| nearer_the_corner(pos).map(move |pos| (number, pos));
        let skipped = lower(self.turns, 1).map(|left| self.turns - left);
        Shrinker::of(self)
            .lower(|setup| &mut setup.turns, TURNS.least)
            .or((1..=self.santas.len()).rev().map(|number| self.without(number)))
            .or(skipped.map(|played| self.resumed_after(played)))
            .or(Cut::of_square(self.side, SIDE.least).map(|cut| self.after(cut)))
            .lower(|setup| &mut setup.rudolph_power, RUDOLPH_POWER.least)
            .lower(|setup| &mut setup.santa_power, SANTA_POWER.least)
            .change(|setup| &mut setup.rudolph, nearer_the_corner)
            .change_items(|setup| &mut setup.santas, moved)
    }

    /// The later Santas move up a number.
    fn without(&self, gone: usize) -> Self {
        let others = self.santas.iter().filter(|&&(number, _)| number != gone);
        let santas = others.map(|&(number, pos)| (number - usize::from(number > gone), pos));
        Self { santas: santas.collect(), ..*self }
    }

    /// Starts from where the first turns leave everyone, since many turns only set the scene.
    fn resumed_after(&self, played: usize) -> Self {
        let past = Self { turns: played, ..self.clone() };
        let game = model::played(&past);
        let santas = self.santas.iter().map(|&(number, _)| (number, game.santas[number - 1].pos));
        let (turns, rudolph) = (self.turns - played, game.rudolph);
        let all = Self { turns, rudolph, santas: santas.collect(), ..*self };
        let out = (1..=self.santas.len()).rev().filter(|number| game.santas[number - 1].is_out);
        out.fold(all, |setup, number| setup.without(number))
    }

    fn after(&self, cut: Cut) -> Self {
        let (side, _) = cut.size();
        Self {
            side,
            turns: self.turns,
            rudolph_power: self.rudolph_power.min(side),
            santa_power: self.santa_power.min(side),
            rudolph: cut.pos(self.rudolph),
            santas: self.santas.iter().map(|&(number, pos)| (number, cut.pos(pos))).collect(),
        }
    }
}
