//! The game's steps, with their states and captions.

use turnwise_core::prelude::*;

use crate::board::{Board, Rotation, SIDE, relic_cells, relics};
use crate::game::{Choice, Dig};

const PIECE: Kind = Kind::new("", Shape::Disc, Colour::Blue, text!("piece"));

/// How many of the wall's next pieces are drawn.
const WALL_SHOWN: usize = 10;
/// What programs keep where a piece was taken.
const HOLE: u8 = 0;

pub(crate) fn start(trace: &mut Trace, dig: &Dig) {
    say!(trace, "starts", turns = count(dig.site.turns, "turn"), pieces = dig.wall.len());
    trace.start(|| with_wall(ruins(&dig.board), dig, 0).board(&dig.board));
}

pub(crate) fn choice(trace: &mut Trace, dig: &Dig, best: Choice, others: &[Choice]) {
    if !trace.is_watched() {
        return;
    }
    let Choice { rotation, worth } = best;
    match best.rivals(others).min_by_key(|rival| rival.rank()) {
        None => say!(trace, "one-best", worth),
        Some(rival) => {
            say!(
                trace,
                "tie",
                worth,
                all = list([rotation].into_iter().chain(best.rivals(others)))
            );
            tie_break(trace, rotation, rival);
        }
    }
    say!(trace, "rotates", centre = rotation.centre, degrees = rotation.degrees());
    trace.step(text!("explore"), || {
        with_wall(ruins(&dig.board).highlight(rotation.block().cells()), dig, 0)
    });
}

/// Says what decided a tie, unless a mistaken rule decided it otherwise.
fn tie_break(trace: &mut Trace, winner: Rotation, rival: Rotation) {
    if winner.rank() > rival.rank() {
        return;
    }
    if winner.quarters != rival.quarters {
        say!(trace, "by-angle");
    } else if winner.centre.col != rival.centre.col {
        say!(trace, "by-column");
    } else {
        say!(trace, "by-row");
    }
}

pub(crate) fn no_relic(trace: &mut Trace, dig: &Dig, is_the_end: bool) {
    say!(trace, "no-relic");
    if is_the_end {
        say!(trace, "ends");
    }
    trace.step(text!("explore"), || with_wall(ruins(&dig.board), dig, 0));
}

pub(crate) fn collection(trace: &mut Trace, dig: &Dig, holes: &[Pos], round: usize, worth: usize) {
    if !trace.is_watched() {
        return;
    }
    for relic in relics(&dig.board) {
        say!(trace, "takes", size = relic.len(), piece = dig.board[relic[0]], first = relic[0]);
    }
    say!(trace, "adds", before = worth - holes.len(), gain = holes.len(), worth);
    let name = if round == 1 { text!("collect") } else { text!("collect-chain") };
    let emptied = dig.board.clone().with(holes.iter().map(|&hole| (hole, HOLE)));
    trace.step(name, || with_wall(ruins(&emptied).highlight(holes.iter().copied()), dig, worth));
}

pub(crate) fn refill(trace: &mut Trace, dig: &Dig, holes: &[Pos], worth: usize) {
    if !trace.is_watched() {
        return;
    }
    say!(trace, "fills", holes = list(holes), pieces = list(holes.iter().map(|&at| dig.board[at])));
    match relic_cells(&dig.board).next() {
        Some(_) => say!(trace, "chains"),
        None => say!(trace, "turn-ends", worth),
    }
    trace.step(text!("refill"), || {
        with_wall(ruins(&dig.board).highlight(holes.iter().copied()), dig, worth).board(&dig.board)
    });
}

fn ruins(board: &Board) -> State {
    let look = |_, piece: u8| (piece != HOLE).then(|| PIECE.numbered(piece.into()));
    State::new(SIDE, SIDE).titled(text!("ruins")).grid("board", board, look)
}

/// Completes a state of the [`ruins`] with the wall beside them, and the numbers.
fn with_wall(ruins: State, dig: &Dig, worth: usize) -> State {
    let next_pieces = dig.wall.iter().map(|&piece| PIECE.numbered(piece.into()));
    ruins
        .next_board(1, WALL_SHOWN)
        .titled(text!("wall"))
        .scenery(Pos::all(1, WALL_SHOWN).zip(next_pieces))
        .list("wall", dig.wall.iter().copied())
        .number(text!("worth"), worth)
        .number(text!("used"), dig.site.wall.len() - dig.wall.len())
}
