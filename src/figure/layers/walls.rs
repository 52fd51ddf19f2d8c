//! Thin walls along the sides of cells.

use super::strokes::stroke_width;
use crate::diagram::Walls;
use crate::model::geometry::{Path, Point};
use crate::scene::{Canvas, Pen};
use crate::surface::Lattice;

pub(super) fn draw(canvas: &mut Canvas<'_>, lattice: &Lattice, walls: &Walls) {
    let mut width = stroke_width(walls.stroke, lattice);
    if lattice.shape().is_upright() {
        // An even width lies sharply on the edge between two cells.
        width = if width < 1.5 { 1.0 } else { (width / 2.0).round() * 2.0 };
    }
    // A line of one pixel has to lie on one side of the edge.
    let nudge = if width == 1.0 { Point::new(0.5, 0.5) } else { Point::ORIGIN };
    let corners = lattice.corners();
    let mut path = Path::default();
    for &side in &walls.sides {
        path.add_capsule(corners[side] + nudge, corners[(side + 1) % corners.len()] + nudge, width);
    }
    let symbol = canvas.define(Pen::new(1.0).fill(path, walls.stroke.colour).finish());
    for cell in walls.cells.iter().filter(|&cell| lattice.window.contains(cell)) {
        canvas.place(symbol, lattice.centre(cell));
    }
}
