//! Where the cells of a grid lie, in pixels.

use super::shape::GridShape;
use crate::model::geometry::{Bounds, Point, polygon};
use crate::model::{Anchor, Cell, CellShape, Pitch, Window};

/// All steps between centres are whole pixels, so that one sprite serves every cell.
#[derive(Clone, Debug)]
pub(crate) struct Lattice {
    pub grid: GridShape,
    pub window: Window,
    /// The centre of the window's first cell.
    pub origin: Point,
    /// From one centre to the next along a row.
    pub cell: f64,
    /// From one row down to the next.
    pub rise: f64,
}

/// A parallelogram whose sides follow a lattice's columns. Top and bottom are whole pixels.
#[derive(Clone, Copy)]
pub(crate) struct Plate {
    pub top: f64,
    pub bottom: f64,
    /// Where the sides cross the centre line of the lattice's first row.
    pub left: f64,
    pub right: f64,
}

impl Lattice {
    /// A lattice whose first cell's box has its corner at (0, 0).
    pub fn new(grid: &GridShape, window: Window, cell: u32) -> Self {
        let Pitch { cell, rise } = grid.tiling.shape().pitch(cell);
        Self { grid: grid.clone(), window, origin: Point::new(cell, cell) * 0.5, cell, rise }
    }

    pub fn moved(&self, by: Point) -> Self {
        Self { origin: self.origin + by, ..self.clone() }
    }

    pub fn scaled(&self, factor: f64) -> Self {
        Self {
            origin: self.origin * factor,
            cell: self.cell * factor,
            rise: self.rise * factor,
            ..self.clone()
        }
    }

    /// The same lattice, seen through another window.
    pub fn over(&self, window: Window) -> Self {
        Self { window, origin: self.centre(window.first), ..self.clone() }
    }

    pub fn shape(&self) -> CellShape {
        self.grid.tiling.shape()
    }

    /// The window, and the cells outside the grid beside it.
    pub fn visible(&self) -> Window {
        self.grid.padded(self.window)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let down = cell.row - self.window.first.row;
        let halves = self.grid.halves(cell) - self.grid.halves(self.window.first);
        self.origin + Point::new(f64::from(halves) * self.cell / 2.0, f64::from(down) * self.rise)
    }

    /// Where a mark's anchor lies.
    pub fn point(&self, anchor: Anchor) -> Point {
        self.centre(anchor.cell())
    }

    /// The centres of the first and the last cell that the window shows of a row.
    pub fn row_ends(&self, row: i32) -> [Point; 2] {
        let first = self.window.first.column;
        let last = self.window.last().column.min(self.grid.row_length(row) - 1).max(first);
        [self.centre(Cell::new(row, first)), self.centre(Cell::new(row, last))]
    }

    /// How far right each row lies from the one above, in a parallelogram. Otherwise it is 0.
    pub fn shift(&self) -> f64 {
        f64::from(self.grid.tiling.slant().unwrap_or(0)) * self.cell / 2.0
    }

    /// How far right a column has moved at height `y`, compared with the first row.
    pub fn drift(&self, y: f64) -> f64 {
        (y - self.origin.y) * self.shift() / self.rise
    }

    /// The distance from the centres of the outermost rows to the edge of what they lie on.
    pub fn rim(&self) -> f64 {
        if self.grid.has_plate {
            return (self.cell * 0.63).round().max(self.cell / 2.0 + 2.0);
        }
        Bounds::of(self.corners()).max.y
    }

    /// A cell's corners from its centre. Side `n` runs clockwise from corner `n` to the next.
    pub fn corners(&self) -> Vec<Point> {
        self.shape().corners(Pitch { cell: self.cell, rise: self.rise })
    }

    /// The cell whose centre is nearest to a point, or one beside it.
    pub fn cell_near(&self, point: Point) -> Cell {
        let row = self.window.first.row + ((point.y - self.origin.y) / self.rise).round() as i32;
        let row_start = self.centre(Cell::new(row, 0));
        Cell::new(row, ((point.x - row_start.x) / self.cell).round() as i32)
    }

    /// The convex frame to which long shapes are cut, if the window is only part of the grid.
    pub fn crop_frame(&self) -> Option<Vec<Point>> {
        if self.window == self.grid.whole() {
            return None;
        }
        let visible = self.over(self.visible());
        let upright = visible.bounds().corners();
        if self.shift() == 0.0 {
            return Some(upright.to_vec());
        }
        Some(polygon::clipped(visible.plate_corners(visible.plate(0.0)).to_vec(), &upright))
    }

    /// The box round one cell.
    pub fn cell_box(&self, cell: Cell) -> Bounds {
        Bounds::of(self.corners()).moved(self.centre(cell))
    }

    /// The parallelogram under the cells, made smaller by whole pixels.
    pub fn plate(&self, inset: f64) -> Plate {
        let rim = self.rim() - inset;
        let reach = rim * Point::new(self.shift(), self.rise).length() / self.rise;
        Plate {
            top: self.origin.y - rim,
            bottom: self.origin.y + (self.window.rows - 1) as f64 * self.rise + rim,
            left: self.origin.x - reach,
            right: self.origin.x + (self.window.columns - 1) as f64 * self.cell + reach,
        }
    }

    /// The distance along a row from its outermost centres to the sides of the plate.
    pub fn plate_reach(&self) -> f64 {
        self.origin.x - self.plate(0.0).left
    }

    pub fn plate_corners(&self, Plate { top, bottom, left, right }: Plate) -> [Point; 4] {
        let at = |x: f64, y: f64| Point::new(x + self.drift(y), y);
        [at(left, top), at(right, top), at(right, bottom), at(left, bottom)]
    }

    /// The box round the window's cells, or round their plate.
    pub fn bounds(&self) -> Bounds {
        if self.grid.has_plate || !self.grid.tiling.is_staggered() {
            return Bounds::of(self.plate_corners(self.plate(0.0)));
        }
        let centres = Bounds::of(self.window.row_range().flat_map(|row| self.row_ends(row)));
        let cell = Bounds::of(self.corners());
        Bounds { min: centres.min + cell.min, max: centres.max + cell.max }
    }
}
