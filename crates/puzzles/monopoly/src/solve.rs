//! Plays only the turns that can change something.
//!
//! - **Colours.** Every move changes a player's checkerboard colour, and everyone moves on every
//!   turn. Players that start on different colours never meet, so such a game never ends.
//! - **Expiry times.** A mark made on turn t is seen on turns t + 1 to t + K. Storing t + K once
//!   replaces ageing every cell on every turn.
//! - **A rim** of marks that never expire and belong to nobody replaces bounds checks.
//! - **Meetings.** Survivors are kept in order of number, so whoever finds its cell already
//!   marked on this turn has met a smaller number.
//! - **Repeats.** Compare the game with an earlier copy, p turns old. Suppose that the same
//!   players stand and face the same way, and that each cell is free in both, or has the same
//!   owner and the same turns left in both, or holds a *stale* mark that nobody has touched. Then
//!   the next p turns see what the last p saw, as long as the stale marks last. So whole periods
//!   are skipped, up to the first stale expiry. The copy is renewed at doubling intervals
//!   (Brent's method), which finds a period of any length.

use turnwise_core::{Direction, Pos};

use crate::input::{Game, SIDE};

/// One column of rim serves both sides.
const STRIDE: usize = SIDE.most + 1;
const CELLS: usize = 512;
/// In the order of [`Direction::ALL`], modulo [`CELLS`].
const STEPS: [usize; 4] = [CELLS - STRIDE, STRIDE, CELLS - 1, 1];
const RIM: Mark = Mark { owner: u16::MAX, expiry: u16::MAX };

pub(crate) fn winning_turn(game: &Game, last_turn: usize) -> Option<usize> {
    let colour = |pos: Pos| (pos.row + pos.col) % 2;
    if game.players.iter().any(|player| colour(player.start) != colour(game.players[0].start)) {
        return None;
    }
    let preferences: Vec<_> =
        game.players.iter().map(|player| player.priorities.map(ranks)).collect();
    let (last_turn, mark_turns) = (last_turn as u16, game.mark_turns as u16);

    let mut now = State::new(game);
    let mut earlier = now.clone();
    let mut patience = 2;
    while now.turn < last_turn {
        now.play_turn(&preferences, mark_turns);
        if now.walkers.len() == 1 {
            return Some(now.turn.into());
        }
        if now.walkers.len() < earlier.walkers.len() || now.skip_repeats(&earlier, last_turn) {
            patience = 2;
        } else if now.turn - earlier.turn >= patience {
            patience *= 2;
        } else {
            continue;
        }
        earlier.turn = now.turn;
        earlier.marks = now.marks;
        earlier.walkers.clone_from(&now.walkers);
    }
    None
}

#[derive(Clone)]
struct State {
    turn: u16,
    marks: [Mark; CELLS],
    walkers: Vec<Walker>,
}

#[derive(Clone, Copy, PartialEq)]
struct Mark {
    owner: u16,
    /// The last turn on which it is seen.
    expiry: u16,
}

#[derive(Clone, Copy, PartialEq)]
struct Walker {
    player: u16,
    cell: u16,
    facing: u16,
}

/// For each direction, its rank in an order of priority and then the direction itself, two bits
/// each. The least of such keys is the choice.
fn ranks(order: [Direction; 4]) -> [u8; 4] {
    let mut keys = [0; 4];
    for (rank, direction) in (0..).zip(order) {
        keys[direction as usize] = rank << 2 | direction as u8;
    }
    keys
}

impl State {
    fn new(game: &Game) -> Self {
        let cell = |pos: Pos| (pos.row + 1) * STRIDE + pos.col;
        let mut marks = [RIM; CELLS];
        for row in 0..game.side {
            marks[cell(Pos::new(row, 0))..][..game.side].fill(Mark { expiry: 0, ..RIM });
        }
        let walkers = (0..).zip(&game.players).map(|(index, player)| {
            marks[cell(player.start)] = Mark { owner: index, expiry: game.mark_turns as u16 };
            Walker { player: index, cell: cell(player.start) as u16, facing: player.facing as u16 }
        });
        Self { walkers: walkers.collect(), marks, turn: 0 }
    }

    fn play_turn(&mut self, preferences: &[[[u8; 4]; 4]], mark_turns: u16) {
        self.turn += 1;
        for walker in &mut self.walkers {
            let ranks = preferences[usize::from(walker.player)][usize::from(walker.facing) % 4];
            let next = |direction: usize| (usize::from(walker.cell) + STEPS[direction]) % CELLS;
            // No branch: a free cell sorts before an own mark, and that before any other.
            let key = |direction: usize| {
                let mark = self.marks[next(direction)];
                let class =
                    u32::from(mark.expiry >= self.turn) << u32::from(mark.owner != walker.player);
                class << 4 | u32::from(ranks[direction])
            };
            let direction = key(0).min(key(1)).min(key(2).min(key(3))) as usize % 4;
            (walker.cell, walker.facing) = (next(direction) as u16, direction as u16);
        }
        let expiry = self.turn + mark_turns;
        self.walkers.retain(|walker| {
            let mark = &mut self.marks[usize::from(walker.cell) % CELLS];
            let is_first = mark.expiry != expiry;
            if is_first {
                *mark = Mark { owner: walker.player, expiry };
            }
            is_first
        });
    }

    /// Jumps over the periods that must repeat the one since `earlier`, if there are any.
    fn skip_repeats(&mut self, earlier: &Self, last_turn: u16) -> bool {
        if self.walkers != earlier.walkers {
            return false;
        }
        let period = self.turn - earlier.turn;
        let mut horizon = last_turn;
        for (new, old) in self.marks.iter().zip(&earlier.marks) {
            let was_free = old.expiry <= earlier.turn;
            let repeats = if new == old {
                horizon = horizon.min(if was_free { last_turn } else { old.expiry });
                true
            } else if was_free {
                new.expiry <= self.turn
            } else {
                new.owner == old.owner && new.expiry == old.expiry + period
            };
            if !repeats {
                return false;
            }
        }
        let skipped = horizon.saturating_sub(self.turn) / period * period;
        for (new, old) in self.marks.iter_mut().zip(&earlier.marks) {
            new.expiry += if new == old { 0 } else { skipped };
        }
        self.turn += skipped;
        skipped > 0
    }
}
