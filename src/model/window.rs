//! Rectangles of cells.

use std::ops::Range;

use super::cell::Cell;

/// The part of a grid that a figure shows. It is never empty, unless there is no grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Window {
    pub first: Cell,
    pub rows: usize,
    pub columns: usize,
}

impl Window {
    /// That of a plane or a graph.
    pub const NONE: Self = Self { first: Cell { row: 0, column: 0 }, rows: 0, columns: 0 };

    /// The cells between two opposite corners, both included.
    pub fn between(a: Cell, b: Cell) -> Self {
        Self {
            first: Cell::new(a.row.min(b.row), a.column.min(b.column)),
            rows: a.row.abs_diff(b.row) as usize + 1,
            columns: a.column.abs_diff(b.column) as usize + 1,
        }
    }

    /// The smallest window that holds some cells, if there are any.
    pub fn around(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        let mut cells = cells.into_iter();
        let mut first = cells.next()?;
        let mut last = first;
        for cell in cells {
            first = Cell::new(first.row.min(cell.row), first.column.min(cell.column));
            last = Cell::new(last.row.max(cell.row), last.column.max(cell.column));
        }
        Some(Self::between(first, last))
    }

    pub fn union(self, other: Self) -> Self {
        let first = Self::between(self.first, other.first).first;
        Self::between(first, Self::between(self.last(), other.last()).last())
    }

    /// The cells that both have, if there are any.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let first = Self::between(self.first, other.first).last();
        let last = Self::between(self.last(), other.last()).first;
        (first.row <= last.row && first.column <= last.column).then(|| Self::between(first, last))
    }

    pub fn last(self) -> Cell {
        self.first.moved((self.rows as i32 - 1, self.columns as i32 - 1))
    }

    /// Clockwise from the first cell.
    pub fn corners(self) -> [Cell; 4] {
        let Self { first, .. } = self;
        let last = self.last();
        [first, Cell::new(first.row, last.column), last, Cell::new(last.row, first.column)]
    }

    pub fn row_range(self) -> Range<i32> {
        self.first.row..self.first.row + self.rows as i32
    }

    pub fn column_range(self) -> Range<i32> {
        self.first.column..self.first.column + self.columns as i32
    }

    /// A sketch can name a window that has more cells than a 32-bit `usize` counts.
    pub fn cell_count(self) -> usize {
        self.rows.saturating_mul(self.columns)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.row_range().contains(&cell.row) && self.column_range().contains(&cell.column)
    }

    /// Where a cell that the window contains comes in reading order.
    pub fn index(self, cell: Cell) -> usize {
        (cell.row - self.first.row) as usize * self.columns
            + (cell.column - self.first.column) as usize
    }

    /// The cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let row_of = move |row| self.column_range().map(move |column| Cell::new(row, column));
        self.row_range().flat_map(row_of)
    }

    /// One value for each cell, in reading order.
    pub fn map<T>(self, mut value: impl FnMut(Cell) -> T) -> Vec<T> {
        let mut values = Vec::with_capacity(self.cell_count());
        for row in self.row_range() {
            values.extend(self.column_range().map(|column| value(Cell::new(row, column))));
        }
        values
    }
}
