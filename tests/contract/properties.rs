//! Seeded properties of a puzzle's parser, solver, model and generators.

use turnwise_core::{Entry, Instance, Random, Stage, Trace};

type Property = (&'static str, fn(&Entry));

pub(crate) fn of(puzzle: &Entry) -> Vec<Property> {
    let mut properties: Vec<Property> = vec![
        ("cases_give_their_known_answers", cases_give_their_known_answers),
        ("written_inputs_are_valid_and_read_back", written_inputs_are_valid_and_read_back),
        ("mutated_bytes_never_panic", mutated_bytes_never_panic),
    ];
    if has_model(puzzle) {
        properties.push(("solver_equals_model", solver_equals_model));
    }
    properties
}

pub(crate) fn cases(puzzle: &Entry) -> impl Iterator<Item = Instance> {
    puzzle.cases().into_iter().map(|case| puzzle.read(case.input).unwrap().value)
}

fn has_model(puzzle: &Entry) -> bool {
    let first = puzzle.cases().first().and_then(|case| puzzle.read(case.input).ok());
    first.is_some_and(|reading| reading.value.model(&mut Trace::default()).is_some())
}

/// The cases, then generated inputs: `count` from the search profiles at every scale, and a few
/// from each other profile.
fn inputs(puzzle: &Entry, count: usize) -> impl Iterator<Item = Instance> {
    let profiles = puzzle.profiles();
    let searching = profiles.iter().filter(|profile| profile.stage() == Stage::Search).count();
    let generated = profiles.into_iter().flat_map(move |profile| {
        let seeds = match profile.stage() {
            Stage::Search => count.div_ceil(searching),
            _ => 2 + count / 1000,
        };
        (0..seeds as u64)
            .map(move |seed| profile.generate(&mut Random::new(seed, (seed * 37 % 101) as u32)))
    });
    cases(puzzle).chain(generated)
}

/// Set `TURNWISE_INPUTS` for a longer run.
fn count_or(usual: usize) -> usize {
    std::env::var("TURNWISE_INPUTS").map_or(usual, |count| count.parse().unwrap())
}

fn cases_give_their_known_answers(puzzle: &Entry) {
    assert!(!puzzle.cases().is_empty(), "add a case to cases/");
    for case in puzzle.cases() {
        let known = case.answer.unwrap_or_else(|| panic!("{}.out is missing", case.name));
        let answer = puzzle.solve(case.input).unwrap().value;
        assert_eq!(answer + "\n", String::from_utf8_lossy(known), "{}", case.name);
    }
}

fn solver_equals_model(puzzle: &Entry) {
    for input in inputs(puzzle, count_or(400)) {
        assert_eq!(Some(input.solve()), input.model(&mut Trace::default()), "on\n{input:?}");
    }
}

fn written_inputs_are_valid_and_read_back(puzzle: &Entry) {
    for input in inputs(puzzle, count_or(600)) {
        let read = puzzle
            .read(input.text().as_bytes())
            .unwrap_or_else(|error| panic!("{error} in\n{input:?}"))
            .value;
        assert_eq!(read.text(), input.text());
        assert_eq!(read.solve(), input.solve(), "on\n{input:?}");
    }
}

fn mutated_bytes_never_panic(puzzle: &Entry) {
    let splices: [&[u8]; 14] = [
        b"",
        b" ",
        b"\n",
        b"0",
        b"1",
        b"2",
        b"4",
        b"9",
        b"-",
        b"65536",
        b"99999999999999999999",
        b"\xff\xfe",
        b"\0",
        "\u{200b}가".as_bytes(),
    ];
    let mut random = Random::new(1, 0);
    let (mut accepted, mut refused) = (0, 0);
    for input in inputs(puzzle, 40).filter(|input| input.text().len() < 5000) {
        for _ in 0..200 {
            let mut bytes = input.text().as_bytes().to_vec();
            for _ in 0..random.range(1..=3) {
                let start = random.range(0..=bytes.len());
                let end = (start + random.pick(&[0, 1, 1, 1, 2, 50])).min(bytes.len());
                bytes.splice(start..end, random.pick(&splices).iter().copied());
            }
            match puzzle.read(&bytes) {
                Ok(reading) => {
                    assert_eq!(
                        puzzle.solve(reading.value.text().as_bytes()).unwrap().value,
                        reading.value.solve()
                    );
                    accepted += 1;
                }
                Err(error) => {
                    let (line, token) = error.excerpt();
                    assert!(line.get(token).is_some(), "{error} points outside its line");
                    refused += 1;
                }
            }
        }
    }
    assert!(accepted > 0 && refused > 0, "{accepted} accepted, {refused} refused");
}
