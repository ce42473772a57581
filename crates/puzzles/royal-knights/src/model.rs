//! The rules, step by step.

use turnwise_core::prelude::*;

use crate::game::{Fighter, Game, Member};
use crate::input::{Duel, KNIGHTS, Knight, Order};
use crate::{events, frames};

/// The steps of an order. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// Step 1.
    pub(crate) obeys: fn(&Fighter, &mut Trace) -> bool,
    /// Step 2. Whether a knight can be pushed at all.
    pub(crate) is_on_board: fn(&Fighter) -> bool,
    /// Step 2. Whether a knight who steps into the first place pushes one who is in the second.
    pub(crate) pushes: fn(Rect, Rect) -> bool,
    /// Step 4.
    pub(crate) advance: fn(&mut Game, Direction, &mut Trace),
    /// Step 5. Those of the moving group whom traps hurt.
    pub(crate) victims: fn(&[Member]) -> &[Member],
    /// Step 5, for one knight and the number of traps under him.
    pub(crate) hurt: fn(&mut Fighter, i64),
    /// What a knight adds to the answer, if he counts.
    pub(crate) share: fn(&Fighter) -> Option<i64>,
}

pub(crate) const RIGHT: Rules = Rules {
    obeys: |knight, _| knight.is_alive(),
    is_on_board: Fighter::is_alive,
    pushes: Rect::overlaps,
    advance,
    victims: |group| &group[1..],
    hurt,
    share: |knight| knight.is_alive().then_some(knight.damage),
};

impl Rules {
    /// The damage that the survivors have taken.
    pub(crate) fn play(&self, duel: &Duel, trace: &mut Trace) -> i64 {
        let mut game = self.set_up(duel);
        trace.start(|| frames::state(&game));
        for &order in &duel.orders {
            trace.next_turn();
            self.carry_out(&mut game, order, trace);
        }
        events::duel(trace, duel, &game);
        game.total()
    }

    pub(crate) fn set_up<'a>(&self, duel: &'a Duel) -> Game<'a> {
        let fresh = |&Knight { place, health }| Fighter { place, health: health as i64, damage: 0 };
        let knights = duel.knights.iter().map(fresh).collect();
        let Self { is_on_board, share, .. } = *self;
        Game { board: &duel.board, knights, group: Vec::new(), is_on_board, share }
    }

    pub(crate) fn carry_out(&self, game: &mut Game, order: Order, trace: &mut Trace) {
        let ordered = &game.knights[order.knight];
        event!(trace, "order-to-dead", !ordered.is_alive());
        say!(trace, "ordered", number = order.knight + 1, way = order.way);
        if !(self.obeys)(ordered, trace) {
            return frames::ignored(trace, game);
        }

        self.gather(game, order);
        events::group(trace, game, order.way);
        frames::pushes(trace, game);
        if let Some((knight, obstacle)) = game.obstacle(order.way) {
            events::blocked(trace, game, knight, obstacle);
            return frames::blocked(trace, game, knight, obstacle);
        }

        let before = game.knights[order.knight].place;
        (self.advance)(game, order.way, trace);
        events::moved(trace, game);
        frames::moved(trace, game, order, before);

        for &Member { knight, .. } in (self.victims)(&game.group) {
            let before = game.knights[knight];
            let traps = game.traps_under(before.place).count() as i64;
            (self.hurt)(&mut game.knights[knight], traps);
            events::hurt(trace, &before, traps);
            frames::hurt(trace, game, knight, before.health);
        }
        frames::damage(trace, game, (self.victims)(&game.group));
    }

    /// Step 2. Each knight joins the group once, however many others push him.
    pub(crate) fn gather(&self, game: &mut Game, order: Order) {
        let Game { knights, group, .. } = game;
        let mut has_joined = [false; KNIGHTS.most];
        has_joined[order.knight] = true;
        group.clear();
        group.push(Member { knight: order.knight, pusher: None });
        let mut next = 0;
        while let Some(&Member { knight: pusher, .. }) = group.get(next) {
            next += 1;
            let Some(ahead) = knights[pusher].place.shifted(order.way) else { continue };
            for (knight, other) in knights.iter().enumerate() {
                if !has_joined[knight]
                    && (self.pushes)(ahead, other.place)
                    && (self.is_on_board)(other)
                {
                    has_joined[knight] = true;
                    group.push(Member { knight, pusher: Some(pusher) });
                }
            }
        }
    }
}

/// Step 4. Each member moves exactly one step.
pub(crate) fn advance(game: &mut Game, way: Direction, _: &mut Trace) {
    for member in &game.group {
        let place = &mut game.knights[member.knight].place;
        *place = place.shifted(way).expect("nothing blocks the group");
    }
}

/// Step 5.
pub(crate) fn hurt(knight: &mut Fighter, traps: i64) {
    knight.health -= traps;
    knight.damage += traps;
}

/// The game after some orders, by the right rules.
pub(crate) fn played<'a>(duel: &'a Duel, orders: &[Order]) -> Game<'a> {
    let mut game = RIGHT.set_up(duel);
    orders.iter().for_each(|&order| RIGHT.carry_out(&mut game, order, &mut Trace::silent()));
    game
}
