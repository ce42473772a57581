//! Compares the boards that a program prints to stderr with the model's.

use anyhow::Result;
use turnwise_core::{Entry, Grid, Instance, Trace};

use crate::Request;
use crate::search::suite;
use crate::session::Session;

/// On how many inputs the program's habit of printing the starting board is tested.
const HABIT_INPUTS: usize = 3;

/// What the boards that a program prints say about it.
#[derive(Debug)]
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
    for input in counterexample.map_or(&suite[..], std::slice::from_ref) {
        let right = right_boards(input);
        let Some((start, expected)) = right.split_first() else { continue };
        let mut actual = printed_boards(session, input, start)?;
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
    let run = session.run(&Request { whole_stderr: true, ..Request::new(input.text()) })?;
    Ok(parse(&run.stderr, like.rows(), like.cols()))
}

/// A row is a line, or a bracketed list, of just `cols` numbers. Everything else is ignored.
fn parse(text: &str, rows: usize, cols: usize) -> Vec<Grid<i64>> {
    let row = |line: &str| {
        let tokens = line.split(|between: char| between.is_whitespace() || "[,".contains(between));
        let numbers = tokens.filter(|token| !token.is_empty()).map(|token| token.parse().ok());
        numbers.collect::<Option<Vec<i64>>>().filter(|numbers| numbers.len() == cols)
    };
    // A line that is not all rows, such as "sharks: [[1, 2], [3, 4]]", holds none.
    let lines = text.lines().filter(|line| !line.contains(char::is_alphabetic));
    // Boards come in one style, so the lines of the rarer one are other debug prints.
    let (bracketed, bare): (Vec<&str>, Vec<&str>) = lines.partition(|line| line.contains('['));
    let rows_of = |lines: Vec<&str>| {
        lines.iter().flat_map(|line| line.split(']')).filter_map(row).collect::<Vec<_>>()
    };
    let [bracketed, bare] = [bracketed, bare].map(rows_of);
    let found = if bracketed.len() > bare.len() { bracketed } else { bare };
    found
        .chunks_exact(rows)
        .map(|board| Grid::from_fn(rows, cols, |pos| board[pos.row][pos.col]))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_boards_among_other_lines() {
        let boards = |text| parse(text, 2, 2).iter().map(Grid::to_string).collect::<Vec<_>>();
        assert_eq!(
            boards("turn 1\n1\n 0  1 \r\n\n2\t-3\n---\n1 2 3\n[7, 7]\n5 5\n"),
            ["0 1\n2 -3\n"]
        );
        assert_eq!(
            boards("1 9\n[4, 5]\n[6, 7]\nat: [[1, 1], [1, 1]]\n2 9\n[[8, 9], [0, 0]]"),
            ["4 5\n6 7\n", "8 9\n0 0\n"]
        );
    }
}
