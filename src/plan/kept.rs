//! Keeps figures from their planning to their drawing, as far as memory allows.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::numbering::Numbering;
use crate::figure::Figure;

/// All the kept figures of the process may have this many cells, at some five bytes each. A larger
/// one is kept only while no other is.
const MAX_CELLS: usize = 1 << 16;
/// A layout takes about as much memory as this many cells.
const CELLS_PER_LAYOUT: usize = 512;

/// It is the process's, as one command may plan thousands of inputs before it draws any.
static RESERVED_CELLS: AtomicUsize = AtomicUsize::new(0);

/// A share of [`MAX_CELLS`], which is given back when it is dropped.
struct Reservation {
    cells: usize,
}

impl Reservation {
    fn new(cells: usize) -> Option<Self> {
        let others = RESERVED_CELLS.fetch_add(cells, Ordering::Relaxed);
        let reservation = Self { cells };
        (others == 0 || others + cells <= MAX_CELLS).then_some(reservation)
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        RESERVED_CELLS.fetch_sub(self.cells, Ordering::Relaxed);
    }
}

struct KeptFigure {
    figure: Figure,
    _reservation: Reservation,
}

/// A figure that is not here is made again, with the same pixels.
#[derive(Default)]
pub(super) struct KeptFigures(Mutex<FxHashMap<Numbering, KeptFigure>>);

impl KeptFigures {
    fn lock(&self) -> MutexGuard<'_, FxHashMap<Numbering, KeptFigure>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps a figure if there is room.
    pub fn offer(&self, numbering: Numbering, figure: Figure) {
        if let Some(reservation) = Reservation::new(figure.cell_count() + CELLS_PER_LAYOUT) {
            self.lock().insert(numbering, KeptFigure { figure, _reservation: reservation });
        }
    }

    /// Hands a figure over, so that its memory is freed once it has been drawn.
    pub fn take(&self, numbering: Numbering) -> Option<Figure> {
        self.lock().remove(&numbering).map(|kept| kept.figure)
    }
}
