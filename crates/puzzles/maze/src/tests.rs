//! The solver and the bound against the model, at the edge of each shortcut and at every vector level.

use std::array::from_fn;
use std::collections::BTreeSet;

use fearless_simd::Level;
use turnwise_core::{Random, Scanner, Stage, Trace};

use crate::bound::is_shorter_than;
use crate::input::{ENTRANCE, LAST, Plates, SIDE};
use crate::model::{MOVES, RIGHT, walk};
use crate::solve::fewest_moves_with;
use crate::stack::Placed;

fn assert_answers(plates: &Plates, expected: Option<usize>) {
    let widest = Level::new();
    let levels = vec![Level::fallback(), Level::baseline(), widest];
    #[cfg(target_arch = "x86_64")]
    let levels = [levels, Vec::from_iter(widest.as_avx2().map(Level::Avx2))].concat();
    for level in levels {
        assert_eq!(
            fewest_moves_with(plates, || level),
            expected,
            "{level:?} on\n{}",
            plates.write()
        );
    }
}

fn modelled(plates: &Plates) -> Option<usize> {
    let expected = RIGHT.play(plates, &mut Trace::silent());
    assert_answers(plates, expected);
    expected
}

fn case(text: &str) -> Plates {
    Plates::parse(&mut Scanner::new(text.as_bytes())).unwrap()
}

/// These have few stackings that work, so none may be lost to reversal, to pruning or to its lane.
#[test]
fn a_climbing_route_is_found_in_any_order_and_turn() {
    let mut random = Random::new(1, 0);
    for (text, moves) in [
        (include_str!("../cases/never-goes-back-up.in"), 14),
        (include_str!("../cases/long-40.in"), 40),
        (include_str!("../cases/small-infinity.in"), 60),
    ] {
        for _ in 0..300 {
            let mut plates = case(text).0.map(|plate| plate.turned(random.range(0..=3)));
            random.shuffle(&mut plates);
            assert_answers(&Plates(plates), Some(moves));
        }
    }
}

/// Each cell is one short cut or one break, which moves the answer across the bounds.
#[test]
fn changing_any_one_cell_of_a_route_is_noticed() {
    let plates = case(include_str!("../cases/unique-0.in"));
    let answers = crate::input::points()
        .map(|cell| modelled(&Plates::from_fn(|other| plates[other] ^ (other == cell))));
    assert!(answers.collect::<BTreeSet<_>>().len() >= 3);
}

#[test]
fn plates_that_repeat_when_turned_are_still_stacked() {
    let mut random = Random::new(2, 30);
    let planted = crate::generate::profiles()
        .into_iter()
        .find(|profile| profile.stage() == Stage::Search)
        .unwrap();
    for _ in 0..60 {
        let (plates, symmetric) = (planted.generate(&mut random), random.range(0..=LAST));
        let step = random.pick(&[1, 2]);
        let is_open = |[plate, row, col]: [usize; 3]| {
            (0..if plate == symmetric { 4 } else { 1 })
                .step_by(step)
                .any(|quarters| plates.0[plate].turned(quarters).0[row][col])
        };
        assert!(modelled(&Plates::from_fn(is_open)).is_some());
    }
}

#[test]
fn the_bound_is_the_length_of_the_walk() {
    let (mut random, mut lengths) = (Random::new(3, 0), BTreeSet::new());
    for _ in 0..2000 {
        let plates = Plates::from_fn(|_| random.chance(50));
        let stack: [Placed; SIDE] = from_fn(|index| Placed::new(&plates, index, 0));
        let bound = (0..SIDE.pow(3)).find(|&moves| is_shorter_than(stack.each_ref(), moves));
        assert_eq!(bound, walk(&plates, ENTRANCE, &MOVES).map(|route| route.len()));
        lengths.insert(bound);
    }
    assert!(lengths.len() > 4, "{lengths:?}");
}
