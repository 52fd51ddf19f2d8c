//! Shapes of any size, which the rasterizer cuts into tiles.

use std::ops::Range;

use crate::model::geometry::{Path, Point, Segment, polyline};
use crate::model::{Colour, Opacity};

pub(crate) struct Trace {
    pub contours: Vec<Vec<Point>>,
    /// With a width, the contours are open lines for a round pen. Without one, they are filled by
    /// the non-zero rule.
    pub width: Option<f64>,
    pub colour: Colour,
    /// That of a fill. Lines are opaque.
    pub opacity: Opacity,
    /// The corner and the size of one tile. They change no pixel, but where tiles follow the cells,
    /// equal cells are painted once.
    pub corner: Point,
    pub tile: Point,
}

impl Trace {
    /// No part of it lies outside these heights.
    pub fn heights(&self) -> Range<f64> {
        let mut top = f64::INFINITY;
        let mut bottom = f64::NEG_INFINITY;
        for point in self.contours.iter().flatten() {
            top = top.min(point.y);
            bottom = bottom.max(point.y);
        }
        let reach = self.width.unwrap_or(0.0);
        top - reach..bottom + reach
    }

    /// Hands over the sides of each outline that is to be filled, and may reach between two heights.
    pub fn for_each_side(&self, heights: Range<f64>, mut each: impl FnMut(Point, Point)) {
        let reach = self.width.unwrap_or(0.0);
        for contour in &self.contours {
            let is_over = contour.iter().all(|point| point.y + reach < heights.start);
            if is_over || contour.iter().all(|point| point.y - reach > heights.end) {
                continue;
            }
            let mut first = None;
            let mut last = None;
            let mut go_to = |corner: Point| match last.replace(corner) {
                Some(before) => each(before, corner),
                None => first = Some(corner),
            };
            match self.width {
                Some(width) => polyline::stroke(contour, width, &mut go_to),
                None => contour.iter().copied().for_each(go_to),
            }
            if let (Some(last), Some(first)) = (last, first) {
                each(last, first);
            }
        }
    }

    pub fn path(&self) -> Path {
        let mut path = Path::default();
        for contour in &self.contours {
            path.add_polygon(contour.iter().copied());
            if let [only] = contour[..] {
                // Readers draw a dot only for a line that has some length.
                path.0.push(Segment::Line(only + Point::new(0.01, 0.0)));
            }
        }
        path
    }
}
