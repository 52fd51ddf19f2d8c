//! Draws a symbol in cell units, and scales it to pixels once.

use super::symbol::{Shape, Symbol};
use crate::model::geometry::{Bounds, Path, Point, Segment};
use crate::model::{Colour, Heading};
use crate::text::Text;

/// The whole number of pixels near `wanted` that is odd or even with the cell, so that a line of
/// that width through the cell's centre has sharp edges.
pub(crate) fn centred_width(wanted: f64, cell: f64) -> f64 {
    let odd = cell % 2.0;
    ((wanted - odd) / 2.0).round() * 2.0 + odd
}

/// The cell is the square from -0.5 to 0.5.
pub(crate) struct Pen {
    size: f64,
    /// Where the x and y axes point.
    axes: [Point; 2],
    shapes: Vec<Shape>,
}

impl Pen {
    /// For a cell of `size` pixels. A size of 1 draws in pixels.
    pub fn new(size: f64) -> Self {
        Self { size, axes: [Point::new(1.0, 0.0), Point::new(0.0, 1.0)], shapes: Vec::new() }
    }

    /// The cell's size in pixels, by which symbols decide how much detail to show.
    pub fn size(&self) -> f64 {
        self.size
    }

    /// A length in cell units, raised if need be to some number of pixels.
    pub fn at_least(&self, length: f64, pixels: f64) -> f64 {
        length.max(pixels / self.size)
    }

    /// Turns what follows, so that something drawn pointing east points this way.
    pub fn face(&mut self, heading: Heading) -> &mut Self {
        let forward = heading.direction();
        self.axes = [forward, forward.quarter_turn()];
        self
    }

    /// Shrinks or enlarges what follows, without changing its level of detail.
    pub fn scale(&mut self, factor: f64) -> &mut Self {
        self.axes = self.axes.map(|axis| axis * factor);
        self
    }

    /// Swaps left and right in what follows.
    pub fn flip(&mut self) -> &mut Self {
        self.axes[0] = -self.axes[0];
        self
    }

    pub fn fill(&mut self, path: Path, colour: Colour) -> &mut Self {
        let [x, y] = self.axes;
        let path = path.mapped(|point| (x * point.x + y * point.y) * self.size);
        self.shapes.push(Shape { path, colour });
        self
    }

    pub fn polygon(&mut self, corners: &[(f64, f64)], colour: Colour) -> &mut Self {
        self.fill(Path::polygon(corners.iter().map(|&corner| corner.into())), colour)
    }

    pub fn square(&mut self, reach: f64, colour: Colour) -> &mut Self {
        self.fill(Path::polygon(Bounds::default().grown(reach).corners()), colour)
    }

    pub fn disc(&mut self, radius: f64, colour: Colour) -> &mut Self {
        self.fill(Path::rounded(Bounds::default().grown(radius), radius), colour)
    }

    /// A line through the points, with round ends and joints.
    pub fn line(&mut self, points: &[(f64, f64)], width: f64, colour: Colour) -> &mut Self {
        let mut path = Path::default();
        for pair in points.windows(2) {
            path.add_capsule(pair[0].into(), pair[1].into(), width);
        }
        self.fill(path, colour)
    }

    /// A line with round ends, clockwise round the centre between two angles in degrees. The
    /// ends must not overlap: the rasterizer would leave a hole there.
    pub fn arc(
        &mut self,
        radius: f64,
        (from, to): (f64, f64),
        width: f64,
        colour: Colour,
    ) -> &mut Self {
        let start = Point::toward(from);
        let end = Point::toward(to);
        let half = width / 2.0;
        let mut path = Path(vec![Segment::Move(start * (radius + half))]);
        path.add_arc(radius + half, from, to);
        path.add_half_turn(end * radius, end * half);
        path.add_arc(radius - half, to, from);
        path.add_half_turn(start * radius, -start * half);
        self.fill(path, colour)
    }

    /// One character of the built-in font, its ink centred. `size` is the em.
    pub fn letter(&mut self, character: char, size: f64, colour: Colour) -> &mut Self {
        let path = Text::character_outline(character, size);
        let centre = path.bounds().centre();
        self.fill(path.mapped(|point| point - centre), colour)
    }

    /// Takes over the shapes of a symbol that was drawn at this pen's size.
    pub fn add(&mut self, symbol: &Symbol) -> &mut Self {
        self.shapes.extend_from_slice(&symbol.shapes);
        self
    }

    /// A symbol framed by its own ink.
    pub fn finish(&mut self) -> Symbol {
        let frame = self.shapes.iter().map(|shape| shape.path.bounds()).reduce(Bounds::union);
        Symbol { frame: frame.unwrap_or_default(), shapes: std::mem::take(&mut self.shapes) }
    }

    /// A symbol framed by the cell.
    pub fn finish_cell(&mut self) -> Symbol {
        let frame = Bounds::around(Point::ORIGIN, self.size, self.size);
        Symbol { frame, shapes: std::mem::take(&mut self.shapes) }
    }
}
