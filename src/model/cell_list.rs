//! Lists of cells in half the memory, as a sketch may name 2^28 of them.

use std::slice;
use std::sync::Arc;

use super::cell::Cell;

/// A cell of a grid, or one next to it.
#[derive(Clone, Copy)]
pub(crate) struct PackedCell {
    row: i16,
    column: i16,
}

impl From<Cell> for PackedCell {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row as i16, column: cell.column as i16 }
    }
}

impl From<PackedCell> for Cell {
    fn from(cell: PackedCell) -> Self {
        Self::new(cell.row.into(), cell.column.into())
    }
}

/// Cells in some order, perhaps with repeats. Copies share them.
#[derive(Clone)]
pub(crate) enum CellList {
    /// Most lines name one cell, which then needs no memory of its own.
    One(PackedCell),
    Any(Arc<Vec<PackedCell>>),
}

impl CellList {
    pub fn one(cell: Cell) -> Self {
        Self::One(cell.into())
    }

    fn packed(&self) -> &[PackedCell] {
        match self {
            Self::One(cell) => slice::from_ref(cell),
            Self::Any(cells) => cells,
        }
    }

    pub fn len(&self) -> usize {
        self.packed().len()
    }

    pub fn is_empty(&self) -> bool {
        self.packed().is_empty()
    }

    pub fn first(&self) -> Option<Cell> {
        self.iter().next()
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> + Clone {
        self.packed().iter().map(|&cell| cell.into())
    }
}

impl From<Vec<PackedCell>> for CellList {
    fn from(mut cells: Vec<PackedCell>) -> Self {
        if let [only] = cells[..] {
            return Self::One(only);
        }
        cells.shrink_to_fit();
        Self::Any(Arc::new(cells))
    }
}

impl FromIterator<Cell> for CellList {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let packed: Vec<PackedCell> = cells.into_iter().map(PackedCell::from).collect();
        packed.into()
    }
}
