//! The game as it stands, and what can be read from it.

use crate::input::Block;
use crate::well::Well;

/// The game as it stands.
pub(crate) struct Table {
    /// Green, then blue.
    pub(crate) wells: [Well; 2],
    /// Which of them is being played.
    pub(crate) side: usize,
    pub(crate) score: usize,
    /// The latest block, and its number.
    pub(crate) block: Option<(Block, usize)>,
}

impl Table {
    pub(crate) fn well(&mut self) -> &mut Well {
        &mut self.wells[self.side]
    }

    pub(crate) fn tiles(&self) -> usize {
        self.wells.iter().map(Well::tiles).sum()
    }
}
