//! When the events of `events.md` happen.

use turnwise_core::prelude::*;

use crate::game::{Attack, Field, LASER_ORDER, Weapon};
use crate::input::{Battle, MOST_POWER, SIDE, TURNS, standing};
use crate::route::Aim;

/// The first of the tie-breaks that tells two turrets of equal power apart.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TieBreak {
    LastAttack,
    RowPlusCol,
    Col,
}

/// How a turret differs from its closest rival, if their powers are equal.
pub(crate) fn tie_break(field: &Field, chosen: Pos, rival: Option<Pos>) -> Option<TieBreak> {
    let (chosen, rival) = (field.strength(chosen), field.strength(rival?));
    (chosen.power == rival.power).then_some(if chosen.last_attack != rival.last_attack {
        TieBreak::LastAttack
    } else if chosen.row_plus_col != rival.row_plus_col {
        TieBreak::RowPlusCol
    } else {
        TieBreak::Col
    })
}

pub(crate) fn attacker(trace: &mut Trace, field: &Field, attacker: Pos, turn: usize) {
    if !trace.is_listening() {
        return;
    }
    let tie = tie_break(field, attacker, field.weakest(|pos| pos != attacker));
    event!(trace, "attacker-by-last-attack", tie == Some(TieBreak::LastAttack));
    event!(trace, "attacker-by-sum", tie == Some(TieBreak::RowPlusCol));
    event!(trace, "attacker-by-column", tie == Some(TieBreak::Col));
    event!(trace, "attacks-again", field.last_attack[attacker] > 0);
    event!(trace, "weakest-over-1000", field.power[attacker] > 1000);
    event!(trace, "weakest-over-5000", field.power[attacker] > MOST_POWER);
    event!(trace, "second-turn", turn == 2);
    event!(trace, "last-possible-turn", turn == TURNS.most);
}

pub(crate) fn target(trace: &mut Trace, field: &Field, Aim { attacker, target }: Aim) {
    if !trace.is_listening() {
        return;
    }
    let tie = tie_break(field, target, field.strongest(|pos| pos != attacker && pos != target));
    event!(trace, "target-by-last-attack", tie == Some(TieBreak::LastAttack));
    event!(trace, "target-by-sum", tie == Some(TieBreak::RowPlusCol));
    event!(trace, "target-by-column", tie == Some(TieBreak::Col));
    event!(trace, "attacker-strongest", field.power[attacker] >= field.power[target]);
}

/// Before the damage is done.
pub(crate) fn attack(trace: &mut Trace, field: &Field, attack: &Attack) {
    if !trace.is_listening() {
        return;
    }
    let Aim { attacker, target } = attack.aim;
    match &attack.weapon {
        Weapon::Laser { route } => {
            event!(trace, "laser");
            event!(trace, "laser-passes", route.len() > 2);
            event!(trace, "laser-wraps", route.windows(2).any(|step| wraps(step[0], step[1])));
            event!(trace, "several-routes", has_another_route(field, attack.aim, route));
            event!(trace, "long-route", route.len() - 1 > 20);
        }
        Weapon::Shell { splash } => {
            event!(trace, "shell");
            event!(trace, "splash", !splash.is_empty());
            event!(trace, "splash-wraps", splash.iter().any(|&pos| wraps(target, pos)));
            event!(trace, "attacker-in-splash", field.around(target).any(|pos| pos == attacker));
        }
    }
    let breaks = |&pos: &Pos| field.power[pos] <= attack.damage / 2;
    event!(trace, "target-breaks", field.power[target] <= attack.damage);
    event!(trace, "bystander-breaks", attack.bystanders().iter().any(breaks));
    event!(trace, "exactly-zero", attack.hits().any(|(pos, damage)| field.power[pos] == damage));
    event!(trace, "below-zero", attack.hits().any(|(pos, damage)| field.power[pos] < damage));
}

pub(crate) fn end(trace: &mut Trace, battle: &Battle, field: &Field) {
    let (rows, cols) = (battle.power.rows(), battle.power.cols());
    event!(trace, "one-left", standing(&field.power) == 1);
    event!(trace, "answer-over-5000", field.greatest_power() > MOST_POWER);
    event!(trace, "wide", rows < cols);
    event!(trace, "tall", rows > cols);
    event!(trace, "longest-side", rows.max(cols) == SIDE.most);
}

/// The first route in one order of directions is the last in the opposite order.
pub(crate) fn has_another_route(field: &Field, aim: Aim, route: &[Pos]) -> bool {
    let mut backwards = LASER_ORDER;
    backwards.reverse();
    field.route(aim, backwards).is_some_and(|last| last != route)
}

/// Whether two neighbours lie at opposite edges.
fn wraps(from: Pos, to: Pos) -> bool {
    from.row.abs_diff(to.row) > 1 || from.col.abs_diff(to.col) > 1
}
