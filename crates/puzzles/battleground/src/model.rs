//! The rules, step by step.

use turnwise_core::prelude::*;

use crate::game::{Exit, Fight, Game, Gun, Pile, Player};
use crate::input::Setup;
use crate::{events, frames};

/// The steps of a player's action. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// Where a mover faces in a fight, given where it faced before its step and after.
    pub(crate) facing_in_fight: fn(Direction, Direction) -> Direction,
    /// Whether the mover beats the player who was there.
    pub(crate) beats: fn(&Player, &Player) -> bool,
    /// The winner's points, given those that it had and the difference of the totals.
    pub(crate) score: fn(usize, usize) -> usize,
    pub(crate) drop_gun: Handling,
    pub(crate) escape: fn(&Game, &Fight) -> Option<Exit>,
    pub(crate) mover_rearms: Handling,
    pub(crate) loser_rearms: Handling,
    pub(crate) winner_rearms: Handling,
}

pub(crate) const RIGHT: Rules = Rules {
    facing_in_fight: |_, after| after,
    beats: |mover, holder| (mover.total(), mover.skill) > (holder.total(), holder.skill),
    score: |points, margin| points + margin,
    drop_gun: |hand, pile| pile.extend(hand.take()),
    escape: |game, fight| game.exits(fight, 0..4).next(),
    mover_rearms: rearm,
    loser_rearms: rearm,
    winner_rearms: rearm,
};

/// Moves guns between a player's hand and the cell underfoot.
pub(crate) type Handling = fn(&mut Option<Gun>, &mut Pile);

impl Rules {
    /// Each player's points.
    pub(crate) fn play(&self, setup: &Setup, trace: &mut Trace) -> OneLine<usize> {
        let mut game = Game::new(setup);
        frames::start(trace, &game);
        for _ in 0..setup.rounds {
            trace.next_turn();
            for mover in 0..game.players.len() {
                self.act(&mut game, mover, trace);
            }
        }
        events::game(trace, setup, &game);
        OneLine(game.players.iter().map(|player| player.points).collect())
    }

    fn act(&self, game: &mut Game, mover: usize, trace: &mut Trace) {
        let before = game.players[mover];
        let cell = game.advance(mover);
        events::advance(trace, game, mover, &before);
        frames::advance(trace, game, mover, &before);
        let Some(holder) = game.standing[cell] else {
            game.standing[cell] = Some(mover);
            game.pick_up(mover, self.mover_rearms, trace);
            return frames::step(trace, text!("move"), game, cell);
        };
        let facing = &mut game.players[mover].facing;
        *facing = (self.facing_in_fight)(before.facing, *facing);
        frames::meeting(trace, game, mover, holder);

        let fight = self.fight(game, mover, holder, before.pos);
        self.reward(game, &fight, trace);
        self.retreat(game, &fight, trace);
        game.pick_up(fight.winner, self.winner_rearms, trace);
        frames::spoils(trace, game, &fight);
    }

    /// Step 3. Nothing is picked up first.
    fn fight(&self, game: &Game, mover: usize, holder: usize, vacated: Pos) -> Fight {
        let (attacker, defender) = (&game.players[mover], &game.players[holder]);
        let mover_wins = (self.beats)(attacker, defender);
        let (winner, loser) = if mover_wins { (mover, holder) } else { (holder, mover) };
        let margin = attacker.total().abs_diff(defender.total());
        Fight { cell: defender.pos, vacated, mover, winner, loser, margin }
    }

    fn reward(&self, game: &mut Game, fight: &Fight, trace: &mut Trace) {
        events::fight(trace, game, fight);
        let had = game.players[fight.winner].points;
        game.players[fight.winner].points = (self.score)(had, fight.margin);
        game.standing[fight.cell] = Some(fight.winner);
        frames::fight(trace, game, fight, had);
    }

    /// Step 4. By the right rules there is always an exit, since the mover has just left a cell.
    fn retreat(&self, game: &mut Game, fight: &Fight, trace: &mut Trace) {
        let hand = &mut game.players[fight.loser].gun;
        if let Some(gun) = *hand {
            say!(trace, "drops", number = fight.loser + 1, gun, cell = fight.cell);
        }
        (self.drop_gun)(hand, &mut game.piles[fight.cell]);

        let exit = (self.escape)(game, fight);
        events::retreat(trace, game, fight, exit);
        frames::retreat(trace, game, fight, exit);
        if let Some((pos, facing)) = exit {
            let loser = &mut game.players[fight.loser];
            (loser.pos, loser.facing) = (pos, facing);
            game.standing[pos] = Some(fight.loser);
            game.pick_up(fight.loser, self.loser_rearms, trace);
        }
        frames::step(trace, text!("retreat"), game, game.players[fight.loser].pos);
    }
}

/// Keeps the strongest of the gun in hand and those on the cell, and leaves the rest there.
pub(crate) fn rearm(hand: &mut Option<Gun>, pile: &mut Pile) {
    if pile.peek() > hand.as_ref() {
        let weaker = std::mem::replace(hand, pile.pop());
        pile.extend(weaker);
    }
}

impl Game {
    /// Step 1. Returns the cell that the player enters.
    fn advance(&mut self, mover: usize) -> Pos {
        let player = &mut self.players[mover];
        self.standing[player.pos] = None;
        player.pos = self.standing.step(player.pos, player.facing).unwrap_or_else(|| {
            player.facing = player.facing.opposite();
            player.pos.step(player.facing).expect("a board is at least two cells across")
        });
        player.pos
    }

    /// Steps 2 and 5, and the end of step 4.
    fn pick_up(&mut self, who: usize, rearm: Handling, trace: &mut Trace) {
        let Player { pos, gun: held, .. } = self.players[who];
        let pile = &mut self.piles[pos];
        let Some(&best) = pile.peek() else { return };
        events::pick_up(trace, held, pile);
        rearm(&mut self.players[who].gun, pile);
        frames::pick_up(trace, who, best, held, self.players[who].gun);
    }
}
