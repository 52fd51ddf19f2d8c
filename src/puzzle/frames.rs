//! A file's grids as the steps of one case.

use std::sync::Arc;

use super::case::{Case, Grids, Input, Parsed};
use super::given::{CaseLines, GivenCells, GivenGrid};
use crate::input::Table;
use crate::model::{Warning, counted};
use crate::surface::GridShape;

impl Input {
    /// One case that goes through all of these. It has room for the largest.
    pub(super) fn into_frames(self) -> Self {
        let cases: Vec<Case> = self.cases().collect();
        let (Some(first), Some(last)) = (cases.first(), cases.last()) else { return self };
        let mut shape = first.shape();
        let mut warnings = self.warnings().to_vec();
        if let Some(other) = cases.iter().find(|case| case.shape() != shape) {
            warnings.push(other_size(other, first));
            let rows = cases.iter().map(Case::rows).max().unwrap_or(1);
            let columns = cases.iter().map(Case::columns).max().unwrap_or(1);
            shape = GridShape::new(shape.tiling, rows, columns);
        }
        let ends = first.lines().zip(last.lines());
        let grid = GivenGrid {
            cells: GivenCells::Held(padded_table(first, &shape)),
            lines: ends.map(|(first, last)| CaseLines { last_row: last.last_row, ..first }),
            shape,
        };
        let parsed = Parsed::new(self.shared_text(), Grids::Given(vec![Some(grid)]), self.reader());
        Self::new(Parsed { warnings, frames: Some(self), ..parsed })
    }
}

impl Case {
    /// How many grids it goes through.
    pub(crate) fn frame_count(&self) -> usize {
        self.input().frames().map_or(1, Input::case_count)
    }

    /// What the cells hold in one of its grids, counting from 0.
    pub(crate) fn frame_table(&self, index: usize) -> Arc<Table> {
        match self.input().frames().and_then(|frames| frames.case(index + 1).ok()) {
            Some(frame) => padded_table(&frame, &self.shape()),
            None => self.table(),
        }
    }
}

fn padded_table(case: &Case, shape: &GridShape) -> Arc<Table> {
    let table = case.table();
    if table.rows == shape.rows && table.columns == shape.columns {
        return table;
    }
    Arc::new(table.padded(shape.rows, shape.columns))
}

fn other_size(case: &Case, first: &Case) -> Warning {
    let size = |case: &Case| {
        format!("{} × {}", counted(case.rows(), "row"), counted(case.columns(), "column"))
    };
    let message = format!(
        "this grid has {}, but the first has {}, so the smaller ones end in empty cells",
        size(case),
        size(first)
    );
    Warning::on_line(case.line().unwrap_or(1), message)
}
