//! What the cells of a case hold at each step, before any line changes them.

use std::sync::Arc;

use super::terrain::Terrain;
use crate::input::Table;
use crate::puzzle::Case;
use crate::surface::GridShape;

/// A case of several grids has one for each step. Later steps keep the last.
pub(crate) struct Grounds {
    case: Case,
    pub last: Arc<Terrain>,
    pub last_step: usize,
}

impl Grounds {
    pub fn new(case: &Case, grid: &GridShape) -> Self {
        let last_step = case.frame_count() - 1;
        let last = Arc::new(Terrain::new(grid, case.frame_table(last_step), case.solid_content()));
        Self { case: case.clone(), last, last_step }
    }

    /// The case's grid with nothing in it.
    pub fn emptied(case: &Case, grid: &GridShape) -> Self {
        let table = Arc::new(Table::of_dots(grid.rows, grid.columns, case.table().split));
        Self {
            case: case.clone(),
            last: Arc::new(Terrain::new(grid, table, case.solid_content())),
            last_step: 0,
        }
    }

    pub(super) fn case(&self) -> &Case {
        &self.case
    }

    pub(super) fn at(&self, step: usize) -> Arc<Terrain> {
        if step >= self.last_step {
            return Arc::clone(&self.last);
        }
        Arc::new(Terrain::new(
            &self.last.grid,
            self.case.frame_table(step),
            self.last.solid_content,
        ))
    }
}
