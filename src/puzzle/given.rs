//! A plain grid whose cells are at hand, and need no more reading.

use std::sync::Arc;

use crate::input::Table;
use crate::input::plain::Split;
use crate::model::Tiling;
use crate::surface::GridShape;

#[derive(Clone)]
pub(crate) struct GivenGrid {
    pub shape: GridShape,
    pub cells: GivenCells,
    /// Where it stands, if a file holds it.
    pub lines: Option<CaseLines>,
}

#[derive(Clone)]
pub(crate) enum GivenCells {
    /// Their table is made when it is needed, as an input may ask for many large grids.
    Empty(Split),
    Held(Arc<Table>),
}

/// Where a case stands in its file. Lines count from 1.
#[derive(Clone, Copy)]
pub(crate) struct CaseLines {
    /// The first line of its header.
    pub opening: usize,
    pub first_row: usize,
    pub last_row: usize,
}

impl GivenGrid {
    /// What stands for the grid of a case that is a plane or a graph.
    pub fn without_cells() -> Self {
        let shape = GridShape::new(Tiling::default(), 0, 0);
        Self { shape, cells: GivenCells::Empty(Split::Chars), lines: None }
    }

    pub fn table(&self) -> Arc<Table> {
        match &self.cells {
            GivenCells::Empty(split) => {
                Arc::new(Table::of_dots(self.shape.rows, self.shape.columns, *split))
            }
            GivenCells::Held(table) => Arc::clone(table),
        }
    }
}
