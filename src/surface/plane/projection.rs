//! Where the points of a plane lie, in pixels.

use super::clip::{Circle, clipped_line, clipped_polygon, endless_line};
use super::window::Plane;
use crate::model::geometry::{Bounds, Point};

/// The longer side of a plane is as long as this many cells.
const CELLS_A_SIDE: f64 = 10.0;
/// A size of 1 has this many pixels, unless the plane is so small that it would hold fewer than
/// this many side by side.
const PEN: f64 = 64.0;
const LEAST_PENS_A_SIDE: f64 = 4.0;
/// A longer unit is a whole number of pixels, so that lines at whole numbers are evenly spaced.
const LEAST_WHOLE_UNIT: f64 = 24.0;
/// The height of a stretched plane, and of each row and all rows of its bands, as shares of its
/// width.
const STRETCHED_HEIGHT: f64 = 0.625;
const ROW_HEIGHT: f64 = 0.08;
const LEAST_ROWS_HEIGHT: f64 = 0.2;
/// The sides of a circle stray from it by less than this many pixels.
const TOLERANCE: f64 = 0.04;

/// What sets the size of a plane.
#[derive(Clone, Copy)]
pub(crate) struct PlaneSize {
    /// The figure's cell size.
    pub cell: f64,
    /// The pixels of a unit, if they were asked for.
    pub unit: Option<f64>,
}

#[derive(Clone)]
pub(crate) struct Projection {
    pub plane: Plane,
    /// Where the window lies.
    pub frame: Bounds,
    /// The pixels of one unit in x and in y. The latter is negative where y grows upwards.
    pub unit: Point,
    /// The pixels of a `size=` or a `width=` of 1.
    pub pen: f64,
}

impl Projection {
    /// One whose frame has its corner in the middle of the pixel at (0, 0).
    pub fn new(plane: &Plane, PlaneSize { cell, unit }: PlaneSize) -> Self {
        let side = cell * CELLS_A_SIDE;
        let size = plane.window.size();
        let is_stretched = plane.orientation.is_stretched;
        let longer = if is_stretched { size.x } else { size.x.max(size.y) };
        let across = unit.unwrap_or_else(|| whole_if_long(side / longer));
        let upright = if is_stretched { side * stretched_height(plane) / size.y } else { across };
        let corner = Point::new(0.5, 0.5);
        Self {
            plane: plane.clone(),
            frame: Bounds { min: corner, max: corner + size.times(Point::new(across, upright)) },
            unit: Point::new(across, if plane.orientation.is_down { upright } else { -upright }),
            pen: PEN.min(side / LEAST_PENS_A_SIDE),
        }
    }

    pub fn moved(&self, by: Point) -> Self {
        Self { frame: self.frame.moved(by), ..self.clone() }
    }

    pub fn scaled(&self, factor: f64) -> Self {
        Self {
            plane: self.plane.clone(),
            frame: self.frame.scaled(factor),
            unit: self.unit * factor,
            pen: self.pen * factor,
        }
    }

    pub fn point(&self, point: Point) -> Point {
        let lower_left = Point::new(self.frame.min.x, self.frame.max.y);
        lower_left + (point - self.plane.lower_left()).times(self.unit)
    }

    fn points(&self, mut points: Vec<Point>) -> Vec<Point> {
        for point in &mut points {
            *point = self.point(*point);
        }
        points
    }

    /// The parts of a line that the window shows.
    pub fn line(&self, line: &[Point]) -> Vec<Vec<Point>> {
        let pieces = clipped_line(line, self.plane.window);
        pieces.into_iter().map(|piece| self.points(piece)).collect()
    }

    /// The same for a line in pixels, which may leave a window that was only fitted to its points.
    pub fn cut(&self, line: Vec<Point>) -> Vec<Vec<Point>> {
        if self.plane.is_clipped { clipped_line(&line, self.frame) } else { vec![line] }
    }

    /// The same for a polygon.
    pub fn cut_polygon(&self, corners: Vec<Point>) -> Vec<Point> {
        if self.plane.is_clipped { clipped_polygon(corners, self.frame) } else { corners }
    }

    /// The part of a polygon that the window shows.
    pub fn polygon(&self, corners: Vec<Point>) -> Vec<Point> {
        self.points(clipped_polygon(corners, self.plane.window))
    }

    /// The corners of a polygon that looks like a circle, in the plane's units.
    pub fn circle(&self, centre: Point, radius: f64) -> Vec<Point> {
        let tolerance = TOLERANCE / self.unit.x.max(self.unit.y.abs());
        Circle { centre, radius, window: self.plane.window, tolerance }.corners()
    }

    /// Where the endless line through two different points enters and leaves the window, in the
    /// plane's units.
    pub fn endless(&self, from: Point, to: Point) -> Option<[Point; 2]> {
        endless_line(from, to, self.plane.window)
    }

    /// The same projection of a window that is some pixels larger on each side.
    pub fn widened(&self, pixels: f64) -> Self {
        let room = Point::new(pixels / self.unit.x, pixels / self.unit.y.abs());
        let Bounds { min, max } = self.plane.window;
        let plane = Plane { window: Bounds { min: min - room, max: max + room }, ..self.plane };
        Self { plane, frame: self.frame.grown(pixels), ..*self }
    }
}

fn whole_if_long(unit: f64) -> f64 {
    if unit >= LEAST_WHOLE_UNIT { unit.floor() } else { unit }
}

/// As a share of the width.
fn stretched_height(plane: &Plane) -> f64 {
    match plane.census.band_rows {
        _ if plane.is_one_row => LEAST_ROWS_HEIGHT,
        0 => STRETCHED_HEIGHT,
        rows => {
            // Rows that have no band still count, unless they are many.
            let rows = plane.window.height().min(STRETCHED_HEIGHT / ROW_HEIGHT).max(rows as f64);
            (rows * ROW_HEIGHT).clamp(LEAST_ROWS_HEIGHT, 1.0)
        }
    }
}
