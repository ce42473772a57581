//! The day's steps, with their states and captions.

use turnwise_core::prelude::*;

use crate::food::Food;
use crate::game::{Attempt, Group, Room};

/// A larger class has hundreds of leaders a day, so its evening is shown as one step.
const MOST_SIDE_FOR_EACH_LEADER: usize = 10;

/// For each of [`Food::PRINTED`].
static STUDENTS: [Kind; 7] = {
    use Colour::{Blue, Cyan, Green, Grey, Purple, Red, Yellow};
    const fn kind(index: usize, colour: Colour) -> Kind {
        let food = Food::PRINTED[index];
        Kind::new(food.letters(), Shape::Tint, colour, food.name())
    }
    [
        kind(0, Purple),
        kind(1, Yellow),
        kind(2, Cyan),
        kind(3, Blue),
        kind(4, Grey),
        kind(5, Red),
        kind(6, Green),
    ]
};
const LEADER: Kind = Kind::new("L", Shape::Disc, Colour::Blue, text!("leader"));
const DEFENDER: Kind = Kind::new("D", Shape::Ring, Colour::Red, text!("defender"));

pub(crate) fn start(trace: &mut Trace, room: &Room) {
    say!(trace, "starts");
    trace.start(|| state(room, []).board(board(room)));
}

pub(crate) fn morning(trace: &mut Trace, room: &Room) {
    say!(trace, "wakes");
    trace.step(text!("morning"), || state(room, []));
}

/// The groups are lined up.
pub(crate) fn lunch(trace: &mut Trace, room: &Room, groups: &[Group]) {
    if !trace.is_watched() {
        return;
    }
    for group in groups {
        let (food, leader, faith) = (group.food.name(), group.leader, group.faith);
        match group.seats.len() {
            1 => say!(trace, "leads-alone", food, leader, faith),
            size => {
                say!(trace, "leads", food, size, leader, before = group.faith_before_lunch(), faith)
            }
        }
    }
    let leaders =
        (1..).zip(groups).map(|(place, group)| LEADER.token().label(place).at(group.leader));
    trace.step(text!("lunch"), || state(room, leaders));
}

/// Only a mistake silences a leader who is not defending.
pub(crate) fn silenced(trace: &mut Trace, room: &Room, leader: Pos) {
    match room.is_defending[leader] {
        true => say!(trace, "defends", leader),
        false => say!(trace, "is-silent", leader),
    }
}

pub(crate) fn attempt(trace: &mut Trace, room: &Room, attempt: &Attempt, left: usize) {
    if !trace.is_watched() {
        return;
    }
    let &Attempt { target, eagerness, faith, is_strong } = attempt;
    let (food, now) = (room.foods[target].name(), room.faith[target]);
    match is_strong {
        true => say!(trace, "converts", target, eagerness, faith, food, now, left),
        false => say!(trace, "mixes", target, eagerness, faith, food, now),
    }
}

/// The spread got as far as `end`, and has `left` of its eagerness.
pub(crate) fn spread(
    trace: &mut Trace,
    room: &Room,
    leader: Pos,
    way: Direction,
    end: Pos,
    left: usize,
) {
    if left > 0 {
        say!(trace, "leaves", left);
    }
    if room.foods.rows() <= MOST_SIDE_FOR_EACH_LEADER {
        trace.step(text!("spread"), || {
            let path = room.foods.ray(leader, way).take(leader.distance(end));
            state(room, [LEADER.token().facing(way).at(leader)]).highlight(path)
        });
    }
}

pub(crate) fn night(trace: &mut Trace, room: &Room) {
    say!(trace, "prints", totals = OneLine(room.totals().to_vec()));
    trace.step(text!("night"), || state(room, []).board(board(room)));
}

fn state(room: &Room, leaders: impl IntoIterator<Item = Piece>) -> State {
    let side = room.foods.rows();
    let student = |pos: Pos, faith| {
        let kind = STUDENTS.iter().find(|kind| kind.symbol == room.foods[pos].letters())?;
        Some(kind.token().label(faith))
    };
    State::new(side, side)
        .titled(text!("student-board"))
        .grid("foods", &room.foods.map(|food| food.code()), |_, _| None)
        .grid("faith", &room.faith, student)
        .next_board(side, side)
        .titled(text!("role-board"))
        .grid("defending", &room.is_defending, |_, defends| defends.then(|| DEFENDER.token()))
        .pieces("leaders", leaders)
}

fn board(room: &Room) -> Grid<i32> {
    let side = room.foods.rows();
    Grid::from_fn(side, side, |pos| (10 * room.faith[pos] + room.foods[pos].code()) as i32)
}
