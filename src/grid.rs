//! Rectangles of cells, and places in them.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// The cell on which nothing stands, in every puzzle.
pub(crate) const VACANT: u8 = b'.';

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

/// A place in a grid as code names it: rows and columns count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    pub fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    pub fn position(self) -> Position {
        Position { row: self.row + 1, column: self.column + 1 }
    }

    /// A step off the top or the left wraps to a cell that no grid contains.
    pub fn moved(self, (down, right): (isize, isize)) -> Self {
        Self::new(self.row.wrapping_add_signed(down), self.column.wrapping_add_signed(right))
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
        cell.row * self.columns + cell.column
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.columns, index % self.columns)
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
    pub fn row_range(self) -> Range<usize> {
        self.first.row..self.first.row + self.rows
    }

    pub fn column_range(self) -> Range<usize> {
        self.first.column..self.first.column + self.columns
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.row_range().contains(&cell.row) && self.column_range().contains(&cell.column)
    }

    /// Where a cell that the window contains comes in reading order.
    pub fn index(self, cell: Cell) -> usize {
        (cell.row - self.first.row) * self.columns + cell.column - self.first.column
    }

    /// One value for each cell, in reading order.
    pub fn map<T>(self, mut value: impl FnMut(Cell) -> T) -> Vec<T> {
        let mut values = Vec::with_capacity(self.rows * self.columns);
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
    pub fn step(self) -> (isize, isize) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }

    pub fn turned(self, quarters_clockwise: usize) -> Self {
        Self::ALL[(self as usize + quarters_clockwise) % 4]
    }
}

/// How a grid's cells lie against each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tiling {
    Square,
    /// Each row sits half a cell to the right of the row above.
    Hex,
}

impl Tiling {
    /// The steps to the cells that a cell touches, as rows down and columns right.
    pub fn steps(self) -> &'static [(isize, isize)] {
        match self {
            Self::Square => &[(-1, 0), (0, -1), (0, 1), (1, 0)],
            Self::Hex => &[(-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0)],
        }
    }

    /// The cells of a window that a cell touches, in reading order.
    pub fn neighbours(self, cell: Cell, window: Window) -> impl Iterator<Item = Cell> {
        let around = self.steps().iter().map(move |&step| cell.moved(step));
        around.filter(move |&other| window.contains(other))
    }
}
