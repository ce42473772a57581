//! Generated games. Runners soon leave an open maze, so it takes walls to make a game last.

use turnwise_core::prelude::*;

use crate::input::{Maze, RUNNERS, SECONDS, SIDE, STRONGEST};

/// How often a profile draws for a game that has its event.
const TRIES: usize = 20;

pub(crate) fn profiles() -> Vec<Profile<Maze>> {
    Profiles::new()
        .search("any", text!("about-any"), sized)
        .search("all-escape", text!("about-all-escape"), |random| Maze {
            seconds: random.range(15..=SECONDS.most),
            ..sized(random)
        })
        .search("crowds", text!("about-crowds"), |random| {
            random.retry(TRIES, crowded, happens!("crowd-turns"))
        })
        .search("ties", text!("about-ties"), |random| random.retry(TRIES, ringed, happens!("tie")))
        .search("far-edges", text!("about-far-edges"), far_edges)
        .limit("ten-on-a-cell", text!("about-ten-on-a-cell"), |random| {
            let side = random.range(SIDE.range());
            let maze = scattered(random, side, 1, 50);
            Maze { starts: maze.starts.repeat(RUNNERS.most), ..maze }
        })
        .limit("ten-in-a-small-maze", text!("about-ten-in-a-small-maze"), |random| {
            scattered(random, SIDE.least, RUNNERS.most, 70)
        })
        .limit("largest", text!("about-largest"), |random| Maze {
            seconds: random.range(1..=30),
            ..scattered(random, SIDE.most, RUNNERS.most, 60)
        })
        .limit("wide-square", text!("about-wide-square"), |random| {
            held_apart(random, SIDE.most, SIDE.most - 1)
        })
        .heavy("longest", text!("about-longest"), |random| {
            random.retry(TRIES, walled_in, happens!("long-game"))
        })
        .strict("whole-board", text!("about-whole-board"), |random| {
            let side = random.sized(SIDE.range());
            held_apart(random, side, side)
        })
        .finish()
}

fn sized(random: &mut Random) -> Maze {
    let (side, count) = (random.sized(SIDE.range()), random.sized(RUNNERS.range()));
    let wall_percent = random.pick(&[0, 30, 60, 90]);
    Maze { seconds: random.sized(1..=40), ..scattered(random, side, count, wall_percent) }
}

fn crowded(random: &mut Random) -> Maze {
    let mut maze = sized(random);
    maze.starts.truncate(3);
    for _ in 0..random.sized(1..=RUNNERS.most - 3) {
        maze.starts.push(random.pick(&maze.starts));
    }
    random.shuffle(&mut maze.starts);
    Maze { seconds: maze.seconds + 2, ..maze }
}

/// Runners on the rim of a square whose centre is the exit.
fn ringed(random: &mut Random) -> Maze {
    let maze = sized(random);
    let Pos { row, col } = maze.exit;
    let radius = random.range(2..=maze.side() / 2);
    let is_on_rim = |pos: &Pos| pos.row.abs_diff(row).max(pos.col.abs_diff(col)) == radius;
    let count = random.range(2..=5);
    let starts = random.sample(count, maze.walls.positions().filter(is_on_rim));
    Maze { starts, ..maze }.cleared()
}

fn far_edges(random: &mut Random) -> Maze {
    let maze = sized(random);
    let last = maze.side() - 1;
    let exit = random.pick(&[Pos { row: last, ..maze.exit }, Pos { col: last, ..maze.exit }]);
    let starts = maze.starts.iter().map(|&start| if start == exit { maze.exit } else { start });
    Maze { starts: starts.collect(), exit, ..maze }.cleared()
}

/// A runner in the bottom right corner, walled in so that the first square has side `span`.
fn held_apart(random: &mut Random, side: usize, span: usize) -> Maze {
    let maze = scattered(random, side, 1, 50);
    let start = Pos::new(side - 1, side - 1);
    let cage: Vec<_> = maze.walls.neighbours(start).map(|pos| (pos, STRONGEST)).collect();
    let (far, any) = (side - span, random.range(side - span..=side - 1));
    let exit = random.pick(&[Pos::new(far, any), Pos::new(any, far)]);
    let seconds = random.sized(1..=20);
    Maze { walls: maze.walls.with(cage), starts: vec![start], exit, seconds }.cleared()
}

fn walled_in(random: &mut Random) -> Maze {
    let walls = Grid::new(SIDE.most, SIDE.most, STRONGEST);
    Maze { walls, ..scattered(random, SIDE.most, RUNNERS.most, 0) }.cleared()
}

/// Runners on different cells, with all the time that there can be.
fn scattered(random: &mut Random, side: usize, count: usize, wall_percent: usize) -> Maze {
    let strongest = random.pick(&[2, 4, STRONGEST]);
    let walls = Grid::from_fn(side, side, |_| match random.chance(wall_percent) {
        true => random.range(1..=strongest),
        false => 0,
    });
    let exit = random.pos(side, side);
    let starts = random.sample(count, walls.positions().filter(|&pos| pos != exit));
    Maze { walls, starts, exit, seconds: SECONDS.most }.cleared()
}

impl Maze {
    /// Without the walls under the runners and the exit.
    fn cleared(self) -> Self {
        let taken = self.starts.iter().chain([&self.exit]).map(|&pos| (pos, 0));
        Self { walls: self.walls.with(taken), ..self }
    }
}
