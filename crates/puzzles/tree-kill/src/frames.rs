//! The steps of a year, with their states and captions. A turn is one year.

use turnwise_core::prelude::*;

use crate::game::Forest;

const WALL: Kind = Kind::new("#", Shape::Block, Colour::Grey, text!("wall"));
const TREES: Kind = Kind::new("", Shape::Disc, Colour::Green, text!("trees"));
const POISON: Kind = Kind::new("x", Shape::Tint, Colour::Purple, text!("poison"));
const KILLS: Kind = Kind::new("!", Shape::Disc, Colour::Yellow, text!("kills"));

pub(crate) fn start(trace: &mut Trace, forest: &Forest) {
    let plan = forest.plan;
    say!(trace, "starts", reach = count(plan.reach, "cell"), years = count(plan.duration, "year"));
    trace.start(|| state(forest).board(board(forest)));
}

pub(crate) fn grown(trace: &mut Trace, forest: &Forest, gained: usize) {
    match gained {
        0 => say!(trace, "nothing-grows"),
        _ => say!(trace, "grows", gained),
    }
    trace.step(text!("grow"), || state(forest));
}

pub(crate) fn spread(trace: &mut Trace, forest: &Forest, seedlings: &[(Pos, usize)]) {
    trace.say_otherwise(text!("nothing-spreads"));
    let planted = seedlings.iter().filter(|&&(_, trees)| trees > 0).map(|&(pos, _)| pos);
    trace.step(text!("spread"), || state(forest).highlight(planted));
}

pub(crate) fn choice(
    trace: &mut Trace,
    forest: &Forest,
    options: &[(Pos, usize)],
    (centre, most): (Pos, usize),
) {
    if !trace.is_watched() {
        return;
    }
    let tied = || options.iter().filter(|&&(_, kills)| kills == most).map(|&(pos, _)| pos);
    match tied().count() {
        1 => say!(trace, "chooses", centre, most),
        _ => say!(trace, "breaks-tie", all = list(tied()), centre, most),
    }
    let kills = forest.cells.map(|_| 0).with(options.iter().copied());
    let look = |_, kills| (kills > 0).then(|| KILLS.token().label(kills));
    trace.step(text!("choose"), || state(forest).grid("kills", &kills, look).highlight([centre]));
}

/// Says what a spray meets, before it changes anything.
pub(crate) fn aim(trace: &mut Trace, forest: &Forest, covered: &[Pos]) {
    if !trace.is_watched() {
        return;
    }
    let (wooded, bare): (Vec<Pos>, Vec<Pos>) =
        covered.iter().partition(|&&pos| forest.has_trees(pos));
    let trees = count(wooded.iter().map(|&pos| forest.trees(pos)).sum::<usize>(), "tree");
    trace.say(|lang| phrase!(lang, "removes", cells = list(&wooded), trees));
    for pos in bare {
        if forest.is_wall(pos) {
            say!(trace, "meets-wall", pos);
        } else if forest.is_poisoned(pos) {
            say!(trace, "meets-poison", pos);
        } else {
            say!(trace, "meets-empty", pos);
        }
    }
}

pub(crate) fn sprayed(trace: &mut Trace, forest: &Forest, centre: Pos, covered: &[Pos]) {
    say!(trace, "lasts", year = forest.poisoned_until[centre]);
    let picture = || state(forest).highlight(covered.iter().copied()).board(board(forest));
    trace.step(text!("spray"), picture);
}

pub(crate) fn idle(trace: &mut Trace, forest: &Forest) {
    say!(trace, "no-trees");
    trace.step(text!("end"), || state(forest));
}

fn state(forest: &Forest) -> State {
    let poison = |pos, year| forest.is_poisoned(pos).then(|| POISON.token().label(year));
    let cell = |pos, _| match forest.is_wall(pos) {
        true => Some(WALL.token()),
        false => forest.has_trees(pos).then(|| TREES.token().label(forest.trees(pos))),
    };
    State::new(forest.plan.side(), forest.plan.side())
        .grid("poisoned-until", &forest.poisoned_until, poison)
        .grid("trees", &board(forest), cell)
        .number(text!("killed"), forest.killed)
}

fn board(forest: &Forest) -> Grid<i32> {
    forest.cells.map(|cell| cell.code())
}
