//! A turn's steps, with their states and captions. A caption gives a rule as the reason for a
//! choice only if it is true, because a replay may be of a mistake.

use turnwise_core::prelude::*;

use crate::events::{TieBreak, has_another_route, tie_break};
use crate::game::{Attack, Field, LASER_ORDER, Weapon};
use crate::input::standing;
use crate::route::Aim;

const TURRET: Kind = Kind::new("", Shape::Tint, Colour::Blue, text!("turret"));
const ATTACKER: Kind = Kind::new("A", Shape::Disc, Colour::Green, text!("attacker"));
const TARGET: Kind = Kind::new("T", Shape::Disc, Colour::Red, text!("target"));
const BYSTANDER: Kind = Kind::new("x", Shape::Block, Colour::Yellow, text!("bystander"));
const LAST_ATTACK: Kind = Kind::new("@", Shape::Tint, Colour::Purple, text!("last-attack"));

pub(crate) fn start(trace: &mut Trace, field: &Field) {
    say!(trace, "starts", turrets = standing(&field.power), boost = field.boost());
    trace.start(|| state(field, None, &[]).board(&field.power));
}

/// Before it gains its power.
pub(crate) fn attacker(trace: &mut Trace, field: &Field, pos: Pos) {
    if !trace.is_watched() {
        return;
    }
    let power = field.power[pos];
    let is_right = field.weakest(|_| true) == Some(pos);
    match tie_break(field, pos, field.weakest(|other| other != pos)) {
        _ if !is_right => say!(trace, "attacks", pos),
        None => say!(trace, "weakest", pos, power),
        Some(tie) => {
            say!(trace, "weakest-tie", power, all = list(equals(field, pos)));
            match tie {
                TieBreak::LastAttack => say!(trace, "attacker-by-last-attack", pos),
                TieBreak::RowPlusCol => say!(trace, "attacker-by-sum", pos),
                TieBreak::Col => say!(trace, "attacker-by-column", pos),
            }
        }
    }
    say!(trace, "gains", power, boost = field.boost(), after = power + field.boost());
}

pub(crate) fn target(trace: &mut Trace, field: &Field, aim: Aim) {
    if !trace.is_watched() {
        return;
    }
    let Aim { attacker, target: pos } = aim;
    let power = field.power[pos];
    let is_right = field.strongest(|other| other != attacker) == Some(pos);
    match tie_break(field, pos, field.strongest(|other| other != attacker && other != pos)) {
        _ if !is_right => say!(trace, "aims", pos),
        None => say!(trace, "strongest", pos, power),
        Some(tie) => {
            let all = list(equals(field, pos).filter(|&other| other != attacker));
            say!(trace, "strongest-tie", power, all);
            match tie {
                TieBreak::LastAttack => say!(trace, "target-by-last-attack", pos),
                TieBreak::RowPlusCol => say!(trace, "target-by-sum", pos),
                TieBreak::Col => say!(trace, "target-by-column", pos),
            }
        }
    }
    trace.step(text!("choose"), || state(field, Some(aim), &[]));
}

/// Before the damage is done.
pub(crate) fn weapon(trace: &mut Trace, field: &Field, attack: &Attack) {
    if !trace.is_watched() {
        return;
    }
    match &attack.weapon {
        Weapon::Laser { route } => {
            let cells: Vec<String> = route.iter().map(Pos::to_string).collect();
            say!(trace, "laser-goes", route = cells.join(" → "));
            let is_right = field.route(attack.aim, LASER_ORDER).as_ref() == Some(route);
            if is_right && has_another_route(field, attack.aim, route) {
                say!(trace, "first-route");
            }
        }
        Weapon::Shell { splash } => {
            let Aim { attacker, target } = attack.aim;
            say!(trace, "shell-falls");
            if field.around(target).any(|pos| pos == attacker) && !splash.contains(&attacker) {
                say!(trace, "attacker-spared");
            }
        }
    }
    for (index, (pos, damage)) in attack.hits().enumerate() {
        let before = field.power[pos];
        let share = if index == 0 { text!("full-damage") } else { text!("half-damage") };
        match before.saturating_sub(damage) {
            0 => say!(trace, "breaks", share, pos, before, damage),
            after => say!(trace, "loses", share, pos, before, damage, after),
        }
    }
}

pub(crate) fn attacked(trace: &mut Trace, field: &Field, attack: &Attack) {
    let name = match attack.weapon {
        Weapon::Laser { .. } => text!("laser"),
        Weapon::Shell { .. } => text!("shell"),
    };
    trace.step(name, || state(field, Some(attack.aim), attack.bystanders()));
}

pub(crate) fn repaired(trace: &mut Trace, field: &Field, turrets: usize) {
    match turrets {
        0 => say!(trace, "none-repaired"),
        _ => say!(trace, "repaired", turrets = count(turrets, "turret")),
    }
    if trace.is_watched() && standing(&field.power) == 1 {
        say!(trace, "one-left");
    }
    trace.step(text!("repair"), || state(field, None, &[]).board(&field.power));
}

/// The turrets with the same power as this one, itself included.
fn equals(field: &Field, pos: Pos) -> impl Iterator<Item = Pos> {
    field.turrets().filter(move |&other| field.power[other] == field.power[pos])
}

fn state(field: &Field, aim: Option<Aim>, bystanders: &[Pos]) -> State {
    let (rows, cols) = (field.power.rows(), field.power.cols());
    let piece = |kind: &'static Kind, pos: Pos| kind.token().label(field.power[pos]).at(pos);
    State::new(rows, cols)
        .titled(text!("powers"))
        .grid("power", &field.power, |_, power| (power > 0).then(|| TURRET.token().label(power)))
        .grid("involved", &field.involved, |_, _| None)
        .pieces("bystanders", bystanders.iter().map(|&pos| piece(&BYSTANDER, pos)))
        .pieces("attacker", aim.map(|aim| piece(&ATTACKER, aim.attacker)))
        .pieces("target", aim.map(|aim| piece(&TARGET, aim.target)))
        .next_board(rows, cols)
        .titled(text!("last-attacks"))
        .grid("last_attack", &field.last_attack, |pos, turn| {
            (turn > 0 && field.stands(pos)).then(|| LAST_ATTACK.token().label(turn))
        })
        .number(text!("standing"), standing(&field.power))
        .number(text!("greatest"), field.greatest_power())
}
