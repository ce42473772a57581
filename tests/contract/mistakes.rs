//! Every mistake behaves as an independent program with that mistake does, and `check` catches,
//! shrinks and explains it.

use std::collections::HashMap;
use std::sync::Mutex;

use anyhow::Result;
use turnwise_core::{
    Conduct, Ending, Entry, Instance, Lang, Mistake, Random, Rendition, Run, Stage, Wording,
};
use turnwise_judge::{Format, Judgement, Options, Request, Subject, check};
use turnwise_tests::{Reference, case, cases, folder, play};

use crate::words_of;

/// A program that makes a mistake: the reference, or else the rendition itself.
struct Mistaken<'a> {
    puzzle: &'a Entry,
    name: &'a str,
    rendition: &'a Rendition,
    reference: Option<&'a Reference>,
    /// By their inputs. The program is checked more than once, largely on the same ones.
    runs: Mutex<HashMap<String, Run>>,
}

impl<'a> Mistaken<'a> {
    fn new(
        puzzle: &'a Entry,
        mistake: &'a Mistake,
        rendition: usize,
        reference: Option<&'a Reference>,
    ) -> Self {
        let (name, rendition) = (mistake.name(), &mistake.renditions()[rendition]);
        Self { puzzle, name, rendition, reference, runs: Mutex::default() }
    }

    fn run_on(&self, input: &Instance) -> Run {
        let (modelled, conduct) = play(self.rendition, input);
        let Some(reference) = self.reference.filter(|_| conduct != Conduct::Unpredictable) else {
            return modelled;
        };
        let real = reference.run(Some(self.name), input.text());
        assert_eq!(outcome(&modelled), outcome(&real), "model and reference on\n{input:?}");
        real
    }

    fn fails(&self, input: &Instance) -> bool {
        play(self.rendition, input).0.stdout != input.solve()
    }
}

impl Subject for &Mistaken<'_> {
    fn run(&self, request: &Request) -> Result<Run> {
        let input = self.puzzle.read(request.input.as_bytes()).ok().map(|reading| reading.value);
        // A habit is looked for with other forms of input, which a real program misreads.
        let Some(input) = input.filter(|input| input.text() == request.input) else {
            return match self.reference {
                Some(reference) => reference.within_limits(self.name, self.puzzle).run(request),
                None => Ok(Run::new(Ending::Crashed(Wording::of("no input")), String::new())),
            };
        };
        if let Some(run) = self.runs.lock().unwrap().get(request.input) {
            return Ok(run.clone());
        }
        let run = self.run_on(&input);
        self.runs.lock().unwrap().insert(request.input.to_owned(), run.clone());
        Ok(run)
    }
}

/// As a `.wrong` file has it.
fn outcome(run: &Run) -> Vec<&str> {
    if run.ending == Ending::Finished { words_of(&run.stdout) } else { vec!["crash"] }
}

/// The reference stands for the usual rendition. The others are held to the cases and to `check`.
pub(crate) fn is_caught_and_explained(
    puzzle: &Entry,
    mistake: &Mistake,
    reference: Option<&Reference>,
) {
    let (name, renditions) = (mistake.name(), mistake.renditions());
    let usual = Mistaken::new(puzzle, mistake, 0, reference);
    let example = case(puzzle, name);
    assert_shows(&usual, &example);

    let options = || {
        let mut options = Options::default();
        options.strict = example.unsettled().is_some();
        options
    };
    // A program that has passed nothing yet is the likeliest to be given a habit.
    let mut alone = options();
    alone.only = Some(("example".to_owned(), example.clone()));
    assert_fails_as_it_is(&usual, &check(puzzle, &usual, &alone).unwrap().close(None));

    // It starts from a larger failure than the suite's, if one can be found.
    let mut from_larger = options();
    from_larger.saved.extend(larger_failure(&usual).map(|input| ("larger".to_owned(), input)));
    let shrunk = explained(mistake, &usual, &from_larger);
    assert!(shrunk.size().numbers() <= example.size().numbers(), "shrunk only to\n{shrunk:?}");

    // A long list of renditions differs by a number only, and its ends stand for it.
    for number in
        (1..renditions.len()).filter(|number| *number < 3 || number + 1 == renditions.len())
    {
        let program = Mistaken::new(puzzle, mistake, number, None);
        let is_tried = |input: &Instance| options().strict || input.unsettled().is_none();
        let is_caught = cases(puzzle).any(|(_, input)| is_tried(&input) && program.fails(&input));
        assert!(is_caught, "no case catches rendition {number}");
        explained(mistake, &program, &options());
    }
}

/// The case that is named after a mistake has a `.wrong` file, from an independent program.
fn assert_shows(program: &Mistaken, example: &Instance) {
    let file = format!("cases/{}.wrong", program.name);
    let wrong = std::fs::read_to_string(folder(program.puzzle).join(&file));
    let wrong = wrong.unwrap_or_else(|_| panic!("add {file}: what the mistake prints, or `crash`"));
    assert_eq!(outcome(&play(program.rendition, example).0), words_of(&wrong), "{file}");
    assert!(program.fails(example), "{file} is the right answer");
}

/// Checks the program, and returns the counterexample.
fn explained(mistake: &Mistake, program: &Mistaken, options: &Options) -> Instance {
    let report = check(program.puzzle, program, options).unwrap().close(None);
    let clues: Vec<String> = report.clues.iter().map(|clue| clue.text(Lang::English)).collect();
    let name = report.mistake.as_ref().map(|named| named.name);
    assert!(report.verdict.is_explained(), "{report:?}");
    assert_eq!(name, (!mistake.is_clue_only()).then_some(mistake.name()), "{clues:?}");
    assert_eq!(clues.is_empty(), name.is_some(), "{report:?}");
    assert_fails_as_it_is(program, &report);
    report.failure.unwrap().input
}

/// No habit is set aside, and the counterexample fails the program in the way that is reported.
fn assert_fails_as_it_is(program: &Mistaken, report: &Judgement) {
    assert_eq!((&report.remarks[..], report.format), (&[][..], Format::Plain));
    let failure = report.failure.as_ref().unwrap();
    assert_eq!(failure.stdin, failure.input.text());
    assert_eq!(outcome(&failure.run), outcome(&play(program.rendition, &failure.input).0));
    assert!(program.fails(&failure.input));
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
