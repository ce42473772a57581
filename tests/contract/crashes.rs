//! A crash says little about its cause, so a program that only resembles a mistake gets no name.

use anyhow::Result;
use turnwise_core::{Conduct, Ending, Entry, Mistake, Run};
use turnwise_judge::{Options, Request, Subject, check};
use turnwise_tests::{case, play};

/// Prints the right answer, and then fails just where a mistake would have crashed.
struct FailsAfterAnswering<'a> {
    puzzle: &'a Entry,
    mistake: &'a Mistake,
}

impl Subject for FailsAfterAnswering<'_> {
    fn run(&self, request: &Request) -> Result<Run> {
        let Ok(reading) = self.puzzle.read(request.input.as_bytes()) else {
            return Ok(Run::new(Ending::Finished, String::new()));
        };
        let (modelled, _) = play(&self.mistake.renditions()[0], &reading.value);
        Ok(Run::new(modelled.ending, reading.value.solve()))
    }
}

pub(crate) fn a_crash_after_the_right_answer_gets_no_name(puzzle: &Entry) {
    let mistakes = puzzle.mistakes();
    let crashes = |mistake: &&Mistake| {
        let example = case(puzzle, mistake.name());
        let is_named = !mistake.is_clue_only() && example.untested().is_none();
        let (_, conduct) = play(&mistake.renditions()[0], &example);
        is_named && matches!(conduct, Conduct::Crashes | Conduct::Hangs)
    };
    if let Some(mistake) = mistakes.iter().find(crashes) {
        let program = FailsAfterAnswering { puzzle, mistake };
        let report = check(puzzle, program, &Options::default()).unwrap().close(None);
        assert!(report.verdict.is_explained() && report.mistake.is_none(), "{report:?}");
    }
}

/// Most programs print each line as they go.
pub(crate) fn a_crash_at_the_end_is_named_after_the_answer_too(puzzle: &Entry) {
    for mistake in &puzzle.mistakes() {
        let example = case(puzzle, mistake.name());
        if play(&mistake.renditions()[0], &example).1 == Conduct::CrashesAtTheEnd {
            let program = FailsAfterAnswering { puzzle, mistake };
            let report = check(puzzle, program, &Options::default()).unwrap().close(None);
            assert_eq!(report.mistake.map(|named| named.name), Some(mistake.name()));
        }
    }
}
