//! The place of a cell in its grid, as people name it and as code does.

use std::fmt;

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

/// A coordinate beyond this is outside every grid, and is cut to it so that sums cannot overflow.
pub(crate) const FAR_COORDINATE: i32 = 1 << 24;
