//! Generated duels. Uniform orders seldom push anyone, and only the survivors' damage shows. So the
//! knights stand close together among many traps, and the orders are chosen by playing.

use turnwise_core::prelude::*;

use crate::game::Game;
use crate::input::{Duel, KNIGHTS, Knight, MOST_HEALTH, ORDERS, Order, SIDE, Tile};
use crate::model::{RIGHT, played};

/// Larger boards only take longer to read, so most of the search keeps within this side.
const SMALL_SIDE: usize = 12;
const TRIES: usize = 20;

pub(crate) fn profiles() -> Vec<Profile<Duel>> {
    Profiles::new()
        .search("frail", text!("about-frail"), |random| {
            small(random).with_frail_knights(random).with_some_orders(random)
        })
        .search("sturdy", text!("about-sturdy"), |random| small(random).with_some_orders(random))
        .search("ranks", text!("about-ranks"), |random| ranks(random).with_some_orders(random))
        .search("last-breath", text!("about-last-breath"), last_breath)
        .search("any-size", text!("about-any-size"), |random| {
            let (side, count) = (random.sized(SIDE.range()), random.sized(2..=KNIGHTS.most));
            huddled(random, side, count, side / 2 + 1)
                .with_frail_knights(random)
                .with_some_orders(random)
        })
        .limit("largest", text!("about-largest"), |random| {
            huddled(random, SIDE.most, KNIGHTS.most, 3).with_orders(random, ORDERS.most)
        })
        .limit("crowded", text!("about-crowded"), |random| {
            huddled(random, 9, KNIGHTS.most, 2)
                .with_frail_knights(random)
                .with_orders(random, ORDERS.most)
        })
        .limit("most-damage", text!("about-most-damage"), |random| {
            shuttle(random, 100, |_| (SIDE.most - 1, 1))
        })
        .heavy("staggered-row", text!("about-staggered-row"), |random| {
            shuttle(random, 3, |index| (index % 2 * 19, 20))
        })
        .strict("broad-row", text!("about-broad-row"), |random| {
            let height = random.sized(2..=SIDE.most);
            shuttle(random, 2, |_| (0, height))
        })
        .finish()
}

fn small(random: &mut Random) -> Duel {
    let (side, count) = (random.sized(4..=SMALL_SIDE), random.sized(2..=10));
    huddled(random, side, count, if side < 6 { 2 } else { 3 })
}

fn last_breath(random: &mut Random) -> Duel {
    let mut duel = small(random).with_some_orders(random);
    let end = played(&duel, &duel.orders).knights;
    for (knight, fighter) in duel.knights.iter_mut().zip(end) {
        let health = fighter.damage as usize + random.pick(&[0, 1, 1]);
        knight.health = health.clamp(1, MOST_HEALTH);
    }
    duel
}

/// Up to `count` knights, each of whom touches an earlier one at a side or a corner.
fn huddled(random: &mut Random, side: usize, count: usize, longest: usize) -> Duel {
    let mut places: Vec<Rect> = Vec::new();
    let first = Rect::new(random.pos(side, side), 1, 1);
    for _ in 0..TRIES * count {
        let near = if places.is_empty() { first } else { random.pick(&places) };
        let (rows, cols) = (random.range(1..=longest), random.range(1..=longest));
        let mut beside = |start: usize, span: usize, length: usize| {
            random.range(start.saturating_sub(length)..=(start + span).min(side - length))
        };
        let row = beside(near.corner.row, near.rows, rows);
        let place = Rect::new(Pos::new(row, beside(near.corner.col, near.cols, cols)), rows, cols);
        if places.len() < count && !places.iter().any(|other| other.overlaps(place)) {
            places.push(place);
        }
    }
    furnished(random, side, places)
}

/// Columns of knights, one behind another, which are laid like bricks.
fn ranks(random: &mut Random) -> Duel {
    let side = random.sized(5..=SMALL_SIDE);
    let (top, breadth) = (random.range(0..=1), random.range(2..=side.min(6) - 1));
    let mut places = Vec::new();
    for col in 1..=random.range(3..=(side - 2).min(5)) {
        let mut row = top;
        while row < top + breadth {
            let rows = random.range(1..=top + breadth - row);
            places.push(Rect::new(Pos::new(row, col), rows, 1));
            row += rows + usize::from(random.chance(20));
        }
    }
    furnished(random, side, places)
}

