//! The known wrong rules. Each is the model with a step replaced.

use turnwise_core::prelude::*;

use crate::contacts::{self, Tally};
use crate::game::{Fighter, Game, Member};
use crate::input::{Duel, SIDE};
use crate::model::{self, RIGHT, Rules};

pub(crate) fn all() -> Vec<Mistake<Duel, i64>> {
    let all_obey = Rules { obeys: |_, _| true, ..RIGHT };
    let all_count = Rules { share: |knight| Some(knight.damage), ..RIGHT };
    let lost_health = |knight: &Fighter| Some(knight.damage + knight.health.min(0));
    let repeats: [fn(&mut Game, Direction, &mut Trace); 5] = [
        |game, way, trace| repeat(contacts::cells(game, way), model::hurt, game, way, trace),
        |game, way, trace| {
            repeat(contacts::visits(game, way, SIDE.most), model::hurt, game, way, trace)
        },
        |game, way, trace| repeat(contacts::cells(game, way), |_, _| (), game, way, trace),
        |game, way, trace| repeat(contacts::visits(game, way, 1), |_, _| (), game, way, trace),
        |game, way, trace| repeat(contacts::visits(game, way, 1), model::hurt, game, way, trace),
    ];
    Mistakes::new(include_str!("../mistakes.md"), Rules::play)
        .add("dead-knight-obeys", all_obey)
        .or(Rules { advance: advance_unless_fatal, ..all_obey })
        .add("dead-knight-looked-up", Rules { obeys: crash_if_dead, ..RIGHT })
        .add("dead-knights-stay-on-board", Rules { is_on_board: |_| true, ..RIGHT })
        .or(Rules { is_on_board: |_| true, ..all_obey })
        .or(Rules { is_on_board: |knight| knight.health >= 0, ..RIGHT })
        .add_each("pushed-once-per-contact", repeats.map(|advance| Rules { advance, ..RIGHT }))
        .add("overlap-uses-height-for-width", Rules { pushes: overlaps_as_square, ..RIGHT })
        .add("ordered-knight-hurt", Rules { victims: |group| group, ..RIGHT })
        .add("old-damage-dealt-again", Rules { hurt: deal_all_damage, ..RIGHT })
        .add("touching-knights-pushed", Rules { pushes: touches, ..RIGHT })
        .add("dead-knights-counted", all_count)
        .or(Rules { share: lost_health, ..RIGHT })
        .or(Rules { hurt: tally_unless_fatal, ..all_count })
        .add("overkill-survives", dead_from::<0, 0>())
        .or(Rules { share: dead_from::<0, 0>().share, ..RIGHT })
        .add("zero-health-survives", dead_from::<-1, { i64::MIN }>())
        .add("lone-knight-stays", Rules { advance: advance_unless_alone, ..RIGHT })
        .finish()
}

/// Rules under which a knight is dead only while his health is from `MOST` down to `LEAST`.
fn dead_from<const MOST: i64, const LEAST: i64>() -> Rules {
    fn lives<const MOST: i64, const LEAST: i64>(knight: &Fighter) -> bool {
        !(LEAST..=MOST).contains(&knight.health)
    }
    Rules {
        obeys: |knight, _| lives::<MOST, LEAST>(knight),
        is_on_board: lives::<MOST, LEAST>,
        share: |knight| lives::<MOST, LEAST>(knight).then_some(knight.damage),
        ..RIGHT
    }
}

/// The program looks the knight up in a dictionary from which it has removed him.
fn crash_if_dead(knight: &Fighter, trace: &mut Trace) -> bool {
    trace.crash_if(!knight.is_alive());
    knight.is_alive()
}

/// A knight who is about to die is struck off where he stands.
fn advance_unless_fatal(game: &mut Game, way: Direction, trace: &mut Trace) {
    let before = game.knights.clone();
    model::advance(game, way, trace);
    for &Member { knight, .. } in &game.group[1..] {
        if game.traps_under(game.knights[knight].place).count() as i64 >= before[knight].health {
            game.knights[knight] = Fighter { health: 0, ..before[knight] };
        }
    }
}

/// Moves each pushed knight so many times. `hurt` comes between his steps, and step 5 after them.
/// Programs differ once that takes a dead knight on, or a living one to where he cannot be.
fn repeat(
    times: Tally,
    hurt: fn(&mut Fighter, i64),
    game: &mut Game,
    way: Direction,
    trace: &mut Trace,
) {
    model::advance(game, way, trace);
    for &Member { knight, .. } in &game.group[1..] {
        for _ in 1..times[knight] {
            let place = game.knights[knight].place;
            let traps = game.traps_under(place).count() as i64;
            hurt(&mut game.knights[knight], traps);
            match game.ahead(place, way) {
                Some(ahead) if game.knights[knight].is_alive() => {
                    game.knights[knight].place = ahead
                }
                _ => return trace.derail(Conduct::Unpredictable),
            }
        }
    }
    let living =
        || game.knights.iter().filter(|knight| knight.is_alive()).map(|knight| knight.place);
    if living().any(|place| living().filter(|other| other.overlaps(place)).count() > 1) {
        trace.derail(Conduct::Unpredictable);
    }
}

fn advance_unless_alone(game: &mut Game, way: Direction, trace: &mut Trace) {
    if game.group.len() > 1 {
        model::advance(game, way, trace);
    }
}

fn overlaps_as_square(ahead: Rect, other: Rect) -> bool {
    Rect { cols: ahead.rows, ..ahead }.overlaps(other)
}

/// Each far side is taken for the last row or column, though it is one beyond that.
fn touches(ahead: Rect, other: Rect) -> bool {
    let grown = |place: Rect| Rect::new(place.corner, place.rows + 1, place.cols + 1);
    grown(ahead).overlaps(grown(other))
}

fn deal_all_damage(knight: &mut Fighter, traps: i64) {
    knight.damage += traps;
    knight.health -= knight.damage;
}

/// A running total leaves out the blow that kills, but keeps the earlier ones.
fn tally_unless_fatal(knight: &mut Fighter, traps: i64) {
    knight.health -= traps;
    if knight.is_alive() {
        knight.damage += traps;
    }
}
