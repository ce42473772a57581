//! The solver against the model, at the edge of each shortcut and at every vector level.

use fearless_simd::Level;
use turnwise_core::{Random, Scanner, Stage, Trace};

use crate::input::{LAST, Plates};
use crate::model::RIGHT;
use crate::solve::fewest_moves_with;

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
    assert!(answers.collect::<std::collections::BTreeSet<_>>().len() >= 3);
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