/// Sturdy knights in these places, turned any way, among many traps and a few walls.
fn furnished(random: &mut Random, side: usize, mut places: Vec<Rect>) -> Duel {
    random.shuffle(&mut places);
    let (traps, walls) = (random.pick(&[25, 50, 75]), random.pick(&[0, 4, 10]));
    let board = Grid::from_fn(side, side, |pos| {
        if random.chance(walls) && !places.iter().any(|place| place.contains(pos)) {
            Tile::Wall
        } else {
            trap_or_floor(random, traps)
        }
    });
    Duel { board, knights: sturdy(places), orders: Vec::new() }.turned(random)
}

/// Thirty knights side by side, whom the two at the ends push to and fro. `span` gives each one's
/// top row and height. The first order is wasted, so that nobody is pushed a hundred times.
fn shuttle(random: &mut Random, traps: usize, span: impl Fn(usize) -> (usize, usize)) -> Duel {
    let place = |index| {
        let (row, rows) = span(index);
        Rect::new(Pos::new(row, SIDE.most - KNIGHTS.most + index), rows, 1)
    };
    let to = Order { knight: 0, way: Direction::Right };
    let fro = Order { knight: KNIGHTS.most - 1, way: Direction::Left };
    let board = Grid::from_fn(SIDE.most, SIDE.most, |_| trap_or_floor(random, traps));
    let orders = [to, fro].repeat(ORDERS.most / 2);
    Duel { board, knights: sturdy((0..KNIGHTS.most).map(place)), orders }.turned(random)
}

fn trap_or_floor(random: &mut Random, percent: usize) -> Tile {
    if random.chance(percent) { Tile::Trap } else { Tile::Floor }
}

fn sturdy(places: impl IntoIterator<Item = Rect>) -> Vec<Knight> {
    places.into_iter().map(|place| Knight { place, health: MOST_HEALTH }).collect()
}

/// Mostly an order that moves several knights. Else one that would, but for a wall or a death.
fn telling_order(random: &mut Random, game: &mut Game) -> Order {
    let (needs_push, needs_move) = (random.chance(80), random.chance(80));
    let mut order = any_order(random, game);
    for _ in 0..TRIES {
        RIGHT.gather(game, order);
        let pushes = game.group.len() > 1;
        if (pushes || !needs_push) && (!needs_move || game.obstacle(order.way).is_none()) {
            break;
        }
        order = any_order(random, game);
    }
    order
}

fn any_order(random: &mut Random, game: &Game) -> Order {
    Order { knight: random.range(0..=game.knights.len() - 1), way: random.pick(&Direction::ALL) }
}

impl Duel {
    fn with_frail_knights(mut self, random: &mut Random) -> Self {
        for knight in &mut self.knights {
            if random.chance(45) {
                knight.health = random.range(1..=3);
            }
        }
        self
    }

    fn with_some_orders(self, random: &mut Random) -> Self {
        let count = random.sized(5..=ORDERS.most);
        self.with_orders(random, count)
    }

    fn with_orders(self, random: &mut Random, count: usize) -> Self {
        let mut game = RIGHT.set_up(&self);
        let next = |_| {
            let order = telling_order(random, &mut game);
            RIGHT.carry_out(&mut game, order, &mut Trace::silent());
            order
        };
        Self { orders: (0..count).map(next).collect(), ..self }
    }

    /// The same duel after any number of quarter turns.
    fn turned(mut self, random: &mut Random) -> Self {
        let bounds = self.board.bounds();
        for _ in 0..random.range(0..=3) {
            self.board.turn_clockwise(bounds);
            self.orders.iter_mut().for_each(|order| order.way = order.way.clockwise());
            for Knight { place, .. } in &mut self.knights {
                let bottom_left = Pos::new(place.corner.row + place.rows - 1, place.corner.col);
                *place = Rect::new(bounds.turned(bottom_left), place.cols, place.rows);
            }
        }
        self
    }
}
