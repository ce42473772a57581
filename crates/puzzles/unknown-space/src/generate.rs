//! Generated spaces. In a uniform one the route crosses one edge and meets no anomaly. So these
//! carve mazes, and aim anomalies at the route, timed by when the machine passes.

use turnwise_core::prelude::*;

use crate::input::{ANOMALIES, EDGE, PERIOD, SIDE};
use crate::model::played;
use crate::space::Surface::{Floor, Top};
use crate::space::{Anomaly, Maps, Place, Space};

pub(crate) fn profiles() -> Vec<Profile<Space>> {
    Profiles::new()
        .search("scattered", text!("about-scattered"), |random| {
            let count = random.sized(ANOMALIES.range());
            sized(random, 0).cluttered(random).with_strays(random, count)
        })
        .search("winding-descent", text!("about-winding-descent"), |random| {
            sized(random, 0).with_maze(random).with_harmless(random, 1)
        })
        .search("race", text!("about-race"), |random| {
            telling(random, |random| sized(random, 1).cluttered(random).with_racer(random, 1))
        })
        .search("long-race", text!("about-long-race"), |random| {
            telling(random, |random| sized(random, 2).cluttered(random).with_racer(random, 4))
        })
        .search("at-the-exit", text!("about-at-the-exit"), |random| {
            let mut space = sized(random, 0).cluttered(random);
            let aimed = space.aim(random, space.exit, 2, 2);
            space.anomalies.extend(aimed);
            space.with_strays(random, 1)
        })
        .search("no-way-down", text!("about-no-way-down"), |random| {
            let draw = |random: &mut Random| sized(random, 0).with_cube_obstacles(random, 45);
            random.retry(20, draw, |space| !played(space).has_way_down()).with_harmless(random, 1)
        })
        .limit("largest", text!("about-largest"), |random| {
            let edge = random.pick(&[EDGE.least, 5, EDGE.most]);
            let draw = |random: &mut Random| bare(random, SIDE.most, edge).cluttered(random);
            telling(random, |random| draw(random).with_racer(random, 9))
                .with_harmless(random, ANOMALIES.most)
        })
        .heavy("longest-descent", text!("about-longest-descent"), |random| {
            bare(random, SIDE.most, EDGE.most)
                .with_maze(random)
                .with_harmless(random, ANOMALIES.most)
        })
        .strict("crossing", text!("about-crossing"), |random| {
            telling(random, |random| sized(random, 1).with_racer(random, 2)).with_crosser(random)
        })
        .strict("gap-sealed", text!("about-gap-sealed"), |random| {
            let mut space = sized(random, 0).with_harmless(random, 1);
            let (foot, _) = space.way_down();
            space.obstacles[foot] = true;
            space
        })
        .strict("source-on-gap", text!("about-source-on-gap"), |random| {
            let space = sized(random, 0);
            Space { anomalies: vec![space.stray(random, space.gap())], ..space }
        })
        .strict("shared-source", text!("about-shared-source"), |random| {
            let mut space = sized(random, 1).with_racer(random, 2);
            let way = random.pick(&Direction::ALL);
            space.anomalies.push(Anomaly { way, ..space.anomalies[0] });
            space
        })
        .finish()
}

/// Prefers a space whose answer would change if its first anomaly were a little quicker or slower.
fn telling(random: &mut Random, draw: impl Fn(&mut Random) -> Space) -> Space {
    random.retry(12, draw, |space| {
        let escape_with = |period| {
            let mut other = space.clone();
            other.anomalies[0].period = period;
            played(&other).escape()
        };
        let period = space.anomalies[0].period;
        escape_with(period.max(2) - 1) != escape_with(period + 1)
    })
}

/// The floor is at least `room` wider than the least.
fn sized(random: &mut Random, room: usize) -> Space {
    let side = random.sized(SIDE.least + room..=SIDE.most);
    let edge = random.range(EDGE.least..=EDGE.most.min(side - 3 - room));
    bare(random, side, edge)
}

/// A fenced cube whose gap leads to the exit, with no other obstacle and no anomaly yet.
fn bare(random: &mut Random, side: usize, edge: usize) -> Space {
    loop {
        let corner = Pos::new(random.range(1..=side - edge - 1), random.range(1..=side - edge - 1));
        let (start, exit) = (random.pos(edge, edge), random.pos(side, side));
        let (obstacles, cube) = (Maps::new(side, edge, false), Rect::new(corner, edge, edge));
        let mut space = Space { obstacles, cube, start, exit, anomalies: Vec::new() };
        let (_, gap) = random.pick(&space.hem().collect::<Vec<_>>());
        let floor = Grid::from_fn(side, side, |pos| space.is_by_cube(pos) && pos != gap);
        let is_linked =
            floor.search(gap, Direction::ALL, |pos| !floor[pos]).distance(exit) > Some(0);
        space.obstacles[Floor] = floor;
        if is_linked {
            return space;
        }
    }
}

