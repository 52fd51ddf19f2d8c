//! The cells of one puzzle case.

use std::fmt;
use std::sync::Arc;

use crate::model::{Cell, Window};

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
