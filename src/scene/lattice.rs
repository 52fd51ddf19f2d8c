//! Where the cells of a square or hex grid lie, in pixels.

use super::Slab;
use crate::geometry::{Bounds, Point};
use crate::grid::{Cell, Tiling, Window};
use crate::theme::Colour;

/// All three steps are whole pixels, so that one sprite serves every cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    pub tiling: Tiling,
    pub window: Window,
    /// The centre of the window's first cell.
    pub origin: Point,
    /// From one centre to the next along a row.
    pub cell: f64,
    /// How far right, and how far down, each row lies from the one above.
    pub shift: f64,
    pub rise: f64,
}

impl Lattice {
    /// A lattice whose first cell's box has its corner at (0, 0).
    pub fn new(tiling: Tiling, window: Window, cell: u32) -> Self {
        let (cell, shift, rise) = match tiling {
            Tiling::Square => (f64::from(cell), 0.0, f64::from(cell)),
            Tiling::Hex => {
                let cell = f64::from(cell.next_multiple_of(2));
                (cell, cell / 2.0, (cell * 3f64.sqrt() / 2.0).round())
            }
        };
        Self { tiling, window, origin: Point::new(cell, cell) * 0.5, cell, shift, rise }
    }

    pub fn moved(self, by: Point) -> Self {
        Self { origin: self.origin + by, ..self }
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let down = cell.row as f64 - self.window.first.row as f64;
        let right = cell.column as f64 - self.window.first.column as f64;
        self.origin + Point::new(right * self.cell + down * self.shift, down * self.rise)
    }

    /// How far right a column has moved at height `y`, compared with the first row.
    pub fn drift(&self, y: f64) -> f64 {
        (y - self.origin.y) * self.shift / self.rise
    }

    /// The distance from the outermost centres to the edge of the ground they lie on.
    pub fn rim(&self) -> f64 {
        match self.tiling {
            Tiling::Square => self.cell / 2.0,
            Tiling::Hex => (self.cell * 0.63).round().max(self.cell / 2.0 + 2.0),
        }
    }

    /// The ground under the cells, made smaller by whole pixels.
    pub fn ground(&self, inset: f64, colour: Colour) -> Slab {
        let rim = self.rim() - inset;
        let reach = rim * Point::new(self.shift, self.rise).length() / self.rise;
        Slab {
            lattice: *self,
            top: self.origin.y - rim,
            bottom: self.origin.y + (self.window.rows - 1) as f64 * self.rise + rim,
            left: self.origin.x - reach,
            right: self.origin.x + (self.window.columns - 1) as f64 * self.cell + reach,
            colour,
        }
    }

    pub fn bounds(&self) -> Bounds {
        self.ground(0.0, Colour::default()).outline().bounds()
    }
}
