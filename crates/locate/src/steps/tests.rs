//! A toy game, and made-up recordings of programs that play it in several styles.
//!
//! In each turn a robot steps to a cell, and then drops dust on that cell and on its mirror image.

use std::sync::Arc;

use itertools::Itertools;
use turnwise_core::frame::{Colour, Kind, Shape};
use turnwise_core::{Cancel, Direction, Grid, Lang, Pos, Random, State, Text, Trace};
use turnwise_languages::lab::{Probe, Recording, Value, Variable, Visit};

use super::coding::Coding;
use super::mirror::{Course, Play};
use super::picture::Picture;
use super::turns::TurnLoop;
use super::{Game, Parting, learning, parting};

const SIDE: usize = 5;
const TURNS: usize = 6;
const ROBOT: Kind = Kind::new("R", Shape::Disc, Colour::Blue, Text::new("robot", "로봇"));
const STEP: Text = Text::new("step", "이동");
const DROP: Text = Text::new("drop", "먼지");
const LOOP: TurnLoop = TurnLoop { head: 0, exit: 4, early_laps: 0 };

#[derive(Clone)]
struct Toy {
    dust: Grid<i64>,
    robot: Pos,
    facing: Direction,
}

/// What a program does to its state just before a probe, in a run and a turn from 1.
type Slip = fn(&mut Toy, usize, usize, usize);
/// Its variables.
type Style = fn(&Toy) -> Vec<(&'static str, Value)>;

/// Probe 1 follows the step, probe 2 the first half of the drop, and probe 3 the second.
fn play(run: usize, mut at: impl FnMut(&mut Toy, usize, usize)) {
    let mut random = Random::new(run as u64, Random::FULL_SCALE);
    let dust = Grid::from_fn(SIDE, SIDE, |_| random.range(0..=9) as i64);
    let toy = &mut Toy { dust, robot: Pos::new(0, 0), facing: Direction::ALL[0] };
    for turn in 1..=TURNS {
        at(toy, turn, LOOP.head);
        toy.robot = Pos::new(random.range(0..=SIDE - 1), random.range(0..=SIDE - 1));
        toy.facing = Direction::ALL[random.range(0..=3)];
        at(toy, turn, 1);
        toy.dust[toy.robot] += 10;
        at(toy, turn, 2);
        toy.dust[Pos::new(toy.robot.col, toy.robot.row)] += 20;
        at(toy, turn, 3);
    }
    at(toy, TURNS, LOOP.exit);
}

fn game(run: usize) -> Game {
    Game::of(|trace: &mut Trace| {
        play(run, |toy, turn, probe| {
            let robot = ROBOT.token().facing(toy.facing).at(toy.robot);
            let state = || {
                State::new(SIDE, SIDE).grid("dust", &toy.dust, |_, _| None).pieces("robot", [robot])
            };
            match probe {
                0 if turn == 1 => trace.start(state),
                1 => {
                    trace.next_turn();
                    trace.step(STEP, state);
                }
                3 => trace.step(DROP, state),
                _ => {}
            }
        })
    })
}

fn recording(run: usize, style: Style, slip: Slip) -> Recording {
    let mut recording = Recording::default();
    play(run, |toy, turn, probe| {
        slip(toy, run, turn, probe);
        let variables =
            style(toy).into_iter().map(|(name, value)| Arc::new(Variable::new(name, value)));
        recording.visits.push(Visit { probe, passed: vec![probe], variables: variables.collect() });
    });
    recording
}

/// On run 0 of thirty, of which those `passed` that the slip leaves alone.
fn first_wrong_step(style: Style, slip: Slip, passed: fn(usize) -> bool) -> Option<Parting> {
    let runs = (0..30).map(|run| (game(run), recording(run, style, slip))).collect_vec();
    let timelines = runs.iter().map(|(_, recording)| LOOP.timeline(recording)).collect_vec();
    let plays = runs.iter().zip(&timelines).map(|((game, recording), timeline)| Play {
        game,
        recording,
        timeline,
    });
    let (plays, passed) = (plays.collect_vec(), (0..30).map(passed).collect_vec());
    let mirrors = learning::mirrors(&plays, &passed, 20, &Cancel::default());
    let probes = (1..=5).map(|line| Probe { lines: line..line + 1, exit: None }).collect_vec();
    parting::of(&mirrors, &probes, plays[0], &Course::of(&mirrors, plays[0]))
}

fn is_odd(run: usize) -> bool {
    run % 2 == 1
}

/// With a border, so that it counts from 1.
fn bordered(cell: impl Fn(Pos) -> i64) -> Value {
    let number =
        |row, col| Value::Number(if row * col == 0 { 0 } else { cell(Pos::new(row - 1, col - 1)) });
    Value::List(
        (0..=SIDE)
            .map(|row| Value::List((0..=SIDE).map(|col| number(row, col)).collect()))
            .collect(),
    )
}

fn plain(toy: &Toy) -> Vec<(&'static str, Value)> {
    let own_way = (toy.facing as i64 + 1) % 4 + 1;
    let fields = [("x", toy.robot.row as i64), ("y", toy.robot.col as i64), ("way", own_way)];
    let me = Value::Record(fields.map(|(name, it)| (name.to_owned(), Value::Number(it))).into());
    vec![("map", bordered(|pos| toy.dust[pos])), ("me", me)]
}

fn truth(turn: usize, probe: usize) -> Toy {
    let mut found = None;
    play(0, |toy, now, at| {
        found = found.take().or((now == turn && at == probe).then(|| toy.clone()))
    });
    found.unwrap()
}

#[test]
fn a_right_program_has_no_wrong_step() {
    assert!(first_wrong_step(plain, |_, _, _, _| {}, is_odd).is_none());
}

#[test]
fn a_piece_that_strays_is_seen_before_the_board_suffers() {
    let strays: Slip = |toy, run, turn, probe| {
        if !is_odd(run) && (turn, probe) == (4, 1) {
            toy.robot.col = (toy.robot.col + 1) % SIDE;
        }
    };
    let parting = first_wrong_step(plain, strays, is_odd).unwrap();
    assert_eq!((parting.turn, parting.step, parting.index), (4, STEP, 7));
    let right = truth(4, 1).robot.col;
    let sentence = format!("me.y is {}; by the rules it is {right}.", (right + 1) % SIDE);
    assert_eq!(parting.evidence(Lang::English).join(" "), sentence);
    assert!(parting.wrong_board().is_none());
}

#[test]
fn a_facing_is_told_in_the_programs_own_numbers() {
    let turns: Slip = |toy, run, turn, probe| {
        if !is_odd(run) && (turn, probe) == (5, 1) {
            toy.facing = toy.facing.clockwise();
        }
    };
    let [theirs, right] =
        [truth(5, 1).facing.clockwise(), truth(5, 1).facing].map(|it| (it as i64 + 1) % 4 + 1);
    let parting = first_wrong_step(plain, turns, is_odd).unwrap();
    assert_eq!(
        parting.evidence(Lang::English).join(" "),
        format!("me.way is {theirs}; by the rules it is {right}.")
    );
}

#[test]
fn the_board_is_the_one_at_the_end_of_the_step() {
    // In the middle of the step, only the first of the two cells is wrong yet.
    let spills: Slip = |toy, run, turn, probe| {
        if !is_odd(run) && turn == 3 && [2, 3].contains(&probe) {
            toy.dust[Pos::new(probe, 0)] += 1;
        }
    };
    let parting = first_wrong_step(plain, spills, is_odd).unwrap();
    let (board, sighting) = parting.wrong_board().unwrap();
    assert_eq!(
        (parting.turn, parting.step, board.name.as_str(), board.first),
        (3, DROP, "map", (1, 1))
    );
    let (right, wrong) = (truth(3, 3).dust, [Pos::new(2, 0), Pos::new(3, 0)]);
    assert_eq!(sighting.own, right.clone().with(wrong.map(|pos| (pos, right[pos] + 1))));
    assert_eq!((&sighting.right, &sighting.differing[..]), (&right, &wrong[..]));
}

#[test]
fn a_marker_on_the_board_is_no_fault() {
    let marked: Style =
        |toy| vec![("map", bordered(|pos| if pos == toy.robot { -1 } else { toy.dust[pos] }))];
    let spills: Slip = |toy, run, turn, probe| {
        if !is_odd(run) && (turn, probe) == (6, 3) {
            toy.dust[Pos::new(0, (toy.robot.col + 1) % SIDE)] += 1;
        }
    };
    let parting = first_wrong_step(marked, spills, is_odd).unwrap();
    assert_eq!((parting.turn, parting.wrong_board().unwrap().1.differing.len()), (6, 1));
    assert!(!parting.evidence(Lang::English).join(" ").contains("-1"));
}

#[test]
fn the_models_marker_hides_its_cell() {
    let [right, theirs] = [vec![-1, 2], vec![1, 2]].map(Picture::column);
    assert_eq!(Coding::Shifted(0).compare(&right, &theirs).collect_vec(), [None, Some(true)]);
}

#[test]
fn a_variable_that_also_differs_behind_right_answers_is_not_blamed() {
    let idles: Slip = |toy, _, turn, probe| {
        if (turn, probe) == (2, 1) {
            toy.facing = toy.facing.clockwise();
        }
    };
    assert!(first_wrong_step(plain, idles, is_odd).is_none());
}

#[test]
fn a_board_that_is_wrong_in_every_turn_is_known_by_its_start() {
    let always: Slip = |toy, _, _, probe| toy.dust[Pos::new(4, 4)] += i64::from(probe == 3);
    // Half of the answers are right all the same.
    let parting = first_wrong_step(plain, always, is_odd).unwrap();
    assert_eq!((parting.turn, parting.step), (1, DROP));
    assert!(parting.evidence(Lang::English).join(" ").starts_with("map[5][5] is "));
}
