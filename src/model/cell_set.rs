//! A set of cells, in whichever form suits their number.

use rustc_hash::FxHashSet;

use super::cell::Cell;
use super::window::Window;

/// Marking off a window takes less time than hashing, unless it has this many places for each cell.
const PLACES_PER_CELL: usize = 64;

#[derive(Clone)]
pub(crate) enum CellSet {
    /// For each cell of the window in reading order, whether it is a member.
    Dense(Window, Vec<bool>),
    Sparse(FxHashSet<Cell>),
}

impl CellSet {
    pub fn new(cells: impl Iterator<Item = Cell> + Clone) -> Self {
        let is_dense =
            |window: &Window| window.cell_count() <= PLACES_PER_CELL * cells.clone().count();
        let Some(window) = Window::around(cells.clone()).filter(is_dense) else {
            return Self::Sparse(cells.collect());
        };
        let mut is_member = vec![false; window.cell_count()];
        for cell in cells {
            is_member[window.index(cell)] = true;
        }
        Self::Dense(window, is_member)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        match self {
            Self::Dense(window, is_member) => {
                window.contains(cell) && is_member[window.index(cell)]
            }
            Self::Sparse(members) => members.contains(&cell),
        }
    }

    /// The cell is or was a member.
    pub fn remove(&mut self, cell: Cell) {
        match self {
            Self::Dense(window, is_member) => is_member[window.index(cell)] = false,
            Self::Sparse(members) => _ = members.remove(&cell),
        }
    }
}
