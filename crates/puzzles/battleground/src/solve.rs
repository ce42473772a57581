//! The same game on flat tables, because the model is slower than C++ when most steps are fights.
//!
//! The board has a border, so a cell is one index and a step is one addition. A gun of power 0
//! stands for none: it adds nothing to a total, and every real gun replaces it.

use turnwise_core::prelude::*;

use crate::game::Gun;
use crate::input::{SIDE, Setup, WAYS};

const WIDTH: usize = SIDE.most + 2;
/// What a step adds to a cell's index, clockwise from up.
const STEPS: [isize; 4] = [-(WIDTH as isize), 1, WIDTH as isize, -1];

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Border,
    Free,
    Held(usize),
}

struct Player {
    cell: usize,
    way: usize,
    skill: usize,
    gun: Gun,
}

pub(crate) fn points(setup: &Setup) -> OneLine<usize> {
    let index = |pos: Pos| (pos.row + 1) * WIDTH + pos.col + 1;
    let mut cells = [Cell::Border; WIDTH * WIDTH];
    let mut piles = vec![Vec::new(); WIDTH * WIDTH];
    for (pos, &gun) in setup.guns.iter() {
        cells[index(pos)] = Cell::Free;
        piles[index(pos)].push(gun);
    }
    let mut players = Vec::with_capacity(setup.entrants.len());
    for who in &setup.entrants {
        let (cell, way) = (index(who.pos), WAYS.code(who.facing));
        cells[cell] = Cell::Held(players.len());
        players.push(Player { cell, way, skill: who.skill, gun: 0 });
    }

    let mut points = vec![0; players.len()];
    for mover in (0..players.len()).cycle().take(setup.rounds * players.len()) {
        let player = &mut players[mover];
        if cells[player.ahead()] == Cell::Border {
            player.way = (player.way + 2) % 4;
        }
        cells[player.cell] = Cell::Free;
        player.cell = player.ahead();
        let (cell, mut winner) = (player.cell, mover);
        if let Cell::Held(holder) = cells[cell] {
            let rank = |who: usize| (players[who].skill + players[who].gun, players[who].skill);
            let loser;
            (winner, loser) =
                if rank(mover) > rank(holder) { (mover, holder) } else { (holder, mover) };
            points[winner] += rank(winner).0 - rank(loser).0;
            let beaten = &mut players[loser];
            if beaten.gun > 0 {
                piles[cell].push(std::mem::take(&mut beaten.gun));
            }
            while cells[beaten.ahead()] != Cell::Free {
                beaten.way = (beaten.way + 1) % 4;
            }
            beaten.cell = beaten.ahead();
            cells[beaten.cell] = Cell::Held(loser);
            beaten.rearm(&mut piles[beaten.cell]);
        }
        cells[cell] = Cell::Held(winner);
        players[winner].rearm(&mut piles[cell]);
    }
    OneLine(points)
}

impl Player {
    fn ahead(&self) -> usize {
        self.cell.wrapping_add_signed(STEPS[self.way])
    }

    fn rearm(&mut self, pile: &mut Vec<Gun>) {
        let Some(best) = (0..pile.len()).max_by_key(|&index| pile[index]) else { return };
        if self.gun == 0 {
            self.gun = pile.swap_remove(best);
        } else if pile[best] > self.gun {
            std::mem::swap(&mut pile[best], &mut self.gun);
        }
    }
}
