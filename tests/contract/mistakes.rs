//! `check` catches, shrinks and explains every mistake that a puzzle models.

use std::path::Path;

use anyhow::Result;
use turnwise_core::{Conduct, Entry, Instance, Lang, Mistake, Random, Rendition, Stage, Trace};
use turnwise_judge::{Ending, Options, Report, Request, Run, Subject, check};

/// A program that makes a mistake, without a process.
struct Mistaken<'a> {
    puzzle: &'a Entry,
    rendition: &'a Rendition,
}

impl Mistaken<'_> {
    fn play(&self, input: &Instance) -> Run {
        let mut trace = Trace::default();
        let answer = self.rendition.play(input, &mut trace);
        match trace.conduct() {
            Conduct::Crashes => Run::new(Ending::Crashed("as modelled".to_owned()), String::new()),
            _ => Run::new(Ending::Finished, answer),
        }
    }

    fn fails(&self, input: &Instance) -> bool {
        self.play(input).stdout != input.solve()
    }
}

impl Subject for Mistaken<'_> {
    fn run(&self, request: &Request) -> Result<Run> {
        Ok(match self.puzzle.read(request.input.as_bytes()) {
            Ok(reading) => self.play(&reading.value),
            Err(error) => Run::new(Ending::Crashed(error.to_string()), String::new()),
        })
    }
}

pub(crate) fn is_caught_and_explained(puzzle: &Entry, index: usize) {
    let mistake = &puzzle.mistakes()[index];
    let renditions = mistake.renditions();
    let reference = reference(puzzle, mistake);
    // A long list of renditions differs by a number only, and its ends stand for it.
    for (number, rendition) in renditions
        .iter()
        .enumerate()
        .filter(|(number, _)| *number < 3 || number + 1 == renditions.len())
    {
        let program = Mistaken { puzzle, rendition };
        assert!(
            crate::properties::cases(puzzle).any(|case| program.fails(&case)),
            "no case catches rendition {number}"
        );

        // The usual rendition starts from a larger failure than the suite's, if one can be found.
        let mut options = Options::default();
        options.saved.extend(
            larger_failure(&program)
                .filter(|_| number == 0)
                .map(|input| ("larger".to_owned(), input)),
        );
        let report = check(puzzle, &program, &options).unwrap();
        assert_explained(mistake, &report);

        let shrunk = &report.failure.as_ref().unwrap().input;
        assert!(program.fails(shrunk));
        if let Some(reference) = reference.as_ref().filter(|_| number == 0) {
            assert!(
                shrunk.size().numbers() <= reference.size().numbers(),
                "shrunk only to\n{shrunk:?}"
            );
        }
    }
}

fn assert_explained(mistake: &Mistake, report: &Report) {
    let clues: Vec<String> = report.clues.iter().map(|clue| clue.text(Lang::English)).collect();
    let name = report.mistake.as_ref().map(|named| named.name);
    assert!(report.verdict.is_explained(), "{report:?}");
    assert_eq!(name, (!mistake.is_clue_only()).then_some(mistake.name()), "{clues:?}");
    assert_eq!(clues.is_empty(), name.is_some(), "{report:?}");
    assert_eq!(report.warnings, []);
}

/// The case that is named after the mistake. Its `.wrong` file, which comes from an independent
/// implementation, is what the mistake's first rendition must print.
fn reference(puzzle: &Entry, mistake: &Mistake) -> Option<Instance> {
    let case = puzzle.cases().into_iter().find(|case| case.name == mistake.name())?;
    let input = puzzle.read(case.input).unwrap().value;
    let file = format!("../crates/puzzles/{}/cases/{}.wrong", puzzle.info().id, case.name);
    if let Ok(wrong) = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)) {
        assert_eq!(mistake.renditions()[0].play(&input, &mut Trace::default()) + "\n", wrong);
    }
    Some(input)
}

fn larger_failure(program: &Mistaken) -> Option<Instance> {
    let profiles = program.puzzle.profiles();
    let searching = profiles.iter().filter(|profile| profile.stage() == Stage::Search);
    let mut inputs = searching
        .cycle()
        .zip(0..40)
        .map(|(profile, seed)| profile.generate(&mut Random::new(seed, 60)));
    inputs.find(|input| program.fails(input))
}
