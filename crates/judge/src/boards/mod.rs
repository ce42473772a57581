//! Compares the boards that a program prints to stderr with the model's.

mod printed;

use anyhow::Result;
use turnwise_core::{Entry, Grid, Instance, Trace};

use crate::probes::suite;
use crate::session::Session;
use crate::subject::Request;

/// On how many inputs the program's habit of printing the starting board is tested.
const HABIT_INPUTS: usize = 3;

/// What the boards that a program prints say about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Boards {
    /// The puzzle has no turns, or no board format.
    Unsupported,
    /// The program printed no board of the right size.
    NoneFound,
    /// Every board that it printed is right.
    #[non_exhaustive]
    Right {
        /// How many it printed, without a starting board.
        printed: usize,
        /// How many turns there were.
        turns: usize,
    },
    /// A board is wrong.
    #[non_exhaustive]
    Wrong {
        /// The input.
        input: Instance,
        /// The first turn whose board is wrong, from 1.
        turn: usize,
        /// The right board.
        expected: Grid<i64>,
        /// The program's board.
        actual: Grid<i64>,
    },
}

/// Compares on the counterexample. If there is none, the answers may still hide a wrong board, so
/// it compares on the whole suite.
pub(crate) fn compare(
    session: &Session,
    puzzle: &Entry,
    counterexample: Option<&Instance>,
) -> Result<Boards> {
    if puzzle.board_format().is_none() {
        return Ok(Boards::Unsupported);
    }
    let suite: Vec<Instance> = suite(puzzle).into_iter().map(|probe| probe.input).collect();
    let (mut printed_in_all, mut turns_in_all) = (0, 0);
    let mut prints_start = None;
    let (mut has_missed_boards, mut has_seen_a_piece) = (false, false);
    for input in counterexample.map_or(&suite[..], std::slice::from_ref) {
        let right = right_boards(input);
        let Some((start, expected)) = right.split_first() else { continue };
        let mut actual = printed_boards(session, input, start)?;
        has_missed_boards |= actual.is_empty() && !expected.is_empty();
        has_seen_a_piece |= actual.iter().any(|board| !printed::is_blank(board.cells()));
        if !actual.is_empty() {
            let skips = match prints_start {
                Some(skips) => skips,
                None => *prints_start.insert(begins_with_start(session, &suite)?),
            };
            actual.drain(..usize::from(skips));
        }
        if let Some((turn, (expected, actual))) =
            (1..).zip(expected.iter().zip(&actual)).find(|(_, (right, theirs))| right != theirs)
        {
            return Ok(Boards::Wrong {
                input: input.clone(),
                turn,
                expected: expected.clone(),
                actual: actual.clone(),
            });
        }
        printed_in_all += actual.len();
        turns_in_all += expected.len();
    }
    Ok(match prints_start {
        None => Boards::NoneFound,
        // Where a piece is printed as a list, only the boards without any can be read.
        Some(_) if has_missed_boards && !has_seen_a_piece => Boards::NoneFound,
        Some(_) => Boards::Right { printed: printed_in_all, turns: turns_in_all },
    })
}

/// One input cannot tell: its first turn may change nothing, or the program's mistake may. So this
/// asks on the eventful inputs of the suite, where the first turn changes the board.
fn begins_with_start(session: &Session, suite: &[Instance]) -> Result<bool> {
    let games = suite.iter().rev().map(|input| (input, right_boards(input)));
    let mut has_evidence = false;
    for (input, right) in
        games.filter(|(_, right)| right.len() > 1 && right[0] != right[1]).take(HABIT_INPUTS)
    {
        match printed_boards(session, input, &right[0])?.first() {
            Some(first) if *first != right[0] => return Ok(false),
            first => has_evidence |= first.is_some(),
        }
    }
    Ok(has_evidence)
}

fn right_boards(input: &Instance) -> Vec<Grid<i64>> {
    let mut trace = Trace::silent().with_boards();
    input.model(&mut trace);
    trace.boards().iter().map(|board| board.map(|&number| number.into())).collect()
}

fn printed_boards(session: &Session, input: &Instance, like: &Grid<i64>) -> Result<Vec<Grid<i64>>> {
    let stdin = session.view().stdin(input);
    let run = session.run(&Request { whole_stderr: true, ..Request::new(&stdin) })?;
    Ok(printed::parse(&run.stderr, like.rows(), like.cols()))
}
