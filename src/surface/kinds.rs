//! The kinds of surface.

use super::grid::GridShape;
use crate::model::Anchor;

pub(crate) enum Surface {
    Grid(GridShape),
}

impl Surface {
    /// For code that works only on grids.
    pub fn grid(&self) -> &GridShape {
        let Self::Grid(grid) = self;
        grid
    }

    /// The places that touch a place, in a fixed order.
    pub fn neighbours(&self, anchor: Anchor) -> Vec<Anchor> {
        match self {
            Self::Grid(grid) => Anchor::all_of(&grid.neighbours(anchor.cell())),
        }
    }
}
