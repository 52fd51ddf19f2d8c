//! What every kind of line shares: its width in pixels, its dashes and its cropping.

use crate::diagram::Stroke;
use crate::model::geometry::{Point, polyline};
use crate::surface::Lattice;
use crate::theme::Theme;

/// In smaller cells a hatch is only noise, and a corner too small to round.
pub(super) const MIN_DETAILED_CELL: f64 = 12.0;

/// Whether corners are rounded.
pub(super) fn has_rounding(lattice: &Lattice, theme: &Theme) -> bool {
    lattice.cell >= MIN_DETAILED_CELL && !theme.is_typeset()
}

pub(super) fn stroke_width(stroke: Stroke, lattice: &Lattice) -> f64 {
    (stroke.width * lattice.cell).max(1.0)
}

/// The lines as a stroke draws them: in dashes, if it has any.
pub(crate) fn with_dashes(lines: Vec<Vec<Point>>, stroke: Stroke, width: f64) -> Vec<Vec<Point>> {
    if stroke.dashes.is_empty() {
        return lines;
    }
    let pattern: Vec<f64> = stroke.dashes.iter().map(|part| part * width).collect();
    lines.iter().flat_map(|line| polyline::dashed(line, &pattern)).collect()
}

/// The parts of a line that the lattice's window shows.
pub(crate) fn cropped(line: &[Point], lattice: &Lattice) -> Vec<Vec<Point>> {
    match lattice.crop_frame() {
        Some(frame) => polyline::clipped(line, &frame),
        None => vec![line.to_vec()],
    }
}

/// The line once round some corners.
pub(crate) fn closed(corners: &[Point]) -> Vec<Point> {
    [corners, &corners[..1]].concat()
}
