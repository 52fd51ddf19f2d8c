//! What a case is at each step, before any line changes it.

use std::sync::Arc;

use super::ground::Ground;
use super::terrain::Terrain;
use crate::input::Table;
use crate::puzzle::Case;
use crate::surface::GridShape;

/// A case of several grids has one for each step. Later steps keep the last.
pub(crate) struct Grounds {
    case: Case,
    pub last: Ground,
    pub last_step: usize,
}

impl Grounds {
    pub fn new(case: &Case, grid: &GridShape) -> Self {
        let last_step = case.frame_count() - 1;
        let last = Terrain::new(grid, case.frame_table(last_step), case.solid_content());
        Self { case: case.clone(), last: Ground::Grid(Arc::new(last)), last_step }
    }

    /// The case's grid with nothing in it.
    pub fn emptied(case: &Case, grid: &GridShape) -> Self {
        let table = Arc::new(Table::of_dots(grid.rows, grid.columns, case.table().split));
        Self::constant(
            case,
            Ground::Grid(Arc::new(Terrain::new(grid, table, case.solid_content()))),
        )
    }

    pub fn constant(case: &Case, ground: Ground) -> Self {
        Self { case: case.clone(), last: ground, last_step: 0 }
    }

    pub fn case(&self) -> &Case {
        &self.case
    }

    pub(super) fn at(&self, step: usize) -> Ground {
        match &self.last {
            Ground::Grid(last) if step < self.last_step => {
                let table = self.case.frame_table(step);
                Ground::Grid(Arc::new(Terrain::new(&last.grid, table, last.solid_content)))
            }
            Ground::Graph { network, .. } => Ground::Graph { network: Arc::clone(network), step },
            last => last.clone(),
        }
    }
}
