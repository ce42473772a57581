//! How the knights of a moving group meet. The rules do not care, but many programs do.

use turnwise_core::prelude::*;

use crate::game::Game;
use crate::input::KNIGHTS;

/// A program that queues a knight once per touching cell stays quick below so many visits.
pub(crate) const MOST_VISITS: usize = 10_000;

/// A number for each knight.
pub(crate) type Tally = [usize; KNIGHTS.most];

/// Each member who pushes this knight, with the number of cells in which they meet.
pub(crate) fn pushers(
    game: &Game,
    knight: usize,
    way: Direction,
) -> impl Iterator<Item = (usize, usize)> {
    let place = game.knights[knight].place;
    let others =
        game.group.iter().map(|member| member.knight).filter(move |&other| other != knight);
    others.filter_map(move |other| {
        let ahead = game.knights[other].place.shifted(way).filter(|to| to.overlaps(place))?;
        Some((other, ahead.cells().filter(|&pos| place.contains(pos)).count()))
    })
}

/// In how many cells each member is pushed.
pub(crate) fn cells(game: &Game, way: Direction) -> Tally {
    let mut tally = [0; KNIGHTS.most];
    for member in &game.group[1..] {
        tally[member.knight] = pushers(game, member.knight, way).map(|(_, cells)| cells).sum();
    }
    tally
}

/// How often a search that marks nobody comes to each member, up to [`MOST_VISITS`].
/// It takes each contact once for each of its cells, but no more than `most` times.
pub(crate) fn visits(game: &Game, way: Direction, most: usize) -> Tally {
    let (down, right) = Compass::from(way).offset();
    let mut rear_first: Vec<usize> = game.group[1..].iter().map(|member| member.knight).collect();
    rear_first.sort_by_key(|&knight| {
        let Pos { row, col } = game.knights[knight].place.corner;
        down * row.cast_signed() + right * col.cast_signed()
    });
    let mut visits = [0; KNIGHTS.most];
    visits[game.group[0].knight] = 1;
    for knight in rear_first {
        let ways =
            pushers(game, knight, way).map(|(pusher, cells)| visits[pusher] * cells.min(most));
        visits[knight] = ways.sum::<usize>().min(MOST_VISITS);
    }
    visits
}
