//! The maze and its runners: read, written and made smaller.

use turnwise_core::prelude::*;

pub(crate) const SIDE: Quantity = Quantity::new(text!("side-n"), 4..=10);
pub(crate) const RUNNERS: Quantity =
    Quantity::new(text!("runners-m"), 1..=10).counts(text!("runners"));
pub(crate) const SECONDS: Quantity =
    Quantity::new(text!("seconds-k"), 1..=100).sets(text!("seconds"));
pub(crate) const STRONGEST: usize = 9;

#[derive(Clone, Debug)]
pub(crate) struct Maze {
    /// Each wall's strength, and 0 for an empty cell.
    pub(crate) walls: Grid<usize>,
    pub(crate) starts: Vec<Pos>,
    pub(crate) exit: Pos,
    pub(crate) seconds: usize,
}

impl Maze {
    pub(crate) fn side(&self) -> usize {
        self.walls.rows()
    }

    pub(crate) fn parse(scanner: &mut Scanner) -> Result<Self, InputError> {
        let side = scanner.quantity(SIDE)?;
        let count = scanner.quantity(RUNNERS)?;
        let seconds = scanner.quantity(SECONDS)?;
        let walls = scanner.grid(side, side, 0..=STRONGEST, text!("the-strength"))?;
        let starts: Vec<Pos> = (1..=count)
            .map(|number| empty_cell(scanner, &walls, text!("runner-n", number)))
            .collect::<Result<_, _>>()?;
        let spot = scanner.spot();
        let exit = empty_cell(scanner, &walls, text!("the-exit"))?;
        require!(scanner, spot, !starts.contains(&exit), "starts-on-exit", exit);
        Ok(Self { walls, starts, exit, seconds })
    }

    pub(crate) fn write(&self) -> String {
        let header = [self.side(), self.starts.len(), self.seconds];
        let starts = self.starts.iter().copied();
        Writer::new().line(header).grid(&self.walls).lines(starts).line(self.exit).finish()
    }

    pub(crate) fn smaller(&self) -> Shrinker<'_, Self> {
        Shrinker::of(self)
            .lower(|maze| &mut maze.seconds, SECONDS.least)
            .drop_items(|maze| &mut maze.starts)
            .or(Cut::of_square(self.side(), SIDE.least).map(|cut| self.after(cut)))
            .clear_cells(|maze| &mut maze.walls, 0)
            .change_cells(|maze| &mut maze.walls, |&strength| lower(strength, 1))
            .change_items(|maze| &mut maze.starts, |&start| nearer_the_corner(start))
            .change(|maze| &mut maze.exit, nearer_the_corner)
    }

    fn after(&self, cut: Cut) -> Self {
        let starts = cut.places(&self.starts);
        Self { walls: cut.grid(&self.walls), starts, exit: cut.pos(self.exit), ..*self }
    }
}

fn empty_cell(
    scanner: &mut Scanner,
    walls: &Grid<usize>,
    what: impl Worded + Copy,
) -> Result<Pos, InputError> {
    let spot = scanner.spot();
    let pos = scanner.pos(walls.rows(), walls.cols(), what)?;
    require!(scanner, spot, walls[pos] == 0, "on-a-wall", what, pos);
    Ok(pos)
}
