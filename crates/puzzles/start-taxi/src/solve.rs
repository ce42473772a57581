//! Breadth-first searches on a bitboard, which stop as soon as they arrive.
//!
//! - **One bitboard** of seven words holds the map. Row r lies in word r mod 7, in the slot r / 7
//!   of 21 bits, whose last bit is always a wall. The rows above and below are then the same bits
//!   of the neighbouring words, and one step of a search is about fifty plain operations.
//! - **Ties.** A search reaches all cells at one distance together, so the passenger to choose is
//!   the first of those in reading order.
//! - **Reachability, once.** The taxi never leaves the part of the map where it starts, and the
//!   day fails unless everyone is served. So it fails if any start or destination lies elsewhere,
//!   and otherwise every search arrives.

use std::array::from_fn;

use turnwise_core::Pos;

use crate::input::City;

const WORDS: usize = 7;
const SLOT: usize = 21;

pub(crate) fn fuel_left(city: &City) -> Option<i64> {
    rides(city)?.try_fold(city.fuel as i64, |fuel, ride| {
        (fuel >= ride.to_pickup + ride.length).then_some(fuel - ride.to_pickup + ride.length)
    })
}

pub(crate) struct Ride {
    pub(crate) to_pickup: i64,
    pub(crate) length: i64,
}

/// The rides in order, which fuel has no part in. `None` if someone cannot be served.
pub(crate) fn rides(city: &City) -> Option<impl Iterator<Item = Ride>> {
    let roads = Cells::of(city.walls.iter().filter(|(_, is_wall)| !**is_wall).map(|(pos, _)| pos));
    let mut region = Cells::of([city.taxi]);
    while region.spread(roads) != region {
        region = region.spread(roads);
    }
    let stops = Cells::of(
        city.passengers.iter().flat_map(|passenger| [passenger.start, passenger.destination]),
    );
    if stops.and(region) != stops {
        return None;
    }

    let mut destinations = city.walls.map(|_| city.taxi);
    city.passengers
        .iter()
        .for_each(|passenger| destinations[passenger.start] = passenger.destination);
    let mut waiting = Cells::of(city.passengers.iter().map(|passenger| passenger.start));
    let mut taxi = city.taxi;
    Some(city.passengers.iter().map(move |_| {
        let (to_pickup, nearest) = search(taxi, waiting, roads);
        let start = nearest.first();
        waiting.toggle(start);
        taxi = destinations[start];
        Ride { to_pickup, length: search(start, Cells::of([taxi]), roads).0 }
    }))
}

/// The distance to the nearest goals, and which those are.
fn search(from: Pos, goals: Cells, roads: Cells) -> (i64, Cells) {
    let (mut distance, mut reached) = (0, Cells::of([from]));
    while reached.and(goals).is_empty() {
        (distance, reached) = (distance + 1, reached.spread(roads));
    }
    (distance, reached.and(goals))
}

#[derive(Clone, Copy, PartialEq)]
struct Cells([u64; WORDS]);

impl Cells {
    fn of(cells: impl IntoIterator<Item = Pos>) -> Self {
        let mut set = Self([0; WORDS]);
        for Pos { row, col } in cells {
            set.0[row % WORDS] |= 1 << (row / WORDS * SLOT + col);
        }
        set
    }

    fn toggle(&mut self, pos: Pos) {
        let cell = Self::of([pos]);
        self.0 = from_fn(|word| self.0[word] ^ cell.0[word]);
    }

    fn and(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }

    fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, |any, word| any | word) == 0
    }

    /// These cells and the roads next to them.
    fn spread(self, roads: Self) -> Self {
        let Self(words) = self;
        Self(from_fn(|word| {
            let above = if word == 0 { words[WORDS - 1] << SLOT } else { words[word - 1] };
            let below = if word == WORDS - 1 { words[0] >> SLOT } else { words[word + 1] };
            (words[word] | words[word] << 1 | words[word] >> 1 | above | below) & roads.0[word]
        }))
    }

    /// The first cell in reading order, of which there must be one.
    fn first(self) -> Pos {
        let firsts = (0..WORDS).filter(|&word| self.0[word] != 0).map(|word| {
            let bit = self.0[word].trailing_zeros() as usize;
            Pos::new(bit / SLOT * WORDS + word, bit % SLOT)
        });
        firsts.min().expect("a search found something")
    }
}
