//! The steps, with their states and captions. A turn is one golem.

use turnwise_core::prelude::*;

use crate::forest::Move::{Drop, RollEast, RollWest};
use crate::forest::{Descent, Forest, Golem, Move, Part, SKY, can_move, deepest_row, row_number};

const OUTSIDE: Kind = Kind::new("~", Shape::Tint, Colour::Grey, text!("outside"));
const GOLEM: Kind = Kind::new("", Shape::Block, Colour::Green, text!("golem"));
const EXIT: Kind = Kind::new("E", Shape::Disc, Colour::Grey, text!("exit"));
const SPIRIT: Kind = Kind::new("S", Shape::Disc, Colour::Yellow, text!("spirit"));

/// Frames begin at row 0, the only row of the sky that a board can number.
const HIDDEN_ROWS: usize = SKY - 1;

pub(crate) fn start(trace: &mut Trace, forest: &Forest) {
    trace.start(|| state(&forest.cells, None, 0).board(board(forest)));
}

/// One step for each run of like moves.
pub(crate) fn descent(trace: &mut Trace, descent: &Descent, trail: &[(Golem, Move)], total: usize) {
    if !trace.is_watched() {
        return;
    }
    let forest = descent.forest;
    let with = |golem: Golem| {
        let cells = forest.cells.clone().with(golem.parts().map(|(pos, part)| (pos, Some(part))));
        state(&cells, Some(golem.centre), total)
    };
    let first = trail.first().map_or(descent.golem, |&(golem, _)| golem);
    say!(trace, "starts", number = first.number, col = first.centre.col + 1, exit = side(first));
    if trail.is_empty() {
        say!(trace, "stays");
        trace.step(text!("drop"), || with(first));
    }
    for run in trail.chunk_by(|(_, one), (_, next)| one == next) {
        let (last, motion) = run[run.len() - 1];
        let golem = last.after(motion);
        say_run(trace, forest, run, golem);
        if golem.centre == descent.golem.centre {
            match is_blocked(forest, golem, &[Drop, RollWest, RollEast]) {
                true => say!(trace, "is-stuck"),
                false => say!(trace, "stops"),
            }
        }
        let name = match motion {
            Drop => text!("drop"),
            RollWest => text!("roll-west"),
            RollEast => text!("roll-east"),
        };
        trace.step(name, || with(golem));
    }
}

/// A reason is given only where it holds, because a mistake's replay has these captions too.
fn say_run(trace: &mut Trace, forest: &Forest, run: &[(Golem, Move)], after: Golem) {
    let blocked = |moves| run.iter().all(|&(golem, _)| is_blocked(forest, golem, moves));
    let (_, motion) = run[0];
    let (rows, centre, exit) = (count(run.len(), "row"), place(after.centre), side(after));
    match motion {
        Drop => return say!(trace, "drops", rows, centre),
        RollEast if blocked(&[Drop, RollWest]) => say!(trace, "south-and-west-blocked"),
        _ if blocked(&[Drop]) => say!(trace, "south-blocked"),
        _ => {}
    }
    match motion {
        RollWest => say!(trace, "rolls-west", rows, centre, exit),
        _ => say!(trace, "rolls-east", rows, centre, exit),
    }
}

pub(crate) fn emptied(trace: &mut Trace, forest: &Forest, golem: Golem, total: usize) {
    say!(trace, "sticks-out", number = golem.number, row = row_number(golem.centre) - 1);
    say!(trace, "empties");
    trace.step(text!("empty"), || state(&forest.cells, None, total).board(board(forest)));
}

pub(crate) fn walked(trace: &mut Trace, forest: &Forest, own: Golem, cells: &[Pos], total: usize) {
    if !trace.is_watched() {
        return;
    }
    let mut others = Vec::new();
    for part in cells.iter().filter_map(|&pos| forest.cells[pos]) {
        if part.golem != own.number && !others.contains(&part.golem) {
            others.push(part.golem);
        }
    }
    match others.is_empty() {
        true => say!(trace, "stays-inside", exit = place(own.exit_cell())),
        false => say!(trace, "crosses", others = list(&others)),
    }
    let row = deepest_row(cells);
    say!(trace, "scores", row, before = total - row, total);
    let spirit = cells.iter().copied().max();
    let reached = cells.iter().filter_map(|&pos| shown(pos));
    let state = || state(&forest.cells, spirit, total).highlight(reached).board(board(forest));
    trace.step(text!("walk"), state);
}

fn is_blocked(forest: &Forest, golem: Golem, moves: &[Move]) -> bool {
    moves.iter().all(|&motion| !can_move(forest, golem.centre, motion))
}

fn side(golem: Golem) -> Text {
    match golem.exit {
        Up => text!("north"),
        Right => text!("east"),
        Down => text!("south"),
        Left => text!("west"),
    }
}

fn place(pos: Pos) -> String {
    format!("({},{})", row_number(pos), pos.col + 1)
}

/// Where a cell of the grid is in a frame.
fn shown(pos: Pos) -> Option<Pos> {
    pos.jump(Up, HIDDEN_ROWS)
}

fn state(cells: &Grid<Option<Part>>, spirit: Option<Pos>, total: usize) -> State {
    let numbers = signed_numbers(cells, HIDDEN_ROWS);
    let look = |pos: Pos, number: i32| {
        if number == 0 {
            return (pos.row == 0).then(|| OUTSIDE.token());
        }
        let own = numbers.neighbours(pos).filter(|&next| numbers[next].abs() == number.abs());
        let joins = own.filter_map(|next| pos.direction_to(next));
        Some(joins.fold(GOLEM.numbered(number.unsigned_abs() as usize), Token::joined))
    };
    let exit = |pos: Pos| EXIT.token().label(numbers[pos].unsigned_abs() as usize).at(pos);
    State::new(numbers.rows(), numbers.cols())
        .numbered_from(0, 1)
        .grid("golems", &numbers, look)
        .pieces("exits", numbers.find_all(|&number| number < 0).into_iter().map(exit))
        .pieces("spirit", spirit.and_then(shown).map(|pos| SPIRIT.token().at(pos)))
        .number(text!("total"), total)
}

fn board(forest: &Forest) -> Grid<i32> {
    signed_numbers(&forest.cells, SKY)
}

/// From `top` down, each cell's golem, negated at its exit, or 0.
fn signed_numbers(cells: &Grid<Option<Part>>, top: usize) -> Grid<i32> {
    let signed = |part: Part| i32::from(part.golem) * if part.is_exit { -1 } else { 1 };
    let rows = Rect::new(Pos::new(top, 0), cells.rows() - top, cells.cols());
    cells.cropped(rows).map(|cell| cell.map_or(0, signed))
}
