//! Rectangles of cells, and places in them.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use crate::geometry::Point;

/// A place in a grid as people name it: rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

/// A place in a grid as code names it: rows and columns count from 0. It may lie outside the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell {
    pub row: i32,
    pub column: i32,
}

impl Cell {
    pub fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// The cell at an index in reading order.
    pub fn at_index(index: usize, columns: usize) -> Self {
        Self::new((index / columns) as i32, (index % columns) as i32)
    }

    /// `None` for a position that no grid has.
    pub fn of(position: Position) -> Option<Self> {
        let index = |number: usize| i32::try_from(number.checked_sub(1)?).ok();
        Some(Self::new(index(position.row)?, index(position.column)?))
    }

    /// For a cell inside a grid.
    pub fn position(self) -> Position {
        Position { row: self.row as usize + 1, column: self.column as usize + 1 }
    }

    pub fn moved(self, (down, right): (i32, i32)) -> Self {
        Self::new(self.row + down, self.column + right)
    }
}

/// One case's cells, one ASCII character each. All grids of a file share one allocation.
#[derive(Clone)]
pub(crate) struct Grid {
    pub rows: usize,
    pub columns: usize,
    store: Arc<Vec<u8>>,
    start: usize,
}

impl Grid {
    pub fn new(rows: usize, columns: usize, store: Arc<Vec<u8>>, start: usize) -> Self {
        Self { rows, columns, store, start }
    }

    pub fn cells(&self) -> &[u8] {
        &self.store[self.start..][..self.rows * self.columns]
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.columns + cell.column as usize
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::at_index(index, self.columns)
    }

    pub fn at(&self, cell: Cell) -> u8 {
        self.store[self.start + self.index(cell)]
    }

    pub fn whole(&self) -> Window {
        Window { first: Cell::default(), rows: self.rows, columns: self.columns }
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({} rows, {} columns)", self.rows, self.columns)
    }
}

/// The part of a grid that a figure shows. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Window {
    pub first: Cell,
    pub rows: usize,
    pub columns: usize,
}

impl Window {
    /// The cells between two opposite corners, both included.
    pub fn between(a: Cell, b: Cell) -> Self {
        Self {
            first: Cell::new(a.row.min(b.row), a.column.min(b.column)),
            rows: a.row.abs_diff(b.row) as usize + 1,
            columns: a.column.abs_diff(b.column) as usize + 1,
        }
    }

    pub fn last(self) -> Cell {
        self.first.moved((self.rows as i32 - 1, self.columns as i32 - 1))
    }

    pub fn row_range(self) -> Range<i32> {
        self.first.row..self.first.row + self.rows as i32
    }

    pub fn column_range(self) -> Range<i32> {
        self.first.column..self.first.column + self.columns as i32
    }

    pub fn cell_count(self) -> usize {
        self.rows * self.columns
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

/// A direction on a square grid. The variants run clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    East,
    South,
    West,
    North,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    /// Rows down and columns right.
    pub fn step(self) -> (i32, i32) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }

    /// The step as a unit vector.
    pub fn direction(self) -> Point {
        let (down, right) = self.step();
        Point::new(right.into(), down.into())
    }

    pub fn turned(self, quarters_clockwise: usize) -> Self {
        Self::ALL[(self as usize + quarters_clockwise) % 4]
    }
}
