//! The stalks that lead from a place towards its neighbours.

use std::ops::Range;

use crate::model::Anchor;
use crate::model::geometry::Point;
use crate::scene::{Canvas, Pen, Symbol};
use crate::surface::Lattice;
use crate::theme::{Theme, colour};

/// A stalk starts at the cell's edge. These are distances from its centre, in cells.
const STALK: Range<f64> = 0.5..0.66;
const SWATCH_STALK: Range<f64> = -0.3..0.18;
const SWATCH_BOLDNESS: f64 = 2.2;

pub(super) fn draw(canvas: &mut Canvas<'_>, lattice: &Lattice, from: Anchor, to: &[Anchor]) {
    let centre = lattice.point(from);
    let mut pen = Pen::new(lattice.cell);
    for &other in to {
        add_link(&mut pen, (lattice.point(other) - centre).unit(), STALK, 1.0, canvas.theme);
    }
    canvas.stamp(pen.finish(), centre);
}

pub(crate) fn link_swatch(size: f64, theme: &Theme) -> Symbol {
    let mut pen = Pen::new(size);
    add_link(&mut pen, Point::new(1.0, 0.0), SWATCH_STALK, SWATCH_BOLDNESS, theme);
    pen.finish()
}

/// A stalk between two distances from the centre, which ends in a dot.
fn add_link(pen: &mut Pen, along: Point, distances: Range<f64>, boldness: f64, theme: &Theme) {
    let root = along * distances.start;
    let tip = along * distances.end;
    let stalk_width = pen.at_least(0.07 * boldness, 1.25);
    let dot_width = pen.at_least(0.17 * boldness, 3.0);
    let dot = [(tip.x, tip.y), (tip.x + 0.001, tip.y)];
    pen.line(&dot, dot_width + pen.at_least(0.05, 1.5), theme[colour::HALO]);
    pen.line(&[(root.x, root.y), (tip.x, tip.y)], stalk_width, theme[colour::MARK]);
    pen.line(&dot, dot_width, theme[colour::MARK]);
}
