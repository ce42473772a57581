//! The parts of the model's state that a program may keep, step by step.

use std::collections::BTreeMap;

use itertools::Itertools;
use turnwise_core::{Grid, Instance, Piece, State, Step, Text, Trace};

use super::picture::{Kind, Picture, Place, cell, spot};

const MOST_STEPS: usize = 400;

/// A game by the rules.
pub(super) struct Game {
    /// Each step's turn and name.
    pub(super) steps: Vec<(usize, Text)>,
    pub(super) facets: BTreeMap<String, Facet>,
}

pub(super) struct Facet {
    pub(super) kind: Kind,
    /// The rows and columns of its grid, or else of the first board.
    pub(super) size: (usize, usize),
    /// Its first picture and each that differs from the one before, with the index of the step.
    pub(super) changes: Vec<(usize, Picture)>,
}

impl Game {
    /// `None` if it is too long to be followed.
    pub(super) fn of(input: &Instance) -> Option<Self> {
        let mut game = Self { steps: Vec::new(), facets: BTreeMap::new() };
        let mut watcher = |step: Step| {
            if game.steps.len() <= MOST_STEPS {
                game.add(step.state);
                game.steps.push((step.turn, step.name));
            }
        };
        input.model(&mut Trace::silent().with_steps(&mut watcher));
        Some(game).filter(|game| game.steps.len() <= MOST_STEPS)
    }

    /// How many kinds of step the other game has, and this one has not.
    pub(super) fn steps_lacked(&self, other: &Self) -> usize {
        let is_lacked = |name: &Text| self.steps.iter().all(|(_, own)| own != name);
        other.steps.iter().map(|&(_, name)| name).filter(is_lacked).sorted().dedup().count()
    }

    fn add(&mut self, state: &State) {
        let board = state.board.as_ref().map(|board| board.map(|&number| i64::from(number)));
        let grids = state.grids.iter().map(|(name, grid)| (*name, grid));
        for (name, grid) in grids.chain(board.iter().map(|board| ("whole board", board))) {
            self.note(name.to_owned(), Kind::Grid, (grid.rows(), grid.cols()), numbers_on(grid));
        }
        let size =
            state.scene.boards.first().map_or((0, 0), |it| (it.cells.rows(), it.cells.cols()));
        for (name, pieces) in &state.pieces {
            for (aspect, kind, picture) in aspects(pieces) {
                self.note(format!("{name}: {aspect}"), kind, size, picture);
            }
        }
        for (name, list) in &state.lists {
            let picture = (0..).map(Place::Item).zip(list.iter().copied()).collect();
            self.note(format!("list {name}"), Kind::Numbers, size, picture);
        }
        for (name, number) in &state.scene.gauges {
            self.note(
                format!("number {}", name.en),
                Kind::Number,
                size,
                [(Place::Whole, *number)].into(),
            );
        }
    }

    fn note(&mut self, name: String, kind: Kind, size: (usize, usize), picture: Picture) {
        let facet = self.facets.entry(name).or_insert(Facet { kind, size, changes: Vec::new() });
        if facet.changes.last().is_none_or(|(_, last)| *last != picture) {
            facet.changes.push((self.steps.len(), picture));
        }
    }
}

fn numbers_on(grid: &Grid<i64>) -> Picture {
    grid.iter()
        .filter(|(_, number)| **number != 0)
        .map(|(pos, &number)| (cell(pos), number))
        .collect()
}

/// The ways in which programs keep pieces: on a grid, in a list of places, or by their numbers.
fn aspects(pieces: &[Piece]) -> Vec<(&'static str, Kind, Picture)> {
    let corners = || pieces.iter().filter_map(|piece| Some((piece, *piece.cells.iter().min()?)));
    let covered =
        || pieces.iter().flat_map(|piece| piece.cells.iter().map(move |&pos| (piece, pos)));
    let count = |cells: Vec<Place>| {
        cells.into_iter().counts().into_iter().map(|(at, n)| (at, n as i64)).collect()
    };
    let item = |piece: &Piece| Some(Place::Item(i64::from(piece.token.label?) - 1));
    let spots = || corners().map(|(piece, pos)| (piece, spot(pos.row as i64, pos.col as i64)));
    let labels = covered().filter_map(|(piece, pos)| Some((cell(pos), piece.token.label?.into())));

    let mut aspects = vec![
        ("cover", Kind::Grid, count(covered().map(|(_, pos)| cell(pos)).collect())),
        ("labels", Kind::Grid, labels.collect()),
        ("places", Kind::Crowd, count(corners().map(|(_, pos)| cell(pos)).collect())),
        (
            "places by number",
            Kind::Spots,
            spots().filter_map(|(it, at)| Some((item(it)?, at))).collect(),
        ),
    ];
    if let Ok((_, only)) = spots().exactly_one() {
        aspects.push(("place", Kind::Spot, [(Place::Whole, only)].into()));
    }
    let mut numbers: BTreeMap<&'static str, Picture> = BTreeMap::new();
    for piece in pieces {
        let note = piece.token.note.map(|note| ("note", note.into()));
        for (name, number) in piece.values.iter().copied().chain(note) {
            numbers.entry(name).or_default().extend(item(piece).map(|item| (item, number)));
        }
    }
    aspects.extend(numbers.into_iter().map(|(name, picture)| (name, Kind::Numbers, picture)));
    aspects
}
