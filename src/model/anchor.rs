//! The places to which marks are tied.

use super::cell::Cell;

/// A place on a surface. Each kind of surface has its own kind.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Anchor {
    Cell(Cell),
}

impl Anchor {
    /// For code that works only on grids.
    pub fn cell(self) -> Cell {
        let Self::Cell(cell) = self;
        cell
    }

    pub fn all_of(cells: &[Cell]) -> Vec<Self> {
        cells.iter().copied().map(Self::Cell).collect()
    }
}
