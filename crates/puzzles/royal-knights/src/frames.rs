//! The steps of an order, with their states and captions. A turn is one order.

use turnwise_core::prelude::*;

use crate::game::{Game, Member, Obstacle};
use crate::input::{Order, Tile};

const WALL: Kind = Kind::new("#", Shape::Block, Colour::Grey, text!("wall"));
const TRAP: Kind = Kind::new("^", Shape::Tint, Colour::Red, text!("trap"));
const KNIGHT: Kind = Kind::new("", Shape::Block, Colour::Blue, text!("knight"));

pub(crate) fn ignored(trace: &mut Trace, game: &Game) {
    say!(trace, "is-dead");
    trace.step(text!("ignored"), || state(game));
}

pub(crate) fn pushes(trace: &mut Trace, game: &Game) {
    for member in &game.group {
        if let Some(pusher) = member.pusher {
            say!(trace, "pushes", pusher = pusher + 1, number = member.knight + 1);
        }
    }
}

pub(crate) fn blocked(trace: &mut Trace, game: &Game, knight: usize, by: Obstacle) {
    match by {
        Obstacle::Edge => say!(trace, "hits-edge", number = knight + 1),
        Obstacle::Wall(wall) => say!(trace, "hits-wall", number = knight + 1, wall),
    }
    trace.step(text!("blocked"), || state(game).highlight(game.knights[knight].place.cells()));
}

/// `from` is where the ordered knight stood.
pub(crate) fn moved(trace: &mut Trace, game: &Game, order: Order, from: Rect) {
    if game.knights[order.knight].place != from {
        for &Member { knight, .. } in &game.group {
            say!(trace, "moves", number = knight + 1, to = game.knights[knight].place.corner);
        }
    }
    trace.step(text!("move"), || state(game));
}

pub(crate) fn hurt(trace: &mut Trace, game: &Game, knight: usize, before: i64) {
    let (number, fighter) = (knight + 1, &game.knights[knight]);
    if !trace.is_watched() || fighter.health == before {
        return;
    }
    let traps = game.traps_under(fighter.place).count();
    say!(trace, "hurt", number, traps = count(traps, "trap"), before, after = fighter.health);
    if !(game.is_on_board)(fighter) {
        say!(trace, "dies", number);
    }
}

/// A knight who pushes nobody gets no step for damage, unless there is something to say of it.
pub(crate) fn damage(trace: &mut Trace, game: &Game, victims: &[Member]) {
    if !trace.is_watched() {
        return;
    }
    let traps = |member: &Member| game.traps_under(game.knights[member.knight].place);
    let ordered = &game.group[0];
    if victims.len() < game.group.len() && traps(ordered).next().is_some() {
        say!(trace, "spared", number = ordered.knight + 1);
    } else if victims.is_empty() {
        return;
    }
    trace.say_otherwise(text!("unhurt"));
    trace.step(text!("damage"), || state(game).highlight(victims.iter().flat_map(traps)));
}

pub(crate) fn state(game: &Game) -> State {
    let standing = || (1..).zip(&game.knights).filter(|(_, knight)| (game.is_on_board)(knight));
    let pieces = standing().map(|(number, knight)| {
        let token = KNIGHT.numbered(number).note(knight.health.max(0) as usize);
        token.over(knight.place.cells()).with("damage", knight.damage)
    });
    let numbers = standing()
        .flat_map(|(number, knight)| knight.place.cells().map(move |pos| (pos, number as i32)));
    let look = |pos, _| match game.board[pos] {
        Tile::Floor => None,
        Tile::Trap => Some(TRAP.token()),
        Tile::Wall => Some(WALL.token()),
    };
    State::new(game.board.rows(), game.board.cols())
        .grid("board", &game.board.map(|&tile| tile as u8), look)
        .pieces("knights", pieces)
        .number(text!("total"), game.total())
        .board(game.board.map(|_| 0).with(numbers))
}