impl Space {
    /// With obstacles on the cube and the floor, which seldom cut the exit off.
    fn cluttered(self, random: &mut Random) -> Self {
        let draw = |random: &mut Random| {
            let (on_cube, on_floor) = (random.pick(&[0, 15, 30]), random.pick(&[0, 15, 30]));
            let mut space = self.clone().with_cube_obstacles(random, on_cube);
            for pos in self.outskirts() {
                space.obstacles[Floor][pos] = random.chance(on_floor);
            }
            space
        };
        let space = random.retry(4, draw, |space| played(space).escape().is_some());
        if space.outskirts().is_empty() { self } else { space }
    }

    fn with_cube_obstacles(mut self, random: &mut Random, percent: usize) -> Self {
        let spared = [Top.at(self.start), self.way_down().0];
        for place in self.on_cube().filter(|place| !spared.contains(place)) {
            self.obstacles[place] = random.chance(percent);
        }
        self
    }

    /// Carves corridors from above the gap, and starts the machine on the top's last cell of them.
    fn with_maze(self, random: &mut Random) -> Self {
        let mut maze = self.clone();
        self.on_cube().for_each(|place| maze.obstacles[place] = true);
        let (mut pending, mut start) = (vec![self.way_down().0], None);
        while let Some(place) = pending.pop() {
            let around = || self.neighbours(place).filter(|next| next.surface != Floor);
            if maze.obstacles[place] && around().filter(|&next| !maze.obstacles[next]).count() < 2 {
                maze.obstacles[place] = false;
                start = (place.surface == Top).then_some(place.pos).or(start);
                pending.extend(random.shuffled(around()));
            }
        }
        start.map_or(self, |start| Self { start, ..maze })
    }

    /// Adds an anomaly that covers a cell of the route about when the machine gets there.
    fn with_racer(mut self, random: &mut Random, most_cells: usize) -> Self {
        let route = played(&self).route(Floor.at(self.exit));
        let is_target =
            |(_, place): &(usize, Place)| place.surface == Floor && place.pos != self.exit;
        let targets = random.shuffled(route.into_iter().enumerate().filter(is_target));
        let racer = targets.into_iter().find_map(|(turn, place)| {
            let turn = turn + random.pick(&[0, 0, 1]);
            self.aim(random, place.pos, most_cells, turn)
        });
        self.anomalies.extend(racer);
        self.with_strays(random, 1)
    }

    /// Adds an anomaly that covers a cell of the first one's course, before or after it.
    fn with_crosser(mut self, random: &mut Random) -> Self {
        let first = self.anomalies[0];
        let target = self.course(first).take(random.range(2..=3)).last().unwrap_or(first.source);
        let turn = random.pick(&[1, 1, PERIOD.most]);
        let on_target = self.stray(random, target);
        let crosser = self.aim(random, target, 1, turn).filter(|_| random.chance(60));
        self.anomalies.push(crosser.unwrap_or(on_target));
        random.shuffle(&mut self.anomalies);
        self
    }

    /// An anomaly up to `most_cells` away, as far as can be, that arrives at about this turn.
    fn aim(&self, random: &mut Random, at: Pos, most_cells: usize, turn: usize) -> Option<Anomaly> {
        let sources = self.sources();
        let aims = random.shuffled(Direction::ALL).into_iter().filter_map(|way| {
            let back = self.obstacles[Floor].ray(at, way.opposite()).take(most_cells);
            let (index, source) =
                back.take_while(|pos| sources.contains(pos)).enumerate().last()?;
            Some(Anomaly { source, way, period: (turn / (index + 1)).max(PERIOD.least) })
        });
        aims.max_by_key(|anomaly| anomaly.source.distance(at))
    }

    /// Adds anomalies whose courses meet no other, until there are `count` or no room is left.
    fn with_strays(mut self, random: &mut Random, count: usize) -> Self {
        let mut sources = random.shuffled(self.sources());
        while self.anomalies.len() < count
            && let Some(source) = sources.pop()
        {
            let stray = self.stray(random, source);
            if !self.anomalies.iter().any(|&other| self.meet(stray, other)) {
                self.anomalies.push(stray);
            }
        }
        self
    }

    /// The same, where they seldom change the answer.
    fn with_harmless(self, random: &mut Random, count: usize) -> Self {
        (1..=count).fold(self, |space, count| {
            let escape = played(&space).escape();
            let draw = |random: &mut Random| space.clone().with_strays(random, count);
            random.retry(8, draw, |other| played(other).escape() == escape)
        })
    }

    fn stray(&self, random: &mut Random, source: Pos) -> Anomaly {
        let longest = random.pick(&[3, self.side(), 2 * self.side(), PERIOD.most]);
        Anomaly { source, way: random.pick(&Direction::ALL), period: random.range(1..=longest) }
    }

    /// The floor's empty cells outside the fence.
    fn outskirts(&self) -> Vec<Pos> {
        let cells = Pos::all(self.side(), self.side());
        cells.filter(|&pos| self.is_empty(pos) && !self.is_by_cube(pos)).collect()
    }

    /// Where a further anomaly may start.
    fn sources(&self) -> Vec<Pos> {
        let is_free = |&pos: &Pos| self.anomalies.iter().all(|anomaly| anomaly.source != pos);
        self.outskirts().into_iter().filter(is_free).collect()
    }
}
