//! Generated playgrounds. Every hit adds to the answer, so a mistake shows once its situation comes
//! up. The profiles vary the loops, how much of them the teams fill, and how far the balls get.

use turnwise_core::prelude::*;

use crate::game::WAYS;
use crate::input::{Playground, ROUNDS, SIDE, TEAMS};
use crate::loops::outline;
use crate::model::RIGHT;
use crate::team::{FEWEST_PEOPLE, Team};

const MOST_DRAWS: usize = 40;

/// Draws the size of a team for a loop of so many cells.
type Fill = fn(&mut Random, usize) -> usize;

const ANY: Fill = |random, cells| random.range(FEWEST_PEOPLE..=cells);
const ROOMY: Fill = |random, cells| random.range(FEWEST_PEOPLE..=cells - 2);
const FULL: Fill = |_, cells| cells;
const TIGHT: Fill = |random, cells| cells - random.range(0..=1);

pub(crate) fn profiles() -> Vec<Profile<Playground>> {
    Profiles::new()
        .search("any", text!("about-any"), |random| {
            let side = random.sized(SIDE.range());
            let rounds = random.sized(1..=8 * side);
            Playground { rounds, ..scattered(random, side, ANY) }
        })
        .search("all-sides", text!("about-all-sides"), |random| {
            let side = random.sized(SIDE.range());
            scattered(random, side, ROOMY)
        })
        .search("full-loops", text!("about-full-loops"), |random| {
            let side = random.sized(SIDE.range());
            let rounds = random.sized(1..=8 * side);
            Playground { rounds, ..scattered(random, side, FULL) }
        })
        .search("tight-loops", text!("about-tight-loops"), |random| {
            let side = random.sized(4..=SIDE.most);
            scattered(random, side, TIGHT)
        })
        .search("rivals", text!("about-rivals"), |random| {
            let side = random.sized(7..=SIDE.most);
            let tracks = with_loops(random, side, Vec::new(), TEAMS.most);
            manned(random, side, tracks, ANY)
        })
        .search("nested", text!("about-nested"), |random| {
            let side = random.sized(7..=SIDE.most);
            let inside: Vec<Pos> = Rect::new(Pos::new(1, 1), side - 2, side - 2).cells().collect();
            let count = random.range(2..=TEAMS.most);
            let tracks = with_loops(random, side, Vec::from_iter(outline(side, &inside)), count);
            manned(random, side, tracks, ANY)
        })
        .search("tiny-loop", text!("about-tiny-loop"), tiny_loop)
        .limit("most-teams", text!("about-most-teams"), |random| {
            longest_game(random, |random| {
                let draw = |random: &mut Random| with_loops(random, SIDE.most, vec![], TEAMS.most);
                let tracks = random.retry(MOST_DRAWS, draw, |tracks| tracks.len() == TEAMS.most);
                manned(random, SIDE.most, tracks, ANY)
            })
        })
        .limit("longest-team", text!("about-longest-team"), |random| comb(random, TIGHT))
        .heavy("max-rounds", text!("about-max-rounds"), |random| {
            longest_game(random, |random| comb(random, |_, cells| cells - 2))
        })
        .finish()
}

fn scattered(random: &mut Random, side: usize, fill: Fill) -> Playground {
    let count = random.sized(TEAMS.range());
    let tracks = with_loops(random, side, Vec::new(), count);
    manned(random, side, tracks, fill)
}

fn tiny_loop(random: &mut Random) -> Playground {
    let side = random.sized(SIDE.range());
    let Pos { row, col } = random.pos(side - 1, side - 1);
    let square = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(down, on)| Pos::new(row + down, col + on));
    let count = random.sized(TEAMS.range());
    let tracks = with_loops(random, side, vec![square.to_vec()], count);
    manned(random, side, tracks, ANY)
}

/// A loop that runs up and down the largest board, around teeth that are four columns apart.
fn comb(random: &mut Random, fill: Fill) -> Playground {
    let within = Rect::new(Pos::new(1, 1), SIDE.most - 2, SIDE.most - 2);
    let inside: Vec<Pos> = within.cells().filter(|pos| pos.row == 1 || pos.col % 4 == 1).collect();
    manned(random, SIDE.most, Vec::from_iter(outline(SIDE.most, &inside)), fill)
}

/// Draws until the last of the most rounds scores.
fn longest_game(random: &mut Random, draw: fn(&mut Random) -> Playground) -> Playground {
    let score = |ground: &Playground, rounds| {
        RIGHT.play(&Playground { rounds, ..ground.clone() }, &mut Trace::silent())
    };
    let ends_on_a_hit = |ground: &_| score(ground, ROUNDS.most) > score(ground, ROUNDS.most - 1);
    Playground { rounds: ROUNDS.most, ..random.retry(MOST_DRAWS, draw, ends_on_a_hit) }
}

/// Puts a team on each loop, for a game in which the balls go round the board at least once.
fn manned(random: &mut Random, side: usize, tracks: Vec<Vec<Pos>>, fill: Fill) -> Playground {
    let team = |mut track: Vec<Pos>| {
        let head = random.range(0..=track.len() - 1);
        track.rotate_left(head);
        if random.chance(50) {
            track.reverse();
        }
        Team { size: fill(random, track.len()), track }
    };
    let teams = tracks.into_iter().map(team).collect();
    let cycle = WAYS.len() * side;
    Playground::new(side, cycle + random.range(0..=cycle + side), teams)
}

/// Adds loops until there are `count`, or no room is found. The first always fits.
fn with_loops(
    random: &mut Random,
    side: usize,
    mut tracks: Vec<Vec<Pos>>,
    count: usize,
) -> Vec<Vec<Pos>> {
    let mut is_free = Grid::new(side, side, true);
    while tracks.len() < count {
        for (pos, way) in tracks.iter().flatten().flat_map(|&pos| WAYS.map(|way| (pos, way))) {
            if let Some(beside) = is_free.step(pos, way) {
                is_free[beside] = false;
            }
        }
        let reach = (side / count.min(3)).clamp(1, side - 2);
        let Some(track) = free_loop(random, &is_free, reach) else { break };
        tracks.push(track);
    }
    tracks
}

/// A rectangle that encloses up to `reach` rows and columns, and then often bulges cell by cell.
fn free_loop(random: &mut Random, is_free: &Grid<bool>, reach: usize) -> Option<Vec<Pos>> {
    let side = is_free.rows();
    let around = |inside: &[Pos]| {
        outline(side, inside).filter(|track| track.iter().all(|&pos| is_free[pos]))
    };
    let (mut inside, mut track) = (0..MOST_DRAWS).find_map(|_| {
        let (rows, cols) = (random.range(1..=reach), random.range(1..=reach));
        let Pos { row, col } = random.pos(side - 1 - rows, side - 1 - cols);
        let inside: Vec<Pos> = Rect::new(Pos::new(row + 1, col + 1), rows, cols).cells().collect();
        around(&inside).map(|track| (inside, track))
    })?;
    for _ in 0..random.pick(&[0, 2, 4, 8]) * reach {
        inside.push(random.pick(&track));
        match around(&inside) {
            Some(wider) => track = wider,
            None => _ = inside.pop(),
        }
    }
    Some(track)
}
