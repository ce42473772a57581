//! The floor and the cube's five faces, and how their edges join.

use std::ops::{Index, IndexMut};

use Surface::{East, Floor, North, South, Top, West};
use turnwise_core::prelude::*;

#[derive(Clone, Debug)]
pub(crate) struct Space {
    /// The cube's footprint counts as obstacles.
    pub(crate) obstacles: Maps<bool>,
    /// Its footprint.
    pub(crate) cube: Rect,
    /// On the top.
    pub(crate) start: Pos,
    pub(crate) exit: Pos,
    pub(crate) anomalies: Vec<Anomaly>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Anomaly {
    pub(crate) source: Pos,
    pub(crate) way: Direction,
    pub(crate) period: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Surface {
    East,
    West,
    South,
    North,
    Top,
    Floor,
}

/// A cell of a surface, as the input draws that surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place {
    pub(crate) surface: Surface,
    pub(crate) pos: Pos,
}

/// A grid for each surface.
#[derive(Clone, Debug)]
pub(crate) struct Maps<T>([Grid<T>; 6]);

impl Space {
    pub(crate) fn side(&self) -> usize {
        self.obstacles[Floor].rows()
    }

    pub(crate) fn edge(&self) -> usize {
        self.cube.rows
    }

    /// The next place, free or not, in a direction of the surface's own drawing.
    #[inline]
    pub(crate) fn step(&self, from: Place, way: Direction) -> Option<Place> {
        match self.obstacles[from.surface].step(from.pos, way) {
            Some(pos) => Some(from.surface.at(pos)),
            None => self.across_edge(from, way),
        }
    }

    fn across_edge(&self, from: Place, way: Direction) -> Option<Place> {
        let (Pos { row, col }, last) = (from.pos, self.edge() - 1);
        let (surface, row, col) = match (from.surface, way) {
            (Floor, _) => return None,
            (Top, Down) => (South, 0, col),
            (Top, Up) => (North, 0, last - col),
            (Top, Left) => (West, 0, row),
            (Top, Right) => (East, 0, last - row),
            (side, Right) => (side.to_the_right(), row, 0),
            (side, Left) => (side.to_the_right().to_the_right().to_the_right(), row, last),
            (_, Up) => return Some(Top.at(self.rim(from).0)),
            (_, Down) => return self.below(from).map(|pos| Floor.at(pos)),
        };
        Some(surface.at(Pos::new(row, col)))
    }

    /// The top's cell above a side's column, and the way that the side faces.
    fn rim(&self, on_side: Place) -> (Pos, Direction) {
        let (col, last) = (on_side.pos.col, self.edge() - 1);
        match on_side.surface {
            East => (Pos::new(last - col, last), Right),
            West => (Pos::new(col, 0), Left),
            South => (Pos::new(last, col), Down),
            North => (Pos::new(0, last - col), Up),
            Top | Floor => unreachable!("only a side has a rim"),
        }
    }

    /// The floor's cell below a side's column.
    pub(crate) fn below(&self, on_side: Place) -> Option<Pos> {
        let ((rim, outwards), corner) = (self.rim(on_side), self.cube.corner);
        self.obstacles[Floor].step(Pos::new(corner.row + rim.row, corner.col + rim.col), outwards)
    }

    pub(crate) fn neighbours(&self, of: Place) -> impl Iterator<Item = Place> {
        Direction::ALL.into_iter().filter_map(move |way| self.step(of, way))
    }

    pub(crate) fn on_cube(&self) -> impl Iterator<Item = Place> + use<> {
        let edge = self.edge();
        Surface::FACES
            .into_iter()
            .flat_map(move |face| Pos::all(edge, edge).map(move |pos| face.at(pos)))
    }

    /// Each cell of a side's bottom row, with the floor's cell below it.
    pub(crate) fn hem(&self) -> impl Iterator<Item = (Place, Pos)> {
        let last = self.edge() - 1;
        let bottom = move |side: Surface| (0..=last).map(move |col| side.at(Pos::new(last, col)));
        Surface::SIDES.into_iter().flat_map(bottom).filter_map(|it| Some((it, self.below(it)?)))
    }

    /// The cube's cell above the gap, and the gap.
    pub(crate) fn way_down(&self) -> (Place, Pos) {
        self.hem().find(|&(_, below)| !self.obstacles[Floor][below]).expect("there is one gap")
    }

    pub(crate) fn gap(&self) -> Pos {
        self.way_down().1
    }

    /// Whether a cell of the floor is the cube's or touches it, if only by a corner.
    pub(crate) fn is_by_cube(&self, pos: Pos) -> bool {
        let is_near = |at: usize, first: usize| at + 1 >= first && at <= first + self.edge();
        is_near(pos.row, self.cube.corner.row) && is_near(pos.col, self.cube.corner.col)
    }

    /// Whether the input has a 0 on this cell of the floor.
    pub(crate) fn is_empty(&self, pos: Pos) -> bool {
        !self.obstacles[Floor][pos] && pos != self.exit
    }

    /// Whether the input has a 1 on this cell of the floor.
    pub(crate) fn is_obstacle(&self, pos: Pos) -> bool {
        self.obstacles[Floor][pos] && !self.cube.contains(pos)
    }

    /// The cells that an anomaly covers sooner or later, from its source on.
    pub(crate) fn course(&self, anomaly: Anomaly) -> impl Iterator<Item = Pos> {
        let onwards = self.obstacles[Floor].ray(anomaly.source, anomaly.way);
        [anomaly.source].into_iter().chain(onwards.take_while(|&pos| self.is_empty(pos)))
    }

    /// Whether two anomalies would cover the same cell, however late.
    pub(crate) fn meet(&self, one: Anomaly, other: Anomaly) -> bool {
        self.course(one).any(|pos| self.course(other).any(|cell| cell == pos))
    }
}

impl Surface {
    pub(crate) const SIDES: [Self; 4] = [East, West, South, North];
    /// In the input's order.
    pub(crate) const FACES: [Self; 5] = [East, West, South, North, Top];

    pub(crate) const fn at(self, pos: Pos) -> Place {
        Place { surface: self, pos }
    }

    pub(crate) fn name(self) -> Text {
        match self {
            East => text!("east"),
            West => text!("west"),
            South => text!("south"),
            North => text!("north"),
            Top => text!("top"),
            Floor => text!("floor"),
        }
    }

    /// The next side, as seen from outside.
    fn to_the_right(self) -> Self {
        match self {
            South => East,
            East => North,
            North => West,
            West => South,
            Top | Floor => unreachable!("only a side has a side to its right"),
        }
    }
}

impl<T: Clone> Maps<T> {
    pub(crate) fn new(side: usize, edge: usize, value: T) -> Self {
        let sizes = [edge, edge, edge, edge, edge, side];
        Self(sizes.map(|size| Grid::new(size, size, value.clone())))
    }
}

impl<T> Index<Surface> for Maps<T> {
    type Output = Grid<T>;

    fn index(&self, surface: Surface) -> &Grid<T> {
        &self.0[surface as usize]
    }
}

impl<T> IndexMut<Surface> for Maps<T> {
    fn index_mut(&mut self, surface: Surface) -> &mut Grid<T> {
        &mut self.0[surface as usize]
    }
}

impl<T> Index<Place> for Maps<T> {
    type Output = T;

    fn index(&self, place: Place) -> &T {
        &self[place.surface][place.pos]
    }
}

impl<T> IndexMut<Place> for Maps<T> {
    fn index_mut(&mut self, place: Place) -> &mut T {
        &mut self[place.surface][place.pos]
    }
}
