//! Where the cells of a field lie, in pixels.

use super::shape::GridShape;
use crate::model::geometry::{Bounds, Point, polygon};
use crate::model::{Cell, Colour, Window};
use crate::scene::Slab;

/// All steps between centres are whole pixels, so that one sprite serves every cell.
#[derive(Clone, Debug)]
pub(crate) struct Lattice {
    pub field: GridShape,
    pub window: Window,
    /// The centre of the window's first cell.
    pub origin: Point,
    /// From one centre to the next along a row.
    pub cell: f64,
    /// From one row down to the next.
    pub rise: f64,
}

impl Lattice {
    /// A lattice whose first cell's box has its corner at (0, 0).
    pub fn new(field: &GridShape, window: Window, cell: u32) -> Self {
        let (cell, rise) = if field.tiling.is_hexagonal() {
            let cell = f64::from(cell.next_multiple_of(2));
            (cell, (cell * 3f64.sqrt() / 2.0).round())
        } else {
            (f64::from(cell), f64::from(cell))
        };
        Self { field: field.clone(), window, origin: Point::new(cell, cell) * 0.5, cell, rise }
    }

    pub fn moved(&self, by: Point) -> Self {
        Self { origin: self.origin + by, ..self.clone() }
    }

    pub fn scaled(&self, factor: f64) -> Self {
        let (origin, cell, rise) = (self.origin * factor, self.cell * factor, self.rise * factor);
        Self { origin, cell, rise, ..self.clone() }
    }

    /// The same lattice, seen through another window.
    pub fn over(&self, window: Window) -> Self {
        Self { window, origin: self.centre(window.first), ..self.clone() }
    }

    pub fn is_hexagonal(&self) -> bool {
        self.field.tiling.is_hexagonal()
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let down = cell.row - self.window.first.row;
        let halves = self.field.halves(cell) - self.field.halves(self.window.first);
        self.origin + Point::new(f64::from(halves) * self.cell / 2.0, f64::from(down) * self.rise)
    }

    /// How far right each row lies from the one above, in a parallelogram. Otherwise it is 0.
    pub fn shift(&self) -> f64 {
        f64::from(self.field.tiling.slant().unwrap_or(0)) * self.cell / 2.0
    }

    /// How far right a column has moved at height `y`, compared with the first row.
    pub fn drift(&self, y: f64) -> f64 {
        (y - self.origin.y) * self.shift() / self.rise
    }

    /// The distance from the centres of the outermost rows to the edge of what they lie on.
    pub fn rim(&self) -> f64 {
        if self.field.has_plate {
            return (self.cell * 0.63).round().max(self.cell / 2.0 + 2.0);
        }
        if self.is_hexagonal() { self.rise * 2.0 / 3.0 } else { self.cell / 2.0 }
    }

    /// A cell's corners from its centre. Side `n` runs clockwise from corner `n` to the next.
    pub fn corners(&self) -> Vec<Point> {
        let (x, y) = (self.cell / 2.0, self.rise / 3.0);
        let corners: &[(f64, f64)] = match self.is_hexagonal() {
            true => &[(x, -y), (x, y), (0.0, 2.0 * y), (-x, y), (-x, -y), (0.0, -2.0 * y)],
            false => &[(x, -x), (x, x), (-x, x), (-x, -x)],
        };
        corners.iter().map(|&corner| corner.into()).collect()
    }

    /// The cell whose centre is nearest to a point, or one beside it.
    pub fn cell_near(&self, point: Point) -> Cell {
        let row = self.window.first.row + ((point.y - self.origin.y) / self.rise).round() as i32;
        Cell::new(row, ((point.x - self.centre(Cell::new(row, 0)).x) / self.cell).round() as i32)
    }

    /// A convex frame round the window's cells.
    pub fn hull(&self) -> Vec<Point> {
        let slanted = self.ground(0.0, Colour::default()).corners().to_vec();
        let upright = self.bounds().corners();
        if self.shift() == 0.0 { upright.to_vec() } else { polygon::clipped(slanted, &upright) }
    }

    /// The box round one cell.
    pub fn cell_box(&self, cell: Cell) -> Bounds {
        Bounds::of(self.corners()).moved(self.centre(cell))
    }

    /// The parallelogram under the cells, made smaller by whole pixels.
    pub fn ground(&self, inset: f64, colour: Colour) -> Slab {
        let rim = self.rim() - inset;
        let reach = rim * Point::new(self.shift(), self.rise).length() / self.rise;
        Slab {
            lattice: self.clone(),
            top: self.origin.y - rim,
            bottom: self.origin.y + (self.window.rows - 1) as f64 * self.rise + rim,
            left: self.origin.x - reach,
            right: self.origin.x + (self.window.columns - 1) as f64 * self.cell + reach,
            colour,
        }
    }

    pub fn bounds(&self) -> Bounds {
        if self.field.has_plate || !self.is_hexagonal() {
            return self.ground(0.0, Colour::default()).outline().bounds();
        }
        let (first, last) = (self.window.first, self.window.last());
        let mut centres = Vec::new();
        for row in self.window.row_range() {
            let end = last.column.min(self.field.row_length(row) - 1).max(first.column);
            centres.extend([first.column, end].map(|column| self.centre(Cell::new(row, column))));
        }
        let (centres, cell) = (Bounds::of(centres), Bounds::of(self.corners()));
        Bounds { min: centres.min + cell.min, max: centres.max + cell.max }
    }
}
