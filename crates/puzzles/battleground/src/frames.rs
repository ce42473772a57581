//! The game's steps, with their states and captions. A turn is one round.

use turnwise_core::prelude::*;

use crate::game::{Exit, Fight, Game, Gun, Player};

const PLAYER: Kind = Kind::new("P", Shape::Disc, Colour::Blue, text!("player"));
const CROWD: Kind = Kind::new("X", Shape::Ring, Colour::Red, text!("crowd"));
const GUN: Kind = Kind::new("", Shape::Tint, Colour::Yellow, text!("gun"));
const PILE: Kind = Kind::new("+", Shape::Block, Colour::Yellow, text!("pile"));
const ENTRY: Kind = Kind::new("", Shape::Tint, Colour::Grey, text!("entry"));

pub(crate) fn start(trace: &mut Trace, game: &Game) {
    say!(trace, "starts");
    trace.start(|| state(game, None));
}

/// Ends a step that was about this cell.
pub(crate) fn step(trace: &mut Trace, name: Text, game: &Game, cell: Pos) {
    trace.step(name, || state(game, Some(cell)));
}

pub(crate) fn advance(trace: &mut Trace, game: &Game, mover: usize, before: &Player) {
    let (number, Player { pos, facing: way, .. }) = (mover + 1, game.players[mover]);
    match way == before.facing {
        true => say!(trace, "steps", number, way, pos),
        false => say!(trace, "bounces", number, way, pos),
    }
}

pub(crate) fn pick_up(
    trace: &mut Trace,
    who: usize,
    best: Gun,
    old: Option<Gun>,
    new: Option<Gun>,
) {
    let number = who + 1;
    match (old, new) {
        (None, Some(gun)) => say!(trace, "takes", number, gun),
        (Some(old), Some(gun)) if old != gun => say!(trace, "swaps", number, old, gun),
        (_, Some(gun)) => say!(trace, "keeps", number, gun, best),
        (_, None) => say!(trace, "takes-nothing", number),
    }
}

pub(crate) fn meeting(trace: &mut Trace, game: &Game, mover: usize, holder: usize) {
    say!(trace, "meets", number = mover + 1, other = holder + 1);
    step(trace, text!("move"), game, game.players[holder].pos);
}

pub(crate) fn fight(trace: &mut Trace, game: &Game, fight: &Fight, had: usize) {
    if !trace.is_watched() {
        return;
    }
    let (winner, loser) = (&game.players[fight.winner], &game.players[fight.loser]);
    for (index, who) in [(fight.winner, winner), (fight.loser, loser)] {
        let (skill, gun, total) = (who.skill, who.power(), who.total());
        say!(trace, "total", number = index + 1, skill, gun, total);
    }
    let number = fight.winner + 1;
    match fight.margin {
        0 if winner.skill > loser.skill => say!(trace, "wins-by-skill", number),
        0 => say!(trace, "wins-tie", number),
        margin => say!(trace, "wins", number, margin),
    }
    say!(trace, "scores", number, had, points = winner.points);
    step(trace, text!("fight"), game, fight.cell);
}

/// Says what stands in each way that comes before the exit, and then where the loser goes.
pub(crate) fn retreat(trace: &mut Trace, game: &Game, fight: &Fight, exit: Option<Exit>) {
    if !trace.is_watched() {
        return;
    }
    let (number, loser) = (fight.loser + 1, &game.players[fight.loser]);
    let ways = (0..4).map(|quarters| loser.facing.turned(quarters));
    for way in ways.take_while(|&way| exit.is_none_or(|(_, taken)| way != taken)) {
        match game.standing.step(fight.cell, way).map(|pos| (pos, game.standing[pos])) {
            None => say!(trace, "edge-blocks", way),
            Some((pos, Some(other))) => say!(trace, "player-blocks", way, pos, other = other + 1),
            Some((pos, None)) => say!(trace, "passes-over", way, pos),
        }
    }
    match exit {
        Some((pos, way)) => say!(trace, "retreats", number, way, pos),
        None => say!(trace, "stuck", number),
    }
}

pub(crate) fn spoils(trace: &mut Trace, game: &Game, fight: &Fight) {
    trace.say_otherwise(text!("no-spoils"));
    step(trace, text!("spoils"), game, fight.cell);
}

fn state(game: &Game, focus: Option<Pos>) -> State {
    let strongest = game.piles.map(|pile| pile.peek().copied().unwrap_or(0));
    let look = |pos: Pos, gun| match game.piles[pos].len() {
        0 => None,
        1 => Some(GUN.token().label(gun)),
        _ => Some(PILE.token().label(gun)),
    };
    let piece = |(player, number): (&Player, usize)| {
        let piece = PLAYER.numbered(number).facing(player.facing).at(player.pos);
        piece.with("skill", player.skill).with("gun", player.power()).with("points", player.points)
    };
    let players = || game.players.iter().zip(1..);
    let numbers = players().map(|(player, number)| (player.pos, -(number as i32)));
    State::new(strongest.rows(), strongest.cols())
        .titled(text!("field"))
        .grid("strongest guns", &strongest, look)
        .grid("gun counts", &game.piles.map(|pile| pile.len()), |_, _| None)
        .pieces("players", players().map(piece))
        .crowds(&CROWD)
        .highlight(focus)
        .board(strongest.map(|&gun| gun as i32).with(numbers))
        .next_board(game.players.len(), 3)
        .titled(text!("table"))
        .scenery(game.players.iter().enumerate().flat_map(table_row))
}

fn table_row((row, player): (usize, &Player)) -> impl Iterator<Item = (Pos, Token)> {
    let entries = [player.skill, player.power(), player.points].into_iter().enumerate();
    entries.map(move |(col, entry)| (Pos::new(row, col), ENTRY.token().label(entry)))
}
