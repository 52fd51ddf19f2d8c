//! Small drawings that are placed many times.

use crate::model::Colour;
use crate::model::geometry::{Bounds, Path, Point};

/// A small drawing around the point (0, 0), to be placed many times.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Symbol {
    /// Nothing outside the frame needs drawing.
    pub frame: Bounds,
    pub shapes: Vec<Shape>,
}

impl Symbol {
    pub fn moved(self, by: Point) -> Self {
        let moved =
            |Shape { path, colour }| Shape { path: path.mapped(|point| point + by), colour };
        Self { frame: self.frame.moved(by), shapes: self.shapes.into_iter().map(moved).collect() }
    }

    pub fn scaled(self, factor: f64) -> Self {
        let scaled =
            |Shape { path, colour }| Shape { path: path.mapped(|point| point * factor), colour };
        Self {
            frame: self.frame.scaled(factor),
            shapes: self.shapes.into_iter().map(scaled).collect(),
        }
    }
}

/// A path filled by the non-zero rule.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    pub path: Path,
    pub colour: Colour,
}
