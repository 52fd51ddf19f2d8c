//! Which cells a grid has, and which of them touch.

use std::sync::Arc;

use crate::model::{Cell, Coordinates, Counting, LeastNumbers, RowShift, Tiling, Window};

/// A tiling with a size. Its geometry goes on past its own cells in every direction.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GridShape {
    pub tiling: Tiling,
    pub rows: usize,
    /// The length of the longest row.
    pub columns: usize,
    /// Each row's length, if they differ.
    pub lengths: Option<Arc<[u32]>>,
    /// Whether the cells stand on a plate that reaches past them.
    pub has_plate: bool,
    /// Where its rows and columns count from, if it has corners of its own.
    pub least: Option<LeastNumbers>,
}

impl GridShape {
    pub fn new(tiling: Tiling, rows: usize, columns: usize) -> Self {
        Self { tiling, rows, columns, lengths: None, has_plate: false, least: None }
    }

    /// A grid whose rows have these lengths, where the tiling lets them differ.
    pub fn ragged(tiling: Tiling, lengths: Vec<u32>) -> Self {
        let columns = lengths.iter().copied().max().unwrap_or(0) as usize;
        let grid = Self::new(tiling, lengths.len(), columns);
        if !tiling.has_ragged_rows() || lengths.iter().all(|&length| length == lengths[0]) {
            return grid;
        }
        Self { lengths: Some(lengths.into()), ..grid }
    }

    pub fn coordinates(&self, counting: Counting) -> Coordinates {
        counting.on_grid(self.rows, self.least)
    }

    pub fn whole(&self) -> Window {
        Window { first: Cell::default(), rows: self.rows, columns: self.columns }
    }

    /// The length of a row. One above or below the grid is as long as the nearest in it.
    pub fn row_length(&self, row: i32) -> i32 {
        let Some(lengths) = &self.lengths else { return self.columns as i32 };
        lengths[self.nearest_row(row) as usize] as i32
    }

    fn nearest_row(&self, row: i32) -> i32 {
        row.clamp(0, self.rows as i32 - 1)
    }

    /// A window, and the cells just outside the grid that touch it.
    pub fn padded(&self, window: Window) -> Window {
        let mut first = window.first;
        let mut last = window.last();
        let end = self.whole().last();
        first.row -= i32::from(first.row == 0);
        first.column -= i32::from(first.column == 0);
        last.row += i32::from(last.row == end.row);
        last.column += i32::from(last.column == end.column);
        Window::between(first, last)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.whole().contains(cell) && cell.column < self.row_length(cell.row)
    }

    /// How many half cells right of the left edge a row starts.
    pub fn indent(&self, row: i32) -> i32 {
        match self.tiling.row_shift() {
            RowShift::Steady(halves) => halves * row,
            RowShift::Alternating { first } => (first + row).rem_euclid(2),
            RowShift::Centred => {
                let rows_outside = (row - self.nearest_row(row)).abs();
                self.columns as i32 - self.row_length(row) + rows_outside
            }
        }
    }

    /// How many half cells right of the left edge a cell starts.
    pub fn halves(&self, cell: Cell) -> i32 {
        2 * cell.column + self.indent(cell.row)
    }

    /// How many sides a cell has. They are numbered clockwise from the right.
    pub fn side_count(&self) -> usize {
        self.tiling.shape().sides().len()
    }

    pub fn opposite_side(&self, side: usize) -> usize {
        (side + self.side_count() / 2) % self.side_count()
    }

    /// The cell across one side, which may lie outside the grid.
    pub fn across(&self, cell: Cell, side: usize) -> Cell {
        let step = self.tiling.shape().sides()[side];
        let row = cell.row + step.rows_down;
        let halves = self.halves(cell) + step.halves_right;
        Cell::new(row, (halves - self.indent(row)).div_euclid(2))
    }

    /// The cells whose centres lie on the way from one cell to another, the last included.
    pub fn way(&self, from: Cell, to: Cell) -> impl Iterator<Item = Cell> + '_ {
        let down = to.row - from.row;
        let right = self.halves(to) - self.halves(from);
        let parts = greatest_common_divisor(down.abs(), right.abs());
        (1..=parts).filter_map(move |part| {
            let row = from.row + down / parts * part;
            let halves = self.halves(from) + right / parts * part - self.indent(row);
            (halves % 2 == 0).then_some(Cell::new(row, halves / 2))
        })
    }

    /// The grid's cells that a cell touches, in reading order.
    pub fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        let around = (0..self.side_count()).map(|side| self.across(cell, side));
        let mut neighbours: Vec<Cell> = around.filter(|&other| self.contains(other)).collect();
        neighbours.sort_unstable();
        neighbours
    }
}

fn greatest_common_divisor(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

// Only clap lists the tilings.
#[cfg(all(test, feature = "cli"))]
mod tests {
    use clap::ValueEnum;

    use super::*;

    /// Where a shape does not fit its rows, tracing an outline would never end.
    #[test]
    fn each_shape_fits_the_rows_of_its_tiling() {
        for &tiling in Tiling::value_variants() {
            let grid = GridShape::ragged(tiling, vec![3, 4, 5, 4]);
            for cell in grid.padded(grid.whole()).cells() {
                for (side, step) in tiling.shape().sides().iter().enumerate() {
                    let other = grid.across(cell, side);
                    let halves_right = grid.halves(other) - grid.halves(cell);
                    assert_eq!(halves_right, step.halves_right, "{tiling}, side {side}");
                    assert_eq!(grid.across(other, grid.opposite_side(side)), cell, "{tiling}");
                }
            }
            let half_cell = tiling.shape().pitch(15).cell / 2.0;
            assert!(!tiling.is_staggered() || half_cell.fract() == 0.0, "{tiling}");
        }
    }
}
