//! The solver against the model, at the edge of each shortcut and at every vector level.

use fearless_simd::Level;
use turnwise_core::{Random, Trace};

use crate::generate::{scattered, with_speeds};
use crate::input::{DIRECTIONS, MAX_SIDE, Pool, Shark};
use crate::model::RIGHT;
use crate::solve::total_catch_with;

fn assert_solved(pool: &Pool) {
    let expected = RIGHT.play(pool, &mut Trace::silent());
    for level in [Level::fallback(), Level::baseline(), Level::new()] {
        assert_eq!(total_catch_with(pool, level), expected, "{level:?} on\n{}", pool.write());
    }
}

#[test]
fn one_bounce_is_enough_at_every_wall_and_lap() {
    for (rows, cols) in [(2, 3), (5, 4), (MAX_SIDE, MAX_SIDE)] {
        let lap = 2 * (cols as u16 - 1);
        for (row, col) in [(0, 1), (rows as u8 - 1, cols as u8 - 1), (1, cols as u8 - 2)] {
            for speed in
                [0, 1, 2, lap / 2 - 1, lap / 2, lap / 2 + 1, lap - 1, lap, lap + 1, 999, 1000]
            {
                for direction in DIRECTIONS {
                    assert_solved(&Pool {
                        rows,
                        cols,
                        sharks: vec![Shark { row, col, speed, direction, size: 1 }],
                    });
                }
            }
        }
    }
}

/// Lines of 7 and 13 cells have laps of 12 and 24, with many divisors to be the common period.
#[test]
fn no_meeting_comes_after_the_common_period() {
    let mut random = Random::new(1, 0);
    for parts in [1, 2, 3, 4, 6, 12].into_iter().cycle().take(1200) {
        let (rows, count) = (random.pick(&[7, 13]), random.range(2..=60));
        let pool = scattered(&mut random, rows, 13, count);
        assert_solved(&with_speeds(pool, &mut random, |random, period| {
            period / parts * random.range(0..=12) as u16
        }));
    }
}

/// Every count puts another remainder after the last whole vector.
#[test]
fn any_number_of_sharks_is_ranked_searched_and_removed() {
    let mut random = Random::new(2, 0);
    for count in (0..=300).chain([2000, 10_000]) {
        let side = if count <= 300 { 18 } else { MAX_SIDE };
        assert_solved(&scattered(&mut random, side, side, count));
    }
}
